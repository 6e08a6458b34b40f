// usage: node bare-emulator.mjs TTYREC    plays a recording in an 80x24 emulator, and never looks at the screen
import { createReadStream } from "node:fs";
import { createRequire } from "node:module";

const core = new URL("../../packages/core-nethack/", import.meta.url);
const { Terminal } = createRequire(core)("@xterm/headless");
const terminal = new Terminal({ cols: 80, rows: 24, scrollback: 0, logLevel: "off" });

const HEADER_BYTES = 12;
const frameBytes = (bytes) => (bytes.length < HEADER_BYTES ? Infinity : HEADER_BYTES + bytes.readUInt32LE(8));

let rest = Buffer.alloc(0);
for await (const chunk of createReadStream(process.argv[2], { highWaterMark: 1 << 18 })) {
  rest = Buffer.concat([rest, chunk]);
  for (let size; (size = frameBytes(rest)) <= rest.length; rest = rest.subarray(size)) {
    terminal.write(rest.subarray(HEADER_BYTES, size));
  }
  await new Promise((resolve) => terminal.write("", resolve));
}
