// Drives the kernel down a bed, and words its refusals.
import { InputError, decodeText } from "@reckoner/text-io";
import { BedError, type Remedy } from "../base/bed-error.ts";
import { lowestCell, soilName } from "../base/grid-style.ts";
import { maxItemHeight } from "../base/limits.ts";
import { orientationsOf, turner, type TurnOptions } from "../base/orientation.ts";
import { findGlyph, eraseGroup, type Picture, type Rectangle, type Shape } from "../base/picture.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { cellError, looksLikeComment, type CellPlace } from "../format/field-parsing.ts";
import { CROWDED, Kernel, ON_EDGE, UNPRINTABLE, type FoundItem } from "./kernel.ts";

/** How much room to give the shapes that the catalogue does not list. */
export interface ShapeRoom {
  readonly shapes: number;
  readonly cells: number;
}

export const NO_CELLS = new Uint8Array(0);

/** The error for row `row` of a bed, which a kernel found unprintable. */
export function unprintableRow(cells: Uint8Array, row: number, bed: BedStart): InputError {
  const start = bed.placeOf(row, 1);
  const error = cellError(decodeText(cells, { line: start.line }), start, bed.style);
  return error ?? new InputError("this row is not ASCII text", start);
}

/** Finds each item of a bed once, checks that it keeps the rules, and counts it by shape. */
export class Scanner {
  readonly #kernel = new Kernel();
  readonly #bed: BedStart;
  #rows = 0;
  #widest: number;
  #found = 0;

  constructor(bed: BedStart, turns: TurnOptions, room: ShapeRoom) {
    const { style, catalogue } = bed;
    this.#bed = bed;
    this.#widest = bed.width ?? 1;
    this.#kernel.calls.open(
      style.loose ? 0 : this.#widest,
      style.loose,
      style.soil.charCodeAt(0),
      lowestCell(style),
    );
    // The first kind that a picture is given stays, so exact entries go in before turned ones.
    for (const orientation of orientationsOf(turns)) {
      const turn = turner(orientation, style.soil);
      catalogue.forEach((entry, kind) => this.#list(turn(entry), kind));
    }
    this.#kernel.calls.learnShapes(room.shapes, room.cells);
  }

  get rows(): number {
    return this.#rows;
  }

  /** Whether some shape was left out for want of room. */
  get overflowed(): boolean {
    return Boolean(this.#kernel.calls.overflowed.value);
  }

  /** Finds the items that ended on the row above this one. */
  scan(row: Uint8Array): void {
    const { calls, memory } = this.#kernel;
    memory.write(calls.nextRow(row.length), row);
    this.#rows++;
    this.#widest = Math.max(this.#widest, row.length);
    this.#found = calls.scanRow(maxItemHeight(this.#widest));
    if (this.#found < 0) throw this.#refusal(this.#found, row);
  }

  /** Finds the items that reach the last row. */
  end(): void {
    const glyph = this.#kernel.calls.firstGlyph();
    if (glyph >= 0 && !this.#bed.style.loose) throw this.#onEdge(glyph + 1, ["loose"]);
    this.scan(NO_CELLS);
  }

  /** Passes on the items, or after `compare` the faults, that were just found. */
  eachFound(visit: (found: FoundItem) => void): void {
    for (let index = 0; index < this.#found; index++) visit(this.#kernel.found(index));
  }

  /** Adds the row just scanned to the text of the tidied bed, padded with soil to `width`. */
  copyRow(width: number): void {
    this.#kernel.calls.copyRow(width);
  }

  /** Clears the unwanted items just found from that text. */
  clearUnwanted(): void {
    this.#kernel.calls.clearItems(this.#found);
  }

  /** `scan`, `copyRow` and `clearUnwanted` in one call, as `RowSink.addLines` describes. */
  tidyLines(lines: Uint8Array, width: number): number {
    const { calls, memory } = this.#kernel;
    const rowsBefore = this.#rows;
    memory.write(calls.linesSpace(lines.length), lines);
    const outcome = calls.tidyLines(lines.length / (width + 1), width, maxItemHeight(width));
    this.#rows = calls.rowsCopied.value;
    if (outcome < 0) throw this.#refusal(outcome, memory.read(calls.rowAt(this.#rows - 1), width));
    return this.#rows - rowsBefore;
  }

  /** How many bytes of that text are finished, and wait to be taken. */
  get finishedBytes(): number {
    return this.#kernel.calls.finishedBytes();
  }

  /** Takes those bytes, which are lent until the next row. */
  takeFinished(): Uint8Array {
    const length = this.finishedBytes;
    return this.#kernel.memory.read(this.#kernel.calls.takeOutput(), length);
  }

  /** Takes the gardener's row for the one just scanned, and finds the faults. Returns false if it is unprintable. */
  compare(after: Uint8Array): boolean {
    const { calls, memory } = this.#kernel;
    memory.write(calls.nextAfterRow(after.length), after);
    this.#found = calls.auditRow(this.#found, after.length);
    return this.#found !== UNPRINTABLE;
  }

  /** How many rows, from the top, hold the start of no fault that is still to be found. */
  settledRows(): number {
    return this.#kernel.calls.settledRows();
  }

  /** By the index that a found item gives. Some count no item. */
  shapes(): Shape[] {
    return this.#kernel.shapes();
  }

  /** How many items each entry matched. */
  countKinds(): number[] {
    return this.#kernel.countKinds(this.#bed.catalogue.length);
  }

  #list({ width, height, picture }: Picture, kind: number): void {
    const { calls, memory } = this.#kernel;
    memory.writeText(calls.pictureSpace(picture.length), picture);
    calls.listPicture(width, height, kind);
  }

  #refusal(reason: number, row: Uint8Array): InputError {
    const column = this.#kernel.calls.culprit.value + 1;
    switch (reason) {
      case UNPRINTABLE:
        return unprintableRow(row, this.#rows, this.#bed);
      case ON_EDGE:
        return this.#onEdge(column, this.#remediesForEdge(decodeText(row)));
      case CROWDED:
        return this.#crowded(this.#kernel.found(0), column);
      default:
        return new InputError(
          `this item is taller than the limit of ${maxItemHeight(this.#widest)} rows for a bed ${this.#widest} wide`,
          this.#bed.placeOf(this.#rows, column),
        );
    }
  }

  #remediesForEdge(row: string): Remedy[] {
    if (looksLikeComment(row)) return ["comment", "loose"];
    return row.includes(this.#bed.style.soil) ? ["loose"] : ["loose", "soil"];
  }

  #onEdge(column: number, remedies: readonly Remedy[]): InputError {
    const message = `this item is on the bed's edge; an item needs a frame of ${soilName(this.#bed.style)} all round`;
    return new BedError(message, this.#bed.placeOf(this.#rows, column), remedies);
  }

  /** Takes the item out of a copy of its rectangle and frame. What is left there is the intruder. */
  #crowded(item: Rectangle, columnInLastRow: number): InputError {
    const { calls, memory } = this.#kernel;
    const { style } = this.#bed;
    const [top, left] = [item.row - 1, item.column - 1];
    const [width, height] = [item.width + 2, item.height + 2];
    const cells = new Uint8Array(width * height);
    for (let y = 0; y < height; y++) {
      cells.set(memory.read(calls.rowAt(top - 1 + y) + left - 1, width), y * width);
    }
    const placeOf = (at: number): CellPlace =>
      this.#bed.placeOf(top + Math.floor(at / width), left + (at % width));
    const own = placeOf(eraseGroup(cells, width, item.height * width + columnInLastRow - left, style.soil));
    return new BedError(
      `this item crowds the one at line ${own.line}, column ${own.column}; keep it out of that item's rectangle and the frame of ${soilName(style)} round it`,
      placeOf(findGlyph(cells, style.soil)),
      ["loose"],
    );
  }
}
