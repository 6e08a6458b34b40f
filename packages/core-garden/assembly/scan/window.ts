// The rows of the bed that an unfinished item may still need. Soil follows each, as far as a scan may overshoot.
import { WORD_CELLS, soil } from "./cells";
import { RowQueue } from "./row-queue";

/** How many rows are kept above the oldest item. The tile of an item of one row reaches this far. */
export const ROWS_ABOVE = 6;
export const ROW_GAP = WORD_CELLS;

export const window = new RowQueue(-ROWS_ABOVE, ROW_GAP);
/** The newest row. */
export let y = -ROWS_ABOVE - 1;
/** The length of the longest row so far. */
export let widest = 0;

/** Makes room for the next row. */
export function nextRow(length: i32): usize {
  y++;
  widest = max(widest, length);
  const row = window.push(length, widest);
  memory.fill(row + length, soil, ROW_GAP);
  return row;
}

export function rowAt(row: i32): usize {
  return window.rowAt(row);
}
