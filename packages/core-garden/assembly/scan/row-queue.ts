// Rows of any lengths, end to end in one block. New rows join at the back, and old ones are dropped from the front.
import { Block } from "./block";

const LEAST_BYTES = 1 << 19;
/**
 * A block that is outgrown is never freed, while one that is not written to takes no real memory. So past
 * `MANY_BYTES`, a queue takes at once about as much as the tallest item that is allowed will need.
 */
const MANY_BYTES = 1 << 22;
const MOST_BYTES = 3 << 26;

export class RowQueue {
  private bytes: Block = new Block();
  /** The address of each row from `firstStored` on, and of the end of the last. */
  private starts: Block = new Block();
  private firstStored: i32;
  private firstKept: i32;
  private next: i32;
  /** How much of `bytes` the rows may reach before they move back to its front. */
  private room: i32 = 0;
  /** The bytes between one row and the next. */
  private gap: i32;

  constructor(firstRow: i32, gap: i32) {
    this.firstStored = this.firstKept = this.next = firstRow;
    this.gap = gap;
    store<usize>(this.starts.start, this.bytes.start);
  }

  @inline
  rowAt(y: i32): usize {
    return load<usize>(this.slot(y));
  }

  lengthOf(y: i32): i32 {
    return ((this.rowAt(y + 1) - this.rowAt(y)) as i32) - this.gap;
  }

  /** Lets the rows above `y` go. They stay where they are until the next `push`. */
  dropAbove(y: i32): void {
    this.firstKept = y;
  }

  /** Returns where the next row will start. No row moves while those that follow take no more than `bytes`. */
  reserve(bytes: i32): usize {
    const used = (this.rowAt(this.next) - this.bytes.start) as i32;
    if (used + bytes > this.room) this.makeRoom(bytes);
    return this.rowAt(this.next);
  }

  /** Adds a row and its gap, for the caller to fill. `readable` bytes from the start of any row can be read. */
  push(length: i32, readable: i32): usize {
    const row = this.reserve(max(length, readable) + this.gap);
    this.next++;
    this.starts.reserve((this.next - this.firstStored + 1) * sizeof<usize>());
    store<usize>(this.slot(this.next), row + length + this.gap);
    return row;
  }

  @inline
  private slot(y: i32): usize {
    return this.starts.start + (y - this.firstStored) * sizeof<usize>();
  }

  /** Moves the kept rows to the front, leaving a third as much again free, so that moves are rare. */
  private makeRoom(needed: i32): void {
    const from = this.rowAt(this.firstKept);
    const kept = (this.rowAt(this.next) - from) as i32;
    if (from !== this.bytes.start) memory.copy(this.bytes.start, from, kept);
    this.room = max(max(this.room, LEAST_BYTES), kept + kept / 3 + needed);
    const to = this.bytes.reserve(this.room > MANY_BYTES ? max(this.room, MOST_BYTES) : this.room);
    for (let y = this.firstKept; y <= this.next; y++) {
      store<usize>(this.starts.start + (y - this.firstKept) * sizeof<usize>(), this.rowAt(y) - from + to);
    }
    this.firstStored = this.firstKept;
  }
}
