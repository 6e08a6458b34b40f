// Which line of the input each row of a bed is on, when comments may lie between them.

/** An error points at most one item's height back, and no item is as tall as this. */
const KEPT_JUMPS = 2 ** 20;

export class RowLines {
  /** The rows that do not follow the row before, and how far each one's line is ahead of its number. */
  readonly #rows: number[] = [];
  readonly #leads: number[] = [];

  add(row: number, line: number): void {
    if (line - row === this.#leads[this.#leads.length - 1]) return;
    this.#rows.push(row);
    this.#leads.push(line - row);
    if (this.#rows.length < 2 * KEPT_JUMPS) return;
    this.#rows.splice(0, KEPT_JUMPS);
    this.#leads.splice(0, KEPT_JUMPS);
  }

  lineOf(row: number): number {
    return row + (this.#leads[this.#rows.findLastIndex((first) => first <= row)] ?? 0);
  }
}
