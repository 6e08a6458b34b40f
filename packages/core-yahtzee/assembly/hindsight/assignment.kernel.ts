// The best card when the order of the rolls does not matter.
//
// Without the upper bonus this is the assignment problem, solved here by shortest augmenting paths. If that card
// misses the bonus, any card that earns it holds more in some upper box. So the search tries each upper box in turn:
// it bars the rolls that would not raise that box, and mends the assignment with one more path. That gives the best
// card of the branch, and so an exact bound: the branch ends once it has cost more than the bonus pays. Branching on
// points, not on rolls, means that equal rolls never multiply the work.

const HANDFULS: i32 = 252;
const MAX_BOXES: i32 = 16;
const UPPER_BOXES: i32 = 6;

// Worth is shifted left to make room for a tag, so that the least of `distance | taken | box | roll` names all four.
// Of rolls that are equally near, one that is not taken comes first, and ends the path.
const TAG_BITS: i64 = 9;
const TAG: i64 = 511;
const TAKEN: i64 = 256;
const FAR: i64 = i64(1) << 61;
/** More than any roll's worth in a box. */
const OPENING_PRICE: i64 = i64(1) << 58;

export const handfulOfRoll: usize = memory.data(MAX_BOXES, 16);
export const rollOfBox: usize = memory.data(MAX_BOXES, 16);

const handfulWorths: usize = memory.data(HANDFULS * MAX_BOXES * 8, 16);
/** For each handful, eight 16-bit lanes that start with its count of each face. */
const handfulCounts: usize = memory.data(HANDFULS * 16, 16);

/** This game's worths, a row of rolls for each box. */
const worths: usize = memory.data(MAX_BOXES * MAX_BOXES * 8, 16);
const rollCounts: usize = memory.data(MAX_BOXES * 16, 16);
/** For each count up to 5, and each face in a 16-bit lane, the set of rolls that have at least so many. */
const rollsWithCount: usize = memory.data(6 * 16, 16);
const distances: usize = memory.data(MAX_BOXES * 8, 16);
const settled: usize = memory.data(MAX_BOXES * 8, 16);
/** For the two bits that say which of two rolls are allowed, a vector that puts the others FAR away. */
const barriers: usize = memory.data<i64>([FAR, FAR, 0, FAR, FAR, 0, 0, 0], 16);

// A branch is an assignment with its prices, which prove it the best: a box's price and a roll's add up to at least
// the roll's worth there, and to just that where it is placed. Each level of the search has a branch of its own.
const BOX_PRICE: usize = 0;
/** A roll's price carries its part of the tag. */
const ROLL_PRICE: usize = 128;
const ALLOWED_ROLLS: usize = 256;
const ROLL_IN_BOX: usize = 288;
const BOX_OF_ROLL: usize = 304;
const BRANCH_BYTES: i32 = 320;
/** Each level raises an upper box for good, and six boxes can each rise five times. */
const branches: usize = memory.data(32 * BRANCH_BYTES, 16);

let size: i32 = 0;
let upperTarget: i32 = 0;
/** How far the best card so far falls short of the root's assignment with the bonus added. */
let bestLoss: i64 = 0;

function slot(list: usize, index: i32): usize {
  return list + (usize(index) << 3);
}

function add(address: usize, amount: i64): void {
  store<i64>(address, load<i64>(address) + amount);
}

function allowedRolls(branch: usize, box: i32): i32 {
  return load<u16>(branch + (box << 1), ALLOWED_ROLLS);
}

function allow(branch: usize, box: i32, rolls: i32): void {
  store<u16>(branch + (box << 1), rolls, ALLOWED_ROLLS);
}

function rollIn(branch: usize, box: i32): i32 {
  return load<u8>(branch + box, ROLL_IN_BOX);
}

/** How many dice count in an upper box. */
function heldIn(branch: usize, box: i32): i32 {
  return load<u16>(rollCounts + (rollIn(branch, box) << 4) + (box << 1));
}

function rollsWith(box: i32, count: i32): i32 {
  return load<u16>(rollsWithCount + (count << 4) + (box << 1));
}

/** The most dice that could count in an upper box. */
function mostIn(branch: usize, box: i32): i32 {
  let count = 0;
  for (let more = 1; more <= 5; more++)
    count += i32((rollsWith(box, more) & allowedRolls(branch, box)) !== 0);
  return count;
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

/**
 * Fills the empty box `start` by the cheapest chain of moves that ends at a roll not taken (Dijkstra's method).
 * Returns the chain's cost; or FAR, with nothing changed, if the cost would reach `limit`.
 */
function fill(branch: usize, start: i32, limit: i64): i64 {
  for (let roll = 0; roll < size; roll += 2) v128.store(slot(distances, roll), i64x2.splat(FAR));
  let seen = 0;
  let box = start;
  let nearest: i64 = 0;
  for (;;) {
    const base = i64x2.splat((nearest & ~TAG) + load<i64>(slot(branch, box), BOX_PRICE) + i64(box << 4));
    const allowed = allowedRolls(branch, box) & ~seen;
    const row = slot(worths, box * MAX_BOXES);
    let least = i64x2.splat(FAR);
    for (let roll = 0; roll < size; roll += 2) {
      least = f64x2.pmin(least, inline.always(relaxPair(branch, row, base, allowed, roll)));
    }
    nearest = min(i64x2.extract_lane(least, 0), i64x2.extract_lane(least, 1));
    if (nearest >= limit) return FAR;
    const reached = i32(nearest) & 15;
    store<i64>(slot(settled, reached), nearest);
    if (!(nearest & TAKEN)) break;
    store<i64>(slot(distances, reached), FAR);
    seen |= 1 << reached;
    box = load<u8>(branch + reached, BOX_OF_ROLL);
  }

  const cost = nearest & ~TAG;
  add(slot(branch + BOX_PRICE, start), -cost);
  for (; seen; seen &= seen - 1) {
    const roll = ctz(seen);
    const rise = cost - (load<i64>(slot(settled, roll)) & ~TAG);
    add(slot(branch + ROLL_PRICE, roll), rise);
    add(slot(branch + BOX_PRICE, load<u8>(branch + roll, BOX_OF_ROLL)), -rise);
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

function keep(branch: usize, loss: i64): void {
  bestLoss = loss;
  v128.store(rollOfBox, v128.load(branch, ROLL_IN_BOX));
}

/** Looks in a branch, which has cost `loss` so far, for a better card that earns the bonus. */
function seekBonus(branch: usize, loss: i64): void {
  let subtotal = 0;
  let reach = 0;
  for (let box = 0; box < UPPER_BOXES; box++) {
    subtotal += (box + 1) * heldIn(branch, box);
    reach += (box + 1) * mostIn(branch, box);
  }
  if (subtotal >= upperTarget) {
    keep(branch, loss);
    return;
  }

  const child = branch + BRANCH_BYTES;
  for (let box = UPPER_BOXES - 1; box >= 0 && reach >= upperTarget; box--) {
    const held = heldIn(branch, box);
    const most = mostIn(branch, box);
    if (held === most) continue;
    const needed = max(held + 1, most - (reach - upperTarget) / (box + 1));
    for (let at = 0; at < BRANCH_BYTES; at += 16) v128.store(child + at, v128.load(branch + at));
    allow(child, box, allowedRolls(branch, box) & rollsWith(box, needed));
    add(slot(child + ROLL_PRICE, rollIn(branch, box)), -TAKEN);
    const cost = fill(child, box, bestLoss - loss);
    if (cost !== FAR) seekBonus(child, loss + cost);
    // Every card that raises this box has now been seen.
    allow(branch, box, allowedRolls(branch, box) & ~rollsWith(box, held + 1));
    reach -= (box + 1) * (most - held);
  }
}

function layOutGame(): void {
  for (let count = 1; count <= 5; count++) v128.store(rollsWithCount + (count << 4), i16x8.splat(0));
  for (let roll = 0; roll < size; roll++) {
    const handful = i32(load<u8>(handfulOfRoll + roll));
    for (let box = 0; box < size; box++) {
      store<i64>(
        slot(worths, box * MAX_BOXES + roll),
        load<i64>(slot(handfulWorths, handful * MAX_BOXES + box)),
      );
    }
    const counts = v128.load(handfulCounts + (handful << 4));
    v128.store(rollCounts + (roll << 4), counts);
    for (let count = 1; count <= 5; count++) {
      const sets = rollsWithCount + (count << 4);
      const member = v128.and(i16x8.ge_s(counts, i16x8.splat(i16(count))), i16x8.splat(i16(1) << i16(roll)));
      v128.store(sets, v128.or(v128.load(sets), member));
    }
    store<i64>(slot(branches, roll), OPENING_PRICE, BOX_PRICE);
    store<i64>(slot(branches, roll), roll, ROLL_PRICE);
    allow(branches, roll, (1 << size) - 1);
  }
}

/** Records what one of the 252 handfuls scores in a box, and what that is worth. */
export function teach(handful: i32, box: i32, points: i32, worth: f64): void {
  store<i64>(slot(handfulWorths, handful * MAX_BOXES + box), i64(worth) << TAG_BITS);
  if (box < UPPER_BOXES) store<u16>(handfulCounts + (handful << 4) + (box << 1), points / (box + 1));
}

/** Reads a game from `handfulOfRoll`, and writes its best card to `rollOfBox`. */
export function assign(boxes: i32, target: i32, bonusWorth: f64): void {
  size = boxes;
  upperTarget = target;
  layOutGame();
  for (let box = 0; box < size; box++) fill(branches, box, FAR);
  keep(branches, i64(bonusWorth) << TAG_BITS);
  seekBonus(branches, 0);
}
