// Checks on what a caller passes, for callers whom no compiler checks.
import { InputError, type Chunk } from "@reckoner/text-io";

/** An input in pieces, cut anywhere. A piece of bytes may be reused once the next is asked for. */
export type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

export function checkChunk(chunk: unknown): Chunk {
  if (typeof chunk === "string" || chunk instanceof Uint8Array) return chunk;
  throw new InputError("the input must be text, or its bytes in a Uint8Array");
}

export function checkChunks(chunks: Chunks): Chunks {
  const object = Object(chunks) as object;
  if (Symbol.iterator in object || Symbol.asyncIterator in object) return chunks;
  throw new InputError("a stream must be an iterable of text or bytes");
}

export function checkOptions(options: unknown): void {
  if (typeof options !== "object" || options === null) throw new InputError("the options must be an object");
  const types = {
    mirror: "boolean",
    strict: "boolean",
    hints: "boolean",
    items: "boolean",
    onRow: "function",
  };
  for (const [name, type] of Object.entries(types)) {
    const value: unknown = Reflect.get(options, name);
    if (value !== undefined && typeof value !== type)
      throw new InputError(`the option ${name} must be a ${type}`);
  }
}
