// Finds groups of touching glyphs, a row at a time, by union-find over each row's runs of glyphs.
// A group's root is always moved to its newest run. So only two rows of runs are ever kept, and a run of the row
// above that is still a root, once a row has been linked, is a group that has ended.
// A branch on the bed's cells is a coin toss, and costs more than the work, so the usual cases have none.
import { Block } from "./block";
import { Borders, bordersBefore } from "./borders";

/** Glyphs side by side. All but `start` and `parent` describe the whole group, and hold only at its root. */
@unmanaged
export class Run {
  // These four are one vector. `notRight` is `~right`, so that a single minimum joins two rectangles.
  left: i32;
  notRight: i32;
  top: i32;
  unused: i32;
  start: i32;
  parent: Run;
  glyphs: i32;
}

const RUN_BYTES = 32;

function runAt(runs: usize, index: i32): Run {
  return changetype<Run>(runs + index * RUN_BYTES);
}

function rectangleOf(run: Run): v128 {
  return v128.load(changetype<usize>(run));
}

function rootOf(run: Run): Run {
  let root = run.parent.parent;
  while (root.parent !== root) {
    root.parent = root.parent.parent;
    root = root.parent;
  }
  return root;
}

export class Outliner {
  /** The top row of the oldest unfinished group, or the next row if there is none. */
  oldestTop: i32 = 0;
  /** Those of the newest row. */
  borders: Borders = new Borders();
  private bordersAbove: Borders = new Borders();
  /** A row's runs count from 1. Run 0 is an empty group, which a run that touches nothing joins. */
  private runs: Block = new Block();
  private runsAbove: Block = new Block();
  private ended: Block = new Block();

  /** Takes row `y`, and returns how many groups ended on the row above it. */
  addRow(row: usize, length: i32, y: i32): i32 {
    const borders = this.bordersAbove;
    this.bordersAbove = this.borders;
    this.borders = borders;
    const runs = this.runsAbove;
    this.runsAbove = this.runs;
    this.runs = runs;
    borders.find(row, length);
    this.link(this.bordersAbove.wordsTo(length + 1), y);

    const above = this.runsAbove.start;
    const last = this.bordersAbove.count / 2;
    const ended = this.ended.reserve(last * sizeof<usize>());
    let count = 0;
    for (let index = 1; index <= last; index++) {
      const run = runAt(above, index);
      store<Run>(ended + count * sizeof<usize>(), run);
      count += i32(run.parent === run);
    }
    return count;
  }

  endedGroup(index: i32): Run {
    return load<Run>(this.ended.start + index * sizeof<usize>());
  }

  /** The column of a glyph, in the newest row, of the oldest unfinished group. */
  oldestGlyph(): i32 {
    let index = 1;
    while (runAt(this.runs.start, index).top !== this.oldestTop) index++;
    return runAt(this.runs.start, index).start;
  }

  private link(wordsAbove: usize, y: i32): void {
    const above = this.runsAbove.start;
    const empty = runAt(above, 0);
    v128.store(above, i32x4.splat(i32.MAX_VALUE));
    empty.glyphs = 0;
    const rowBits = i32x4(0, -1, y, 0);
    let least = i32x4.splat(y + 1);
    let border = this.borders.columns.start;
    const bordersEnd = border + this.borders.count * sizeof<i32>();
    let run = runAt(this.runs.reserve((this.borders.count / 2 + 1) * RUN_BYTES), 1);
    for (; border < bordersEnd; border += 2 * sizeof<i32>(), run = runAt(changetype<usize>(run), 1)) {
      const start = load<i32>(border);
      const end = load<i32>(border, sizeof<i32>());
      // It touches the runs above from `first` to `last`. Ends are exclusive, so those that meet a corner are in.
      const first = (bordersBefore(wordsAbove, start) >> 1) + 1;
      const last = (bordersBefore(wordsAbove, end + 1) + 1) >> 1;
      empty.parent = empty;
      let root = rootOf(runAt(above, first & ~((last - first) >> 31)));
      let rectangle = i32x4.min_s(rectangleOf(root), v128.xor(v128.load64_zero(border), rowBits));
      let glyphs = root.glyphs + end - start;
      root.parent = run.parent = run;
      for (let index = first + 1; index <= last; index++) {
        root = rootOf(runAt(above, index));
        if (root === run) continue;
        rectangle = i32x4.min_s(rectangle, rectangleOf(root));
        glyphs += root.glyphs;
        root.parent = run;
      }
      v128.store(changetype<usize>(run), rectangle);
      run.start = start;
      run.glyphs = glyphs;
      least = i32x4.min_s(least, rectangle);
    }
    this.oldestTop = i32x4.extract_lane(least, 2);
  }
}
