// What the joker rules mean for a branch. Whether five alike is a joker, and where it may go, depends on whether the
// Yahtzee box and its own upper box hold earlier rolls. So all that a branch need say is which rolls each box may hold.
import { JOKERS, allowedRolls, boxOf, narrow, rollIn } from "./assignment";
import {
  FORCED_JOKER,
  NO_JOKER,
  UPPER_BOXES,
  fiveAlikeRolls,
  joker,
  ownBoxOf,
  pointsOf,
  size,
  weighAsJokers,
  yahtzeeBox,
} from "./game";

function before(roll: i32): i32 {
  return (1 << roll) - 1;
}

/** Whether a roll is a joker in a branch's assignment. */
export function isJoker(branch: usize, roll: i32): bool {
  if (joker == NO_JOKER || !((fiveAlikeRolls >> roll) & 1)) return false;
  return rollIn(branch, yahtzeeBox) < roll && rollIn(branch, ownBoxOf(roll)) < roll;
}

/** Draws what follows from the rolls that a branch allows, and weighs as jokers those that may still be. */
export function applyJokerRules(branch: usize): void {
  const inYahtzeeBox = allowedRolls(branch, yahtzeeBox);
  let jokers = 0;
  for (let rest = fiveAlikeRolls; rest; rest &= rest - 1) {
    const roll = ctz(rest);
    const own = ownBoxOf(roll);
    if (joker == FORCED_JOKER && inYahtzeeBox <= before(roll)) narrow(branch, own, before(roll + 1));
    if (inYahtzeeBox & before(roll) && allowedRolls(branch, own) & before(roll)) jokers |= 1 << roll;
  }
  store<i32>(branch, jokers, JOKERS);
  weighAsJokers(jokers);
}

function hasLaterLowerBox(branch: usize, roll: i32): bool {
  for (let box = UPPER_BOXES; box < size; box++) if (rollIn(branch, box) > roll) return true;
  return false;
}

/** The first roll that a branch's assignment overpays or puts where it may not go, or -1 if there is none. */
export function firstFault(branch: usize): i32 {
  const weighed = load<i32>(branch, JOKERS);
  for (let rest = fiveAlikeRolls; rest; rest &= rest - 1) {
    const roll = ctz(rest);
    const box = boxOf(branch, roll);
    const isForced = joker == FORCED_JOKER && rollIn(branch, yahtzeeBox) < roll;
    if (isJoker(branch, roll)) {
      if (isForced && box < UPPER_BOXES && hasLaterLowerBox(branch, roll)) return roll;
    } else if (isForced) {
      if (box != ownBoxOf(roll)) return roll;
    } else if ((weighed >> roll) & 1 && pointsOf(roll, box, true) != pointsOf(roll, box, false)) {
      return roll;
    }
  }
  return -1;
}

function straddles(branch: usize, box: i32, roll: i32): bool {
  const allowed = allowedRolls(branch, box);
  return (allowed & before(roll)) != 0 && allowed > before(roll);
}

/** Narrows a branch to one of two halves. Every legal card is in one, and each is a step towards ruling out the fault at `roll`. */
export function takeHalf(branch: usize, roll: i32, isFirst: bool): void {
  const own = ownBoxOf(roll);
  const half = isFirst ? before(roll) : ~before(roll);
  if (straddles(branch, yahtzeeBox, roll)) {
    narrow(branch, yahtzeeBox, half);
  } else if (!isJoker(branch, roll)) {
    narrow(branch, own, half);
  } else if (isFirst) {
    // A forced joker takes another face's box only if every lower box holds an earlier roll.
    for (let box = 0; box < UPPER_BOXES; box++) if (box != own) narrow(branch, box, ~(1 << roll));
  } else {
    for (let box = UPPER_BOXES; box < size; box++) narrow(branch, box, before(roll));
  }
}
