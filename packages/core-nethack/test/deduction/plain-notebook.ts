// The plain twin of `conclude`, for scrolls in 3.6 at Charisma 12. It lists every dealing under every combination of
// hidden conditions, by the model in docs/nethack-notebook.md.
import { VANILLA, editionOf } from "../../src/editions/editions.ts";
import { catalogue } from "../../src/items/catalogue.ts";

export interface Price {
  readonly label: number;
  readonly level: number;
  readonly isOffer: boolean;
  readonly figure: number;
}

export const SCROLLS = catalogue(editionOf(VANILLA, "3.6")).groups.get("scroll")?.items ?? [];

export function figureFor(cost: number, isOffer: boolean, dupe: boolean, rolled: boolean) {
  const exact = isOffer
    ? (cost * (rolled ? 3 : 4)) / (dupe ? 12 : 8)
    : (cost * (dupe ? 4 : 3) * (rolled ? 4 : 3)) / 9;
  return Math.round(exact);
}

/** The chance of `now`, for a state that is drawn afresh with chance `anew`. */
const follows = (now: boolean, before: boolean, anew: number) =>
  anew * (now ? 0.15 : 0.85) + (1 - anew) * Number(now === before);

function chanceOf({ isOffer, figure }: Price, cost: number, habit: boolean, lowballs: boolean) {
  let chance = 0;
  for (const dupe of [false, true]) {
    for (const rolled of [false, true]) {
      const rollChance = isOffer ? Number(rolled === lowballs) : rolled ? 0.25 : 0.75;
      if (figureFor(cost, isOffer, dupe, rolled) === figure)
        chance += follows(dupe, habit, 0.05) * rollChance;
    }
  }
  return chance;
}

/** For each of three labels, the probability of each scroll. Levels 0 and 1 have one shopkeeper each. */
export function everyWorld(prices: Price[]) {
  const weights = [0, 1, 2].map(() => SCROLLS.map(() => 0));
  let total = 0;
  for (let world = 0; world < 16; world++) {
    const habit = (level: number) => Boolean(world & (1 << level));
    const lowballs = (level: number) => Boolean(world & (4 << level));
    const prior =
      follows(habit(0), false, 1) *
      follows(habit(1), habit(0), 0.2) *
      (lowballs(0) ? 1 : 3) *
      (lowballs(1) ? 1 : 3);
    const [first = [], second = [], third = []] = weights.map((_, label) =>
      SCROLLS.map(({ cost, odds }) =>
        prices
          .filter((price) => price.label === label)
          .reduce(
            (product, price) => product * chanceOf(price, cost, habit(price.level), lowballs(price.level)),
            odds,
          ),
      ),
    );
    for (const [a, one] of first.entries()) {
      for (const [b, two] of second.entries()) {
        for (const [c, three] of third.entries()) {
          const weight = a === b || a === c || b === c ? 0 : prior * one * two * three;
          if (weight === 0) continue;
          total += weight;
          for (const [label, identity] of [a, b, c].entries()) {
            const row = weights[label] ?? [];
            row[identity] = (row[identity] ?? 0) + weight;
          }
        }
      }
    }
  }
  return total === 0 ? undefined : weights.map((row) => row.map((weight) => weight / total));
}
