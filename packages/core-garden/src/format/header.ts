// A job's first line, WIDTH HEIGHT COUNT.
import { InputError, plural, quoted } from "@reckoner/text-io";
import { BedError, type Remedy } from "../base/bed-error.ts";
import type { GridStyle } from "../base/grid-style.ts";
import { MAX_BED_HEIGHT, MAX_BED_WIDTH, MAX_KINDS } from "../base/limits.ts";
import { leadingFields, looksLikeComment, wholeNumber } from "./field-parsing.ts";

export interface Header {
  readonly width: number;
  readonly height: number;
  readonly count: number;
}

export const HEADER_FORM = "a job starts with WIDTH HEIGHT COUNT";

export function isThreeNumbers(text: string): boolean {
  return /^\s*\d+\s+\d+\s+\d+\s*$/.test(text);
}

/** Whether an input that starts with this line is a bare bed. */
export function startsBareBed(content: string, { keepsSpaces, soil }: GridStyle): boolean {
  return keepsSpaces ? !isThreeNumbers(content) : content.startsWith(soil) || !/\s/.test(content);
}

function remediesFor(content: string, style: GridStyle): Remedy[] {
  if (looksLikeComment(content)) return ["comment"];
  if (/^\d/.test(content)) return [];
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
