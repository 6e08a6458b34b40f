// Reads and checks a catalogue's entries.
import { InputError, plural, quoted, type Field, type InputWarning } from "@reckoner/text-io";
import { BedError } from "../base/bed-error.ts";
import { soilName, type GridStyle } from "../base/grid-style.ts";
import { cellError, leadingFields, wholeNumber, type CellPlace } from "./field-parsing.ts";
import {
  MAX_BED_WIDTH,
  MAX_CATALOGUE_CHARACTERS,
  MAX_FEE_DIGITS,
  MAX_KINDS,
  MAX_LINE_BYTES,
} from "../base/limits.ts";
import { findGlyph, keyOf, trimmed, eraseGroup, type Picture } from "../base/picture.ts";

/** A kind of unwanted item, and what removing one costs. */
export interface Entry extends Picture {
  readonly name: string;
  readonly fee: bigint;
}

/** An entry as a job gave it, with its picture trimmed. */
export interface ListedEntry extends Entry {
  readonly line: number;
}

const FORM = "WIDTH HEIGHT PICTURE NAME FEE";
export const ENTRY_FIELDS = 5;
const encoder = new TextEncoder();

/** Reads a catalogue, a line at a time. */
export class CatalogueReader {
  readonly entries: ListedEntry[] = [];
  readonly #byPicture = new Map<string, ListedEntry>();
  readonly #warn: (warning: InputWarning) => void;
  readonly #style: GridStyle;
  #size = 0;

  constructor(style: GridStyle, warn: (warning: InputWarning) => void) {
    this.#style = style;
    this.#warn = warn;
  }

  addLine(text: string, line: number): void {
    this.#size += text.length;
    if (this.#size > MAX_CATALOGUE_CHARACTERS) {
      throw new InputError(
        `the catalogue is larger than the limit of ${MAX_CATALOGUE_CHARACTERS} characters`,
        {
          line,
        },
      );
    }
    if (this.entries.length === MAX_KINDS) {
      throw new InputError(`the catalogue is longer than the limit of ${MAX_KINDS} entries`, { line });
    }
    const style = this.#style;
    const [widthField, heightField, pictureField, name, fee, extra] = entryFields(text, style);
    if (!widthField || !heightField || !pictureField || !name || !fee) {
      throw new InputError(`a catalogue entry has five fields, ${FORM}, but this is ${quoted(text.trim())}`, {
        line,
        column: widthField?.column,
      });
    }
    const given = {
      width: wholeNumber(widthField, line, "a picture's width", 1, MAX_BED_WIDTH),
      height: wholeNumber(heightField, line, "a picture's height", 1, MAX_LINE_BYTES),
      picture: pictureField.text,
    };
    const place = { line, column: pictureField.column };
    const badCell = cellError(given.picture, place, style);
    if (badCell) throw badCell;
    if (extra) throw surplusError(given, pictureField, fee, extra, line, style);
    checkPicture(given, place, style);

    const { width, height, picture } = trimmed(given, style.soil);
    const entry = { width, height, picture, name: name.text, fee: parseFee(fee, line), line };
    if (picture !== given.picture) {
      const message = `the picture of ${quoted(entry.name)} has a side of ${soilName(style)} alone; trimmed, it is ${quoted(`${width} ${height} ${picture}`)}`;
      this.#warn({ message, ...place });
    }
    const first = this.#byPicture.get(keyOf(entry));
    if (first) {
      const message = `${quoted(entry.name)} repeats the picture of ${quoted(first.name)} on line ${first.line}, which takes the items`;
      this.#warn({ message, ...place });
    } else {
      this.#byPicture.set(keyOf(entry), entry);
    }
    this.entries.push(entry);
  }
}

/** An entry's fields. Where a space can be a cell, the picture is told by its length, and may be in double quotes. */
function entryFields(text: string, { keepsSpaces }: GridStyle): Field[] {
  const fields = leadingFields(text);
  const size = /^\s*(\d+)\s+(\d+)\s/.exec(text);
  const [, , third] = fields;
  if (!keepsSpaces || !size || !third) return fields;
  const length = Number(size[1]) * Number(size[2]);
  const inQuotes = third.text.startsWith('"') && text[third.column + length] === '"';
  if (!inQuotes && fields.length === ENTRY_FIELDS && third.text.length === length) return fields;
  const start = inQuotes ? third.column : size[0].length;
  const end = start + length + Number(inQuotes);
  const rest = leadingFields(text.slice(end)).map((field) => ({ ...field, column: end + field.column }));
  if (!/\s/.test(text.charAt(end)) || (!inQuotes && rest.length !== 2)) return fields;
  return [...fields.slice(0, 2), { text: text.slice(start, start + length), column: start + 1 }, ...rest];
}

/** Says which space is the one too many. */
function surplusError(
  given: Picture,
  picture: Field,
  fifth: Field,
  sixth: Field,
  line: number,
  style: GridStyle,
): InputError {
  if (given.picture.length < given.width * given.height) {
    const column = picture.column + given.picture.length;
    const message = style.keepsSpaces
      ? `a picture with spaces goes in double quotes, and this one needs ${given.width * given.height} cells`
      : "a picture cannot hold a space; use a dot for soil";
    return new BedError(message, { line, column }, ["soil"]);
  }
  if (/^\d+$/.test(fifth.text)) {
    const message = `${quoted(sixth.text)} follows the fee; an entry is ${FORM}, with no space in a field`;
    return new InputError(message, { line, column: sixth.column });
  }
  return new InputError("a name is one word; join its parts with _", { line, column: fifth.column });
}

function checkPicture(
  { width, height, picture }: Picture,
  { line, column }: CellPlace,
  style: GridStyle,
): void {
  if (picture.length !== width * height) {
    const message = `a picture of ${width} by ${height} needs ${plural(width * height, "character")}, but this has ${picture.length}`;
    throw new InputError(message, { line, column });
  }
  const cells = encoder.encode(picture);
  const first = findGlyph(cells, style.soil);
  if (first < 0)
    throw new InputError(`this picture is ${soilName(style)} alone; draw an item in it`, { line, column });
  eraseGroup(cells, width, first, style.soil);
  const apart = findGlyph(cells, style.soil);
  if (apart >= 0) {
    const message = "this picture is in separate pieces; its cells must all touch, diagonals included";
    throw new InputError(message, { line, column: column + apart });
  }
}

function parseFee({ text, column }: Field, line: number): bigint {
  if (!/^\d+$/.test(text)) {
    const problem = /^[-−]\d/.test(text) ? "cannot be negative; give" : "is written in digits alone; give";
    throw new InputError(`a fee ${problem} a whole number from 0, not ${quoted(text)}`, { line, column });
  }
  if (text.length > MAX_FEE_DIGITS) {
    throw new InputError(`this fee is longer than the limit of ${MAX_FEE_DIGITS} digits`, { line, column });
  }
  return BigInt(text);
}
