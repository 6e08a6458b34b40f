import { InputError, plural } from "@reckoner/text-io";
import type { ListedEntry } from "./catalogue.ts";
import { cellError } from "./field-parsing.ts";
import { MAX_BED_HEIGHT, MAX_BED_WIDTH } from "../base/limits.ts";
import { SOIL_BYTE } from "../base/picture.ts";

/** What is known once the bed's first row is reached. */
export interface BedStart {
  readonly width: number;
  readonly catalogue: readonly ListedEntry[];
  /** Where the bed's first cell lies in the input. */
  readonly line: number;
  readonly column: number;
}

export interface RowSink {
  /** The row has the bed's width, in bytes that are only lent. Its cells are the sink's to check. */
  addRow(row: Uint8Array): void;
}

const encoder = new TextEncoder();

function isBlank(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x09;
}

/** Checks that a bed's lines make a rectangle of the right size, and passes them to a sink. */
export class BedReader<Sink extends RowSink> {
  readonly sink: Sink;
  readonly #start: BedStart;
  /** A bare bed has none. */
  readonly #promisedRows: number | undefined;
  #rows = 0;

  constructor(start: BedStart, promisedRows: number | undefined, openSink: (start: BedStart) => Sink) {
    if (start.width > MAX_BED_WIDTH) {
      throw new InputError(`this row is wider than the limit of ${MAX_BED_WIDTH} cells`, start);
    }
    this.#start = start;
    this.#promisedRows = promisedRows;
    this.sink = openSink(start);
  }

  get width(): number {
    return this.#start.width;
  }

  get rows(): number {
    return this.#rows;
  }

  /** Takes an ordinary row without decoding it. Returns false for any other line. */
  takePlainRow(bytes: Uint8Array, lineStart: number, lineEnd: number, line: number): boolean {
    if (this.#isFull() || line !== this.#nextLine()) return false;
    let start = lineStart;
    let end = lineEnd;
    while (start < end && isBlank(bytes[start])) start++;
    while (end > start && isBlank(bytes[end - 1])) end--;
    if (end - start !== this.width || start - lineStart !== this.#start.column - 1) return false;
    // An invoice line may be as wide as the bed, but none starts with soil.
    if (bytes[start] !== SOIL_BYTE) return false;
    this.#add(bytes.subarray(start, end));
    return true;
  }

  /** Takes the trimmed text of a line, or says why it cannot be the next row. */
  takeRow(cells: string, line: number, column: number): void {
    const { width } = this;
    const isBare = this.#promisedRows === undefined;
    if (this.#isFull()) {
      const rule = isBare ? "the limit is" : "the header promises";
      throw new InputError(`the bed has too many rows; ${rule} ${this.#rows}`, { line, column });
    }
    if (line !== this.#nextLine()) {
      const message = `this line inside the bed is blank; remove it, or give it ${plural(width, "cell")}`;
      throw new InputError(message, { line: this.#nextLine(), column: 1 });
    }
    const badCell = cellError(cells, line, column);
    if (badCell) throw badCell;
    if (cells.length !== width) {
      const rule = isBare ? "the first row has" : "the header gives a width of";
      const place = { line, column: column + Math.min(cells.length, width) };
      throw new InputError(`this row has ${plural(cells.length, "cell")}, but ${rule} ${width}`, place);
    }
    if (column !== this.#start.column) {
      throw new InputError("this row is not indented as the first row is; line them up", { line, column });
    }
    this.#add(encoder.encode(cells));
  }

  #isFull(): boolean {
    return this.#rows === (this.#promisedRows ?? MAX_BED_HEIGHT);
  }

  #nextLine(): number {
    return this.#start.line + this.#rows;
  }

  #add(row: Uint8Array): void {
    this.sink.addRow(row);
    this.#rows++;
  }
}
