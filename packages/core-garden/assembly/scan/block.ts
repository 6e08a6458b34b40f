import { LANES } from "./cells";

/** Memory that grows on demand, keeping its contents, with room for a vector to overshoot its end. */
export class Block {
  start: usize = heap.alloc(LANES);
  private capacity: i32 = 0;

  reserve(bytes: i32): usize {
    if (bytes > this.capacity) {
      this.capacity = max(bytes, 2 * this.capacity);
      this.start = heap.realloc(this.start, this.capacity + LANES);
    }
    return this.start;
  }
}

/** A table of `count` null pointers. */
export function newTable(count: i32): usize {
  const table = heap.alloc(count * sizeof<usize>());
  memory.fill(table, 0, count * sizeof<usize>());
  return table;
}
