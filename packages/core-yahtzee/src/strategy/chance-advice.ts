// Advice for an aim other than the average: the caller says what each end of the turn is worth, and every action is
// weighed by that. The best average decides ties.
import { checkedCardState, type CardState, type Position } from "../game/position.ts";
import { sumOf, type Dice } from "../rules/dice.ts";
import type { Box, BoxName } from "../rules/rules.ts";
import { placements } from "../rules/scoring.ts";
import { adviseForAverage, type Action } from "./average-advice.ts";
import type { Card, Outcome } from "./card-graph.ts";
import type { Tables } from "./tables.ts";

export interface ChanceAdvice {
  readonly action: Action;
  /** The greatest chance of success after this action. */
  readonly chance: number;
  /** The points still to come, were the rest of the game played for the best average. */
  readonly expectedRemaining: number;
}

/** What it is worth to end the turn on the card `next`, with `gain` more points. It is never negative. */
export type Aim = (next: Card, gain: number) => number;

/** Chances are kept in single precision. Two that differ by less than this share are the same. */
const TIE = 2e-6;

export function outcomeOf({ rules, graph }: Tables, state: CardState, dice: Dice, name: BoxName): Outcome {
  const placement = placements(rules, state.open, state.yahtzeeBoxHolds50, dice).find(
    ({ box }) => box.name === name,
  );
  if (!placement) throw new Error("an advised box is not legal");
  return graph.outcome(placement.box, placement.points, placement.yahtzeeBonus);
}

/** Readies the turn player for a card. Returns the value of each outcome. */
export function aimTurn({ graph, player }: Tables, card: Card, aim: Aim): number[] {
  const outcomes = graph.outcomesOn(card);
  // The aim may solve other cards, so all its answers are in before the turn is set up.
  const values = outcomes.list.map((outcome) => aim(graph.next(card, outcome), graph.gain(card, outcome)));
  player.startTurn(outcomes);
  values.forEach((value, outcome) => player.setValue(outcome, 0, value));
  return values;
}

/** Every legal action, best first. */
export function adviseForAim(tables: Tables, position: Position, aim: Aim): ChanceAdvice[] {
  const { rules, graph, player } = tables;
  const state = checkedCardState(rules, position);
  const card = graph.cardOf(state);
  const byAverage = adviseForAverage(tables, position);
  const chances = new Map<BoxName | Dice, number>();
  for (const { box, points, yahtzeeBonus } of placements(
    rules,
    state.open,
    state.yahtzeeBoxHolds50,
    position.dice,
  )) {
    const outcome = graph.outcome(box, points, yahtzeeBonus);
    chances.set(box.name, aim(graph.next(card, outcome), graph.gain(card, outcome)));
  }
  const keeps = byAverage.flatMap(({ action }) => ("keep" in action ? [action.keep] : []));
  if (keeps.length > 0) {
    aimTurn(tables, card, aim);
    player
      .weighKeeps(keeps, position.rerollsLeft)
      .forEach((chance, i) => chances.set(keeps[i] ?? [], chance));
  }
  const advice = byAverage.map(({ action, expectedRemaining }) => ({
    action,
    chance: chances.get("keep" in action ? action.keep : action.score) ?? 0,
    expectedRemaining,
  }));
  let leader = Infinity;
  for (const entry of advice.toSorted((a, b) => b.chance - a.chance)) {
    if (entry.chance < leader * (1 - TIE)) leader = entry.chance;
    entry.chance = leader;
  }
  return advice.sort((a, b) => b.chance - a.chance);
}

/** The same for an aim that is a chance, which rounding must not take past 1. */
export function adviseForChance(tables: Tables, position: Position, aim: Aim): ChanceAdvice[] {
  return adviseForAim(tables, position, aim).map((entry) => ({
    ...entry,
    chance: Math.min(1, entry.chance),
  }));
}

/** The box that a keep is for: the one in which points make up most of its value. */
function boxSought(tables: Tables, position: Position, aim: Aim, keep: Dice): Box | undefined {
  const { rules, graph, player } = tables;
  const card = graph.cardOf(checkedCardState(rules, position));
  const values = aimTurn(tables, card, aim);
  player.playFrom(keep, position.rerollsLeft);
  const shares = new Map<Box, number>();
  graph.outcomesOn(card).list.forEach(({ box, points }, outcome) => {
    const share = player.chanceOf(outcome, 0) * (values[outcome] ?? 0);
    if (points > 0 && share > 0) shares.set(box, (shares.get(box) ?? 0) + share);
  });
  // Chance takes what fails elsewhere, so it is the aim only if it outweighs all the other boxes together.
  const half = sumOf([...shares.values()]) / 2;
  const aims = [...shares].filter(([box, share]) => box.name !== "chance" || share > half);
  return aims.sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** What the best action is after, as in "go for the large straight". It is null if that is also best for the average. */
export function describePlan(
  tables: Tables,
  position: Position,
  aim: Aim,
  advice: readonly ChanceAdvice[],
): string | null {
  const [best] = advice;
  if (!best || advice.every(({ expectedRemaining }) => expectedRemaining <= best.expectedRemaining))
    return null;
  const { action } = best;
  const box =
    "keep" in action
      ? boxSought(tables, position, aim, action.keep)
      : tables.rules.boxes.find(({ name }) => name === action.score);
  if (!box) return "roll on";
  const label = box.label.toLowerCase();
  const name = typeof box.pays === "number" ? `the ${label}` : label;
  if ("keep" in action) return `go for ${name}`;
  return action.points > 0 ? `take the ${action.points} in ${label}` : `give up ${name}`;
}
