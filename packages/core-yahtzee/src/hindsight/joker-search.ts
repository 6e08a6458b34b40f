// The best card when the order of the rolls matters, because a joker depends on the boxes filled before it.
//
// The outlook gives, for each set of open boxes, the most worth and the most upper points still to come. It leaves
// out the upper subtotal, which would make it 64 times as large. This search carries the subtotal instead, and those
// two figures bound it.
import type { Dice } from "../rules/dice.ts";
import { UPPER_BOXES } from "../rules/rules.ts";
import { allBoxes, yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";
import type { Outlook } from "./joker-bounds.ts";

/** A roll written on the card. */
interface Play {
  readonly box: number;
  readonly points: number;
  readonly yahtzeeBonus: number;
}

function lowestBox(set: BoxSet): number {
  return 31 - Math.clz32(set & -set);
}

/** What the best card does with each roll in turn. Boxes outside `boxes` count as holding 0. */
export function playInOrder(
  outlook: Outlook,
  rolls: readonly Dice[],
  boxes: BoxSet = allBoxes(outlook.table.rules),
): Play[] {
  const { table } = outlook;
  const { rules, pointWorth } = table;
  const yahtzeeBox = yahtzeeIndex(rules);
  outlook.survey(rolls, boxes);
  // Some card is worth this much even without the bonus, so the search starts just below it.
  let bestWorth = outlook.worthAhead(boxes, false) - 1;
  let best: Play[] = [];
  const plays: Play[] = [];
  /** The most worth with which the search has come to each stage and subtotal. */
  const seen = new Map<number, number>();

  function search(open: BoxSet, holds50: boolean, subtotal: number, worth: number): void {
    const mayEarnBonus = subtotal + outlook.upperPointsAhead(open) >= rules.upperTarget;
    const bound =
      worth + outlook.worthAhead(open, holds50) + (mayEarnBonus ? rules.upperBonus * pointWorth : 0);
    const key =
      (2 * open + Number(holds50)) * (rules.upperTarget + 1) + Math.min(subtotal, rules.upperTarget);
    if (bound <= bestWorth || worth <= (seen.get(key) ?? -1)) return;
    seen.set(key, worth);
    const dice = rolls[plays.length];
    if (!dice) {
      bestWorth = bound;
      best = [...plays];
      return;
    }
    const roll = table.played(dice, open);
    const yahtzeeBonus = holds50 ? roll.yahtzeeBonus : 0;
    for (let rest = open & roll.allowed; rest; rest &= rest - 1) {
      const box = lowestBox(rest);
      const points = roll.points[box] ?? 0;
      plays.push({ box, points, yahtzeeBonus });
      search(
        open ^ (1 << box),
        holds50 || (box === yahtzeeBox && points > 0),
        box < UPPER_BOXES ? subtotal + points : subtotal,
        worth + (roll.worths[box] ?? 0) + yahtzeeBonus * pointWorth,
      );
      plays.pop();
    }
  }
  search(boxes, false, 0, 0);
  return best;
}
