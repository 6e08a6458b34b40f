import { InputError, plural, quoted, type Field, type InputWarning } from "@reckoner/text-io";
import { cellError, leadingFields, wholeNumber } from "./field-parsing.ts";
import { MAX_BED_WIDTH, MAX_CATALOGUE_CHARACTERS, MAX_FEE_DIGITS, MAX_LINE_BYTES } from "../base/limits.ts";
import { findGlyph, keyOf, trimmed, uproot, type Picture } from "../base/picture.ts";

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
const encoder = new TextEncoder();

/** Reads a catalogue, a line at a time. */
export class CatalogueReader {
  readonly entries: ListedEntry[] = [];
  readonly #byPicture = new Map<string, ListedEntry>();
  readonly #warn: (warning: InputWarning) => void;
  #size = 0;

  constructor(warn: (warning: InputWarning) => void) {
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
    const [widthField, heightField, pictureField, name, fee, extra] = leadingFields(text);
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
    const badCell = cellError(given.picture, line, place.column);
    if (badCell) throw badCell;
    if (extra) throw surplusError(given, pictureField, fee, extra, line);
    checkPicture(given, line, place.column);

    const { width, height, picture } = trimmed(given);
    const entry = { width, height, picture, name: name.text, fee: parseFee(fee, line), line };
    if (picture !== given.picture) {
      const message = `the picture of ${quoted(entry.name)} has a side of dots alone; trimmed, it is ${quoted(`${width} ${height} ${picture}`)}`;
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

/** Says which space is the one too many. */
function surplusError(given: Picture, picture: Field, fifth: Field, sixth: Field, line: number): InputError {
  if (given.picture.length < given.width * given.height) {
    const column = picture.column + given.picture.length;
    return new InputError("a picture cannot hold a space; use a dot for soil", { line, column });
  }
  if (/^\d+$/.test(fifth.text)) {
    const message = `${quoted(sixth.text)} follows the fee; an entry is ${FORM}, with no space in a field`;
    return new InputError(message, { line, column: sixth.column });
  }
  return new InputError("a name is one word; join its parts with _", { line, column: fifth.column });
}

function checkPicture({ width, height, picture }: Picture, line: number, column: number): void {
  if (picture.length !== width * height) {
    const message = `a picture of ${width} by ${height} needs ${plural(width * height, "character")}, but this has ${picture.length}`;
    throw new InputError(message, { line, column });
  }
  const cells = encoder.encode(picture);
  const first = findGlyph(cells);
  if (first < 0) throw new InputError("this picture is dots alone; draw an item in it", { line, column });
  uproot(cells, width, first);
  const apart = findGlyph(cells);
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
