// The passes over the rows, where nearly all the time goes. A row is four vectors, here a, b, c and d, whose lanes
// have the type T: eight of f64, or sixteen of f32.
// The steps are written out: an offset must be a constant, and V8 pads and checks the stack in every inner loop.
import { KEEPS, LINKS, ROW, SHORT_KEEPS, chances, larger, rollRows, rows, rowsEnd, smaller } from "./keeps";

function sum<T>(x: v128, y: v128, z: v128): v128 {
  return v128.add<T>(v128.add<T>(x, y), z);
}

function best<T>(x: v128, y: v128, z: v128): v128 {
  return v128.pmax<T>(v128.pmax<T>(x, y), z);
}

function setRow(row: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(row, a, 0);
  v128.store(row, b, 16);
  v128.store(row, c, 32);
  v128.store(row, d, 48);
}

/** From the value of each roll, the value of keeping each short handful: the mean over one more die. */
export function averageOverRerolls<T>(): void {
  const sixth = v128.splat<T>((1.0 / 6) as T);
  let row = rollRows;
  for (let links = larger + SHORT_KEEPS * LINKS; links > larger;) {
    links -= LINKS;
    row -= ROW;
    let x: usize = load<u16>(links, 0);
    let y: usize = load<u16>(links, 2);
    let z: usize = load<u16>(links, 4);
    let a = sum<T>(v128.load(x, 0), v128.load(y, 0), v128.load(z, 0));
    let b = sum<T>(v128.load(x, 16), v128.load(y, 16), v128.load(z, 16));
    let c = sum<T>(v128.load(x, 32), v128.load(y, 32), v128.load(z, 32));
    let d = sum<T>(v128.load(x, 48), v128.load(y, 48), v128.load(z, 48));
    x = load<u16>(links, 6);
    y = load<u16>(links, 8);
    z = load<u16>(links, 10);
    a = v128.add<T>(a, sum<T>(v128.load(x, 0), v128.load(y, 0), v128.load(z, 0)));
    b = v128.add<T>(b, sum<T>(v128.load(x, 16), v128.load(y, 16), v128.load(z, 16)));
    c = v128.add<T>(c, sum<T>(v128.load(x, 32), v128.load(y, 32), v128.load(z, 32)));
    d = v128.add<T>(d, sum<T>(v128.load(x, 48), v128.load(y, 48), v128.load(z, 48)));
    inline.always(
      setRow(row, v128.mul<T>(a, sixth), v128.mul<T>(b, sixth), v128.mul<T>(c, sixth), v128.mul<T>(d, sixth)),
    );
  }
}

/**
 * Raises each handful in a range to the best that can be kept from it, by letting go of one die at a time. With
 * `meanOnly` it changes none of them, and leaves their weighted mean in the row of the empty handful.
 */
function choose<T>(first: i32, end: i32, meanOnly: bool): void {
  let meanA = v128.splat<T>(0);
  let meanB = meanA;
  let meanC = meanA;
  let meanD = meanA;
  let links = smaller + first * LINKS;
  let weight = chances + first * 8;
  for (let row = rows + first * ROW; row < rows + end * ROW; row += ROW, links += LINKS, weight += 8) {
    let x: usize = load<u16>(links, 0);
    const y: usize = load<u16>(links, 2);
    let a = best<T>(v128.load(row, 0), v128.load(x, 0), v128.load(y, 0));
    let b = best<T>(v128.load(row, 16), v128.load(x, 16), v128.load(y, 16));
    let c = best<T>(v128.load(row, 32), v128.load(x, 32), v128.load(y, 32));
    let d = best<T>(v128.load(row, 48), v128.load(x, 48), v128.load(y, 48));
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
    if (meanOnly) {
      const chance = v128.splat<T>(load<f64>(weight) as T);
      meanA = v128.add<T>(meanA, v128.mul<T>(chance, a));
      meanB = v128.add<T>(meanB, v128.mul<T>(chance, b));
      meanC = v128.add<T>(meanC, v128.mul<T>(chance, c));
      meanD = v128.add<T>(meanD, v128.mul<T>(chance, d));
    } else {
      inline.always(setRow(row, a, b, c, d));
    }
  }
  if (meanOnly) setRow(rows, meanA, meanB, meanC, meanD);
}

/** From the value of each keep, the value of each roll with a reroll to come. */
export function chooseKeeps<T>(): void {
  inline.always(choose<T>(1, KEEPS, false));
}

/** The same for a turn's first roll, of which only the mean is wanted. It is left in the row of the empty handful. */
export function chooseFirstKeeps<T>(): void {
  inline.always(choose<T>(1, SHORT_KEEPS, false));
  inline.always(choose<T>(SHORT_KEEPS, KEEPS, true));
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
  do {
    const row: usize = load<u16>(list);
    v128.store(row, v128.pmax<T>(v128.load(row, 0), a), 0);
    v128.store(row, v128.pmax<T>(v128.load(row, 16), b), 16);
    v128.store(row, v128.pmax<T>(v128.load(row, 32), c), 32);
    v128.store(row, v128.pmax<T>(v128.load(row, 48), d), 48);
    list += 2;
  } while (list < end);
}
