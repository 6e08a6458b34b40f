// The forms in which a caller gives an input, and their conversion to chunks.
import { InputError, shownValue, type Chunk } from "@reckoner/text-io";
import { isList } from "./arguments.ts";

/** A whole input: text, its bytes in UTF-8, or an array of its rows without their line ends. */
export type Source = Chunk | readonly string[];

/**
 * An input in pieces, cut anywhere. A piece of bytes may be reused once the next is asked for.
 * An array of strings with no line end in any of them is taken as rows.
 */
export type Chunks = Iterable<Chunk> | AsyncIterable<Chunk>;

const LONGEST_PIECE = 1 << 19;

function isRow(value: unknown): value is string {
  return typeof value === "string" && !/[\r\n]/.test(value);
}

function isChunk(value: unknown): value is Chunk {
  return typeof value === "string" || value instanceof Uint8Array;
}

function* withLineEnds(what: string, rows: readonly unknown[]): Generator<string, void> {
  for (const [index, row] of rows.entries()) {
    if (!isRow(row)) {
      const message = `each row of ${what} must be a string with no line end, not ${shownValue(row)}`;
      throw new InputError(message, { line: index + 1 });
    }
    yield `${row}\n`;
  }
}

/** `what` names the argument: "the job". */
export function* chunksOf(what: string, source: Source): Generator<Chunk, void> {
  if (isChunk(source)) yield source;
  else if (isList(source)) yield* withLineEnds(what, source);
  else
    throw new InputError(`${what} must be text, a Uint8Array or an array of rows, not ${shownValue(source)}`);
}

function isIterable(value: unknown): boolean {
  const object = Object(value) as object;
  return Symbol.iterator in object || Symbol.asyncIterator in object;
}

function piecesOf(what: string, chunks: Chunks): Chunks {
  if (isChunk(chunks)) return [chunks];
  return Array.isArray(chunks) && chunks.every(isRow) ? withLineEnds(what, chunks) : chunks;
}

/** Cuts up long chunks. What a piece yields is held until the piece ends, so this keeps memory flat. */
export async function* inPieces(what: string, chunks: Chunks): AsyncGenerator<Chunk, void> {
  if (!isIterable(chunks)) {
    throw new InputError(`${what} must be an iterable of text or bytes, not ${shownValue(chunks)}`);
  }
  for await (const chunk of piecesOf(what, chunks)) {
    if (!isChunk(chunk)) {
      throw new InputError(`each piece of ${what} must be text or a Uint8Array, not ${shownValue(chunk)}`);
    }
    for (let start = 0; start < chunk.length; start += LONGEST_PIECE) {
      const end = start + LONGEST_PIECE;
      yield typeof chunk === "string" ? chunk.slice(start, end) : chunk.subarray(start, end);
    }
  }
}
