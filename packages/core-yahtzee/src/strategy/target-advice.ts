// Advice for the greatest chance of reaching a score: exact, or estimated where that would take long.
import { InputError, checkOptions, shownValue } from "@reckoner/text-io";
import { checkedCardState, type Position } from "../game/position.ts";
import { sumOf } from "../rules/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { possiblePoints, type BoxSet } from "../rules/scoring.ts";
import type { Card } from "./card-graph.ts";
import { adviseForChance, describePlan, type Aim, type ChanceAdvice } from "./chance-advice.ts";
import type { Tables } from "./tables.ts";

export interface ChanceReport {
  /** If not, the chances are estimates. */
  readonly exact: boolean;
  /** Every legal action, best first. */
  readonly advice: ChanceAdvice[];
  /** Why the best action is not the one with the best average, in a line. It is null if they are the same. */
  readonly reason: string | null;
}

export interface ChanceOptions {
  /** Work out the exact chances, where there are any, however long it takes. */
  readonly exact?: boolean | undefined;
}

/** What it takes to succeed: so many more points, or one fewer for the share `shortByOne` of a success. */
export interface Target {
  readonly need: number;
  readonly shortByOne: number;
}

/** About a second and a half of work, in rows of the kernel times rolls in a turn. */
const QUICK_WORK = 1_000_000;

function checkNeed(pointsNeeded: number): void {
  if (Number.isInteger(pointsNeeded)) return;
  throw new InputError(`pointsNeeded must be a whole number, not ${shownValue(pointsNeeded)}`);
}

/** No play on these boxes scores more. */
function mostPoints(rules: Rules, open: BoxSet): number {
  const boxes = rules.boxes.filter((_, index) => open & (1 << index));
  return rules.upperBonus + sumOf(boxes.map((box) => Math.max(...possiblePoints(box)) + rules.yahtzeeBonus));
}

/** With `isQuick`, the aim is an estimate if the exact one is far from worked out. */
export function aimAtTarget(
  tables: Tables,
  card: Card,
  { need, shortByOne }: Target,
  isQuick: boolean,
): { readonly aim: Aim; readonly exact: boolean } {
  const { rules, graph } = tables;
  if (need - 1 > mostPoints(rules, graph.openOn(card))) return { aim: () => 0, exact: true };
  const table = tables.exactChances(shortByOne);
  if (table.solveFrom(card, need, isQuick ? QUICK_WORK / (rules.rerolls + 1) : Infinity)) {
    return { aim: (next, gain) => table.curveOf(next)(need - gain), exact: true };
  }
  const coarse = tables.coarseChances;
  return { aim: (next, gain) => coarse.curveOf(next)(need - shortByOne - gain), exact: false };
}

export function adviseForTarget(
  tables: Tables,
  position: Position,
  need: number,
  options: ChanceOptions,
): ChanceReport {
  const card = tables.graph.cardOf(checkedCardState(tables.rules, position));
  checkNeed(need);
  checkOptions("the options", options, { exact: "boolean" });
  const { aim, exact } = aimAtTarget(tables, card, { need, shortByOne: 0 }, !options.exact);
  const advice = adviseForChance(tables, position, aim);
  const plan = describePlan(tables, position, aim, advice);
  return { exact, advice, reason: plan && `you need ${need} more, so ${plan}` };
}
