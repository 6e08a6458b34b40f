// Finds the items that ended on the row above the newest, checks them and counts them by shape.
import { UNPRINTABLE, arePrintable, countGlyphs, setCells, soil } from "./cells";
import { Item, WANTED, itemAt, outline, reserveItems } from "./item";
import { Outliner } from "./outliner";
import { findOwnRuns } from "./own-runs";
import { copyFramed, copyRectangle, countFramed } from "./rectangles";
import { Shape, addShape, findShape, hashProbe, largestShape, probe, shapeCells, shapeCount } from "./shapes";
import { drawRuns, findThinShape, hashRuns, hashThinProbe, isThin } from "./thin-shapes";
import { fitsTile, tileOf } from "./tiles";
import { ROWS_ABOVE, nextRow, rowAt, widest, window, y } from "./window";

// What `scanRow` returns in place of a count.
const ON_EDGE = -2;
const CROWDED = -3;
const TOO_TALL = -4;

/** After a refusal, the column of a glyph of the item at fault. */
export let culprit = 0;
/** Whether some shape was left out of the table for want of room. */
export let overflowed = false;
export let isLoose = false;
export const items = new Outliner();

let roomForShapes = 0;
let roomForCells = 0;

export function open(width: i32, loose: bool, soilByte: u8, lowestCell: i8): void {
  isLoose = loose;
  setCells(soilByte, lowestCell);
  for (let row = 0; row < ROWS_ABOVE; row++) memory.fill(nextRow(width), soil, width);
}

export function pictureSpace(cells: i32): usize {
  return probe.reserve(cells);
}

/** Gives the picture in `pictureSpace` a kind, unless it has one. */
export function listPicture(width: i32, height: i32, kind: i32): void {
  const cells = width * height;
  const glyphs = countGlyphs(probe.start, cells);
  let hash = hashProbe(width, cells);
  if (isLoose && isThin(cells, glyphs)) hash = hashThinProbe(cells);
  if (!findShape(width, height, hash)) addShape(width, height, glyphs, hash, kind);
}

/** Lets the table take in unlisted shapes as they are met, up to a number of shapes and of cells. */
export function learnShapes(shapes: i32, cells: i32): void {
  roomForShapes = shapeCount + shapes;
  roomForCells = shapeCells + cells;
}

function hasRoomFor(item: Item): bool {
  const hasRoom = shapeCount < roomForShapes && shapeCells + item.width * item.height <= roomForCells;
  if (!hasRoom) overflowed = true;
  return hasRoom;
}

/** Whether an item is too large to be in the table or to join it, so that its picture need not be copied. */
function isOversized(item: Item): bool {
  return item.width * item.height > largestShape && !hasRoomFor(item);
}

function countAs(shape: Shape, item: Item): void {
  if (shape.count === 0) {
    shape.left = item.left;
    shape.top = item.top;
  }
  shape.count += 1;
  item.kind = shape.kind;
  item.shape = shape.index;
}

/** Counts an item whose picture is in the probe. Returns its shape, unless there is no room for that. */
function countProbe(item: Item, glyphs: i32): Shape | null {
  const hash = hashProbe(item.width, item.width * item.height);
  let shape = findShape(item.width, item.height, hash);
  if (!shape && hasRoomFor(item)) shape = addShape(item.width, item.height, glyphs, hash, WANTED);
  if (shape) countAs(shape, item);
  return shape;
}

function countThin(item: Item, glyphs: i32): void {
  const runs = findOwnRuns(item);
  const hash = hashRuns(item, runs);
  const shape = findThinShape(item, runs, glyphs, hash);
  if (shape) countAs(shape, item);
  else if (hasRoomFor(item)) {
    drawRuns(item, runs);
    countAs(addShape(item.width, item.height, glyphs, hash, WANTED), item);
  }
}

function countLooseItems(count: i32): i32 {
  for (let index = 0; index < count; index++) {
    const group = items.endedGroup(index);
    const item = itemAt(index);
    outline(item, group, y);
    if (isOversized(item)) continue;
    if (isThin(item.width * item.height, group.glyphs)) {
      countThin(item, group.glyphs);
    } else {
      if (copyRectangle(item) !== group.glyphs) drawRuns(item, findOwnRuns(item));
      countProbe(item, group.glyphs);
    }
  }
  return count;
}

function refuse(reason: i32, column: i32): i32 {
  culprit = column;
  return reason;
}

function countFramedItems(count: i32): i32 {
  for (let index = 0; index < count; index++) {
    const group = items.endedGroup(index);
    const item = itemAt(index);
    outline(item, group, y);
    const tile = fitsTile(item) ? tileOf(item) : null;
    const known = tile ? tile.shape : null;
    if (known) {
      countAs(known, item);
      continue;
    }
    const oversized = isOversized(item);
    if ((oversized ? countFramed(item) : copyFramed(item)) !== group.glyphs) {
      outline(itemAt(0), group, y);
      return refuse(CROWDED, group.start);
    }
    if (oversized) continue;
    const shape = countProbe(item, group.glyphs);
    if (tile) tile.shape = shape;
  }
  return count;
}

/** The column of the newest row's first glyph, or -1. */
export function firstGlyph(): i32 {
  return items.borders.count > 0 ? items.borders.columnAt(0) : -1;
}

/** Returns how many items ended on the row above. On CROWDED, the crowded item is the first in the list. */
export function scanRow(tallest: i32): i32 {
  return arePrintable(rowAt(y), window.lengthOf(y)) ? scanPrintableRow(tallest) : UNPRINTABLE;
}

export function scanPrintableRow(tallest: i32): i32 {
  const count = items.addRow(rowAt(y), window.lengthOf(y), y);
  if (!isLoose && items.borders.count > 0) {
    if (y === 0 || firstGlyph() === 0) return refuse(ON_EDGE, firstGlyph());
    if (items.borders.columnAt(items.borders.count - 1) === widest) return refuse(ON_EDGE, widest - 1);
  }
  if (y - items.oldestTop >= tallest) return refuse(TOO_TALL, items.oldestGlyph());
  window.dropAbove(items.oldestTop - ROWS_ABOVE);
  reserveItems(count);
  return isLoose ? countLooseItems(count) : countFramedItems(count);
}
