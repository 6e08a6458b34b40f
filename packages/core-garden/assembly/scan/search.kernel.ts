// The pattern search. It keeps as many rows as the tallest pattern has, and tries each pattern at 64 columns of the
// top row at once, cell by cell, until none of them can match. src/scan/searcher.ts is the other side of these exports.
import { Block, newTable } from "./block";
import { LANES, WORD_CELLS, arePrintable, setCells, soil } from "./cells";

/** A cell of a pattern that is no wildcard. */
@unmanaged
class Cell {
  x: i32;
  y: i32;
  glyph: i32;
  unused: i32;
}

/** Cells past `length` are soil. */
@unmanaged
class Row {
  cells: usize;
  length: i32;
}

let rows: usize = 0;
let rowCount = 0;
/** How many cells each row has room for. */
let capacity = 0;
let patternWidth = 0;
/** For each column, a bit for each pattern that matches there. */
let hits: usize = 0;
const cells = new Block();
let cellCount = 0;
const matches = new Block();

function rowAt(index: i32): Row {
  return load<Row>(rows + index * sizeof<usize>());
}

function cellAt(index: i32): Cell {
  return changetype<Cell>(cells.start + index * offsetof<Cell>());
}

/** Prepares for patterns of at most this size. */
export function open(width: i32, height: i32, soilByte: u8, lowestCell: i8): void {
  setCells(soilByte, lowestCell);
  patternWidth = width;
  rowCount = height;
  rows = newTable(height);
  for (let index = 0; index < height; index++) {
    const row = new Row();
    row.cells = row.length = 0;
    store<Row>(rows + index * sizeof<usize>(), row);
  }
}

/** Adds to the one list of all the patterns' cells. */
export function addCell(x: i32, y: i32, glyph: i32): void {
  cells.reserve(++cellCount * offsetof<Cell>());
  const cell = cellAt(cellCount - 1);
  cell.x = x;
  cell.y = y;
  cell.glyph = glyph;
}

function widen(width: i32): void {
  capacity = max(width, 2 * capacity);
  const size = capacity + patternWidth + WORD_CELLS;
  for (let index = 0; index < rowCount; index++) {
    const row = rowAt(index);
    const larger = heap.alloc(size);
    memory.fill(larger, soil, size);
    memory.copy(larger, row.cells, row.length);
    row.cells = larger;
  }
  hits = heap.alloc(size);
  memory.fill(hits, 0, size);
}

/** Drops the top row, and makes room for a new last one, in a grid that is `width` wide so far. */
export function nextRow(length: i32, width: i32): usize {
  if (width >= capacity) widen(width + 1);
  const row = rowAt(0);
  memory.copy(rows, rows + sizeof<usize>(), (rowCount - 1) * sizeof<usize>());
  store<Row>(rows + (rowCount - 1) * sizeof<usize>(), row);
  if (row.length > length) memory.fill(row.cells + length, soil, row.length - length);
  row.length = length;
  return row.cells;
}

export function isNewRowPrintable(): bool {
  return arePrintable(rowAt(rowCount - 1).cells, rowAt(rowCount - 1).length);
}

export function longestRow(): i32 {
  let longest = 0;
  for (let index = 0; index < rowCount; index++) longest = max(longest, rowAt(index).length);
  return longest;
}

function swap(first: Cell, second: Cell): void {
  const held = v128.load(changetype<usize>(first));
  v128.store(changetype<usize>(first), v128.load(changetype<usize>(second)));
  v128.store(changetype<usize>(second), held);
}

function markHits(at: usize, alive: v128): void {
  v128.store(at, v128.or(v128.load(at), alive));
}

/** A cell that rules out a match only this late is tried first from then on, since near misses tend to repeat. */
const LATE = 16;

/** Tries the pattern whose cells are `first` up to `end` at the first `columns` columns, and marks its `bit`. */
export function search(first: i32, end: i32, bit: i8, columns: i32): void {
  for (let x = 0; x < columns; x += WORD_CELLS) {
    let a = i8x16.splat(bit);
    let b = a;
    let c = a;
    let d = a;
    let index = first;
    for (; index < end; index++) {
      const cell = cellAt(index);
      const at = rowAt(cell.y).cells + cell.x + x;
      const glyph = i8x16.splat(cell.glyph as i8);
      a = v128.and(a, i8x16.eq(v128.load(at), glyph));
      b = v128.and(b, i8x16.eq(v128.load(at, 16), glyph));
      c = v128.and(c, i8x16.eq(v128.load(at, 32), glyph));
      d = v128.and(d, i8x16.eq(v128.load(at, 48), glyph));
      if (!v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) break;
    }
    if (index === end) {
      markHits(hits + x, a);
      markHits(hits + x + 16, b);
      markHits(hits + x + 32, c);
      markHits(hits + x + 48, d);
    } else if (index - first >= LATE) {
      swap(cellAt(first + ((x / WORD_CELLS + index) % LATE)), cellAt(index));
    }
  }
}

/** Lists each of the first `columns` columns that has a hit, shifted left by 8, with its bits. Returns how many. */
export function gather(columns: i32): i32 {
  const list = matches.reserve(columns * sizeof<i32>());
  let count = 0;
  for (let x = 0; x < columns + WORD_CELLS; x += LANES) {
    const marks = v128.load(hits + x);
    if (!v128.any_true(marks)) continue;
    for (let lanes = i8x16.bitmask(i8x16.ne(marks, i8x16.splat(0))); lanes; lanes &= lanes - 1) {
      const column = x + ctz(lanes);
      if (column < columns)
        store<i32>(list + count++ * sizeof<i32>(), (column << 8) | load<u8>(hits + column));
    }
    v128.store(hits + x, i8x16.splat(0));
  }
  return count;
}

export function gathered(): usize {
  return matches.start;
}
