// Reads the pattern that `find` looks for.
import { InputError } from "@reckoner/text-io";
import { BedError, remediesOf } from "../base/bed-error.ts";
import type { Source } from "../base/chunks.ts";
import { DOT, styleOf } from "../base/grid-style.ts";
import { MAX_PATTERN_SIDE } from "../base/limits.ts";
import type { Picture } from "../base/picture.ts";
import { cellError } from "./field-parsing.ts";
import { readLines } from "./text-lines.ts";

/** Stands for a wildcard in a pattern's picture. It can be no cell, and no turn changes it. */
export const WILDCARD = "\x7f";

/** Bad input to `find` that is in the pattern, and not in the grid. */
export class PatternInputError extends BedError {}

export interface Pattern extends Picture {
  /** As given. Otherwise it is a space if the pattern is drawn with spaces, and else a dot. */
  readonly soil: string;
}

interface PatternOptions {
  readonly soil?: string | undefined;
  readonly any?: string | undefined;
  readonly comment?: string | undefined;
}

/** Its rows, without the empty lines above and below. */
function readRows(source: Source, { soil, any, comment }: PatternOptions): string[] {
  const style = styleOf({ soil: soil ?? " " });
  const rows: string[] = [];
  let emptyRows = 0;
  readLines("the pattern", source, comment, (text, line) => {
    const cells = text.trimEnd();
    if (cells === "" && !(text.includes(" ") && (soil === " " || any === " "))) {
      if (rows.length > 0) emptyRows++;
      return;
    }
    const badCell = cellError(cells, { line, column: 1 }, style);
    if (badCell) throw badCell;
    const row = cells.padEnd(text.lastIndexOf(" ") + 1);
    if (row.length > MAX_PATTERN_SIDE || rows.length + emptyRows >= MAX_PATTERN_SIDE) {
      throw new InputError(`this pattern passes the limit of ${MAX_PATTERN_SIDE} cells on a side`, { line });
    }
    rows.push(...Array<string>(emptyRows).fill(""), row);
    emptyRows = 0;
  });
  if (rows.length === 0) throw new InputError("this pattern is empty; draw what to find");
  return rows;
}

export function parsePattern(source: Source, options: PatternOptions): Pattern {
  let rows: string[];
  try {
    rows = readRows(source, options);
  } catch (error) {
    throw error instanceof InputError
      ? new PatternInputError(error.message, error, remediesOf(error))
      : error;
  }
  const { any } = options;
  const hasSpaces = rows.some((row) => / \S/.test(row));
  const soil = options.soil ?? (hasSpaces && any !== " " ? " " : DOT);
  if (!hasSpaces && soil !== " " && any !== " ") rows = rows.map((row) => row.trimEnd());
  const width = Math.max(...rows.map((row) => row.length));
  const cells = rows.map((row) => row.padEnd(width, soil)).join("");
  return {
    width,
    height: rows.length,
    picture: any === undefined ? cells : cells.replaceAll(any, WILDCARD),
    soil,
  };
}
