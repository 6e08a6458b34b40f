// Turns bytes into text, and refuses what is not UTF-8.
import { InputError, type Place } from "./input-error.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });
const NOT_TEXT = "this is not UTF-8 text; save it as plain text in UTF-8";

/** Turns UTF-8 into text, less any byte-order mark. Text has no NUL; UTF-16 and binary files do. */
export function decodeText(bytes: Uint8Array, place?: Place): string {
  if (bytes.includes(0)) throw new InputError(NOT_TEXT, place);
  try {
    return utf8.decode(bytes);
  } catch {
    throw new InputError(NOT_TEXT, place);
  }
}
