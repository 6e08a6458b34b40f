// Checks on what a caller passes, for callers whom no compiler checks.
import { InputError, shownValue } from "@reckoner/text-io";

export const isList: (value: unknown) => boolean = Array.isArray;

/** The fields of an argument that must be an object. `what` names it: "the invoice". */
export function fieldsOf(what: string, value: unknown): Readonly<Record<string, unknown>> {
  if (typeof value === "object" && value !== null) return value as Record<string, unknown>;
  throw new InputError(`${what} must be an object, not ${shownValue(value)}`);
}

/** Takes a whole number from 0 in any form that prints as one. */
export function checkDigits(what: string, value: unknown): void {
  if (["number", "bigint", "string"].includes(typeof value) && /^\d+$/.test(String(value))) return;
  throw new InputError(`${what} must be a whole number from 0, not ${shownValue(value)}`);
}

/** Takes one character that can be a cell. */
export function checkCell(what: string, value: string | undefined): void {
  if (value === undefined || /^[ -~]$/.test(value)) return;
  throw new InputError(`${what} must be one visible ASCII character or a space, not ${shownValue(value)}`);
}
