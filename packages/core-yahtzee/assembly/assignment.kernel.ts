// The best card when the order of the rolls does not matter.
//
// Without the upper bonus this is the assignment problem, solved here by shortest augmenting paths. If that card
// misses the bonus, any card that earns it holds more in some upper box. So the search tries each upper box in turn:
// it bars the rolls that would not raise that box, and mends the assignment with one more path. That gives the best
// card of the branch, and so an exact bound: the branch ends once it has cost more than the bonus pays. Branching on
// points, not on rolls, means that equal rolls never multiply the work.

const MAX_BOXES: i32 = 16;
const UPPER_BOXES: i32 = 6;
/** Worth is shifted left, so that one comparison of `distance | box << 4 | roll` picks all three. */
const TAG_BITS: i64 = 8;
const TAG: i64 = 255;
const FAR: i64 = i64(1) << 62;

/** For each roll: its worth in each box, then its points in each upper box. */
const INPUT_ROW: i32 = MAX_BOXES + UPPER_BOXES;
export const input: usize = memory.data(MAX_BOXES * INPUT_ROW * 8, 16);
/** For each box, the roll that fills it. */
export const output: usize = memory.data(MAX_BOXES, 16);

const worths: usize = memory.data(MAX_BOXES * MAX_BOXES * 8, 16);
const upperPoints: usize = memory.data(UPPER_BOXES * MAX_BOXES, 16);
/** For each upper box and count of its dice, from 0 to 6, the set of rolls that have at least so many. */
const rollsWithCount: usize = memory.data(UPPER_BOXES * 8 * 4, 16);
const distances: usize = memory.data(MAX_BOXES * 8, 16);

// A branch is an assignment with its prices, which prove it the best: a box's price and a roll's add up to at least
// the roll's worth there, and to just that where it is placed. Each level of the search has a branch of its own.
const BOX_PRICE: usize = 0;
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
  return load<u16>(branch + ALLOWED_ROLLS + (box << 1));
}

function allow(branch: usize, box: i32, rolls: i32): void {
  store<u16>(branch + ALLOWED_ROLLS + (box << 1), rolls);
}

function rollIn(branch: usize, box: i32): i32 {
  return load<u8>(branch + ROLL_IN_BOX + box);
}

function pointsOf(box: i32, roll: i32): i32 {
  return load<u8>(upperPoints + box * MAX_BOXES + roll);
}

function rollsWith(box: i32, count: i32): i32 {
  return load<i32>(rollsWithCount + ((box * 8 + count) << 2));
}

/**
 * Fills the empty box `start` by the cheapest chain of moves that ends at one of the `spare` rolls (Dijkstra's method).
 * Returns the chain's cost, tagged with that roll; or FAR, with nothing changed, if the cost would reach `limit`.
 */
function fill(branch: usize, start: i32, spare: i32, limit: i64): i64 {
  const everyRoll = (1 << size) - 1;
  for (let roll = 0; roll < MAX_BOXES; roll += 2) v128.store(slot(distances, roll), i64x2.splat(FAR));
  let unseen = everyRoll;
  let box = start;
  let nearest: i64 = 0;
  for (;;) {
    const base = (nearest & ~TAG) + load<i64>(slot(branch + BOX_PRICE, box)) + i64(box << 4);
    const allowed = allowedRolls(branch, box);
    const row = slot(worths, box * MAX_BOXES);
    nearest = FAR;
    for (let rest = unseen; rest; rest &= rest - 1) {
      const roll = ctz(rest);
      const step = base + load<i64>(slot(branch + ROLL_PRICE, roll)) - load<i64>(slot(row, roll)) + roll;
      const distance = min(load<i64>(slot(distances, roll)), select<i64>(step, FAR, (allowed >> roll) & 1));
      store<i64>(slot(distances, roll), distance);
      nearest = min(nearest, distance);
    }
    if (nearest >= limit) return FAR;
    const reached = i32(nearest) & 15;
    if ((spare >> reached) & 1) break;
    unseen ^= 1 << reached;
    box = load<u8>(branch + BOX_OF_ROLL + reached);
  }

  const cost = nearest & ~TAG;
  add(slot(branch + BOX_PRICE, start), -cost);
  for (let rest = everyRoll ^ unseen; rest; rest &= rest - 1) {
    const roll = ctz(rest);
    const rise = cost - (load<i64>(slot(distances, roll)) & ~TAG);
    add(slot(branch + ROLL_PRICE, roll), rise);
    add(slot(branch + BOX_PRICE, load<u8>(branch + BOX_OF_ROLL + roll)), -rise);
  }

  let moving = i32(nearest) & 15;
  do {
    box = (i32(load<i64>(slot(distances, moving))) >> 4) & 15;
    const displaced = rollIn(branch, box);
    store<u8>(branch + ROLL_IN_BOX + box, moving);
    store<u8>(branch + BOX_OF_ROLL + moving, box);
    moving = displaced;
  } while (box !== start);
  return nearest;
}

function keep(branch: usize, loss: i64): void {
  bestLoss = loss;
  v128.store(output, v128.load(branch + ROLL_IN_BOX));
}

/** The most that an upper box can hold in a branch. */
function mostIn(branch: usize, box: i32): i32 {
  let count = 5;
  while ((rollsWith(box, count) & allowedRolls(branch, box)) === 0) count--;
  return count * (box + 1);
}

/** Looks in a branch, which has cost `loss` so far, for a better card that earns the bonus. */
function seekBonus(branch: usize, loss: i64): void {
  let subtotal = 0;
  let reach = 0;
  for (let box = 0; box < UPPER_BOXES; box++) {
    subtotal += pointsOf(box, rollIn(branch, box));
    reach += mostIn(branch, box);
  }
  if (subtotal >= upperTarget) {
    keep(branch, loss);
    return;
  }

  const child = branch + BRANCH_BYTES;
  for (let box = UPPER_BOXES - 1; box >= 0 && reach >= upperTarget && loss < bestLoss; box--) {
    const face = box + 1;
    const held = pointsOf(box, rollIn(branch, box));
    const most = mostIn(branch, box);
    if (held === most) continue;
    const needed = max(held + 1, upperTarget - (reach - most));
    for (let at = 0; at < BRANCH_BYTES; at += 16) v128.store(child + at, v128.load(branch + at));
    allow(child, box, allowedRolls(branch, box) & rollsWith(box, (needed + face - 1) / face));
    const cost = fill(child, box, 1 << rollIn(branch, box), bestLoss - loss);
    if (cost !== FAR) seekBonus(child, loss + (cost & ~TAG));
    // Every card that raises this box has now been seen.
    allow(branch, box, allowedRolls(branch, box) & ~rollsWith(box, held / face + 1));
    reach -= most - held;
  }
}

function readInput(): void {
  memory.fill(rollsWithCount, 0, UPPER_BOXES * 8 * 4);
  for (let roll = 0; roll < size; roll++) {
    const row = slot(input, roll * INPUT_ROW);
    for (let box = 0; box < size; box++) {
      store<i64>(slot(worths, box * MAX_BOXES + roll), i64(load<f64>(slot(row, box))) << TAG_BITS);
    }
    for (let box = 0; box < UPPER_BOXES; box++) {
      const points = i32(load<f64>(slot(row, MAX_BOXES + box)));
      store<u8>(upperPoints + box * MAX_BOXES + roll, points);
      const set = rollsWithCount + ((box * 8 + points / (box + 1)) << 2);
      store<i32>(set, load<i32>(set) | (1 << roll));
    }
  }
  for (let box = 0; box < UPPER_BOXES; box++) {
    for (let count = 4; count >= 0; count--) {
      store<i32>(
        rollsWithCount + ((box * 8 + count) << 2),
        rollsWith(box, count) | rollsWith(box, count + 1),
      );
    }
  }
}

/** Reads `boxes` rolls from `input`, and writes their best card to `output`. */
export function assign(boxes: i32, target: i32, bonus: f64): void {
  size = boxes;
  upperTarget = target;
  readInput();

  memory.fill(branches, 0, BRANCH_BYTES);
  const everyRoll = (1 << size) - 1;
  let spare = everyRoll;
  for (let box = 0; box < size; box++) {
    allow(branches, box, everyRoll);
    spare ^= 1 << (i32(fill(branches, box, spare, FAR)) & 15);
  }
  keep(branches, i64(bonus) << TAG_BITS);
  seekBonus(branches, 0);
}
