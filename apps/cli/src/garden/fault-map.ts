import type { AuditReport, Rectangle } from "@reckoner/core-garden";
import { decodeText, plural } from "@reckoner/text-io";
import { paint } from "../io/terminal.ts";

export const FAULT_COLOURS = { missed: "yellow", damaged: "red", added: "cyan" } as const;
type Fault = keyof typeof FAULT_COLOURS;

const SOIL = ".";
/** Only the top of a larger bed is kept for drawing. */
const KEPT_CELLS = 1 << 23;
const KEPT_ROWS = 100_000;
const TALLEST_DRAWING = 100;
const CLOSE_UPS = 10;
const MARGIN = 2;

function overlap(a: Rectangle, b: Rectangle): boolean {
  const sharesRows = a.row < b.row + b.height && b.row < a.row + a.height;
  return sharesRows && a.column < b.column + b.width && b.column < a.column + a.width;
}

function highlight(fault: Fault, text: string): string {
  return paint([FAULT_COLOURS[fault], "inverse"], text);
}

/** Draws the gardener's bed with its faults in colour: whole if it fits the terminal, or else in close-ups. */
export class FaultMap {
  readonly #rows: { before: string; after: string }[] = [];

  readonly addRow = (before: Uint8Array, after: Uint8Array): void => {
    if (this.#rows.length >= Math.min(KEPT_ROWS, KEPT_CELLS / before.length)) return;
    this.#rows.push({ before: decodeText(before), after: decodeText(after) });
  };

  draw(report: AuditReport): string[] {
    const { width, height, missed, damaged, added } = report;
    const columns = process.stdout.columns || 80;
    const legend = (["missed", "damaged", "added"] as const)
      .map((fault) => highlight(fault, fault))
      .join("  ");
    if (width <= columns && height <= TALLEST_DRAWING) {
      return [...this.#drawPart({ row: 1, column: 1, width, height }, report), legend, ""];
    }
    const shown = [missed, damaged, added]
      .flatMap((faults): Rectangle[] => faults.slice(0, CLOSE_UPS))
      .filter(({ row }) => row <= this.#rows.length)
      .sort((a, b) => a.row - b.row || a.column - b.column);
    const closeUps = shown.flatMap((fault) => {
      const [row, column] = [Math.max(1, fault.row - MARGIN), Math.max(1, fault.column - MARGIN)];
      const part = {
        row,
        column,
        width: Math.min(fault.column + fault.width + MARGIN - column, columns),
        height: Math.min(fault.row + fault.height + MARGIN - row, TALLEST_DRAWING),
      };
      return [`row ${fault.row}, column ${fault.column}`, ...this.#drawPart(part, report), ""];
    });
    const count = plural(missed.length + damaged.length + added.length, "fault");
    return [...closeUps, `${legend}  (${shown.length} of ${count} drawn)`, ""];
  }

  #drawPart(part: Rectangle, report: AuditReport): string[] {
    const missed = report.missed.filter((item) => overlap(item, part));
    const damaged = report.damaged.filter((item) => overlap(item, part));
    return this.#rows.slice(part.row - 1, part.row - 1 + part.height).map(({ before, after }, y) => {
      const cells = after.slice(part.column - 1, part.column - 1 + part.width);
      return Array.from(cells, (now, x) => {
        const cell = { row: part.row + y, column: part.column + x, width: 1, height: 1 };
        const was = before.charAt(cell.column - 1);
        const holdsCell = (item: Rectangle): boolean => overlap(item, cell);
        if (was === SOIL) return now === SOIL ? paint("dim", now) : highlight("added", now);
        if (now !== SOIL && missed.some(holdsCell)) return highlight("missed", now);
        // A wanted cell that was dug up is drawn as it was, to show what is lost.
        if (now !== was && damaged.some(holdsCell)) return highlight("damaged", now === SOIL ? was : now);
        return now === SOIL ? paint("dim", now) : now;
      }).join("");
    });
  }
}
