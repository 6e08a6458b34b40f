// Unpacks zstd with fzstd, which goes on from one appended frame to the next by itself.
import { Decompress } from "fzstd";
import type { ByteSource } from "./byte-source.ts";
import { LARGEST_WINDOW, windowTooLarge } from "./limits.ts";

/** Four bytes can unpack to 128 kB, and all that one push unpacks to is held. */
const PUSH_BYTES = 256;

/** fzstd has no limit of its own. It keeps the window here, and does not touch it before the first block is out. */
const windowOf = (decoder: Decompress): number =>
  (decoder as unknown as { s?: { w?: Uint8Array } }).s?.w?.length ?? 0;

export async function* unpackStream(source: ByteSource): AsyncGenerator<Uint8Array> {
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => {
    if (windowOf(decoder) > LARGEST_WINDOW) throw windowTooLarge("zstd");
    blocks.push(block);
  });
  try {
    for await (const chunk of source.rest()) {
      const kept = new Uint8Array(chunk);
      for (let at = 0; at < kept.length; at += PUSH_BYTES) {
        decoder.push(kept.subarray(at, at + PUSH_BYTES));
        if (blocks.length > 0) yield* blocks.splice(0);
      }
    }
    decoder.push(new Uint8Array(), true);
  } finally {
    yield* blocks;
  }
}
