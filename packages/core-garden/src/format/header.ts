// A job's first line, WIDTH HEIGHT COUNT.
import { InputError, plural, quoted } from "@reckoner/text-io";
import { BedError, type Remedy } from "../base/bed-error.ts";
import type { GridStyle } from "../base/grid-style.ts";
import { MAX_BED_HEIGHT, MAX_BED_WIDTH, MAX_KINDS } from "../base/limits.ts";
import { ENTRY_FIELDS } from "./catalogue.ts";
import { leadingFields, looksLikeComment, wholeNumber } from "./field-parsing.ts";

export interface Header {
  readonly width: number;
  readonly height: number;
  readonly count: number;
}

export const HEADER_FIELDS = 3;
export const HEADER_FORM = "a job starts with WIDTH HEIGHT COUNT";

export function isThreeNumbers(text: string): boolean {
  return /^\s*\d+\s+\d+\s+\d+\s*$/.test(text);
}

/** Three numbers, of which neither the width nor the height is 0. */
const HEADER = /^0*[1-9]\d*\s+0*[1-9]\d*\s+\d+$/;
/** Two or three fields that start with a digit. */
const MISTYPED_HEADER = /^\d\S*(?:\s+\S+){1,2}$/;

/** Whether an input that starts with this line is a bare bed. */
export function startsBareBed(content: string, { keepsSpaces, soil }: GridStyle): boolean {
  return keepsSpaces ? !HEADER.test(content) : content.startsWith(soil) || !/\s/.test(content);
}

/** Whether the line after what seemed a header is numbers that cannot follow one, so that both are rows of a grid. */
export function continuesNumberGrid(text: string, { width, count }: Header): boolean {
  if (!/^ *\d+(?: +\d+)+ *$/.test(text)) return false;
  return count > 0 ? leadingFields(text).length !== ENTRY_FIELDS : text.trimEnd().length > width;
}

/** The error for a first entry that is none, where the header may have been meant as a row. */
export function headerOrRow(line: number): InputError {
  const message =
    "the line above reads as a job's header, but this is no catalogue entry; if both are rows of a grid, put its WIDTH HEIGHT 0 above them";
  return new BedError(message, { line, column: 1 }, ["soil"]);
}

function remediesFor(content: string, style: GridStyle): Remedy[] {
  if (looksLikeComment(content)) return ["comment"];
  if (isThreeNumbers(content) || (!style.loose && MISTYPED_HEADER.test(content))) return [];
  return startsBareBed(content, style) ? ["catalogue"] : ["soil", "loose"];
}

export function parseHeader(text: string, line: number, style: GridStyle): Header {
  const [width, height, count, extra] = leadingFields(text);
  const content = text.trim();
  const remedies = remediesFor(content, style);
  if (!width || !height || !count || extra || remedies.length > 0) {
    const found = content.startsWith(style.soil) ? "a row of a bed" : quoted(content);
    const place = { line, column: width?.column };
    throw new BedError(`${HEADER_FORM}, three numbers, but this is ${found}`, place, remedies);
  }
  return {
    width: wholeNumber(width, line, "the bed's width", 1, MAX_BED_WIDTH),
    height: wholeNumber(height, line, "the bed's height", 1, MAX_BED_HEIGHT),
    count: wholeNumber(count, line, "the count of catalogue entries", 0, MAX_KINDS),
  };
}

export function miscounted(what: string, { count }: Header, line: number): InputError {
  const promised = plural(count, "catalogue entry", "catalogue entries");
  const message = `${what}, but the header promises ${promised}; correct its count`;
  return new InputError(message, { line, column: 1 });
}
