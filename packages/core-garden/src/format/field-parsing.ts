import { InputError, quoted, splitFields, type Field } from "@reckoner/text-io";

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

/** The error for the first character of `cells` that cannot be a cell, if any. `column` is where they start. */
export function cellError(cells: string, line: number, column: number): InputError | undefined {
  const found = /[^!-~]/u.exec(cells);
  if (!found) return undefined;
  const code = (found[0].codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  const what = found[0] === " " ? "a space" : `${quoted(found[0])} (U+${code})`;
  return new InputError(
    `${what} cannot be a cell; use a dot for soil, and visible ASCII characters for items`,
    {
      line,
      column: column + found.index,
    },
  );
}
