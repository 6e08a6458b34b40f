// The best card when the order of the rolls matters, because a joker depends on the boxes filled before it.
//
// A stage of the game is the set of open boxes and whether the Yahtzee box holds 50. One pass finds, for each stage,
// the most worth and the most upper points still to come. The upper subtotal stays out of the stage, which would
// otherwise have 64 times the forms: a search carries it instead, and those two figures bound that search.
import type { Dice } from "./dice.ts";
import { UPPER_BOXES, UPPER_TARGET } from "./rules.ts";
import { allBoxes, yahtzeeIndex, type BoxSet } from "./scoring.ts";
import type { RollWorth, WorthTable } from "./worth.ts";

const UNKNOWN = -1;
const lowestBox = (set: BoxSet): number => 31 - Math.clz32(set & -set);

/** For each roll in turn, the box that it fills on the best card. Boxes outside `boxes` count as holding 0. */
export function playInOrder(
  table: WorthTable,
  rolls: readonly Dice[],
  boxes: BoxSet = allBoxes(table.rules),
): number[] {
  const { rules, pointWorth } = table;
  const yahtzeeBox = yahtzeeIndex(rules);
  // A stage is its open boxes, with this bit above them.
  const holds50 = 1 << rules.boxes.length;
  const worthAhead = new Float64Array(2 * holds50);
  const upperAhead = new Int16Array(2 * holds50).fill(UNKNOWN);

  const after = (stage: number, roll: RollWorth, box: number): number =>
    (stage ^ (1 << box)) | (box === yahtzeeBox && roll.points[box] ? holds50 : 0);
  const worthOf = (stage: number, roll: RollWorth, box: number): number =>
    (roll.worths[box] ?? 0) + (stage & holds50 ? roll.yahtzeeBonus * pointWorth : 0);
  const upperOf = (roll: RollWorth, box: number): number => (box < UPPER_BOXES ? (roll.points[box] ?? 0) : 0);

  function lookAhead(turn: number, stage: number): void {
    const dice = rolls[turn];
    let [worth, upper] = [0, 0];
    if (dice) {
      const roll = table.played(dice, stage & ~holds50);
      for (let rest = stage & roll.allowed; rest; rest &= rest - 1) {
        const box = lowestBox(rest);
        const next = after(stage, roll, box);
        if (upperAhead[next] === UNKNOWN) lookAhead(turn + 1, next);
        worth = Math.max(worth, worthOf(stage, roll, box) + (worthAhead[next] ?? 0));
        upper = Math.max(upper, upperOf(roll, box) + (upperAhead[next] ?? 0));
      }
    }
    worthAhead[stage] = worth;
    upperAhead[stage] = upper;
  }
  lookAhead(0, boxes);

  // Some card is worth this much even without the bonus, so the search starts just below it.
  let bestWorth = (worthAhead[boxes] ?? 0) - 1;
  let best: number[] = [];
  const taken: number[] = [];
  /** The most worth with which the search has come to each stage and subtotal. */
  const seen = new Map<number, number>();

  function search(turn: number, stage: number, subtotal: number, worth: number): void {
    const bonus = subtotal + (upperAhead[stage] ?? 0) >= UPPER_TARGET ? rules.upperBonus * pointWorth : 0;
    const bound = worth + (worthAhead[stage] ?? 0) + bonus;
    const key = stage * (UPPER_TARGET + 1) + Math.min(subtotal, UPPER_TARGET);
    if (bound <= bestWorth || worth <= (seen.get(key) ?? UNKNOWN)) return;
    seen.set(key, worth);
    const dice = rolls[turn];
    if (!dice) {
      [bestWorth, best] = [bound, [...taken]];
      return;
    }
    const roll = table.played(dice, stage & ~holds50);
    for (let rest = stage & roll.allowed; rest; rest &= rest - 1) {
      const box = lowestBox(rest);
      taken[turn] = box;
      search(
        turn + 1,
        after(stage, roll, box),
        subtotal + upperOf(roll, box),
        worth + worthOf(stage, roll, box),
      );
    }
  }
  search(0, boxes, 0, 0);
  return best;
}
