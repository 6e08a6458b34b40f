// Turns the lines of a bed into rows of cells, and checks their widths, their indentation and their number.
import { InputError, plural } from "@reckoner/text-io";
import { BedError } from "../base/bed-error.ts";
import { SPACE, type GridStyle } from "../base/grid-style.ts";
import { MAX_BED_HEIGHT, MAX_BED_WIDTH } from "../base/limits.ts";
import type { ListedEntry } from "./catalogue.ts";
import { cellError, looksLikeComment, type CellPlace } from "./field-parsing.ts";
import { RowLines } from "./row-lines.ts";

/** What is known once the bed's first row is reached. */
export interface BedStart {
  /** A loose bed with no header has none until it ends. */
  readonly width: number | undefined;
  readonly catalogue: readonly ListedEntry[];
  readonly style: GridStyle;
  /** Where a cell of the bed lies in the input. */
  readonly placeOf: (row: number, column: number) => CellPlace;
}

export interface RowSink {
  /** The row has the bed's width, or less in a loose bed, in bytes that are only lent. Its cells are the sink's to check. */
  addRow(row: Uint8Array): void;
  /**
   * A faster way in, for text that should be lines of `width` cells and a line feed. It takes those lines that are,
   * up to the first that is not, and returns how many.
   */
  addLines?(lines: Uint8Array, width: number): number;
}

/** What comes before the bed. A bare bed has no size. */
interface BedHead extends Pick<BedStart, "catalogue" | "style"> {
  readonly size: { readonly width: number; readonly height: number } | undefined;
}

const encoder = new TextEncoder();
export const LINE_FEED = 0x0a;
const TAB = 0x09;
const TILDE = 0x7e;

function isBlank(byte: number | undefined): boolean {
  return byte === SPACE || byte === TAB;
}

/** An invoice line may be as wide as the bed. It starts with a count, or with "total". */
function mayBeInvoiceLine(firstByte: number): boolean {
  return /[\dt]/.test(String.fromCharCode(firstByte));
}

/** Checks a bed's lines, and passes their cells to a sink that it opens at the first. */
export class BedReader<Sink extends RowSink> {
  sink: Sink | undefined;
  rows = 0;
  /** The header's, or that of the longest row so far. */
  width: number;
  /** The first space that was taken as a cell. From there on, the spaces that end a row are cells too. */
  firstSpace: CellPlace | undefined;
  readonly #head: BedHead;
  readonly #openSink: (start: BedStart) => Sink;
  readonly #lines = new RowLines();
  /** How many blanks come before each row's cells, once a row has shown it. */
  #indent: number | undefined;
  #blankLine: number | undefined;
  #firstRow = "";
  /** A bare bed's second row differs from its first, and the third will tell which is wrong. */
  #second: { readonly cells: string; readonly place: CellPlace } | undefined;

  constructor(head: BedHead, openSink: (start: BedStart) => Sink) {
    this.#head = head;
    this.#openSink = openSink;
    this.width = head.size?.width ?? 0;
    this.#indent = head.style.keepsSpaces ? 0 : undefined;
  }

  get isFull(): boolean {
    return this.rows === this.#mostRows;
  }

  /** Whether a line of `width` visible characters can only be the next row. */
  get takesWholeLines(): boolean {
    const { loose, keepsSpaces, comment } = this.#head.style;
    const isPlain = !loose && !keepsSpaces && comment === undefined && this.#indent === 0;
    return isPlain && this.sink?.addLines !== undefined && !this.#blankLine && !this.#second;
  }

  /** Takes the rows that `bytes` starts with, while `takesWholeLines`, and returns how many. */
  takeWholeLines(bytes: Uint8Array): number {
    const stride = this.width + 1;
    const most = Math.min(Math.floor(bytes.length / stride), this.#mostRows - this.rows);
    if (most === 0 || bytes[this.width] !== LINE_FEED) return 0;
    const taken = this.sink?.addLines?.(bytes.subarray(0, most * stride), this.width) ?? 0;
    this.rows += taken;
    return taken;
  }

  /** Takes an ordinary row without decoding it. Returns false for any other line. */
  takePlainRow(bytes: Uint8Array, lineStart: number, lineEnd: number, line: number): boolean {
    if (!this.sink || this.isFull || this.#blankLine || this.#second) return false;
    const { keepsSpaces, soil } = this.#head.style;
    let start = lineStart;
    let end = lineEnd;
    while (!keepsSpaces && start < end && isBlank(bytes[start])) start++;
    while (!this.#keepsLastSpaces && end > start && isBlank(bytes[end - 1])) end--;
    if (end === start || start - lineStart !== this.#indent || !this.#fits(end - start)) return false;
    const row = bytes.subarray(start, end);
    const [first = 0, last = 0] = [bytes[start], bytes[end - 1]];
    if (first > TILDE || last > TILDE || last < SPACE) return false;
    if (keepsSpaces ? mayBeInvoiceLine(first) : first !== soil.charCodeAt(0) && row.includes(SPACE))
      return false;
    if (keepsSpaces && !this.#keepsLastSpaces && row.includes(SPACE)) return false;
    this.#add(row, line);
    return true;
  }

  /** Notes a blank line that is no row, which only the bed's end can excuse. */
  skipBlank(line: number): void {
    this.#blankLine ??= line;
  }

  /** Takes a line, or says why it cannot be the next row. */
  takeRow(text: string, line: number): void {
    const { style } = this.#head;
    const unindented = style.keepsSpaces ? text : text.trimStart();
    const place = { line, column: text.length - unindented.length + 1 };
    const trimmed = unindented.trimEnd();
    if (trimmed.includes(" ")) this.firstSpace ??= { line, column: trimmed.indexOf(" ") + 1 };
    const length = this.#keepsLastSpaces
      ? Math.max(trimmed.length, text.lastIndexOf(" ") + 1)
      : trimmed.length;
    this.#takeCells(unindented.slice(0, length), place);
  }

  /** Checks that the bed can end here. */
  end(): void {
    if (this.#second) throw this.#widthError(this.#second.cells, this.#second.place);
  }

  get #mostRows(): number {
    return this.#head.size?.height ?? MAX_BED_HEIGHT;
  }

  get #keepsLastSpaces(): boolean {
    const { keepsSpaces, keepsLastSpaces } = this.#head.style;
    return keepsLastSpaces || (keepsSpaces && this.firstSpace !== undefined);
  }

  #fits(length: number): boolean {
    const { style, size } = this.#head;
    if (style.loose) return length <= (size?.width ?? MAX_BED_WIDTH);
    return size || this.rows > 0 ? length === this.width : length <= MAX_BED_WIDTH;
  }

  #takeCells(given: string, place: CellPlace): void {
    const { style, size } = this.#head;
    // Spaces past the header's width are no cells.
    const cells = size && given.trimEnd().length <= size.width ? given.slice(0, size.width) : given;
    if (this.#second?.cells.length === cells.length) throw this.#firstRowError(cells.length);
    this.end();
    if (this.isFull) throw this.#tooManyRows(place);
    if (this.#blankLine) {
      const message = `this line inside the bed is blank; remove it, or give it ${plural(this.width, "cell")}`;
      throw new BedError(message, { line: this.#blankLine, column: 1 }, ["loose"]);
    }
    const badCell = cellError(cells, place, style);
    if (badCell) throw badCell;
    if (!size && (this.rows === 0 || style.loose) && cells.length > MAX_BED_WIDTH) {
      throw new InputError(`this row is wider than the limit of ${MAX_BED_WIDTH} cells`, place);
    }
    if (cells !== "") this.#indent ??= place.column - 1;
    if (!this.#fits(cells.length)) {
      if (size || this.rows > 1) throw this.#widthError(cells, place);
      this.#second = { cells, place };
      return;
    }
    if (cells !== "" && place.column - 1 !== this.#indent) {
      throw new BedError("this row is not indented as the first row is; line them up", place, ["soil"]);
    }
    if (this.rows === 0) this.#firstRow = cells;
    this.#add(encoder.encode(cells), place.line);
  }

  #tooManyRows(place: CellPlace): InputError {
    const { size, style } = this.#head;
    const rule = size ? "the header promises" : "the limit is";
    const note = size && style.loose ? ", and in a loose bed an empty line is a row" : "";
    return new InputError(`the bed has too many rows; ${rule} ${this.rows}${note}`, place);
  }

  #widthError(cells: string, { line, column }: CellPlace): InputError {
    const rule = this.#head.size ? "the header gives a width of" : "the first row has";
    const message = `this row has ${plural(cells.length, "cell")}, but ${rule} ${this.width}`;
    const canBePadded = !this.#head.size || cells.length < this.width;
    const place = { line, column: column + Math.min(cells.length, this.width) };
    return new BedError(message, place, looksLikeComment(cells) ? ["comment"] : canBePadded ? ["loose"] : []);
  }

  #firstRowError(others: number): InputError {
    const message = `this row has ${plural(this.width, "cell")}, but the rows below it have ${others}`;
    const place = this.#placeOf(1, Math.min(this.width, others) + 1);
    return new BedError(message, place, [looksLikeComment(this.#firstRow) ? "comment" : "loose"]);
  }

  readonly #placeOf = (row: number, column: number): CellPlace => ({
    line: this.#lines.lineOf(row),
    column: (this.#indent ?? 0) + column,
  });

  #add(row: Uint8Array, line: number): void {
    this.width = Math.max(this.width, row.length);
    this.#lines.add(++this.rows, line);
    if (!this.sink) {
      const { catalogue, style, size } = this.#head;
      const width = style.loose && !size ? undefined : this.width;
      this.sink = this.#openSink({ width, catalogue, style, placeOf: this.#placeOf });
    }
    this.sink.addRow(row);
  }
}
