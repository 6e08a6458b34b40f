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
  /** Whether spaces at the ends of its rows were taken as stray ones, and not as cells. */
  readonly lostSpaces: boolean;
}

interface PatternOptions {
  readonly soil?: string | undefined;
  readonly any?: string | undefined;
  readonly comment?: string | undefined;
}

/** Its rows with all their spaces, but without the empty lines above and below. */
function readRows(source: Source, { soil, comment }: PatternOptions): string[] {
  const style = styleOf({ soil: soil ?? " " });
  const rows: string[] = [];
  let emptyRows = 0;
  readLines("the pattern", source, comment, (text, line) => {
    const cells = text.trimEnd();
    if (cells === "" && !text.includes(" ")) {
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
  return rows;
}

function widthOf(rows: readonly string[]): number {
  return Math.max(0, ...rows.map((row) => row.length));
}

/** Whether a space comes before a glyph, or spaces fill a whole row. Other spaces may be stray ones. */
function isDrawnWithSpaces(rows: readonly string[], soil: string | undefined): boolean {
  const glyphRows = rows.filter((row) => row.trim() !== "");
  if (glyphRows.length === 0) return soil !== undefined;
  return glyphRows.some((row) => / \S/.test(row)) || rows.includes(" ".repeat(widthOf(glyphRows)));
}

function withoutStraySpaces(given: readonly string[]): string[] {
  const rows = given.map((row) => row.trimEnd());
  const hasCells = (row: string): boolean => row !== "";
  return rows.slice(rows.findIndex(hasCells), rows.findLastIndex(hasCells) + 1);
}

function readPattern(source: Source, options: PatternOptions): Pattern {
  const { any } = options;
  const given = readRows(source, options);
  const hasSpaces = isDrawnWithSpaces(given, options.soil);
  const soil = options.soil ?? (hasSpaces && any !== " " ? " " : DOT);
  const keepsSpaces = hasSpaces || soil === " " || any === " ";
  const rows = keepsSpaces ? given : withoutStraySpaces(given);
  if (rows.length === 0) throw new InputError("this pattern is empty; draw what to find");
  const width = widthOf(rows);
  const cells = rows.map((row) => row.padEnd(width, soil)).join("");
  return {
    width,
    height: rows.length,
    picture: any === undefined ? cells : cells.replaceAll(any, WILDCARD),
    soil,
    lostSpaces: !keepsSpaces && given.some((row) => row.endsWith(" ")),
  };
}

export function parsePattern(source: Source, options: PatternOptions): Pattern {
  try {
    return readPattern(source, options);
  } catch (error) {
    throw error instanceof InputError
      ? new PatternInputError(error.message, error, remediesOf(error))
      : error;
  }
}
