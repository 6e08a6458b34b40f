// Results, on standard output.
import { printable, type Chunk } from "@reckoner/text-io";
import { PipeClosed, blame, hasCode } from "./diagnostics.ts";

/** Writes a chunk. Once the promise settles, the chunk's bytes may be used again. */
export type Write = (chunk: Chunk) => Promise<void>;

/** Writes a result to standard output. */
export const print: Write = (chunk) =>
  new Promise<void>((resolve, reject) => {
    // The callback hears of each failure; without a listener the stream would throw it as well.
    if (process.stdout.listenerCount("error") === 0) process.stdout.on("error", () => undefined);
    process.stdout.write(chunk, (error) => (error ? reject(error) : resolve()));
  }).catch((error: unknown) => {
    throw hasCode(error, "EPIPE") ? new PipeClosed() : blame("<stdout>", error);
  });

export function printLines(lines: readonly string[]): Promise<void> {
  return print(lines.map((line) => `${line}\n`).join(""));
}

/** One line of JSON. `printable` escapes, in JSON's own way, the control characters that `stringify` leaves raw. */
export function printJson(value: unknown): Promise<void> {
  return printLines([printable(JSON.stringify(value))]);
}
