// Splits a line into its fields, each with its column.
export interface Field {
  readonly text: string;
  /** Where the field starts, in characters from 1. */
  readonly column: number;
}

/** The fields of a line: by default its runs of non-space, or else the matches of a global `pattern`. */
export function splitFields(line: string, pattern: RegExp = /\S+/g): Field[] {
  let column = 1;
  let counted = 0;
  return Array.from(line.matchAll(pattern), (match) => {
    column += Array.from(line.slice(counted, match.index)).length;
    counted = match.index;
    return { text: match[0], column };
  });
}
