// The passes over the rows, where nearly all the time goes. A row is four vectors, here a, b, c and d, whose lanes
// have the type T: eight of f64, or sixteen of f32.
// The steps are written out: an offset must be a constant, and V8 pads and checks the stack in every inner loop.
// Addresses are read before the stores that precede their use: a processor may hold back a load until it knows where
// all earlier stores go.
import { KEEPS, LINKS, ROW, SHORT_KEEPS, chances, larger, rollRows, rows, rowsEnd, smaller } from "./keeps";

function sum<T>(x: v128, y: v128, z: v128): v128 {
  return v128.add<T>(v128.add<T>(x, y), z);
}

function setRow(row: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(row, a, 0);
  v128.store(row, b, 16);
  v128.store(row, c, 32);
  v128.store(row, d, 48);
}

/** `memory.copy` and `memory.fill` call out of WebAssembly, which costs far more than moving one row. */
export function copyRow(to: usize, from: usize): void {
  inline.always(
    setRow(to, v128.load(from, 0), v128.load(from, 16), v128.load(from, 32), v128.load(from, 48)),
  );
}

export function fillRow(row: usize, value: f64): void {
  const pair = f64x2.splat(value);
  inline.always(setRow(row, pair, pair, pair, pair));
}

/** From the value of each roll, the value of keeping each short handful: the mean over one more die. */
export function averageOverRerolls<T>(): void {
  // This is the chance of one die. V8 would build a constant anew for each row, but keeps what it has loaded.
  const sixth = v128.splat<T>(load<f64>(chances + 8) as T);
  let row = rollRows;
  for (let links = larger + SHORT_KEEPS * LINKS; links > larger;) {
    links -= LINKS;
    row -= ROW;
    const u: usize = load<u16>(links, 0);
    const v: usize = load<u16>(links, 2);
    const w: usize = load<u16>(links, 4);
    const x: usize = load<u16>(links, 6);
    const y: usize = load<u16>(links, 8);
    const z: usize = load<u16>(links, 10);
    // Each vector is stored before the next is begun. Otherwise V8 makes all 24 loads first, and runs out of registers.
    let low = sum<T>(v128.load(u, 0), v128.load(v, 0), v128.load(w, 0));
    let high = sum<T>(v128.load(x, 0), v128.load(y, 0), v128.load(z, 0));
    v128.store(row, v128.mul<T>(v128.add<T>(low, high), sixth), 0);
    low = sum<T>(v128.load(u, 16), v128.load(v, 16), v128.load(w, 16));
    high = sum<T>(v128.load(x, 16), v128.load(y, 16), v128.load(z, 16));
    v128.store(row, v128.mul<T>(v128.add<T>(low, high), sixth), 16);
    low = sum<T>(v128.load(u, 32), v128.load(v, 32), v128.load(w, 32));
    high = sum<T>(v128.load(x, 32), v128.load(y, 32), v128.load(z, 32));
    v128.store(row, v128.mul<T>(v128.add<T>(low, high), sixth), 32);
    low = sum<T>(v128.load(u, 48), v128.load(v, 48), v128.load(w, 48));
    high = sum<T>(v128.load(x, 48), v128.load(y, 48), v128.load(z, 48));
    v128.store(row, v128.mul<T>(v128.add<T>(low, high), sixth), 48);
  }
}

/**
 * Raises each handful in a range to the best that can be kept from it, by letting go of one die at a time. Its own
 * value is read `readOffset` bytes past its row, and its best is written `writeOffset` past it. With `meanOnly` none is
 * written, and their weighted mean is left in the row of the empty handful.
 */
function choose<T>(first: i32, end: i32, readOffset: usize, writeOffset: usize, meanOnly: bool): void {
  let meanA = v128.splat<T>(0);
  let meanB = meanA;
  let meanC = meanA;
  let meanD = meanA;
  let links = smaller + first * LINKS;
  let weight = chances + first * 8;
  for (let row = rows + first * ROW; row < rows + end * ROW; row += ROW, links += LINKS, weight += 8) {
    let x: usize = load<u16>(links, 0);
    let a = v128.pmax<T>(v128.load(row + readOffset, 0), v128.load(x, 0));
    let b = v128.pmax<T>(v128.load(row + readOffset, 16), v128.load(x, 16));
    let c = v128.pmax<T>(v128.load(row + readOffset, 32), v128.load(x, 32));
    let d = v128.pmax<T>(v128.load(row + readOffset, 48), v128.load(x, 48));
    if ((x = load<u16>(links, 2)) != 0) {
      a = v128.pmax<T>(a, v128.load(x, 0));
      b = v128.pmax<T>(b, v128.load(x, 16));
      c = v128.pmax<T>(c, v128.load(x, 32));
      d = v128.pmax<T>(d, v128.load(x, 48));
      if ((x = load<u16>(links, 4)) != 0) {
        a = v128.pmax<T>(a, v128.load(x, 0));
        b = v128.pmax<T>(b, v128.load(x, 16));
        c = v128.pmax<T>(c, v128.load(x, 32));
        d = v128.pmax<T>(d, v128.load(x, 48));
        if ((x = load<u16>(links, 6)) != 0) {
          a = v128.pmax<T>(a, v128.load(x, 0));
          b = v128.pmax<T>(b, v128.load(x, 16));
          c = v128.pmax<T>(c, v128.load(x, 32));
          d = v128.pmax<T>(d, v128.load(x, 48));
          if ((x = load<u16>(links, 8)) != 0) {
            a = v128.pmax<T>(a, v128.load(x, 0));
            b = v128.pmax<T>(b, v128.load(x, 16));
            c = v128.pmax<T>(c, v128.load(x, 32));
            d = v128.pmax<T>(d, v128.load(x, 48));
          }
        }
      }
    }
    if (meanOnly) {
      const chance = v128.splat<T>(load<f64>(weight) as T);
      meanA = v128.add<T>(meanA, v128.mul<T>(chance, a));
      meanB = v128.add<T>(meanB, v128.mul<T>(chance, b));
      meanC = v128.add<T>(meanC, v128.mul<T>(chance, c));
      meanD = v128.add<T>(meanD, v128.mul<T>(chance, d));
    } else {
      inline.always(setRow(row + writeOffset, a, b, c, d));
    }
  }
  if (meanOnly) setRow(rows, meanA, meanB, meanC, meanD);
}

/** From the value of each keep, the value of each roll with a reroll to come. */
export function chooseKeeps<T>(): void {
  inline.always(choose<T>(1, KEEPS, 0, 0, false));
}

/** The same, but the rolls' values are read from the rows at `from` and written to those at `to`. */
export function chooseKeepsAside<T>(from: usize, to: usize): void {
  inline.always(choose<T>(1, SHORT_KEEPS, 0, 0, false));
  inline.always(choose<T>(SHORT_KEEPS, KEEPS, from - rollRows, to - rollRows, false));
}

/** The same, but the short handfuls' values are read from the rows at `from`. */
export function chooseKeepsFrom<T>(from: usize): void {
  copyRow(rows, from);
  inline.always(choose<T>(1, SHORT_KEEPS, from - rows, 0, false));
  inline.always(choose<T>(SHORT_KEEPS, KEEPS, 0, 0, false));
}

/** The same for a turn's first roll, of which only the mean is wanted. It is left in the row of the empty handful. */
export function chooseFirstKeeps<T>(): void {
  inline.always(choose<T>(1, SHORT_KEEPS, 0, 0, false));
  inline.always(choose<T>(SHORT_KEEPS, KEEPS, 0, 0, true));
}

/** Sets every roll's row to the row `from`. */
export function fillRolls(from: usize): void {
  const a = v128.load(from, 0);
  const b = v128.load(from, 16);
  const c = v128.load(from, 32);
  const d = v128.load(from, 48);
  for (let row = rollRows; row < rowsEnd; row += ROW) inline.always(setRow(row, a, b, c, d));
}

/** Raises each row in a list of 16-bit addresses to at least the row `from` plus `points`. */
export function raiseRows<T>(list: usize, end: usize, from: usize, points: i32): void {
  const extra = v128.splat<T>(points as T);
  const a = v128.add<T>(extra, v128.load(from, 0));
  const b = v128.add<T>(extra, v128.load(from, 16));
  const c = v128.add<T>(extra, v128.load(from, 32));
  const d = v128.add<T>(extra, v128.load(from, 48));
  let next: usize = load<u16>(list);
  do {
    const row = next;
    next = load<u16>(list, 2);
    v128.store(row, v128.pmax<T>(v128.load(row, 0), a), 0);
    v128.store(row, v128.pmax<T>(v128.load(row, 16), b), 16);
    v128.store(row, v128.pmax<T>(v128.load(row, 32), c), 32);
    v128.store(row, v128.pmax<T>(v128.load(row, 48), d), 48);
    list += 2;
  } while (list < end);
}
