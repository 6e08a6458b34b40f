// A command's input: a file, or standard input.
import { ByteWriter, InputError, decodeText, type InputWarning } from "@reckoner/text-io";
import { closeSync, createReadStream, fstatSync, openSync, readSync, statSync } from "node:fs";
import { blaming, note, warn } from "./diagnostics.ts";

const CHUNK_BYTES = 1 << 19;
/**
 * A large buffer starts 16 bytes into a page of memory. On some AMD processors the system copies to such an address
 * at a quarter of its usual speed, so the chunks start half a page further on.
 */
const CHUNK_OFFSET = 2048;
const STDIN = 0;

/** A FILE argument: that file, or standard input when it is absent or `-`. */
export interface Input {
  /** What messages call it. */
  readonly name: string;
  /** Whether someone is typing it at a terminal. */
  readonly typed: boolean;
  /** Its bytes in order. Each chunk is lent until the next is asked for. */
  chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array>;
  /** All of it as text. It is refused as soon as it passes `maxBytes`. */
  text(maxBytes: number): Promise<string>;
  readonly warn: (warning: InputWarning) => void;
}

/**
 * Does `work` on an input, and lays its input and system errors to that input.
 * `what` tells someone at a terminal what to type: "Paste a screen".
 */
export function withInput<Result>(
  file: string | undefined,
  what: string,
  work: (input: Input) => Result | Promise<Result>,
): Promise<Result> {
  const path = file === "-" ? undefined : file;
  const name = path ?? "<stdin>";
  const typed = path === undefined && process.stdin.isTTY;

  function chunks(): AsyncIterable<Uint8Array> | Iterable<Uint8Array> {
    // A blocking read of a pipe would keep Ctrl-C waiting too.
    if (path !== undefined)
      return statSync(path).isFile() ? readFileChunks(openSync(path, "r")) : createReadStream(path);
    if (typed) note(`${what}, then press ${process.platform === "win32" ? "Ctrl-Z and Enter" : "Ctrl-D"}.`);
    // Node's own stream would read a folder as empty.
    const stats = fstatSync(STDIN);
    return stats.isFile() || stats.isDirectory() ? readFileChunks(STDIN) : process.stdin;
  }

  async function text(maxBytes: number): Promise<string> {
    const bytes = new ByteWriter();
    for await (const chunk of chunks()) {
      if (bytes.length + chunk.length > maxBytes)
        throw new InputError(`this is larger than the limit of ${maxBytes} bytes`);
      bytes.writeBytes(chunk);
    }
    return decodeText(bytes.take());
  }

  return blaming(name, () => work({ name, typed, chunks, text, warn: (warning) => warn(name, warning) }));
}

/** One buffer serves every chunk, so memory stays flat without waiting on the collector. */
function* readFileChunks(descriptor: number): Generator<Uint8Array> {
  const buffer = Buffer.allocUnsafe(CHUNK_OFFSET + CHUNK_BYTES).subarray(CHUNK_OFFSET);
  try {
    for (let size; (size = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    if (descriptor !== STDIN) closeSync(descriptor);
  }
}
