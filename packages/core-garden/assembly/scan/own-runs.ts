// An item's own cells, for a loose grid, where others may lie in its rectangle. A flood fill over runs lists them, in
// time that follows the item's cells and not its rectangle. A run that has been reached has its top bits set meanwhile.
import { Block } from "./block";
import { LANES, glyphBits, soil } from "./cells";
import { Item } from "./item";
import { rowAt, window } from "./window";

const REACHED: u8 = 0x80;

/** Where each run starts in the item's rectangle: its row, shifted left by `columnBits`, and its column. */
const runs = new Block();
let runCount = 0;
let columnBits = 0;

export function runRow(index: i32): i32 {
  return load<i32>(runs.start + index * sizeof<i32>()) >> columnBits;
}

export function runColumn(index: i32): i32 {
  return load<i32>(runs.start + index * sizeof<i32>()) & ((1 << columnBits) - 1);
}

/** The address of a run's first cell. */
export function runCells(item: Item, index: i32): usize {
  return rowAt(item.top + runRow(index)) + item.left + runColumn(index);
}

export function runLength(cells: usize): i32 {
  let length = 0;
  while (glyphBits(cells + length) === 0xffff) length += LANES;
  return length + ctz(~glyphBits(cells + length));
}

function toggle(cells: usize): void {
  for (let at = cells; load<u8>(at) !== soil; at++) store<u8>(at, load<u8>(at) ^ REACHED);
}

function reach(item: Item, row: i32, column: i32): void {
  toggle(rowAt(row) + column);
  const offset = runCount++ * sizeof<i32>();
  store<i32>(
    runs.reserve(offset + sizeof<i32>()) + offset,
    ((row - item.top) << columnBits) | (column - item.left),
  );
}

/** Reaches the runs of `row` that have a cell from `from` up to `to`. */
function reachAll(item: Item, row: i32, from: i32, to: i32): void {
  const cells = rowAt(row);
  const end = min(to, window.lengthOf(row));
  for (let x = from; x < end; x++) {
    const cell = load<u8>(cells + x);
    if (cell === soil || cell & REACHED) continue;
    let start = x;
    while (load<u8>(cells + start - 1) !== soil && start > 0) start--;
    reach(item, row, start);
  }
}

/** Lists the item's runs, and returns how many there are. */
export function findOwnRuns(item: Item): i32 {
  const lastRow = item.top + item.height - 1;
  columnBits = 32 - clz(item.width);
  runCount = 0;
  reach(item, lastRow, item.seed);
  for (let index = 0; index < runCount; index++) {
    const row = item.top + runRow(index);
    const start = item.left + runColumn(index);
    const end = start + runLength(rowAt(row) + start);
    if (row > item.top) reachAll(item, row - 1, max(0, start - 1), end + 1);
    if (row < lastRow) reachAll(item, row + 1, max(0, start - 1), end + 1);
  }
  for (let index = 0; index < runCount; index++) toggle(runCells(item, index));
  return runCount;
}
