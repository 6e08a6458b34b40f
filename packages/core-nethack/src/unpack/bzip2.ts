// Unpacks bzip2 with the block decoder of unbzip2-stream. Its own stream wrapper gathers a block in an array of
// numbers, and a block of 50 bytes can unpack to 45 MB.
import bitIterator from "@openpgp/unbzip2-stream/lib/bit_iterator.js";
import bzip2 from "@openpgp/unbzip2-stream/lib/bzip2.js";
import { ByteWriter } from "@reckoner/text-io";
import type { ByteSource } from "./byte-source.ts";

const BYTES_PER_LEVEL = 100_000;
/** The decoder cannot wait for input, so it is given more than any block takes. */
const LARGEST_PACKED_BLOCK = 1 << 20;

/** Unpacks one bzip2 stream, and leaves what follows it in the source. */
export async function* unpackStream(source: ByteSource): AsyncGenerator<Uint8Array> {
  const output = new ByteWriter();
  let work: Int32Array | undefined;
  let checksum: number | null = 0;
  let bitsUsed = 0;
  while (checksum !== null) {
    const input = await source.peek(LARGEST_PACKED_BLOCK);
    await source.read();
    const unread = [input];
    const nextBits = bitIterator(() => unread.pop());
    nextBits(bitsUsed);
    const counted = (count: number | null): number => {
      bitsUsed += count ?? -bitsUsed & 7;
      return nextBits(count);
    };
    work ??= new Int32Array(BYTES_PER_LEVEL * bzip2.header(counted));
    checksum = bzip2.decompress(counted, (byte) => output.writeByte(byte), work, work.length, checksum);
    source.putBack(input.subarray(bitsUsed >> 3));
    bitsUsed &= 7;
    yield output.take();
  }
}
