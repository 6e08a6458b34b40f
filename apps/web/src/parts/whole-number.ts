// Reads a whole number as people type one.
import { InputError, quoted } from "@reckoner/text-io";

/** Digits, which may be in groups of three: "1000", "1,000" or "1 000". */
export function parseWholeNumber(text: string): bigint {
  if (!/^(\d+|[1-9]\d{0,2}([,\s]\d{3})+)$/.test(text.trim())) {
    throw new InputError(`${quoted(text.trim())} is not a whole number; use digits, such as 107`);
  }
  return BigInt(text.replace(/\D/g, ""));
}
