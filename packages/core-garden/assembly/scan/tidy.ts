// Keeps a copy of the bed as text, clears the unwanted items from it, and hands over the rows that are finished.
import { LANES, clearCells, clearLanes, soil } from "./cells";
import { Item, WANTED, copyItem, itemAt } from "./item";
import { findOwnRuns, runCells, runColumn, runLength, runRow } from "./own-runs";
import { RowQueue } from "./row-queue";
import { isLoose, items } from "./scan";
import { rowAt, widest, window, y } from "./window";

const LINE_END: u8 = 0x0a;

const output = new RowQueue(0, 1);
let rowsCopied = 0;
let rowsTaken = 0;

/** Copies the newest row, padded with soil to `width`. */
export function copyRow(width: i32): void {
  const length = window.lengthOf(y);
  const row = output.push(width, width);
  memory.copy(row, rowAt(y), length);
  if (width > length) memory.fill(row + length, soil, width - length);
  store<u8>(row + width, LINE_END);
  rowsCopied++;
}

function clearRectangle(item: Item): void {
  const stride = widest + 1;
  const end = output.rowAt(y) + item.left;
  let at = end - item.height * stride;
  if (item.width > LANES) {
    for (; at < end; at += stride) clearCells(at, item.width);
    return;
  }
  for (; at < end; at += stride) clearLanes(at, item.width);
}

function clearOwnCells(item: Item): void {
  for (let index = findOwnRuns(item) - 1; index >= 0; index--) {
    const cells = output.rowAt(item.top + runRow(index)) + item.left + runColumn(index);
    clearCells(cells, runLength(runCells(item, index)));
  }
}

function finishedRows(): i32 {
  return min(items.oldestTop, rowsCopied);
}

/** Clears the unwanted among the `count` items found. Returns the size of the rows that no later item can reach. */
export function clearItems(count: i32): i32 {
  let unwanted = 0;
  for (let index = 0; index < count; index++) {
    // Moved always and counted sometimes: a branch here would be a coin toss.
    const kind = itemAt(index).kind;
    copyItem(itemAt(unwanted), itemAt(index));
    unwanted += i32(kind !== WANTED);
  }
  for (let index = 0; index < unwanted; index++) {
    if (isLoose) clearOwnCells(itemAt(index));
    else clearRectangle(itemAt(index));
  }
  return (output.rowAt(finishedRows()) - output.rowAt(rowsTaken)) as i32;
}

/** Returns where the finished rows lie, until the next `copyRow`. */
export function takeOutput(): usize {
  const start = output.rowAt(rowsTaken);
  rowsTaken = finishedRows();
  output.dropAbove(rowsTaken);
  return start;
}
