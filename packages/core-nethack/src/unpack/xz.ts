// Unpacks xz with liblzma in WebAssembly. Its own stream wrapper would hold all that one chunk unpacks to, and its
// own inlined build does not load.
import * as lzma from "node-liblzma/wasm";
import createLzma from "node-liblzma/wasm/liblzma.js";
import type { ByteSource } from "./byte-source.ts";
import { wasmBytes } from "./liblzma.wasm.ts";
import { LARGEST_WINDOW, PIECE_BYTES, windowTooLarge } from "./limits.ts";

/** What the decoder needs beside its dictionary. */
const DECODER_BYTES = 1 << 20;

/** Unpacks one xz stream, and leaves what follows it in the source. */
export async function* unpackStream(source: ByteSource): AsyncGenerator<Uint8Array> {
  const wasm = await lzma.initModule(() => createLzma({ wasmBinary: wasmBytes() }));
  const stream = new lzma.WasmLzmaStream(wasm);
  const inputAt = wasm._malloc(2 * PIECE_BYTES);
  const outputAt = inputAt + PIECE_BYTES;
  try {
    lzma.decoderInit(stream, LARGEST_WINDOW + DECODER_BYTES);
    for await (const chunk of source.rest()) {
      const input = chunk.subarray(0, PIECE_BYTES);
      source.putBack(chunk.subarray(PIECE_BYTES));
      wasm.HEAPU8.set(input, inputAt);
      stream.setInput(inputAt, input.length);
      do {
        stream.setOutput(outputAt, PIECE_BYTES);
        const status = lzma.code(stream, lzma.LZMA_RUN);
        yield lzma.copyFromWasm(wasm, outputAt, PIECE_BYTES - stream.availOut);
        if (status === lzma.LZMA_STREAM_END) {
          source.putBack(input.subarray(input.length - stream.availIn));
          return;
        }
        if (status === lzma.LZMA_MEMLIMIT_ERROR || status === lzma.LZMA_MEM_ERROR) throw windowTooLarge("xz");
        if (status !== lzma.LZMA_OK) throw new Error(`liblzma's status is ${status}`);
      } while (stream.availOut === 0);
    }
    throw new Error("cut off");
  } finally {
    lzma.end(stream);
    stream.free();
    wasm._free(inputAt);
  }
}
