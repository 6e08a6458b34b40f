// Memory that grows. The kernels have no collector, so each buffer is kept and doubled, never dropped.

/** Vectors may overshoot a block by this many bytes, at either end. */
const MARGIN = 64;

/** Memory that grows on demand, keeping its contents. */
export class Block {
  start: usize = heap.alloc(2 * MARGIN) + MARGIN;
  capacity: i32 = 0;

  @inline
  reserve(bytes: i32): usize {
    if (bytes > this.capacity) this.grow(bytes);
    return this.start;
  }

  private grow(bytes: i32): void {
    this.capacity = max(bytes, 2 * this.capacity);
    this.start = heap.realloc(this.start - MARGIN, this.capacity + 2 * MARGIN) + MARGIN;
  }
}

/** A table of `count` null pointers. */
export function newTable(count: i32): usize {
  const table = heap.alloc(count * sizeof<usize>());
  memory.fill(table, 0, count * sizeof<usize>());
  return table;
}
