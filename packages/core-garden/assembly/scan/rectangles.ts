// Copies an item's rectangle to the probe, and counts the glyphs there: more than its own means that it is not alone.
import { LANES, copyCells, countGlyphs, glyphBits } from "./cells";
import { Item } from "./item";
import { probe } from "./shapes";
import { ROW_GAP, rowAt, widest, y } from "./window";

/** Times a mask of sixteen bits, this gives four copies of it. */
const FOUR_ROWS: u64 = ((0x00010001 as u64) << 32) | 0x00010001;

/** A short row is read on into the next. Any glyph met there is counted, so a picture that it spoils is not used. */
export function copyRectangle(item: Item): i32 {
  const width = item.width;
  let to = probe.reserve(width * item.height);
  let glyphs = 0;
  for (let row = item.top; row < y; row++, to += width) {
    const from = rowAt(row) + item.left;
    glyphs += countGlyphs(from, width);
    copyCells(to, from, width);
  }
  return glyphs;
}

/** The glyphs in an item's rectangle and frame, in a bed of even rows. */
export function countFramed(item: Item): i32 {
  let glyphs = 0;
  for (let row = item.top - 1; row <= y; row++)
    glyphs += countGlyphs(rowAt(row) + item.left - 1, item.width + 2);
  return glyphs;
}

/** `copyRectangle` for a bed of even rows, which counts the glyphs in the item's frame too. */
export function copyFramed(item: Item): i32 {
  const width = item.width;
  const height = item.height;
  const stride = widest + ROW_GAP;
  const below = rowAt(y) + item.left - 1;
  const above = below - (height + 1) * stride;
  let to = probe.reserve(width * height);
  if (width + 2 > LANES) {
    let glyphs = countGlyphs(above, width + 2);
    for (let from = above + stride; from < below; from += stride, to += width) {
      glyphs += countGlyphs(from, width + 2);
      copyCells(to, from + 1, width);
    }
    return glyphs + countGlyphs(below, width + 2);
  }

  // Four rows at a time, so that for most items the loop runs once. The spare rows land before the probe's start.
  const columns = (((4 << width) - 1) as u64) * FOUR_ROWS;
  const spare = -height & 3;
  let counted = columns << (LANES * spare);
  let glyphs = popcnt(((glyphBits(above) | (glyphBits(below) << LANES)) as u32 as u64) & columns);
  to -= spare * width;
  for (let first = above + (1 - spare) * stride; first < below; first += 4 * stride, to += 4 * width) {
    const second = first + stride;
    const third = second + stride;
    const fourth = third + stride;
    const low = (glyphBits(first) | (glyphBits(second) << LANES)) as u32 as u64;
    const high = (glyphBits(third) | (glyphBits(fourth) << LANES)) as u32 as u64;
    glyphs += popcnt((low | (high << 32)) & counted);
    counted = columns;
    v128.store(to, v128.load(first, 1));
    v128.store(to + width, v128.load(second, 1));
    v128.store(to + 2 * width, v128.load(third, 1));
    v128.store(to + 3 * width, v128.load(fourth, 1));
  }
  return glyphs as i32;
}
