// The best card, by branch and bound over assignments. An assignment knows neither the upper bonus nor the order of
// play, so it is taken at its most hopeful: the bonus is earned, and five alike is a joker wherever it might be. Where
// the assignment belies that, the branch is split, and each part mended. What a part has lost is an exact bound.
//
// If a card misses the bonus, any card that earns it holds more in some upper box, so each upper box in turn is barred
// to the rolls that would not raise it. Branching on points, not on rolls, means that equal rolls never multiply the work.
import {
  ALLOWED_ROLLS,
  FAR,
  HEAVIEST,
  JOKERS,
  ROLL_IN_BOX,
  assignRoot,
  childOf,
  empty,
  fill,
  mend,
  narrow,
  rollIn,
  root,
} from "./assignment";
import {
  MAX_BOXES,
  NO_JOKER,
  UPPER_BOXES,
  countIn,
  fiveAlikeRolls,
  joker,
  layOutGame,
  pointWeight,
  rollsWith,
  rollsWithEach,
  upperBonus,
  upperTarget,
  weighAsJokers,
  weighYahtzeeBonuses,
  yahtzeeBonus,
} from "./game";
import { applyJokerRules, firstFault, takeHalf } from "./jokers";

/** The best card so far. */
export const rollOfBox: usize = memory.data(MAX_BOXES, 16);
/** How far it falls short of the root's assignment with the bonus added. */
let bestLoss: i64 = 0;
let hasJokers = false;

function offer(branch: usize, loss: i64): void {
  if (loss >= bestLoss) return;
  bestLoss = loss;
  v128.store(rollOfBox, v128.load(branch, ROLL_IN_BOX));
}

/** For each upper box in a 16-bit lane, the most dice that could count in it. */
function mostInEach(branch: usize): v128 {
  const allowed = v128.load(branch, ALLOWED_ROLLS);
  let most = i16x8.splat(5);
  for (let count = 1; count <= 5; count++) {
    most = i16x8.add(most, i16x8.eq(v128.and(allowed, rollsWithEach(count)), i16x8.splat(0)));
  }
  return most;
}

/** Looks in a branch, which has cost `loss` so far, for a better card. */
function search(branch: usize, loss: i64): void {
  const counts = mostInEach(branch);
  // A byte for each box.
  const mosts = i64x2.extract_lane(i8x16.narrow_i16x8_u(counts, counts), 0);
  let subtotal = 0;
  let reach = 0;
  for (let box = 0; box < UPPER_BOXES; box++) {
    subtotal += (box + 1) * countIn(rollIn(branch, box), box);
    reach += (box + 1) * (i32(mosts >> (8 * box)) & 255);
  }
  const lossWithoutBonus = loss + pointWeight * upperBonus;
  if (reach < upperTarget && lossWithoutBonus >= bestLoss) return;

  const fault = hasJokers ? firstFault(branch) : -1;
  for (let half = 0; fault >= 0 && half < 2 && loss < bestLoss; half++) {
    const child = childOf(branch);
    takeHalf(child, fault, half == 0);
    applyJokerRules(child);
    const cost = mend(child, bestLoss - loss);
    if (cost != FAR) search(child, loss + cost);
  }
  if (fault >= 0) return;

  offer(branch, subtotal >= upperTarget ? loss : lossWithoutBonus);
  for (let box = UPPER_BOXES - 1; box >= 0 && reach >= upperTarget && loss < bestLoss; box--) {
    const held = countIn(rollIn(branch, box), box);
    const most = i32(mosts >> (8 * box)) & 255;
    if (held == most) continue;
    const child = childOf(branch);
    narrow(child, box, rollsWith(box, max(held + 1, most - (reach - upperTarget) / (box + 1))));
    if (hasJokers) weighAsJokers(load<i32>(child, JOKERS));
    empty(child, box);
    const cost = fill(child, box, bestLoss - loss);
    if (cost != FAR) search(child, loss + cost);
    // Every card that raises this box has now been seen.
    narrow(branch, box, ~rollsWith(box, held + 1));
    reach -= (box + 1) * (most - held);
  }
}

/** Solves the game whose rolls were given to `setRoll`. Up to `harmless` rolls of five alike need no joker rules. */
export function findBestCard(harmless: i32): void {
  layOutGame();
  const isOrdered = popcnt(fiveAlikeRolls) > harmless;
  hasJokers = isOrdered && joker != NO_JOKER;
  if (isOrdered && yahtzeeBonus > 0) weighYahtzeeBonuses();
  if (hasJokers) weighAsJokers(fiveAlikeRolls & ~1);
  store<i32>(root, fiveAlikeRolls & ~1, JOKERS);
  assignRoot();
  bestLoss = HEAVIEST;
  search(root, 0);
}
