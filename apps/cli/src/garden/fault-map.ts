import type { Fault, Rectangle } from "@reckoner/core-garden";
import { decodeText } from "@reckoner/text-io";
import { paint } from "../io/terminal.ts";

export const FAULT_TYPES = ["missed", "damaged", "added"] as const;
export const FAULT_COLOURS = { missed: "yellow", damaged: "red", added: "cyan" } as const;

const SOIL = ".";
const TALLEST_DRAWING = 100;
/** For each type of fault. */
const MOST_CLOSE_UPS = 10;
const MARGIN = 2;
/** A fault is heard of after its rows have passed, so the latest rows are kept. */
const KEPT_CELLS = 1 << 23;
const KEPT_ROWS = 10_000;

function holds(part: Rectangle, row: number, column: number): boolean {
  const holdsRow = row >= part.row && row < part.row + part.height;
  return holdsRow && column >= part.column && column < part.column + part.width;
}

function highlight(type: Fault["type"], text: string): string {
  return paint([FAULT_COLOURS[type], "inverse"], text);
}

/** `faults` are those whose rectangles hold the cell. */
function drawCell(was: string, now: string, faults: readonly Fault[]): string {
  const isIn = (type: Fault["type"]): boolean => faults.some((fault) => fault.type === type);
  if (was === SOIL && now !== SOIL) return highlight("added", now);
  if (now !== SOIL && isIn("missed")) return highlight("missed", now);
  // A wanted cell that was dug up is drawn as it was, to show what is lost.
  if (now !== was && isIn("damaged")) return highlight("damaged", now === SOIL ? was : now);
  return now === SOIL ? paint("dim", now) : now;
}

/** Draws the gardener's bed with its faults in colour: whole if it fits the terminal, or else in close-ups. */
export class FaultMap {
  readonly #screen = { row: 1, column: 1, width: process.stdout.columns || 80, height: TALLEST_DRAWING };
  readonly #rows = new Map<number, { before: Uint8Array; after: Uint8Array }>();
  #lastRow = 0;
  readonly #onScreen: Fault[] = [];
  readonly #closeUpCounts = { missed: 0, damaged: 0, added: 0 };
  /** The faults that get a close-up once the rows below them have come. */
  readonly #undrawn: Fault[] = [];
  readonly #closeUps: string[][] = [];

  readonly addRow = (before: Uint8Array, after: Uint8Array): void => {
    this.#rows.set(++this.#lastRow, { before: new Uint8Array(before), after: new Uint8Array(after) });
    this.#drawCloseUps(this.#lastRow);
    this.#rows.delete(this.#lastRow - Math.min(KEPT_ROWS, Math.floor(KEPT_CELLS / before.length)));
  };

  addFault(fault: Fault): void {
    if (holds(this.#screen, fault.row, fault.column)) this.#onScreen.push(fault);
    if (this.#closeUpCounts[fault.type] === MOST_CLOSE_UPS || !this.#rows.has(fault.row)) return;
    this.#closeUpCounts[fault.type]++;
    this.#undrawn.push(fault);
  }

  draw({ width, height }: { width: number; height: number }): string[] {
    const legend = FAULT_TYPES.map((type) => highlight(type, type)).join("  ");
    if (holds(this.#screen, height, width)) {
      return [...this.#drawPart(this.#screen, this.#onScreen), legend, ""];
    }
    this.#drawCloseUps(Infinity);
    return [...this.#closeUps.flat(), `${legend}  (at most ${MOST_CLOSE_UPS} of each are drawn)`, ""];
  }

  /** Draws the close-ups that end by `lastRow`. */
  #drawCloseUps(lastRow: number): void {
    for (let fault = this.#undrawn[0]; fault; fault = this.#undrawn[0]) {
      const part = this.#surroundings(fault);
      if (part.row + part.height - 1 > lastRow) return;
      this.#undrawn.shift();
      this.#closeUps.push([`row ${fault.row}, column ${fault.column}`, ...this.#drawPart(part, [fault]), ""]);
    }
  }

  #surroundings(fault: Fault): Rectangle {
    const row = Math.max(1, fault.row - MARGIN);
    const column = Math.max(1, fault.column - MARGIN);
    const width = Math.min(fault.column + fault.width + MARGIN - column, this.#screen.width);
    const height = Math.min(fault.row + fault.height + MARGIN - row, this.#screen.height);
    return { row, column, width, height };
  }

  #drawPart(part: Rectangle, faults: readonly Fault[]): string[] {
    const crop = (cells: Uint8Array): string =>
      decodeText(cells.subarray(part.column - 1, part.column - 1 + part.width));
    const lines: string[] = [];
    for (let row = part.row; row < part.row + part.height; row++) {
      const kept = this.#rows.get(row);
      if (!kept) continue;
      const before = crop(kept.before);
      const cells = Array.from(crop(kept.after), (now, x) => {
        const around = faults.filter((fault) => holds(fault, row, part.column + x));
        return drawCell(before.charAt(x), now, around);
      });
      lines.push(cells.join(""));
    }
    return lines;
  }
}
