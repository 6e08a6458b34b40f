// The item scanner. For each row, the caller fills `nextRow` and calls `scanRow`, which finds the items that ended
// on the row above, checks them and counts them by shape. `tidyRow` or `auditRow` may then act on those items.
// src/kernel.ts is the other side of these exports.
import { Block } from "./block";
import { LANES, SOIL, arePrintable, clearCells, copyCells, countGlyphs } from "./cells";
import { firstBits, glyphBits } from "./cells";
import { Outliner, Run } from "./outliner";
import { addShape, findShape, probe, shapeCells, shapeCount } from "./shapes";
import { admitRow, layerSize, newRow, openWindow, rowAt } from "./window";

export { pictureOf, shapeAt, shapeCount } from "./shapes";
export { rowAt } from "./window";

// What `scanRow` and `auditRow` return in place of a count.
const UNPRINTABLE = -1;
const ON_EDGE = -2;
const CROWDED = -3;
const TOO_TALL = -4;

// What became of an item.
const UNTOUCHED = 0;
const CHANGED = 1;
const PARTLY_REMOVED = 2;
const REMOVED = 3;
const ADDED = 4;

const NONE = -1;

/** src/kernel.ts reads these fields by position. */
@unmanaged
class Item {
  left: i32;
  top: i32;
  width: i32;
  height: i32;
  kind: i32;
  fate: i32;
}

/** The items that `scanRow` found, or the faults that `auditRow` did. */
let found: usize = 0;
/** After a refusal, the column of a glyph of the item at fault. */
export let culprit = 0;
/** Whether some shape was left out of the table for want of room. */
export let overflowed = false;

let width = 0;
let tallest = 0;
let roomForShapes = 0;
let roomForCells = 0;
/** The newest row. */
let y = -1;
let items!: Outliner;
let additions!: Outliner;
let addedRow: usize = 0;
const output = new Block();
let outputLength = 0;
let rowsOutput = 0;

export function open(bedWidth: i32, tallestItem: i32): void {
  width = bedWidth;
  tallest = tallestItem;
  openWindow(width);
  items = new Outliner(width);
  additions = new Outliner(width);
  addedRow = newRow();
  found = heap.alloc((width + 1) * offsetof<Item>());
}

export function pictureSpace(cells: i32): usize {
  return probe.reserve(cells);
}

/** Gives the picture in `pictureSpace` a kind, unless it has one. */
export function listPicture(pictureWidth: i32, pictureHeight: i32, kind: i32): void {
  if (!findShape(pictureWidth, pictureHeight)) addShape(pictureWidth, pictureHeight, kind);
}

/** Lets the table take in unlisted shapes as they are met, up to a number of shapes and of cells. */
export function learnShapes(shapes: i32, cells: i32): void {
  roomForShapes = shapeCount + shapes;
  roomForCells = shapeCells + cells;
}

export function nextRow(): usize {
  return admitRow(++y, items.oldestTop - 1);
}

export function itemAt(index: i32): Item {
  return changetype<Item>(found + index * offsetof<Item>());
}

function outline(item: Item, group: Run, bottom: i32): void {
  item.left = group.left;
  item.top = group.top;
  item.width = group.right - group.left;
  item.height = bottom - group.top;
  item.kind = NONE;
  item.fate = UNTOUCHED;
}

/** Puts the item's picture in the probe, and returns how many glyphs lie in its rectangle and frame. */
function lift(item: Item): i32 {
  const left = item.left;
  const itemWidth = item.width;
  let to = probe.reserve(itemWidth * item.height);
  let glyphs = countGlyphs(rowAt(item.top - 1) + left - 1, itemWidth + 2);
  for (let row = item.top; row < y; row++, to += itemWidth) {
    const from = rowAt(row) + left;
    glyphs += countGlyphs(from - 1, itemWidth + 2);
    copyCells(to, from, itemWidth);
  }
  return glyphs + countGlyphs(rowAt(y) + left - 1, itemWidth + 2);
}

function countShape(item: Item): void {
  let shape = findShape(item.width, item.height);
  if (!shape) {
    if (shapeCount >= roomForShapes || shapeCells + item.width * item.height > roomForCells) {
      overflowed = true;
      return;
    }
    shape = addShape(item.width, item.height, NONE);
  }
  if (shape.count === 0) {
    shape.left = item.left;
    shape.top = item.top;
  }
  shape.count += 1;
  item.kind = shape.kind;
}

function refuse(reason: i32, column: i32): i32 {
  culprit = column;
  return reason;
}

/** Returns how many items ended on the row above. On CROWDED, the crowded item is the first of `found`. */
export function scanRow(): i32 {
  if (!arePrintable(rowAt(y), width)) return UNPRINTABLE;
  const count = items.addRow(rowAt(y), y);
  if (items.firstGlyph === 0 || (y === 0 && items.firstGlyph > 0)) return refuse(ON_EDGE, items.firstGlyph);
  if (items.lastGlyph === width - 1) return refuse(ON_EDGE, items.lastGlyph);
  if (y - items.oldestTop >= tallest) return refuse(TOO_TALL, items.oldestGlyph());
  for (let index = 0; index < count; index++) {
    const group = items.endedGroup(index);
    const item = itemAt(index);
    outline(item, group, y);
    if (lift(item) !== group.glyphs) {
      outline(itemAt(0), group, y);
      return refuse(CROWDED, group.start);
    }
    countShape(item);
  }
  return count;
}

/** The column of the newest row's first glyph, or -1. */
export function firstGlyph(): i32 {
  return items.firstGlyph;
}

/** Clears the unwanted among the `count` items found, and outputs the rows that no later item can reach. */
export function tidyRow(count: i32): i32 {
  memory.copy(afterRow(), rowAt(y), width);
  for (let index = 0; index < count; index++) {
    const item = itemAt(index);
    if (item.kind === NONE) continue;
    for (let row = item.top; row < y; row++) {
      clearCells(rowAt(row) + layerSize + item.left, item.width);
    }
  }
  output.reserve(outputLength + (items.oldestTop - rowsOutput) * (width + 1));
  for (; rowsOutput < items.oldestTop; rowsOutput++, outputLength += width + 1) {
    memory.copy(output.start + outputLength, rowAt(rowsOutput) + layerSize, width);
    store<u8>(output.start + outputLength + width, 0x0a);
  }
  return outputLength;
}

/** Empties the output, and returns where its bytes lie until the next `tidyRow`. */
export function takeOutput(): usize {
  outputLength = 0;
  return output.start;
}

function fateOf(item: Item): i32 {
  let changed = 0;
  let remaining = 0;
  let removed = 0;
  for (let row = item.top; row < y; row++) {
    for (let x = 0; x < item.width; x += LANES) {
      const before = rowAt(row) + item.left + x;
      const own = glyphBits(before) & firstBits(item.width - x);
      changed |= own & i8x16.bitmask(i8x16.ne(v128.load(before), v128.load(before + layerSize)));
      const standing = glyphBits(before + layerSize);
      remaining |= own & standing;
      removed |= own & ~standing;
    }
  }
  const ifRemoved = select(PARTLY_REMOVED, REMOVED, remaining);
  const ifStanding = select(CHANGED, UNTOUCHED, changed);
  return select(ifRemoved, ifStanding, removed);
}

/** Lists, after the first `faults` of `found`, the groups of added glyphs that end above row `bottom`. */
function findAdditions(faults: i32, bottom: i32): i32 {
  const count = additions.addRow(addedRow, bottom);
  for (let index = 0; index < count; index++) {
    outline(itemAt(faults + index), additions.endedGroup(index), bottom);
    itemAt(faults + index).fate = ADDED;
  }
  return faults + count;
}

/** The newest row's second layer. */
export function afterRow(): usize {
  return rowAt(y) + layerSize;
}

/** With the gardener's row in `afterRow`, turns the `count` items found into faults, and counts those. */
export function auditRow(count: i32): i32 {
  const before = rowAt(y);
  const after = afterRow();
  if (!arePrintable(after, width)) return UNPRINTABLE;
  let faults = 0;
  for (let index = 0; index < count; index++) {
    const item = itemAt(index);
    item.fate = fateOf(item);
    if (item.fate !== select(UNTOUCHED, REMOVED, item.kind === NONE)) {
      memory.copy(changetype<usize>(itemAt(faults++)), changetype<usize>(item), offsetof<Item>());
    }
  }
  const soil = i8x16.splat(SOIL);
  for (let x = 0; x < width; x += LANES) {
    const wasSoil = i8x16.eq(v128.load(before + x), soil);
    v128.store(addedRow + x, v128.bitselect(v128.load(after + x), soil, wasSoil));
  }
  return findAdditions(faults, y);
}

/** How many rows, from the top, hold the start of no fault that is still to be found. */
export function settledRows(): i32 {
  return min(items.oldestTop, additions.oldestTop);
}

/** Finds the additions that reach the bed's last row. */
export function endAudit(): i32 {
  memory.fill(addedRow, SOIL, width);
  return findAdditions(0, y + 1);
}
