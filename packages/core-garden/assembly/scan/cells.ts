// Work on a stretch of cells, sixteen at a time. Each function may touch up to fifteen bytes past the stretch.

export const SOIL: u8 = 0x2e;
export const LANES: i32 = 16;
/** V8 rebuilds a constant vector at each use, which is slower than loading it. */
const SOILS = memory.data(LANES, LANES);
memory.fill(SOILS, SOIL, LANES);

/** A bit for each of the sixteen cells at `at` that is not soil. */
export function glyphBits(at: usize): i32 {
  return i8x16.bitmask(i8x16.eq(v128.load(at), v128.load(SOILS))) ^ 0xffff;
}

/** A bit for each of the first `count` lanes. */
export function firstBits(count: i32): i32 {
  return (1 << min(count, LANES)) - 1;
}

export function countGlyphs(at: usize, length: i32): i32 {
  let count = 0;
  for (; length > LANES; at += LANES, length -= LANES) count += popcnt(glyphBits(at));
  return count + popcnt(glyphBits(at) & ((1 << length) - 1));
}

export function copyCells(to: usize, from: usize, length: i32): void {
  for (let x = 0; x < length; x += LANES) v128.store(to + x, v128.load(from + x));
}

/** Turns exactly `length` cells to soil. */
export function clearCells(at: usize, length: i32): void {
  const soil = i8x16.splat(SOIL);
  for (; length > LANES; at += LANES, length -= LANES) v128.store(at, soil);
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  v128.store(at, v128.bitselect(soil, v128.load(at), i8x16.lt_s(lanes, i8x16.splat(length as i8))));
}

/** Whether each cell lies from `!` to `~`. The bytes past the stretch must be soil. */
export function arePrintable(at: usize, length: i32): bool {
  // Adding one makes DEL and all bytes above it negative or zero, so a single signed minimum tells.
  const one = i8x16.splat(1);
  let least = i8x16.splat(i8.MAX_VALUE);
  for (let x = 0; x < length; x += LANES) least = i8x16.min_s(least, i8x16.add(v128.load(at + x), one));
  return i8x16.all_true(i8x16.gt_s(least, i8x16.splat(0x21)));
}
