// The rows that an unfinished item may still need, in a ring. It holds as many as the tallest item so far took.
// Each row has two layers: the bed as it was given, and the bed after the work.
import { newTable } from "./block";
import { LANES, SOIL } from "./cells";

let ring: usize = 0;
let ringSize = 8;
/** The oldest row in the ring. */
let firstHeld = 0;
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

function doubleRing(): void {
  const larger = newTable(2 * ringSize);
  for (let y = firstHeld; y < firstHeld + ringSize; y++) {
    store<usize>(slot(larger, 2 * ringSize, y), rowAt(y));
  }
  ring = larger;
  ringSize *= 2;
}

/** Makes room for row `y`, in the memory of a row above `oldestNeeded` if there is one. */
export function admitRow(y: i32, oldestNeeded: i32): usize {
  const row = firstHeld < oldestNeeded ? rowAt(firstHeld++) : newRow();
  if (y - firstHeld === ringSize) doubleRing();
  store<usize>(slot(ring, ringSize, y), row);
  return row;
}
