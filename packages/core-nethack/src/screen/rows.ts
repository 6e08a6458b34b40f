// Turns a pasted screen into plain rows.
import { InputError } from "@reckoner/text-io";
import { screenText, type Screen } from "./byte-grid.ts";

/** The most characters that a pasted screen may have, colour codes included. */
export const MAX_SCREEN_LENGTH = 1 << 20;
const MAX_ROWS = 1000;
const MAX_COLUMNS = 1000;
const TAB_STOP = 8;

/** Colour and cursor codes, titles and links, and character set switches, each after its escape character. */
const ESCAPE_TAIL = /^(?:\[[0-?]*[ -/]*[@-~]|\][^\p{Cc}]*|[ -/]*[0-~])/u;
const UNUSUAL = /[^\n -~¡-¬®-ÿπ≠≤≥─-╿▒◆]/;

function withoutEscapes(text: string): string {
  return text
    .split("\x1b")
    .map((part, i) => (i === 0 ? part : part.replace(ESCAPE_TAIL, "")))
    .join("");
}

function withoutTabs(row: string): string {
  let added = 0;
  return row.replace(/\t/g, (_, at: number) => {
    const width = TAB_STOP - ((at + added) % TAB_STOP);
    added += width - 1;
    return " ".repeat(width);
  });
}

/** Undoes what terminals, browsers and editors do to a screen on its way here. */
function plainText(text: string): string {
  if (!UNUSUAL.test(text)) return text;
  return withoutEscapes(text)
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replaceAll("\0", " ")
    .replace(/[^\P{Cc}\n\t]|\p{Cf}/gu, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/[-\u2010-\u2015\u2212]{1,2}More[-\u2010-\u2015\u2212]{1,2}/g, "--More--")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/.+/g, withoutTabs);
}

/** Takes off the marks with which mail and Markdown quote a text. Each becomes a space, so columns stay. */
function unquoted(text: string): string {
  if (/^\s*`[^`]+`$/.test(text)) return text.replaceAll("`", " ");
  const isQuoted = /^\s*>/.test(text) && !/^[^>\n]/m.test(text);
  return isQuoted ? text.replace(/^>/gm, " ") : text;
}

/** A pasted screen as plain rows, trimmed on the right. Line N of the input is at index N - 1. */
export function cleanRows(given: Screen): string[] {
  const screen = screenText(given);
  if (screen.length > MAX_SCREEN_LENGTH) {
    throw new InputError(`this is longer than the limit of ${MAX_SCREEN_LENGTH} characters; give one screen`);
  }
  const rows = unquoted(plainText(screen).trimEnd()).split("\n", MAX_ROWS + 1);
  if (rows.length > MAX_ROWS) {
    throw new InputError(`this has more than the limit of ${MAX_ROWS} rows; give one screen`, {
      line: rows.length,
    });
  }
  return rows.map((untrimmed, i) => {
    const row = untrimmed.trimEnd();
    if (row.length <= MAX_COLUMNS) return row;
    throw new InputError(`this row is wider than the limit of ${MAX_COLUMNS} columns`, { line: i + 1 });
  });
}

/** Three letters, or a field of a status line, such as "Ch:". */
const WORD = /[A-Za-z]{2}[A-Za-z:]/;
const EXTENDED_COMMAND = "# ";

/** The indexes of the rows that may hold words. Most rows are only the map's, and no search for words need see them. */
export function rowsWithWords(rows: readonly string[]): number[] {
  const found: number[] = [];
  rows.forEach((text, row) => {
    if (WORD.test(text) || text.startsWith(EXTENDED_COMMAND)) found.push(row);
  });
  return found;
}
