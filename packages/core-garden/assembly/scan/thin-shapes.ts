// Look-up for a loose item that fills little of its rectangle, such as a long diagonal or a ring. Thousands of those
// may share one stretch of the bed, so they are hashed and compared by their runs, and drawn only when they are new.
import { soil } from "./cells";
import { Item } from "./item";
import { runCells, runColumn, runLength, runRow } from "./own-runs";
import { Shape, firstInBucket, mix, pictureOf, probe } from "./shapes";

const MOST_CELLS_A_GLYPH = 32;

export function isThin(cells: i32, glyphs: i32): bool {
  return cells / MOST_CELLS_A_GLYPH > glyphs;
}

/** The hashes of a picture's glyphs are added up, so that their order does not matter. */
function hashGlyph(offset: i32, glyph: u8): u32 {
  return mix(mix(offset as u64, (glyph as u64) << 32), 0) as u32;
}

export function hashThinProbe(cells: i32): u32 {
  let hash: u32 = 0;
  for (let at = 0; at < cells; at++) {
    const cell = load<u8>(probe.start + at);
    if (cell !== soil) hash += hashGlyph(at, cell);
  }
  return hash;
}

function offsetOfRun(item: Item, index: i32): i32 {
  return runRow(index) * item.width + runColumn(index);
}

/** What `hashThinProbe` would give for the item, whose `runs` have been found. */
export function hashRuns(item: Item, runs: i32): u32 {
  let hash: u32 = 0;
  for (let index = 0; index < runs; index++) {
    let offset = offsetOfRun(item, index);
    for (let at = runCells(item, index); load<u8>(at) !== soil; at++)
      hash += hashGlyph(offset++, load<u8>(at));
  }
  return hash;
}

function holdsRuns(shape: Shape, item: Item, runs: i32): bool {
  for (let index = 0; index < runs; index++) {
    const cells = runCells(item, index);
    if (memory.compare(pictureOf(shape) + offsetOfRun(item, index), cells, runLength(cells))) return false;
  }
  return true;
}

export function findThinShape(item: Item, runs: i32, glyphs: i32, hash: u32): Shape | null {
  for (let next = firstInBucket(hash); next;) {
    const shape = changetype<Shape>(next);
    next = shape.nextInBucket;
    if (shape.hash !== hash || shape.width !== item.width || shape.height !== item.height) continue;
    if (shape.glyphs === glyphs && holdsRuns(shape, item, runs)) return shape;
  }
  return null;
}

/** Puts the picture of an item, whose `runs` have been found, in the probe. */
export function drawRuns(item: Item, runs: i32): void {
  const picture = probe.reserve(item.width * item.height);
  memory.fill(picture, soil, item.width * item.height);
  for (let index = 0; index < runs; index++) {
    let to = picture + offsetOfRun(item, index);
    for (let at = runCells(item, index); load<u8>(at) !== soil; at++) store<u8>(to++, load<u8>(at));
  }
}
