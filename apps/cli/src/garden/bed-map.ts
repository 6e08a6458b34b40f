// Draws a bed with parts of it marked: whole if it fits the terminal, or else in close-ups.
import type { Rectangle } from "@reckoner/core-garden";
import { decodeText } from "@reckoner/text-io";

const TALLEST_DRAWING = 100;
/** For each group of marks. */
export const MOST_CLOSE_UPS = 10;
const MARGIN = 2;
/** A mark is heard of after its rows have passed, so the latest rows are kept. */
const KEPT_CELLS = 1 << 23;
const KEPT_ROWS = 10_000;

/** Draws a cell, given what each layer has there and the marks that hold it. Past a short row's end a layer has "". */
export type DrawCell<Mark> = (layers: readonly string[], marks: readonly Mark[]) => string;

function holds(part: Rectangle, row: number, column: number): boolean {
  const holdsRow = row >= part.row && row < part.row + part.height;
  return holdsRow && column >= part.column && column < part.column + part.width;
}

export class BedMap<Mark extends Rectangle> {
  readonly #drawCell: DrawCell<Mark>;
  readonly #screen = { row: 1, column: 1, width: process.stdout.columns || 80, height: TALLEST_DRAWING };
  readonly #rows = new Map<number, Uint8Array[]>();
  #firstKept = 1;
  #lastRow = 0;
  #width = 0;
  readonly #onScreen: Mark[] = [];
  readonly #closeUpCounts = new Map<string, number>();
  /** The marks that get a close-up once the rows below them have come. */
  readonly #undrawn: Mark[] = [];
  readonly #closeUps: string[][] = [];

  constructor(drawCell: DrawCell<Mark>) {
    this.#drawCell = drawCell;
  }

  get fitsScreen(): boolean {
    return this.#lastRow <= this.#screen.height && this.#width <= this.#screen.width;
  }

  /** Takes one row of each layer, such as a bed before and after the work. */
  readonly addRow = (...layers: Uint8Array[]): void => {
    this.#rows.set(
      ++this.#lastRow,
      layers.map((cells) => new Uint8Array(cells)),
    );
    this.#width = Math.max(this.#width, ...layers.map((cells) => cells.length));
    this.#drawCloseUps(this.#lastRow);
    const kept = Math.min(KEPT_ROWS, KEPT_CELLS / this.#width);
    while (this.#rows.size > kept) this.#rows.delete(this.#firstKept++);
  };

  addMark(mark: Mark, group: string = ""): void {
    if (holds(this.#screen, mark.row, mark.column)) this.#onScreen.push(mark);
    const count = this.#closeUpCounts.get(group) ?? 0;
    if (count === MOST_CLOSE_UPS || !this.#rows.has(mark.row)) return;
    this.#closeUpCounts.set(group, count + 1);
    this.#undrawn.push(mark);
  }

  draw(): string[] {
    if (this.fitsScreen) return this.#drawPart(this.#screen, this.#onScreen);
    this.#drawCloseUps(Infinity);
    return this.#closeUps.flat();
  }

  /** Draws the close-ups that end by `lastRow`. */
  #drawCloseUps(lastRow: number): void {
    for (let mark = this.#undrawn[0]; mark; mark = this.#undrawn[0]) {
      const part = this.#surroundings(mark);
      if (part.row + part.height - 1 > lastRow) return;
      this.#undrawn.shift();
      this.#closeUps.push([`row ${mark.row}, column ${mark.column}`, ...this.#drawPart(part, [mark]), ""]);
    }
  }

  #surroundings(mark: Mark): Rectangle {
    const row = Math.max(1, mark.row - MARGIN);
    const column = Math.max(1, mark.column - MARGIN);
    const width = Math.min(mark.column + mark.width + MARGIN - column, this.#screen.width);
    const height = Math.min(mark.row + mark.height + MARGIN - row, this.#screen.height);
    return { row, column, width, height };
  }

  #drawPart(part: Rectangle, marks: readonly Mark[]): string[] {
    const width = Math.min(part.width, this.#width - part.column + 1);
    const crop = (cells: Uint8Array): string =>
      decodeText(cells.subarray(part.column - 1, part.column - 1 + width));
    const lines: string[] = [];
    for (let row = part.row; row < part.row + part.height; row++) {
      const layers = this.#rows.get(row)?.map(crop);
      if (!layers) continue;
      const inRow = marks.filter((mark) => holds(mark, row, mark.column));
      const cells = Array.from({ length: width }, (_, x) =>
        this.#drawCell(
          layers.map((layer) => layer.charAt(x)),
          inRow.filter((mark) => holds(mark, row, part.column + x)),
        ),
      );
      lines.push(cells.join(""));
    }
    return lines;
  }
}
