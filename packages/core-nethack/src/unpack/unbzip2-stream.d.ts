// Types for the two parts of unbzip2-stream that are used, which has none of its own.
/** Reads so many bits. Null skips to the next whole byte. */
type BitReader = (count: number | null) => number;

declare module "@openpgp/unbzip2-stream/lib/bit_iterator.js" {
  export default function bitIterator(nextBytes: () => Uint8Array | undefined): BitReader;
}

declare module "@openpgp/unbzip2-stream/lib/bzip2.js" {
  const bzip2: {
    /** Reads a stream's header, and returns its level. */
    header(bits: BitReader): number;
    /** Unpacks a block, and returns the checksum so far; or reads the stream's end, and returns null. */
    decompress(
      bits: BitReader,
      onByte: (byte: number) => void,
      work: Int32Array,
      size: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
