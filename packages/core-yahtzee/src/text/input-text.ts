// What every reader asks of the text that it is given.
import { InputError } from "@reckoner/text-io";

export const MAX_LINE_BYTES = 4096;

export function checkedText(text: unknown): string {
  if (typeof text === "string") return text;
  throw new InputError("the input must be a string");
}
