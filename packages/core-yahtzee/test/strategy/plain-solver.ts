// The twin of the table's kernel: plain recursion, with every subtotal its own state and every reroll listed in full.
import type { CardState } from "../../src/game/position.ts";
import { handfuls, keepsFrom, type Dice } from "../../src/rules/dice.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { placements } from "../../src/rules/scoring.ts";

const nameOf = (dice: Dice) => dice.toSorted().join("");
const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));
export const ROLLS = handfuls(5);
export const KEEPS = [0, 1, 2, 3, 4].flatMap((size) => handfuls(size));
const numberOf = new Map([ROLLS, KEEPS].flatMap((list) => list.map((dice, i) => [nameOf(dice), i] as const)));
export const find = (dice: Dice) => numberOf.get(nameOf(dice)) ?? NaN;

function chanceOf(thrown: Dice) {
  const repeats = [...new Set(thrown)].map((face) => factorial(thrown.filter((die) => die === face).length));
  return factorial(thrown.length) / repeats.reduce((a, b) => a * b, 1) / 6 ** thrown.length;
}

export const OUTCOMES = KEEPS.map((keep) =>
  handfuls(5 - keep.length).map((thrown) => ({ roll: find([...keep, ...thrown]), chance: chanceOf(thrown) })),
);
export const CHOICES = ROLLS.map((roll) => keepsFrom(roll).map(find));

/** Returns a function that gives the value of each action, under the names `keep 11` and `ones`. */
export function plainSolver(rules: Rules) {
  const known = new Map<string, number>();

  function remaining(state: CardState): number {
    if (state.open === 0) return 0;
    const key = [state.open, state.upperSubtotal, state.yahtzeeBoxHolds50].join();
    const value = known.get(key) ?? keepValues(state, rules.rerolls + 1)[find([])] ?? NaN;
    known.set(key, value);
    return value;
  }

  function boxValues({ open, upperSubtotal, yahtzeeBoxHolds50 }: CardState, roll: Dice) {
    return placements(rules, open, yahtzeeBoxHolds50, roll).map(({ index, box, points, yahtzeeBonus }) => {
      const subtotal = Math.min(rules.upperTarget, upperSubtotal + (box.section === "upper" ? points : 0));
      const later = remaining({
        open: open - 2 ** index,
        upperSubtotal: subtotal,
        yahtzeeBoxHolds50: yahtzeeBoxHolds50 || (box.name === "yahtzee" && points > 0),
      });
      const bonus =
        upperSubtotal < rules.upperTarget && subtotal === rules.upperTarget ? rules.upperBonus : 0;
      return [box.name, points + yahtzeeBonus + bonus + later] as const;
    });
  }

  function keepValues(state: CardState, rollsLeft: number) {
    const scored = ROLLS.map((roll) => Math.max(...boxValues(state, roll).map(([, value]) => value)));
    let keeps = KEEPS.map(() => -Infinity);
    for (let step = 0; step < rollsLeft; step++) {
      const rolls = scored.map((value, i) =>
        Math.max(value, ...(CHOICES[i] ?? []).map((k) => keeps[k] ?? NaN)),
      );
      keeps = OUTCOMES.map((list) =>
        list.reduce((sum, { roll, chance }) => sum + chance * (rolls[roll] ?? NaN), 0),
      );
    }
    return keeps;
  }

  return (state: CardState, dice: Dice, rerollsLeft: number) => {
    const values = new Map<string, number>(boxValues(state, dice));
    const keeps = keepValues(state, rerollsLeft);
    for (let held = 0; rerollsLeft > 0 && held < 31; held++) {
      const keep = dice.filter((_, place) => held & (1 << place));
      values.set(`keep ${nameOf(keep)}`, keeps[find(keep)] ?? NaN);
    }
    return values;
  };
}
