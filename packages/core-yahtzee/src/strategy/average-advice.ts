// Advice for the best average: every action of a position, weighed against the table of expected values.
import type { Move } from "../game/game.ts";
import { checkedCardState, type CardState, type Position } from "../game/position.ts";
import { keepsFrom } from "../rules/dice.ts";
import type { BoxName, Rules } from "../rules/rules.ts";
import { placements, type Placement } from "../rules/scoring.ts";
import type { ExpectedValues } from "./expected-values.ts";
import type { Tables } from "./tables.ts";

/** Keep up to four dice and reroll the rest, or fill a box. `points` are those that go in the box itself. */
export type Action = { readonly keep: number[] } | { readonly score: BoxName; readonly points: number };

export interface Advice {
  readonly action: Action;
  /** The points still to come under optimal play: this turn's, the later turns', and any bonus not yet earned. */
  readonly expectedRemaining: number;
  /** How far that falls short of the best action's. */
  readonly loss: number;
}

/** An action this close to the best differs from it by rounding error alone, and is given the same value. */
const TIE = 1e-9;

/** Values are rounded to a multiple of 2^-32, so that the sums and differences in a review are exact. */
export function onGrid(value: number): number {
  return Math.round(value * 2 ** 32) / 2 ** 32;
}

function remainingAfter(
  rules: Rules,
  values: ExpectedValues,
  state: CardState,
  placement: Placement,
): number {
  const { index, box, points, yahtzeeBonus } = placement;
  const upperSubtotal = state.upperSubtotal + (box.section === "upper" ? points : 0);
  const earnsBonus = state.upperSubtotal < rules.upperTarget && upperSubtotal >= rules.upperTarget;
  const later = values.remaining({
    open: state.open ^ (1 << index),
    upperSubtotal,
    yahtzeeBoxHolds50: state.yahtzeeBoxHolds50 || (box.name === "yahtzee" && points > 0),
  });
  return points + yahtzeeBonus + (earnsBonus ? rules.upperBonus : 0) + later;
}

/** Every legal action, best first. */
export function adviseForAverage({ rules, expected: values }: Tables, position: Position): Advice[] {
  const state = checkedCardState(rules, position);
  const { dice, rerollsLeft } = position;
  values.solveFrom(state);
  const scores = placements(rules, state.open, state.yahtzeeBoxHolds50, dice).map((placement) => ({
    action: { score: placement.box.name, points: placement.points },
    value: onGrid(remainingAfter(rules, values, state, placement)),
  }));
  const keeps = values
    .weighKeeps(state, rerollsLeft, rerollsLeft > 0 ? keepsFrom(dice) : [])
    .map(({ keep, remaining }) => ({ action: { keep: [...keep] }, value: onGrid(remaining) }));
  const actions = [...scores, ...keeps];
  const best = Math.max(...actions.map(({ value }) => value));
  const advice = actions.map(({ action, value }) => {
    const loss = best - value < TIE ? 0 : best - value;
    return { action, expectedRemaining: best - loss, loss };
  });
  // The sort is stable, so a tie goes to the action that rolls fewest dice.
  return advice.sort((a, b) => a.loss - b.loss);
}

export function isSameMove(action: Action, move: Move): boolean {
  if ("score" in action) return "score" in move && action.score === move.score;
  return "keep" in move && action.keep.join() === move.keep.toSorted().join();
}
