// What each roll scores in each box, as the rule set's table gives it.
import { ROLLS, ROW, rollRows, rowOf } from "./keeps";

export const MOST_BOXES = 15;
const MOST_POINTS = 50;
const LIST_BYTES = 2 * (ROLLS + 2 * MOST_POINTS + 1);

const points = memory.data(MOST_BOXES * ROLLS);
const jokerPoints = memory.data(MOST_BOXES * 6);
const lists = memory.data(MOST_BOXES * LIST_BYTES, 2);

function pointsAt(box: i32, row: usize): usize {
  return points + box * ROLLS + (row - rollRows) / ROW;
}

export function setPoints(box: i32, code: i32, value: i32): void {
  store<u8>(pointsAt(box, rowOf(code)), value);
}

export function pointsOf(box: i32, row: usize): i32 {
  return load<u8>(pointsAt(box, row));
}

export function setJokerPoints(box: i32, face: i32, value: i32): void {
  store<u8>(jokerPoints + 6 * box + face - 1, value);
}

export function jokerPointsOf(box: i32, face: i32): i32 {
  return load<u8>(jokerPoints + 6 * box + face - 1);
}

/** A box's payouts, in 16-bit numbers and ended by 0. Each is its points, a count, and that many rolls' rows. */
export function payoutsOf(box: i32): usize {
  return lists + box * LIST_BYTES;
}

/** Groups the rolls by what they score in a box, once all its points are set. */
export function listPayouts(box: i32): void {
  let payout = payoutsOf(box);
  for (let value = 1; value <= MOST_POINTS; value++) {
    let count = 0;
    for (let roll = 0; roll < ROLLS; roll++) {
      if (load<u8>(points + box * ROLLS + roll) != value) continue;
      store<u16>(payout + 2 * count++, rollRows + roll * ROW, 4);
    }
    if (count == 0) continue;
    store<u16>(payout, value);
    store<u16>(payout, count, 2);
    payout += 4 + 2 * count;
  }
}
