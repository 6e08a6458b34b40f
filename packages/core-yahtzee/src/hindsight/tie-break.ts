// A card's weight is one whole number: its total, then a digit for each box in the card's order. Comparing weights
// therefore compares totals and breaks ties for the lexicographically greatest line, and weights add up box by box.
import { sumOf } from "../rules/dice.ts";
import type { PointsTable } from "./points-table.ts";

/** The kernel holds a card's weight below this. */
const WEIGHT_LIMIT = 2 ** 51;

export interface Weights {
  /** The weight of one point of the total. */
  readonly ofPoint: number;
  /** For each box, the weight of each figure that it can hold. */
  readonly ofFigure: readonly ReadonlyMap<number, number>[];
}

/** Under house rules with very high scores the last boxes get no digit. The total is then still the best. */
export function weightsFor({ rules, entries }: PointsTable): Weights {
  const figures = rules.boxes.map((_, box) =>
    [...new Set(entries.map((points) => points[box] ?? 0))].sort((a, b) => a - b),
  );
  const bonuses = rules.upperBonus + rules.yahtzeeBonus * (rules.boxes.length - 1);
  const totals = sumOf(figures.map((list) => list.at(-1) ?? 0)) + bonuses + 1;
  let ofPoint = 1;
  let digits = 0;
  for (const { length } of figures) {
    if (totals * ofPoint * length > WEIGHT_LIMIT) break;
    ofPoint *= length;
    digits++;
  }
  let place = ofPoint;
  const ofFigure = figures.map((list, box) => {
    place = box < digits ? place / list.length : 0;
    return new Map(list.map((points, rank) => [points, points * ofPoint + rank * place]));
  });
  return { ofPoint, ofFigure };
}
