// The 462 handfuls of up to five dice, and what rerolling is worth from each. A handful is named by its code, which
// counts each face in one base-6 digit. It has a row of values, one for each of eight cards that are solved together.
// Rows are held by their addresses, and each is four vectors of two lanes.

export const LANES = 8;
export const ROW = LANES * 8;
export const ROLLS = 252;
const KEEPS = 462;
const FIRST_ROLL = KEEPS - ROLLS;

/** Smallest handfuls first, so the rolls come last. All of it fits in a first-level cache. */
const rows = memory.data(KEEPS * LANES * 8, 64);
const rowOfCode = memory.data(6 ** 6 * 2, 2);
/** For each handful short of five, the six rows with one die more. */
const larger = memory.data(FIRST_ROLL * 6 * 2, 2);
/** For each handful, how many rows have one die fewer, then those rows. */
const smaller = memory.data(KEEPS * 6 * 2, 2);
const chanceOf = memory.data(KEEPS * 8, 8);

export const rollRows = rows + FIRST_ROLL * ROW;
const rowsEnd = rows + KEEPS * ROW;

export function rowOf(code: i32): usize {
  return load<u16>(rowOfCode + 2 * code);
}

/** Finds every handful by adding one die at a time. */
export function linkKeeps(): void {
  const codes = new StaticArray<i32>(KEEPS);
  let found = 1;
  store<u16>(rowOfCode, rows);
  store<f64>(chanceOf, 1);
  for (let keep = 0; keep < FIRST_ROLL; keep++) {
    for (let face = 0; face < 6; face++) {
      const code = codes[keep] + 6 ** face;
      if (rowOf(code) == 0) {
        store<u16>(rowOfCode + 2 * code, rows + found * ROW);
        codes[found++] = code;
      }
      const next = (rowOf(code) - rows) / ROW;
      store<u16>(larger + 12 * keep + 2 * face, rowOf(code));
      const links = smaller + 12 * next;
      store<u16>(links, load<u16>(links) + 1);
      store<u16>(links + 2 * load<u16>(links), rows + keep * ROW);
      store<f64>(chanceOf + 8 * next, load<f64>(chanceOf + 8 * next) + load<f64>(chanceOf + 8 * keep) / 6);
    }
  }
}

/** From the value of each roll, the value of keeping each handful: the mean over the next die. */
export function averageOverRerolls(): void {
  const sixth = f64x2.splat(1.0 / 6);
  let links = larger + 12 * FIRST_ROLL;
  for (let row = rollRows - ROW; links > larger; row -= ROW) {
    links -= 12;
    let from: usize = load<u16>(links);
    let a = v128.load(from, 0);
    let b = v128.load(from, 16);
    let c = v128.load(from, 32);
    let d = v128.load(from, 48);
    for (let link: usize = 2; link < 12; link += 2) {
      from = load<u16>(links + link);
      a = f64x2.add(a, v128.load(from, 0));
      b = f64x2.add(b, v128.load(from, 16));
      c = f64x2.add(c, v128.load(from, 32));
      d = f64x2.add(d, v128.load(from, 48));
    }
    v128.store(row, f64x2.mul(a, sixth), 0);
    v128.store(row, f64x2.mul(b, sixth), 16);
    v128.store(row, f64x2.mul(c, sixth), 32);
    v128.store(row, f64x2.mul(d, sixth), 48);
  }
}

/** Raises each handful to the best that can be kept from it, by letting go of one die at a time. */
export function chooseKeeps(): void {
  let links = smaller;
  for (let row = rows + ROW; row < rowsEnd; row += ROW) {
    links += 12;
    let a = v128.load(row, 0);
    let b = v128.load(row, 16);
    let c = v128.load(row, 32);
    let d = v128.load(row, 48);
    let link = links + 2 * load<u16>(links);
    do {
      const from: usize = load<u16>(link);
      a = f64x2.pmax(a, v128.load(from, 0));
      b = f64x2.pmax(b, v128.load(from, 16));
      c = f64x2.pmax(c, v128.load(from, 32));
      d = f64x2.pmax(d, v128.load(from, 48));
      link -= 2;
    } while (link != links);
    v128.store(row, a, 0);
    v128.store(row, b, 16);
    v128.store(row, c, 32);
    v128.store(row, d, 48);
  }
}

/** The mean over a throw of all five dice. Returns the row that holds it. */
export function averageOverRolls(): usize {
  let a = f64x2.splat(0);
  let b = a;
  let c = a;
  let d = a;
  let chances = chanceOf + 8 * FIRST_ROLL;
  for (let row = rollRows; row < rowsEnd; row += ROW, chances += 8) {
    const chance = v128.load64_splat(chances);
    a = f64x2.add(a, f64x2.mul(chance, v128.load(row, 0)));
    b = f64x2.add(b, f64x2.mul(chance, v128.load(row, 16)));
    c = f64x2.add(c, f64x2.mul(chance, v128.load(row, 32)));
    d = f64x2.add(d, f64x2.mul(chance, v128.load(row, 48)));
  }
  v128.store(rows, a, 0);
  v128.store(rows, b, 16);
  v128.store(rows, c, 32);
  v128.store(rows, d, 48);
  return rows;
}

/** Sets the rows from `first` up to `end` to the row `from`. */
export function fillRows(first: usize, end: usize, from: usize): void {
  const a = v128.load(from, 0);
  const b = v128.load(from, 16);
  const c = v128.load(from, 32);
  const d = v128.load(from, 48);
  for (let row = first; row < end; row += ROW) {
    v128.store(row, a, 0);
    v128.store(row, b, 16);
    v128.store(row, c, 32);
    v128.store(row, d, 48);
  }
}

/** Raises each row in a list of 16-bit addresses to at least the row `from` plus `points`. */
export function raiseRows(list: usize, end: usize, from: usize, points: i32): void {
  const extra = f64x2.splat(points);
  const a = f64x2.add(extra, v128.load(from, 0));
  const b = f64x2.add(extra, v128.load(from, 16));
  const c = f64x2.add(extra, v128.load(from, 32));
  const d = f64x2.add(extra, v128.load(from, 48));
  for (; list < end; list += 2) {
    const row: usize = load<u16>(list);
    v128.store(row, f64x2.pmax(v128.load(row, 0), a), 0);
    v128.store(row, f64x2.pmax(v128.load(row, 16), b), 16);
    v128.store(row, f64x2.pmax(v128.load(row, 32), c), 32);
    v128.store(row, f64x2.pmax(v128.load(row, 48), d), 48);
  }
}

/** Raises one row to at least the row `from` plus `points`. */
export function raiseRow(row: usize, from: usize, points: i32): void {
  const extra = f64x2.splat(points);
  for (let at = 0; at < ROW; at += 16) {
    v128.store(row + at, f64x2.pmax(v128.load(row + at), f64x2.add(extra, v128.load(from + at))));
  }
}
