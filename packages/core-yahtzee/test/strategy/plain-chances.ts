// The twins of the kernels for targets and odds: plain recursion, with the points so far in the state.
import type { Position, Solver } from "../../src/index.ts";
import { checkedCardState, type CardState } from "../../src/game/position.ts";
import type { Dice } from "../../src/rules/dice.ts";
import type { Rules } from "../../src/rules/rules.ts";
import { placements } from "../../src/rules/scoring.ts";
import { CHOICES, KEEPS, OUTCOMES, ROLLS, find } from "./plain-solver.ts";

function movesOn(rules: Rules, { open, upperSubtotal, yahtzeeBoxHolds50 }: CardState, roll: Dice) {
  return placements(rules, open, yahtzeeBoxHolds50, roll).map(({ index, box, points, yahtzeeBonus }) => {
    const subtotal = upperSubtotal + (box.section === "upper" ? points : 0);
    const bonus = upperSubtotal < rules.upperTarget && subtotal >= rules.upperTarget ? rules.upperBonus : 0;
    const holds = yahtzeeBoxHolds50 || (box.name === "yahtzee" && points > 0);
    const next = { open: open - 2 ** index, upperSubtotal: subtotal, yahtzeeBoxHolds50: holds };
    return { box: box.name, gain: points + yahtzeeBonus + bonus, next };
  });
}

function remembered<Key extends unknown[], Value>(work: (...key: Key) => Value) {
  const known = new Map<string, Value>();
  return (...key: Key) => {
    const name = JSON.stringify(key);
    const value = known.get(name) ?? work(...key);
    known.set(name, value);
    return value;
  };
}

/** The greatest expected `worth` of the points to come, after any action. */
export function plainChances(rules: Rules, position: Position, worth: (points: number) => number) {
  const allMoves = remembered((state: CardState) => ROLLS.map((roll) => movesOn(rules, state, roll)));
  const keepValues = remembered((state: CardState, points: number, rollsLeft: number): number[] => {
    const scored = allMoves(state).map((moves) =>
      Math.max(...moves.map(({ gain, next }) => value(next, points + gain))),
    );
    let keeps = KEEPS.map(() => 0);
    for (let step = 0; step < rollsLeft; step++) {
      const rolls = scored.map((now, roll) =>
        Math.max(now, ...(CHOICES[roll] ?? []).map((keep) => keeps[keep] ?? NaN)),
      );
      keeps = OUTCOMES.map((list) =>
        list.reduce((sum, { roll, chance }) => sum + chance * (rolls[roll] ?? NaN), 0),
      );
    }
    return keeps;
  });
  const value = (state: CardState, points: number) =>
    state.open === 0 ? worth(points) : (keepValues(state, points, rules.rerolls + 1)[find([])] ?? NaN);

  const state = checkedCardState(rules, position);
  return (action: { keep: Dice } | { score: string }) => {
    if ("keep" in action) return keepValues(state, 0, position.rerollsLeft)[find(action.keep)] ?? NaN;
    const move = movesOn(rules, state, position.dice).find(({ box }) => box === action.score);
    return move ? value(move.next, move.gain) : NaN;
  };
}

/** The chance of each number of points to come, by following the solver's first advice down every roll. */
export function plainDistribution(rules: Rules, solver: Solver, position: Position) {
  const afterKeep = remembered((state: CardState, keep: Dice, rerollsLeft: number): number[] => {
    if (state.open === 0) return [1];
    const sum: number[] = [];
    for (const { roll, chance } of OUTCOMES[find(keep)] ?? []) {
      afterRoll(state, ROLLS[roll] ?? [], rerollsLeft).forEach((share, points) => {
        sum[points] = (sum[points] ?? 0) + chance * share;
      });
    }
    return sum;
  });
  const afterRoll = remembered((state: CardState, dice: Dice, rerollsLeft: number): number[] => {
    const open = rules.boxes.filter((_, box) => state.open & (1 << box)).map(({ name }) => name);
    const action = solver.advise({ ...state, open, dice, rerollsLeft })[0]?.action ?? { keep: [] };
    if ("keep" in action) return afterKeep(state, action.keep, rerollsLeft - 1);
    const move = movesOn(rules, state, dice).find(({ box }) => box === action.score);
    return move ? Array<number>(move.gain).concat(afterKeep(move.next, [], rules.rerolls)) : [];
  });
  return afterRoll(checkedCardState(rules, position), position.dice, position.rerollsLeft);
}
