// Compares the bed that a gardener left with the job's: what became of each item, and which glyphs were added.
import { Block } from "./block";
import { LANES, UNPRINTABLE, arePrintable, firstBits, glyphBits, soil, soils } from "./cells";
import { Item, WANTED, copyItem, itemAt, outline, reserveItems } from "./item";
import { Outliner } from "./outliner";
import { findOwnRuns, runCells, runColumn, runLength, runRow } from "./own-runs";
import { RowQueue } from "./row-queue";
import { isLoose, items } from "./scan";
import { ROW_GAP, rowAt, window, y } from "./window";

// What became of an item.
const UNTOUCHED = 0;
const CHANGED = 1;
const PARTLY_REMOVED = 2;
const REMOVED = 3;
const ADDED = 4;

/** The gardener's rows, each cut or padded to the length of the job's. */
const afterRows = new RowQueue(0, 1);
const newestAfter = new Block();
const additions = new Outliner();

// Whether any cell of the item in hand has changed, still stands, or is gone.
let changed = 0;
let standing = 0;
let removed = 0;

/** Makes room for the gardener's next row. */
export function nextAfterRow(length: i32): usize {
  const padded = max(length, window.lengthOf(y)) + ROW_GAP;
  const row = newestAfter.reserve(padded);
  memory.fill(row + length, soil, padded - length);
  return row;
}

function compareCells(before: usize, after: usize, length: i32): void {
  for (let x = 0; x < length; x += LANES) {
    const own = glyphBits(before + x) & firstBits(length - x);
    changed |= own & i8x16.bitmask(i8x16.ne(v128.load(before + x), v128.load(after + x)));
    standing |= own & glyphBits(after + x);
    removed |= own & ~glyphBits(after + x);
  }
}

function fateOf(item: Item): i32 {
  changed = standing = removed = 0;
  if (isLoose) {
    for (let index = findOwnRuns(item) - 1; index >= 0; index--) {
      const before = runCells(item, index);
      const after = afterRows.rowAt(item.top + runRow(index)) + item.left + runColumn(index);
      compareCells(before, after, runLength(before));
    }
  } else {
    for (let row = item.top; row < y; row++) {
      compareCells(rowAt(row) + item.left, afterRows.rowAt(row) + item.left, item.width);
    }
  }
  const ifRemoved = select(PARTLY_REMOVED, REMOVED, standing);
  const ifStanding = select(CHANGED, UNTOUCHED, changed);
  return select(ifRemoved, ifStanding, removed);
}

/** Lists, after the first `faults`, the groups of added glyphs that ended on the row above. It spoils the newest row. */
function findAdditions(faults: i32, length: i32): i32 {
  const before = rowAt(y);
  const added = newestAfter.start;
  for (let x = 0, end = window.lengthOf(y); x < end; x += LANES) {
    const wasSoil = i8x16.eq(v128.load(before + x), soils());
    v128.store(added + x, v128.bitselect(v128.load(added + x), soils(), wasSoil));
  }
  const count = additions.addRow(added, length, y);
  reserveItems(faults + count);
  for (let index = 0; index < count; index++) {
    outline(itemAt(faults + index), additions.endedGroup(index), y);
    itemAt(faults + index).fate = ADDED;
  }
  return faults + count;
}

/** With the gardener's row of `length` in place, turns the `count` items found into faults, and counts those. */
export function auditRow(count: i32, length: i32): i32 {
  if (!arePrintable(newestAfter.start, length)) return UNPRINTABLE;
  const kept = window.lengthOf(y);
  memory.copy(afterRows.push(kept, kept), newestAfter.start, kept);
  let faults = 0;
  for (let index = 0; index < count; index++) {
    const item = itemAt(index);
    item.fate = fateOf(item);
    if (item.fate !== select(UNTOUCHED, REMOVED, item.kind === WANTED)) copyItem(itemAt(faults++), item);
  }
  afterRows.dropAbove(items.oldestTop);
  return findAdditions(faults, length);
}

/** How many rows, from the top, hold the start of no fault that is still to be found. */
export function settledRows(): i32 {
  return min(items.oldestTop, additions.oldestTop);
}
