// Unpacks gzip with pako. DecompressionStream would stop after the first member, and servers append many.
import { ZStream, Z_BUF_ERROR, Z_NO_FLUSH, Z_OK, Z_STREAM_END, zlibInflate, zlibInflateInit2 } from "pako";
import type { ByteSource } from "./byte-source.ts";
import { PIECE_BYTES } from "./limits.ts";

/** zlib's way to ask for the gzip wrapper and the largest window. */
const GZIP_WINDOW_BITS = 16 + 15;

/** Unpacks one member, and leaves what follows it in the source. */
export async function* unpackStream(source: ByteSource): AsyncGenerator<Uint8Array> {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW_BITS);
  stream.output = new Uint8Array(PIECE_BYTES);
  for await (const input of source.rest()) {
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    do {
      Object.assign(stream, { next_out: 0, avail_out: PIECE_BYTES });
      const status = zlibInflate(stream, Z_NO_FLUSH);
      yield stream.output.subarray(0, stream.next_out);
      if (status === Z_STREAM_END) {
        source.putBack(input.subarray(stream.next_in));
        return;
      }
      if (status !== Z_OK && status !== Z_BUF_ERROR) throw new Error(stream.msg);
    } while (stream.avail_out === 0);
  }
  throw new Error("cut off");
}
