// What the readers of text share: the limit on a line, and the placing of errors.
import { InputError, shownValue, type Chunk, type Place } from "@reckoner/text-io";

export const MAX_LINE_BYTES = 4096;

export function checkedText(text: unknown): string {
  if (typeof text === "string") return text;
  throw new InputError(`the input must be a string, not ${shownValue(text)}`);
}

export function checkedChunk(chunk: Chunk): Chunk {
  if (typeof chunk === "string" || ArrayBuffer.isView(chunk)) return chunk;
  throw new InputError(`a chunk must be a string or a Uint8Array, not ${shownValue(chunk)}`);
}

/** Does `work`, and gives a place to any input error that has none. */
export function atPlace<Result>(place: Place, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const unplaced = error instanceof InputError && error.line === undefined;
    throw unplaced ? new InputError(error.message, place) : error;
  }
}
