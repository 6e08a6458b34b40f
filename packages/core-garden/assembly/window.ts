// The rows that an unfinished item may still need, in a ring that is as tall as the tallest item so far.
// Each row has two layers: the bed as it was given, and the bed after the work.
import { newTable } from "./block";
import { LANES, SOIL } from "./cells";

let ring: usize = 0;
let ringSize = 8;
/** The distance from a row's first layer to its second. Each layer is padded with soil. */
export let layerSize = 0;

export function openWindow(width: i32): void {
  layerSize = (width & ~63) + 64 + LANES;
  ring = newTable(ringSize);
}

function slot(table: usize, size: i32, y: i32): usize {
  return table + (y & (size - 1)) * sizeof<usize>();
}

export function rowAt(y: i32): usize {
  return load<usize>(slot(ring, ringSize, y));
}

export function newRow(): usize {
  const row = heap.alloc(2 * layerSize);
  memory.fill(row, SOIL, 2 * layerSize);
  return row;
}

/** Makes room for row `y`, keeping the rows from `oldest` on. */
export function admitRow(y: i32, oldest: i32): usize {
  if (y - oldest >= ringSize) {
    const larger = newTable(2 * ringSize);
    for (let kept = y - ringSize; kept < y; kept++)
      store<usize>(slot(larger, 2 * ringSize, kept), rowAt(kept));
    ring = larger;
    ringSize *= 2;
  }
  if (!rowAt(y)) store<usize>(slot(ring, ringSize, y), newRow());
  return rowAt(y);
}
