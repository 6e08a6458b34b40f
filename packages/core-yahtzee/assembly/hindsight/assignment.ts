// The assignment problem: one roll for each box, with the greatest sum of weights, by shortest augmenting paths.
//
// A branch is an assignment with its prices, which prove it the best: a box's price and a roll's add up to at least
// the roll's weight there, and to just that where it is placed. Prices stay true when a roll is barred from a box or a
// weight falls, so a narrower branch is mended with one path for each box that lost its roll.
import { MAX_BOXES, size, slot, weights } from "./game";

// Below a weight is a tag, so that the least of `distance | taken | box | roll` names all four. Of rolls that are
// equally near, one that is not taken comes first, and ends the path.
const TAG: i64 = 511;
const TAKEN: i64 = 256;
export const FAR: i64 = i64(1) << 62;
/** More than the weight of any card. */
export const HEAVIEST: i64 = i64(1) << 60;

const distances: usize = memory.data(MAX_BOXES * 8, 16);
const settled: usize = memory.data(MAX_BOXES * 8, 16);
/** For the two bits that say which of two rolls are allowed, a vector that puts the others FAR away. */
const barriers: usize = memory.data<i64>([FAR, FAR, 0, FAR, FAR, 0, 0, 0], 16);

// The fields of a branch.
const BOX_PRICE: usize = 0;
/** A roll's price carries its part of the tag. */
const ROLL_PRICE: usize = 128;
export const ALLOWED_ROLLS: usize = 256;
export const ROLL_IN_BOX: usize = 288;
const BOX_OF_ROLL: usize = 304;
/** The rolls that are weighed as jokers. */
export const JOKERS: usize = 320;
const BRANCH_BYTES: i32 = 336;

/** Each level of the search has a branch of its own. It bars a roll from a box for good, which bounds the depth. */
export const root: usize = memory.data((MAX_BOXES * MAX_BOXES + 1) * BRANCH_BYTES, 16);

function add(address: usize, amount: i64): void {
  store<i64>(address, load<i64>(address) + amount);
}

export function allowedRolls(branch: usize, box: i32): i32 {
  return load<u16>(branch + (box << 1), ALLOWED_ROLLS);
}

/** Bars all but these rolls from a box. */
export function narrow(branch: usize, box: i32, rolls: i32): void {
  store<u16>(branch + (box << 1), allowedRolls(branch, box) & rolls, ALLOWED_ROLLS);
}

export function rollIn(branch: usize, box: i32): i32 {
  return load<u8>(branch + box, ROLL_IN_BOX);
}

export function boxOf(branch: usize, roll: i32): i32 {
  return load<u8>(branch + roll, BOX_OF_ROLL);
}

/** A copy of a branch, one level down. */
export function childOf(branch: usize): usize {
  const child = branch + BRANCH_BYTES;
  for (let at = 0; at < BRANCH_BYTES; at += 16) v128.store(child + at, v128.load(branch + at));
  return child;
}

export function empty(branch: usize, box: i32): void {
  add(slot(branch + ROLL_PRICE, rollIn(branch, box)), -TAKEN);
}

/**
 * Shortens the way to rolls `roll` and `roll + 1` through a box, and returns their distances. WebAssembly has no
 * minimum of 64-bit integers, but those that are not negative sort just as the doubles with the same bits do.
 */
function relaxPair(branch: usize, row: usize, base: v128, allowed: i32, roll: i32): v128 {
  const slack = i64x2.sub(v128.load(slot(branch, roll), ROLL_PRICE), v128.load(slot(row, roll)));
  const step = i64x2.add(i64x2.add(base, slack), v128.load(barriers + (((allowed >> roll) & 3) << 4)));
  const distance = f64x2.pmin(step, v128.load(slot(distances, roll)));
  v128.store(slot(distances, roll), distance);
  return distance;
}

/** Puts four rolls FAR away. */
function forgetFour(roll: i32): void {
  v128.store(slot(distances, roll), i64x2.splat(FAR));
  v128.store(slot(distances, roll + 2), i64x2.splat(FAR));
}

/** Shortens the way to four rolls, and returns the lesser of each two distances. */
function relaxFour(branch: usize, row: usize, base: v128, allowed: i32, roll: i32): v128 {
  return f64x2.pmin(
    inline.always(relaxPair(branch, row, base, allowed, roll)),
    inline.always(relaxPair(branch, row, base, allowed, roll + 2)),
  );
}

/** The distance of the nearest roll, once the way to each is shortened. The loop is written out, as most time goes here. */
function relaxAll(branch: usize, row: usize, base: v128, allowed: i32): i64 {
  const first = inline.always(relaxFour(branch, row, base, allowed, 0));
  const second = inline.always(relaxFour(branch, row, base, allowed, 4));
  const third = inline.always(relaxFour(branch, row, base, allowed, 8));
  let last = inline.always(relaxPair(branch, row, base, allowed, 12));
  if (size > 14) last = f64x2.pmin(last, inline.always(relaxPair(branch, row, base, allowed, 14)));
  const least = f64x2.pmin(f64x2.pmin(first, second), f64x2.pmin(third, last));
  return min(i64x2.extract_lane(least, 0), i64x2.extract_lane(least, 1));
}

/**
 * Fills the empty box `start` by the cheapest chain of moves that ends at a roll not taken (Dijkstra's method).
 * Returns the chain's cost; or FAR, with nothing changed, if the cost would reach `limit`.
 */
export function fill(branch: usize, start: i32, limit: i64): i64 {
  inline.always(forgetFour(0));
  inline.always(forgetFour(4));
  inline.always(forgetFour(8));
  inline.always(forgetFour(12));
  let seen = 0;
  let box = start;
  let nearest: i64 = 0;
  for (;;) {
    const base = i64x2.splat((nearest & ~TAG) + load<i64>(slot(branch, box), BOX_PRICE) + i64(box << 4));
    const allowed = allowedRolls(branch, box) & ~seen;
    const row = slot(weights, box * MAX_BOXES);
    nearest = inline.always(relaxAll(branch, row, base, allowed));
    if (nearest >= limit) return FAR;
    const reached = i32(nearest) & 15;
    store<i64>(slot(settled, reached), nearest);
    if (!(nearest & TAKEN)) break;
    store<i64>(slot(distances, reached), FAR);
    seen |= 1 << reached;
    box = boxOf(branch, reached);
  }

  const cost = nearest & ~TAG;
  add(slot(branch + BOX_PRICE, start), -cost);
  for (; seen; seen &= seen - 1) {
    const roll = ctz(seen);
    const rise = cost - (load<i64>(slot(settled, roll)) & ~TAG);
    add(slot(branch + ROLL_PRICE, roll), rise);
    add(slot(branch + BOX_PRICE, boxOf(branch, roll)), -rise);
  }

  let moving = i32(nearest) & 15;
  add(slot(branch + ROLL_PRICE, moving), TAKEN);
  do {
    box = (i32(load<i64>(slot(settled, moving))) >> 4) & 15;
    const displaced = rollIn(branch, box);
    store<u8>(branch + box, moving, ROLL_IN_BOX);
    store<u8>(branch + moving, box, BOX_OF_ROLL);
    moving = displaced;
  } while (box !== start);
  return cost;
}

/** Makes the root the best assignment in which any roll may take any box. */
export function assignRoot(): void {
  const allRolls = (1 << size) - 1;
  for (let roll = 0; roll < size; roll++) {
    store<i64>(slot(root, roll), HEAVIEST, BOX_PRICE);
    store<i64>(slot(root, roll), roll, ROLL_PRICE);
    store<u16>(root + (roll << 1), allRolls, ALLOWED_ROLLS);
  }
  for (let box = 0; box < size; box++) fill(root, box, FAR);
}

/** Fills anew each box whose roll is now barred or lighter. Returns the cost, or FAR if that would reach `limit`. */
export function mend(branch: usize, limit: i64): i64 {
  let emptied = 0;
  for (let box = 0; box < size; box++) {
    const roll = rollIn(branch, box);
    const price =
      load<i64>(slot(branch, box), BOX_PRICE) + (load<i64>(slot(branch, roll), ROLL_PRICE) & ~TAG);
    if ((allowedRolls(branch, box) >> roll) & 1 && price == load<i64>(slot(weights, box * MAX_BOXES + roll)))
      continue;
    if (allowedRolls(branch, box) == 0) return FAR;
    empty(branch, box);
    emptied |= 1 << box;
  }
  let total: i64 = 0;
  for (; emptied; emptied &= emptied - 1) {
    const cost = fill(branch, ctz(emptied), limit - total);
    if (cost == FAR) return FAR;
    total += cost;
  }
  return total;
}
