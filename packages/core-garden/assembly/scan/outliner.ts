// Finds groups of touching glyphs, a row at a time, by union-find over each row's runs of glyphs.
// A group's root is always moved to its newest run. So only two rows of runs are ever kept, and a run of the row
// above that is still a root, once a row has been linked, is a group that has ended.
import { glyphBits } from "./cells";

/** Glyphs side by side. The last four fields describe the whole group, and hold only at its root. */
@unmanaged
export class Run {
  start: i32;
  end: i32;
  parent: Run;
  glyphs: i32;
  left: i32;
  right: i32;
  top: i32;
}

function following(run: Run): Run {
  return changetype<Run>(changetype<usize>(run) + offsetof<Run>());
}

/** Closes a row's runs with one that lies right of everything, so that loops need no count. */
function closeRow(run: Run): void {
  run.start = run.end = i32.MAX_VALUE;
}

function newRuns(width: i32): Run {
  const first = changetype<Run>(heap.alloc((width / 2 + 2) * offsetof<Run>()));
  closeRow(first);
  return first;
}

function join(run: Run, touched: Run): void {
  let root = touched;
  while (root.parent !== root) {
    root.parent = root.parent.parent;
    root = root.parent;
  }
  if (root === run) return;
  root.parent = run;
  run.glyphs += root.glyphs;
  run.left = min(run.left, root.left);
  run.right = max(run.right, root.right);
  run.top = min(run.top, root.top);
}

/** Lists the columns where soil turns to glyph or back, and returns the list's end. */
function findBorders(row: usize, width: i32, borders: usize): usize {
  let carry: u64 = 0;
  for (let x = 0; x <= width; x += 64) {
    const at = row + x;
    const low = (glyphBits(at) | (glyphBits(at + 16) << 16)) as u32;
    const high = (glyphBits(at + 32) | (glyphBits(at + 48) << 16)) as u32;
    const glyphs = (low as u64) | ((high as u64) << 32);
    let turns = glyphs ^ ((glyphs << 1) | carry);
    const end = borders + (popcnt(turns) as i32) * sizeof<i32>();
    // Four at a time, wanted or not: the surplus is overwritten, and the loop's end is easier to predict.
    do {
      store<i32>(borders, x + (ctz(turns) as i32));
      store<i32>(borders, x + (ctz((turns &= turns - 1)) as i32), 4);
      store<i32>(borders, x + (ctz((turns &= turns - 1)) as i32), 8);
      store<i32>(borders, x + (ctz((turns &= turns - 1)) as i32), 12);
      turns &= turns - 1;
      borders += 16;
    } while (turns);
    borders = end;
    carry = glyphs >> 63;
  }
  return borders;
}

export class Outliner {
  /** The top row of the oldest unfinished group, or the next row if there is none. */
  oldestTop: i32 = 0;
  /** The columns of the newest row's first and last glyphs, or -1. */
  firstGlyph: i32 = -1;
  lastGlyph: i32 = -1;
  private width: i32;
  private runs: Run;
  private spare: Run;
  private borders: usize;
  private ended: usize;

  constructor(width: i32) {
    this.width = width;
    this.runs = newRuns(width);
    this.spare = newRuns(width);
    this.borders = heap.alloc((width + 5) * sizeof<i32>());
    this.ended = heap.alloc((width / 2 + 2) * sizeof<usize>());
  }

  /** Takes row `y`, and returns how many groups ended on the row above it. */
  addRow(row: usize, y: i32): i32 {
    const above = this.runs;
    this.runs = this.spare;
    this.spare = above;
    const end = findBorders(row, this.width, this.borders);
    this.firstGlyph = end > this.borders ? load<i32>(this.borders) : -1;
    this.lastGlyph = end > this.borders ? load<i32>(end - sizeof<i32>()) - 1 : -1;
    this.link(above, end, y);

    const ended = this.ended;
    let count = 0;
    for (let run = above; run.start !== i32.MAX_VALUE; run = following(run)) {
      // Stored always and counted sometimes: a branch here would be a coin toss.
      store<Run>(ended + count * sizeof<usize>(), run);
      count += i32(run.parent === run);
    }
    return count;
  }

  endedGroup(index: i32): Run {
    return load<Run>(this.ended + index * sizeof<usize>());
  }

  /** The column of a glyph, in the newest row, of the oldest unfinished group. */
  oldestGlyph(): i32 {
    let run = this.runs;
    while (run.top !== this.oldestTop) run = following(run);
    return run.start;
  }

  private link(above: Run, bordersEnd: usize, y: i32): void {
    let oldestTop = y + 1;
    let run = this.runs;
    for (let border = this.borders; border < bordersEnd; border += 2 * sizeof<i32>()) {
      const start = load<i32>(border);
      const end = load<i32>(border, sizeof<i32>());
      run.start = run.left = start;
      run.end = run.right = end;
      run.parent = run;
      run.glyphs = end - start;
      run.top = y;
      // Ends are exclusive, so runs that meet at a corner pass both tests.
      while (above.end < start) above = following(above);
      for (let touched = above; touched.start <= end; touched = following(touched)) {
        join(run, touched);
      }
      oldestTop = min(oldestTop, run.top);
      run = following(run);
    }
    closeRow(run);
    this.oldestTop = oldestTop;
  }
}
