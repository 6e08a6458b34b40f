import { InputError, decodeText } from "@reckoner/text-io";
import { cellError } from "../format/field-parsing.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { CROWDED, Kernel, ON_EDGE, UNPRINTABLE } from "./kernel.ts";
import { maxItemHeight } from "../base/limits.ts";
import { findGlyph, mirrored, uproot, type Picture, type Rectangle } from "../base/picture.ts";

interface ScannerOptions {
  readonly mirror?: boolean | undefined;
  /** How much room to give the shapes that the catalogue does not list. By default they are not kept. */
  readonly learn?: { readonly shapes: number; readonly cells: number } | undefined;
}

interface CellPlace {
  readonly line: number;
  readonly column: number;
}

/** The error for a row that the kernel found unprintable. */
export function unprintableRow(row: Uint8Array, line: number, column: number): InputError {
  const error = cellError(decodeText(row, { line }), line, column);
  return error ?? new InputError("this row is not ASCII text", { line, column });
}

/** Finds each item of a bed once, checks that it keeps the rules, and counts it by shape. */
export class Scanner {
  readonly kernel = new Kernel();
  readonly #bed: BedStart;
  #rows = 0;

  constructor(bed: BedStart, { mirror, learn }: ScannerOptions) {
    this.#bed = bed;
    this.kernel.calls.open(bed.width, maxItemHeight(bed.width));
    // The first kind that a picture is given stays, so exact entries go in before mirrored ones.
    bed.catalogue.forEach((entry, kind) => this.#list(entry, kind));
    if (mirror) bed.catalogue.forEach((entry, kind) => this.#list(mirrored(entry), kind));
    if (learn) this.kernel.calls.learnShapes(learn.shapes, learn.cells);
  }

  get rows(): number {
    return this.#rows;
  }

  /** Returns how many items ended on the row above. */
  scan(row: Uint8Array): number {
    const { kernel } = this;
    kernel.write(kernel.calls.nextRow(), row);
    this.#rows++;
    const found = kernel.calls.scanRow();
    if (found < 0) throw this.#refusal(found, row);
    return found;
  }

  /** Checks that the row just scanned can be the last. */
  end(): void {
    const glyph = this.kernel.calls.firstGlyph();
    if (glyph >= 0) throw this.#onEdge(glyph + 1);
  }

  /** Where a cell of the bed lies in the input. */
  placeOf(row: number, column: number): CellPlace {
    return { line: this.#bed.line + row - 1, column: this.#bed.column + column - 1 };
  }

  #list({ width, height, picture }: Picture, kind: number): void {
    const { kernel } = this;
    kernel.writeText(kernel.calls.pictureSpace(picture.length), picture);
    kernel.calls.listPicture(width, height, kind);
  }

  #refusal(reason: number, row: Uint8Array): InputError {
    const { width } = this.#bed;
    const column = this.kernel.calls.culprit.value + 1;
    switch (reason) {
      case UNPRINTABLE:
        return unprintableRow(row, this.placeOf(this.#rows, 1).line, this.#bed.column);
      case ON_EDGE:
        return this.#onEdge(column);
      case CROWDED:
        return this.#crowded(this.kernel.found(0), column);
      default:
        return new InputError(
          `this item is taller than the limit of ${maxItemHeight(width)} rows for a bed ${width} wide`,
          this.placeOf(this.#rows, column),
        );
    }
  }

  #onEdge(column: number): InputError {
    const message = "this item is on the bed's edge; an item needs a frame of dots all round";
    return new InputError(message, this.placeOf(this.#rows, column));
  }

  /** Takes the item out of a copy of its rectangle and frame. What is left there is the intruder. */
  #crowded(item: Rectangle, columnInLastRow: number): InputError {
    const { kernel } = this;
    const [top, left] = [item.row - 1, item.column - 1];
    const [width, height] = [item.width + 2, item.height + 2];
    const cells = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      cells.set(kernel.read(kernel.calls.rowAt(top - 1 + y) + left - 1, width), y * width);
    }
    const placeOf = (at: number): CellPlace =>
      this.placeOf(top + Math.floor(at / width), left + (at % width));
    const own = placeOf(uproot(cells, width, item.height * width + columnInLastRow - left));
    return new InputError(
      `this item crowds the one at line ${own.line}, column ${own.column}; keep it out of that item's rectangle and the frame of dots round it`,
      placeOf(findGlyph(cells)),
    );
  }
}
