// The rows of a table that was saved from a spreadsheet, with the place of each cell.
import Papa from "papaparse";

export interface Cell {
  /** Without the spaces round it, or what a spreadsheet adds to a number. */
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface Row {
  readonly text: string;
  readonly cells: readonly Cell[];
  readonly line: number;
  /** More than one if a quoted cell holds line ends. */
  readonly lineCount: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** A quoted cell, such as a note, may run over this many lines. */
const MOST_LINES_IN_ROW = 20;
/** What a heading leaves open is settled by this many rows below it. */
const SAMPLE_ROWS = 8;
/** A spreadsheet may write a whole number as 25.0, or guard its text with an apostrophe or as ="11346". */
const NUMBER_DRESS = /^'(?=.)|^=(?=")|(?<=^\d+)[.,]0+$/g;
/** A "#" with a delimiter after it is no comment: it heads a column of numbers. */
const COMMENT = /^[^\S\t]*#[^\S\t]*[^\s,;|]/;
export const IS_ROLL = /^\W*([1-6]\W*){5}$/;
export const HAS_ROLL = /([1-6]\W*){5}/;

/** The texts of one row, or undefined if its last cell opens a quote and does not close it. */
export function splitRow(row: string, delimiter: string): string[] | undefined {
  // The library takes long to start, and a row without quotes has no need of it.
  if (!row.includes('"')) return row === "" ? [] : row.split(delimiter);
  const { data, errors } = Papa.parse(row, { delimiter, newline: "\r" });
  return errors.length === 1 && errors[0]?.code === "MissingQuotes" ? undefined : (data[0] ?? []);
}

function placed(texts: readonly string[], row: string, line: number): Cell[] {
  let from = 0;
  let column = 1;
  return texts.map((untrimmed) => {
    const raw = untrimmed.trim();
    const start = Math.max(row.indexOf(raw, from), from);
    const cell = {
      text: raw.replace(NUMBER_DRESS, ""),
      line,
      column: column + lengthOf(row.slice(from, start)),
    };
    column = cell.column + lengthOf(raw);
    from = start + raw.length;
    return cell;
  });
}

function lengthOf(text: string): number {
  return Array.from(text).length;
}

/** The row that starts at `lines[at]`, or undefined if there is none or it leaves a quote open. */
export function rowAt(lines: readonly string[], at: number, delimiter: string): Row | undefined {
  for (let lineCount = 1; lineCount <= Math.min(MOST_LINES_IN_ROW, lines.length - at); lineCount++) {
    const text = lines.slice(at, at + lineCount).join("\n");
    const texts = splitRow(text, delimiter);
    if (texts) return { text, cells: placed(texts, text, at + 1), line: at + 1, lineCount };
  }
  return undefined;
}

/** The rows from `lines[at]` on, up to the end or to a quote that is never closed. */
export function* rowsFrom(lines: readonly string[], at: number, delimiter: string): Generator<Row> {
  for (let row = rowAt(lines, at, delimiter); row; row = rowAt(lines, indexAfter(row), delimiter)) yield row;
}

/** The index in `lines` of what follows a row. */
export function indexAfter({ line, lineCount }: Row): number {
  return line - 1 + lineCount;
}

/** A line that may head a table, as one delimiter cuts it. */
export interface Heading extends Row {
  readonly delimiter: string;
  /** For each column, the texts that the first few rows have in it. */
  readonly samples: () => string[][];
}

function samplesBelow(lines: readonly string[], heading: Row, delimiter: string): string[][] {
  const start = indexAfter(heading);
  const rows = lines
    .slice(start, start + SAMPLE_ROWS)
    .filter((line) => line.includes(delimiter))
    .map((line) => splitRow(line, delimiter) ?? []);
  return heading.cells.map((_, index) =>
    rows.map((texts) => texts[index]?.trim() ?? "").filter((text) => /[\p{L}\d]/u.test(text)),
  );
}

/** The ways to read `lines[at]` as a table's first row. A line with a roll, and a comment, have none. */
export function headingsAt(lines: readonly string[], at: number): Heading[] {
  const text = lines[at] ?? "";
  if (HAS_ROLL.test(text) || !/\p{L}/u.test(text) || COMMENT.test(text)) return [];
  return DELIMITERS.filter((delimiter) => text.includes(delimiter)).flatMap((delimiter) => {
    const row = rowAt(lines, at, delimiter);
    if (!row) return [];
    let samples: string[][] | undefined;
    return [{ ...row, delimiter, samples: () => (samples ??= samplesBelow(lines, row, delimiter)) }];
  });
}
