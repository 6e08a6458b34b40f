// The best card when the order of the rolls matters, because a joker depends on the boxes filled before it.
//
// A stage of the game is the set of open boxes and whether the Yahtzee box holds 50. One pass finds, for each stage,
// the most worth and the most upper points still to come. The upper subtotal stays out of the stage, which would
// otherwise have 64 times the forms: a search carries it instead, and those two figures bound that search.
import { isFiveAlike, type Dice } from "./dice.ts";
import { UPPER_BOXES, UPPER_TARGET } from "./rules.ts";
import { allBoxes, yahtzeeIndex, type BoxSet } from "./scoring.ts";
import type { WorthTable } from "./worth.ts";

/** A roll written on the card. */
interface Play {
  readonly box: number;
  readonly points: number;
  readonly yahtzeeBonus: number;
}

/** The most that can still be gained, the upper bonus aside. The lists run over the sets of open boxes. */
interface Outlook {
  readonly worthWithout50: Float64Array;
  readonly worthWith50: Float64Array;
  readonly upperPoints: Uint8Array;
}

function lowestBox(set: BoxSet): number {
  return 31 - Math.clz32(set ^ (set - 1));
}

function sizeOf(set: BoxSet): number {
  let size = 0;
  for (let rest = set; rest; rest &= rest - 1) size++;
  return size;
}

function lookAhead(table: WorthTable, rolls: readonly Dice[], boxes: BoxSet): Outlook {
  const yahtzeeBox = yahtzeeIndex(table.rules);
  const worthWithout50 = new Float64Array(boxes + 1);
  const worthWith50 = new Float64Array(boxes + 1);
  const upperPoints = new Uint8Array(boxes + 1);
  const ordinary = rolls.map((dice) => (isFiveAlike(dice) ? undefined : table.plain(dice)));
  // The subsets of `boxes` in rising order, so that each comes after all that it can lead to.
  for (let open = boxes & -boxes; open; open = (open - boxes) & boxes) {
    const turn = rolls.length - sizeOf(open);
    const { allowed, points, worths, yahtzeeBonus } = ordinary[turn] ?? table.played(rolls[turn] ?? [], open);
    let without50 = 0;
    let with50 = 0;
    let upper = 0;
    for (let rest = open & allowed; rest; rest &= rest - 1) {
      const box = lowestBox(rest);
      const next = open ^ (1 << box);
      const worth = worths[box] ?? 0;
      const ahead = box === yahtzeeBox && points[box] ? worthWith50 : worthWithout50;
      without50 = Math.max(without50, worth + (ahead[next] ?? 0));
      with50 = Math.max(with50, worth + (worthWith50[next] ?? 0));
      upper = Math.max(upper, (box < UPPER_BOXES ? (points[box] ?? 0) : 0) + (upperPoints[next] ?? 0));
    }
    worthWithout50[open] = without50;
    worthWith50[open] = with50 + yahtzeeBonus * table.pointWorth;
    upperPoints[open] = upper;
  }
  return { worthWithout50, worthWith50, upperPoints };
}

/** What the best card does with each roll in turn. Boxes outside `boxes` count as holding 0. */
export function playInOrder(
  table: WorthTable,
  rolls: readonly Dice[],
  boxes: BoxSet = allBoxes(table.rules),
): Play[] {
  const { rules, pointWorth } = table;
  const yahtzeeBox = yahtzeeIndex(rules);
  const { worthWithout50, worthWith50, upperPoints } = lookAhead(table, rolls, boxes);
  // Some card is worth this much even without the bonus, so the search starts just below it.
  let bestWorth = (worthWithout50[boxes] ?? 0) - 1;
  let best: Play[] = [];
  const plays: Play[] = [];
  /** The most worth with which the search has come to each stage and subtotal. */
  const seen = new Map<number, number>();

  function search(open: BoxSet, holds50: boolean, subtotal: number, worth: number): void {
    const bonus = subtotal + (upperPoints[open] ?? 0) >= UPPER_TARGET ? rules.upperBonus * pointWorth : 0;
    const bound = worth + ((holds50 ? worthWith50 : worthWithout50)[open] ?? 0) + bonus;
    const key = (2 * open + Number(holds50)) * (UPPER_TARGET + 1) + Math.min(subtotal, UPPER_TARGET);
    if (bound <= bestWorth || worth <= (seen.get(key) ?? -1)) return;
    seen.set(key, worth);
    const dice = rolls[plays.length];
    if (!dice) {
      [bestWorth, best] = [bound, [...plays]];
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
