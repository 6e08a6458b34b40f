// What each roll scores in each box, as the rule set's table gives it.
import { ROLLS, ROW, rollRows, rowOf } from "./keeps";

export const MOST_BOXES = 15;
/** Five dice have 26 different sums, and no box pays in more ways than that. */
const MOST_PAYOUTS = 26;
const LIST_BYTES = 2 * (ROLLS + 2 * MOST_PAYOUTS + 1);

const points = memory.data(MOST_BOXES * ROLLS * 2, 2);
const jokerPoints = memory.data(MOST_BOXES * 6 * 2, 2);
const lists = memory.data(MOST_BOXES * LIST_BYTES, 2);

function pointsAt(box: i32, row: usize): usize {
  return points + 2 * (box * ROLLS + i32(row - rollRows) / ROW);
}

export function setPoints(box: i32, code: i32, value: i32): void {
  store<u16>(pointsAt(box, rowOf(code)), value);
}

export function pointsOf(box: i32, row: usize): i32 {
  return load<u16>(pointsAt(box, row));
}

export function setJokerPoints(box: i32, face: i32, value: i32): void {
  store<u16>(jokerPoints + 2 * (6 * box + face - 1), value);
}

export function jokerPointsOf(box: i32, face: i32): i32 {
  return load<u16>(jokerPoints + 2 * (6 * box + face - 1));
}

/** A box's payouts, in 16-bit numbers and ended by 0. Each is its points, a count, and that many rolls' rows. */
export function payoutsOf(box: i32): usize {
  return lists + box * LIST_BYTES;
}

/** The least that a box pays above `floor`. */
function nextPoints(box: i32, floor: i32): i32 {
  let least = i32.MAX_VALUE;
  for (let roll = 0; roll < ROLLS; roll++) {
    const value = pointsOf(box, rollRows + roll * ROW);
    if (value > floor) least = min(least, value);
  }
  return least;
}

/** Groups the rolls by what they score in a box, once all its points are set. */
export function listPayouts(box: i32): void {
  let payout = payoutsOf(box);
  for (let value = nextPoints(box, 0); value != i32.MAX_VALUE; value = nextPoints(box, value)) {
    let count = 0;
    for (let roll = 0; roll < ROLLS; roll++) {
      if (pointsOf(box, rollRows + roll * ROW) != value) continue;
      store<u16>(payout + 2 * count++, rollRows + roll * ROW, 4);
    }
    store<u16>(payout, value);
    store<u16>(payout, count, 2);
    payout += 4 + 2 * count;
  }
}
