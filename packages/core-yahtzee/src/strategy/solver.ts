// Advice for the best average: every action of a position, weighed against the table of expected values.
import { InputError, checkOptions } from "@reckoner/text-io";
import {
  checkedCardPosition,
  checkedCardState,
  type CardPosition,
  type CardState,
  type Position,
} from "../game/position.ts";
import { cardStateOf, checkedScorecard, type Scorecard } from "../game/scorecard.ts";
import { keepsFrom } from "../rules/dice.ts";
import {
  resolveRules,
  rulesFields,
  rulesOf,
  formatRules,
  type RulesChoice,
  type RulesFields,
} from "../rules/resolve-rules.ts";
import type { BoxName, Rules } from "../rules/rules.ts";
import { allBoxes, placements, type Placement } from "../rules/scoring.ts";
import { ExpectedValues } from "./expected-values.ts";

/** Keep up to four dice and reroll the rest, or fill a box. `points` are those that go in the box itself. */
export type Action = { readonly keep: number[] } | { readonly score: BoxName; readonly points: number };

export interface Advice {
  readonly action: Action;
  /** The points still to come under optimal play: this turn's, the later turns', and any bonus not yet earned. */
  readonly expectedRemaining: number;
  /** How far that falls short of the best action's. */
  readonly loss: number;
}

export interface Solver extends RulesFields {
  /** The expected score of an empty card. Reading it for the first time builds the whole table. */
  readonly expectedScore: number;
  /** Every legal action, best first. It builds only the part of the table that is still ahead. */
  advise(position: Position): Advice[];
  /** The points still to come on a card between turns, any bonus not yet earned among them. */
  expectedRemaining(card: CardPosition | Scorecard): number;
}

export interface SolverOptions {
  /** Hears the share done, from 0 to 1, whenever part of the table is being built. */
  readonly onProgress?: (share: number) => void;
}

/** An action this close to the best differs from it by rounding error alone, and is given the same value. */
const TIE = 1e-9;

/** Values are rounded to a multiple of 2^-32, so that the sums and differences in a review are exact. */
function onGrid(value: number): number {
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

function advise(rules: Rules, values: ExpectedValues, position: Position): Advice[] {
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

function stateBetweenTurns(rules: Rules, card: CardPosition | Scorecard): CardState {
  if (!("boxes" in Object(card))) return checkedCardPosition(rules, card as CardPosition);
  const checked = checkedScorecard(card as Scorecard);
  const [its, ours] = [formatRules(rulesOf(checked)), formatRules(rules)];
  if (its === ours) return cardStateOf(checked);
  throw new InputError(`this is a card of ${its}, so it needs a solver for that, not for ${ours}`);
}

/** A solver for the play that has the highest expected score. It keeps what it computes, so share one. */
export function createSolver(choice: RulesChoice, options: SolverOptions = {}): Solver {
  const rules = resolveRules(choice);
  checkOptions("the solver's options", options, { onProgress: "function" });
  const values = new ExpectedValues(rules, options.onProgress);
  return {
    ...rulesFields(rules),
    get expectedScore() {
      return onGrid(values.remaining({ open: allBoxes(rules), upperSubtotal: 0, yahtzeeBoxHolds50: false }));
    },
    advise: (position) => advise(rules, values, position),
    expectedRemaining: (card) => onGrid(values.remaining(stateBetweenTurns(rules, card))),
  };
}
