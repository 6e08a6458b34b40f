// The solver: the questions that can be asked under one set of rules, over tables that they all share.
import { InputError, checkOptions, shownValue } from "@reckoner/text-io";
import { checkedCardPosition, type CardPosition, type CardState, type Position } from "../game/position.ts";
import { cardStateOf, checkedScorecard, type Scorecard } from "../game/scorecard.ts";
import {
  formatRules,
  resolveRules,
  rulesFields,
  rulesOf,
  type RulesChoice,
  type RulesFields,
  isMapIndex,
} from "../rules/resolve-rules.ts";
import type { Rules } from "../rules/rules.ts";
import { allBoxes } from "../rules/scoring.ts";
import { adviseForAverage, onGrid, type Advice } from "./average-advice.ts";
import type { ChanceAdvice } from "./chance-advice.ts";
import { oddsOf, type Odds } from "./odds.ts";
import { Tables } from "./tables.ts";
import { adviseForTarget, type ChanceOptions, type ChanceReport } from "./target-advice.ts";

export type { Action, Advice } from "./average-advice.ts";

export interface Solver extends RulesFields {
  /** The expected score of an empty card. Reading it for the first time builds the whole table. */
  readonly expectedScore: number;
  /** Every legal action, best first. It builds only the part of the table that is still ahead. */
  advise(position: Position): Advice[];
  /** The points still to come on a card between turns, any bonus not yet earned among them. */
  expectedRemaining(card: CardPosition | Scorecard): number;
  /** Under play for the best average, the chance of each number of points to come, by index. By default, in a whole game. */
  distribution(position?: Position | CardPosition | Scorecard): number[];
  /** The same distribution, with the figures that sum it up. */
  odds(position?: Position | CardPosition | Scorecard): Odds;
  /** Every legal action, best first, with its exact greatest chance of at least so many more points. */
  adviseForTarget(position: Position, pointsNeeded: number): ChanceAdvice[];
  /** The same within about two seconds, which early in a game means an estimate; and why it departs from the average. */
  reportOnTarget(position: Position, pointsNeeded: number, options?: ChanceOptions): ChanceReport;
}

export interface SolverOptions {
  /** Hears the share done, from 0 to 1, whenever a table is being built. It can stop the work by throwing. */
  readonly onProgress?: (share: number) => void;
}

const tablesOfSolver = new WeakMap<Solver, Tables>();

/** The tables behind a solver, which must be for these rules if any are given. */
export function tablesOf(solver: Solver, rules?: Rules): Tables {
  const tables = tablesOfSolver.get(solver);
  if (!tables) throw new InputError(`the solver must come from createSolver, not be ${shownValue(solver)}`);
  tables.refuseIfBusy();
  if (rules) checkSameRules("match", rules, tables.rules);
  return tables;
}

function checkSameRules(what: string, given: Rules, solvers: Rules): void {
  if (given === solvers) return;
  const [its, ours] = [formatRules(given), formatRules(solvers)];
  if (its !== ours)
    throw new InputError(`this is a ${what} of ${its}, so it needs a solver for that, not for ${ours}`);
}

function stateBetweenTurns(rules: Rules, card: CardPosition | Scorecard): CardState {
  if (!("boxes" in Object(card))) return checkedCardPosition(rules, card as CardPosition);
  const checked = checkedScorecard(card as Scorecard);
  checkSameRules("card", rulesOf(checked), rules);
  return cardStateOf(checked);
}

/** A solver for a rule set. It keeps what it computes, so share one. */
export function createSolver(choice: RulesChoice, options: SolverOptions = {}): Solver {
  const rules = resolveRules(choice);
  if (!isMapIndex(options)) checkOptions("the solver's options", options, { onProgress: "function" });
  const tables = new Tables(rules, options.onProgress);
  const emptyCard = { open: allBoxes(rules), upperSubtotal: 0, yahtzeeBoxHolds50: false };

  function odds(position?: Position | CardPosition | Scorecard): Odds {
    const state = position === undefined ? emptyCard : stateBetweenTurns(rules, position);
    const hasDice = position !== undefined && (position as Partial<Position>).dice !== undefined;
    return oddsOf(tablesOf(solver), state, hasDice ? (position as Position) : undefined);
  }

  const solver: Solver = {
    ...rulesFields(rules),
    get expectedScore() {
      return onGrid(tables.expected.remaining(emptyCard));
    },
    advise: (position) => adviseForAverage(tables, position),
    expectedRemaining: (card) => onGrid(tables.expected.remaining(stateBetweenTurns(rules, card))),
    distribution: (position) => odds(position).chances,
    odds,
    adviseForTarget: (position, need) =>
      adviseForTarget(tablesOf(solver), position, need, { exact: true }).advice,
    reportOnTarget: (position, need, how = {}) => adviseForTarget(tablesOf(solver), position, need, how),
  };
  tablesOfSolver.set(solver, tables);
  return solver;
}
