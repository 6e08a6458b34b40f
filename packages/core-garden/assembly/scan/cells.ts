// Work on a stretch of cells, sixteen at a time. Each function may touch up to fifteen bytes past the stretch.

export const LANES: i32 = 16;
/** Rows are scanned this many cells at a time, so this much soil must follow each. */
export const WORD_CELLS: i32 = 64;
/** What a kernel returns, in place of a count, for a row with a byte that cannot be a cell. */
export const UNPRINTABLE = -1;

// V8 rebuilds a constant vector at each use, which is slower than loading it.
const SOILS = memory.data(LANES, LANES);
const LANE_MASKS = memory.data(2 * LANES, LANES);
memory.fill(LANE_MASKS, 0xff, LANES);

export let soil: u8 = 0;
let lowestCell: i8 = 0;

/** Cells run from the byte `lowest` to `~`. */
export function setCells(soilByte: u8, lowest: i8): void {
  soil = soilByte;
  lowestCell = lowest;
  memory.fill(SOILS, soil, LANES);
}

export function soils(): v128 {
  return v128.load(SOILS);
}

/** A bit for each of the sixteen cells at `at` that is not soil. */
export function glyphBits(at: usize): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), soils())) ^ 0xffff;
}

/** A bit for each of the first `count` lanes. */
export function firstBits(count: i32): i32 {
  return (1 << min(count, LANES)) - 1;
}

/** All ones in the first `count` lanes, of at most sixteen. */
function firstLanes(count: i32): v128 {
  return v128.load(LANE_MASKS + LANES - count);
}

export function countGlyphs(at: usize, length: i32): i32 {
  let count = 0;
  for (; length > LANES; at += LANES, length -= LANES) count += popcnt(glyphBits(at));
  return count + popcnt(glyphBits(at) & ((1 << length) - 1));
}

export function copyCells(to: usize, from: usize, length: i32): void {
  for (let x = 0; x < length; x += LANES) v128.store(to + x, v128.load(from + x));
}

export function clearLanes(at: usize, count: i32): void {
  v128.store(at, v128.bitselect(soils(), v128.load(at), firstLanes(count)));
}

/** Turns exactly `length` cells to soil. */
export function clearCells(at: usize, length: i32): void {
  for (; length > LANES; at += LANES, length -= LANES) v128.store(at, soils());
  clearLanes(at, length);
}

/** Whether each byte of a row can be a cell. */
export function arePrintable(row: usize, length: i32): bool {
  // Adding one makes DEL and all bytes above it negative or zero, so a single signed minimum tells.
  const one = i8x16.splat(1);
  let least = i8x16.splat(i8.MAX_VALUE);
  let at = row;
  for (; length >= WORD_CELLS; at += WORD_CELLS, length -= WORD_CELLS) {
    const low = i8x16.min_s(i8x16.add(v128.load(at), one), i8x16.add(v128.load(at, 16), one));
    const high = i8x16.min_s(i8x16.add(v128.load(at, 32), one), i8x16.add(v128.load(at, 48), one));
    least = i8x16.min_s(least, i8x16.min_s(low, high));
  }
  for (; length > 0; at += LANES, length -= LANES) {
    const cells = v128.bitselect(v128.load(at), soils(), firstLanes(min(length, LANES)));
    least = i8x16.min_s(least, i8x16.add(cells, one));
  }
  return i8x16.all_true(i8x16.gt_s(least, i8x16.splat(lowestCell)));
}
