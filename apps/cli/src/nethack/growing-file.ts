// Follows a recording that is still being written.
import { InputError } from "@reckoner/text-io";
import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const POLL_MS = 25;
const CHUNK_BYTES = 1 << 18;

/** Refuses a file that cannot be a growing ttyrec. */
export function checkGrowingFile(path: string): void {
  if (/\.(gz|bz2|xz|zst)$/.test(path)) throw new InputError("a packed recording does not grow; use replay");
  if (!statSync(path).isFile()) throw new InputError("this is not a plain file; name a ttyrec");
}

/**
 * A file's bytes, and then all that is added to it, until `signal` aborts. Each chunk is lent until the next.
 * An empty one marks where the file first ended.
 */
export async function* followFile(path: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const descriptor = openSync(path, "r");
  const buffer = new Uint8Array(CHUNK_BYTES);
  try {
    let position = 0;
    let hasCaughtUp = false;
    for (let isLastRead = false; !isLastRead;) {
      isLastRead = signal.aborted;
      if (fstatSync(descriptor).size < position)
        throw new InputError("the recording got shorter; watch it anew");
      const size = readSync(descriptor, buffer, 0, buffer.length, position);
      position += size;
      if (size > 0 || !hasCaughtUp) yield buffer.subarray(0, size);
      else await sleep(POLL_MS);
      hasCaughtUp ||= size === 0;
    }
  } finally {
    closeSync(descriptor);
  }
}
