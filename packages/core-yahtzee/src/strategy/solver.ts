import { checkedStanding, type Position, type Standing } from "../game/position.ts";
import { keepsFrom } from "../rules/dice.ts";
import { UPPER_TARGET, rulesNamed, type BoxName, type Rules, type RulesName } from "../rules/rules.ts";
import { allBoxes, placements, type Placement } from "../rules/scoring.ts";
import { Table } from "./expected-values.ts";

/** Keep up to four dice and reroll the rest, or fill a box. `points` are those that go in the box itself. */
export type Action = { readonly keep: number[] } | { readonly score: BoxName; readonly points: number };

export interface Advice {
  readonly action: Action;
  /** The points still to come under optimal play: this turn's, the later turns', and any bonus not yet earned. */
  readonly expectedRemaining: number;
  /** How far that falls short of the best action's. */
  readonly loss: number;
}

export interface Solver {
  readonly rules: RulesName;
  /** The expected score of an empty card. Reading it for the first time builds the whole table. */
  readonly expectedScore: number;
  /** Every legal action, best first. It builds only the part of the table that is still ahead. */
  advise(position: Position): Advice[];
}

export interface SolverOptions {
  /** Hears the share done, from 0 to 1, whenever part of the table is being built. It must not use the solver. */
  readonly onProgress?: (share: number) => void;
}

/** An action this close to the best differs from it by rounding error alone, and is given the same value. */
const TIE = 1e-9;

/** Values are rounded to a multiple of 2^-32, so that the sums and differences in a review are exact. */
function onGrid(value: number): number {
  return Math.round(value * 2 ** 32) / 2 ** 32;
}

function remainingAfter(rules: Rules, table: Table, standing: Standing, placement: Placement): number {
  const { index, box, points, yahtzeeBonus } = placement;
  const upperSubtotal = standing.upperSubtotal + (box.section === "upper" ? points : 0);
  const earnsBonus = standing.upperSubtotal < UPPER_TARGET && upperSubtotal >= UPPER_TARGET;
  const later = table.remaining({
    open: standing.open ^ (1 << index),
    upperSubtotal,
    yahtzeeBoxHolds50: standing.yahtzeeBoxHolds50 || (box.name === "yahtzee" && points > 0),
  });
  return points + yahtzeeBonus + (earnsBonus ? rules.upperBonus : 0) + later;
}

function advise(rules: Rules, table: Table, position: Position): Advice[] {
  const standing = checkedStanding(rules, position);
  const { dice, rerollsLeft } = position;
  table.solveFrom(standing);
  const scores = placements(rules, standing.open, standing.yahtzeeBoxHolds50, dice).map((placement) => ({
    action: { score: placement.box.name, points: placement.points },
    value: onGrid(remainingAfter(rules, table, standing, placement)),
  }));
  const keeps = table
    .weighKeeps(standing, rerollsLeft, rerollsLeft > 0 ? keepsFrom(dice) : [])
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

/** A solver for the play that has the highest expected score. It keeps what it computes, so share one. */
export function createSolver(name: RulesName, { onProgress }: SolverOptions = {}): Solver {
  const rules = rulesNamed(name);
  const table = new Table(rules, onProgress);
  return {
    rules: name,
    get expectedScore() {
      return onGrid(table.remaining({ open: allBoxes(rules), upperSubtotal: 0, yahtzeeBoxHolds50: false }));
    },
    advise: (position) => advise(rules, table, position),
  };
}
