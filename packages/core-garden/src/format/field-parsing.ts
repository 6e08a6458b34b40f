// Reads the fields of a header or an entry, and says why a character cannot be a cell.
import {
  InputError,
  quoted,
  splitFields,
  type Field,
  type InputWarning,
  type Place,
} from "@reckoner/text-io";
import { BedError } from "../base/bed-error.ts";
import type { GridStyle } from "../base/grid-style.ts";

/** A line's first six fields. No line of a job has so many, so a huge one is never split whole. */
export function leadingFields(text: string): Field[] {
  return splitFields(/^(?:\s*\S+){0,6}/.exec(text)?.[0] ?? "");
}

export function wholeNumber(field: Field, line: number, what: string, least: number, most: number): number {
  const value = /^\d+$/.test(field.text) ? Number(field.text) : NaN;
  if (value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${quoted(field.text)}`, {
    line,
    column: field.column,
  });
}

/** A place in the input. */
export interface CellPlace {
  readonly line: number;
  readonly column: number;
}

/** Whether a line reads as those above a Life pattern do: "!Name: Glider", "! 101.cells". No map starts so. */
export function readsAsLifeComment(text: string): boolean {
  return /^!\s?\w{3}/.test(text);
}

/** Whether a line reads as a comment does in any usual grid format: "#C A glider", "// Level 1". */
export function looksLikeComment(text: string): boolean {
  return readsAsLifeComment(text) || /^(?:[!#;%]|\/\/)\s?\p{L}/u.test(text);
}

/** The warning for a line that `readsAsLifeComment`, and was taken as cells. `what` names the line. */
export function commentAsRow(what: string, place: Place = {}): InputWarning {
  return { ...place, message: `${what} is read as a row of cells; to skip it, set the comment mark to "!"` };
}

/** The error for the first character of `cells` that cannot be a cell, if any. They start at `start`. */
export function cellError(cells: string, start: CellPlace, style: GridStyle): InputError | undefined {
  const found = (style.keepsSpaces ? /[^ -~]/u : /[^!-~]/u).exec(cells);
  if (!found) return undefined;
  const place = { line: start.line, column: start.column + found.index };
  if (found[0] === "\t" && !looksLikeComment(cells)) {
    return new BedError("a tab cannot be a cell, since its width is unknown; turn tabs into spaces", place, [
      "soil",
    ]);
  }
  const isSpace = found[0] === " ";
  const code = (found[0].codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const what = isSpace ? "a space" : `${quoted(found[0])} (U+${code})`;
  const allowed = style.keepsSpaces
    ? "spaces and visible ASCII characters"
    : "a dot for soil, and visible ASCII characters for items";
  const remedies = looksLikeComment(cells) ? (["comment"] as const) : isSpace ? (["soil"] as const) : [];
  return new BedError(`${what} cannot be a cell; use ${allowed}`, place, remedies);
}
