import { InputError, type Chunk } from "@reckoner/text-io";
import { checkChunk } from "./arguments.ts";

/** An input in pieces, cut anywhere. A piece of bytes may be reused once the next is asked for. */
export type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

const LONGEST_PIECE = 1 << 18;

function isIterable(value: unknown): boolean {
  const object = Object(value) as object;
  return Symbol.iterator in object || Symbol.asyncIterator in object;
}

/** Cuts up long chunks. What a piece yields is held until the piece ends, so this keeps memory flat. */
export async function* inPieces(chunks: Chunks): AsyncGenerator<Chunk, void> {
  if (!isIterable(chunks)) throw new InputError("a stream must be an iterable of text or bytes");
  for await (const given of typeof chunks === "string" ? [chunks] : chunks) {
    const chunk = checkChunk(given);
    for (let start = 0; start < chunk.length; start += LONGEST_PIECE) {
      const end = start + LONGEST_PIECE;
      yield typeof chunk === "string" ? chunk.slice(start, end) : chunk.subarray(start, end);
    }
  }
}
