// Keeps a copy of the bed as text, clears the unwanted items from it, and hands over the rows that are finished.
import { LANES, arePrintable, clearCells, clearLanes, soil } from "./cells";
import { Item, WANTED, copyItem, itemAt } from "./item";
import { findOwnRuns, runCells, runColumn, runLength, runRow } from "./own-runs";
import { RowQueue } from "./row-queue";
import { isLoose, items, scanPrintableRow } from "./scan";
import { nextRow, rowAt, widest, window, y } from "./window";

const LINE_END: u8 = 0x0a;

const output = new RowQueue(0, 1);
export let rowsCopied = 0;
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
  // Four rows at a time, the last over again if need be, so that for most items the loop runs once.
  const width = item.width;
  const last = end - stride;
  for (; at < end; at += 4 * stride) {
    clearLanes(at, width);
    clearLanes(min(at + stride, last), width);
    clearLanes(min(at + 2 * stride, last), width);
    clearLanes(min(at + 3 * stride, last), width);
  }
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

/** The size of the rows that no later item can reach, and that have not been taken. */
export function finishedBytes(): i32 {
  return (output.rowAt(finishedRows()) - output.rowAt(rowsTaken)) as i32;
}

/** Clears the unwanted among the `count` items found. */
export function clearItems(count: i32): void {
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
}

/** Makes room for the text that `tidyLines` reads, which is where it is wanted as output. */
export function linesSpace(bytes: i32): usize {
  return output.reserve(bytes);
}

/**
 * Scans, copies and clears up to `count` lines, and stops at one that is not `width` cells and a line feed.
 * Returns 0, or the refusal of `scanRow`.
 */
export function tidyLines(count: i32, width: i32, tallest: i32): i32 {
  for (; count > 0; count--) {
    const line = output.rowAt(rowsCopied);
    if (load<u8>(line + width) !== LINE_END || !arePrintable(line, width)) break;
    memory.copy(nextRow(width), line, width);
    output.push(width, width);
    rowsCopied++;
    const found = scanPrintableRow(tallest);
    if (found < 0) return found;
    clearItems(found);
  }
  return 0;
}

/** Returns where the finished rows lie, until the next row is copied. */
export function takeOutput(): usize {
  const start = output.rowAt(rowsTaken);
  rowsTaken = finishedRows();
  output.dropAbove(rowsTaken);
  return start;
}
