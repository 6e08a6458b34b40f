// Results, on standard output.
import { printable, type Chunk } from "@reckoner/text-io";
import { fstatSync, writeFileSync } from "node:fs";
import { PipeClosed, blame, hasCode } from "./diagnostics.ts";

/** Writes a chunk. Once the promise settles, the chunk's bytes may be used again. */
export type Write = (chunk: Chunk) => Promise<void>;

export const STDOUT = 1;
let isStdoutFile: boolean | undefined;

function writeToStream(chunk: Chunk): Promise<void> {
  return new Promise((resolve, reject) => {
    // The callback hears of each failure; without a listener the stream would throw it as well.
    if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => undefined);
    process.stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
  });
}

/** Writes a result to standard output. */
export const print: Write = async (chunk) => {
  try {
    // Node's stream for a file is slower, and does not notice when a full disk takes only part of a write.
    if ((isStdoutFile ??= fstatSync(STDOUT).isFile())) writeFileSync(STDOUT, chunk);
    else await writeToStream(chunk);
  } catch (error) {
    throw hasCode(error, "EPIPE") ? new PipeClosed() : blame("<stdout>", error);
  }
};

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(""));
}

/** One line of JSON. `printable` escapes, in JSON's own way, the control characters that `stringify` leaves raw. */
export function printJson(value: unknown): Promise<void> {
  return printLines([printable(JSON.stringify(value))]);
}
