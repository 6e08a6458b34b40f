// The odds of a game under play for the best average: the distribution of its score, and the figures read from that.
import type { CardState, Position } from "../game/position.ts";
import { adviseForAverage } from "./average-advice.ts";
import { outcomeOf } from "./chance-advice.ts";
import { spreadFrom, type FirstMove, type Spread } from "./distribution.ts";
import type { Tables } from "./tables.ts";

/** Every figure but the last two counts only the points still to come. */
export interface Odds {
  /** The chance of each number of points, by index. */
  readonly chances: number[];
  /** The chance of at least each number of points, by index. Past the end it is 0. */
  readonly atLeast: number[];
  readonly mean: number;
  readonly standardDeviation: number;
  readonly median: number;
  readonly mode: number;
  /** For 1, 5, 10, 25, 50, 75, 90, 95 and 99 percent: the fewest points that so many games do not pass. */
  readonly percentiles: { readonly percent: number; readonly points: number }[];
  /** The chance that the card ends with the upper bonus, or null if the rules have none. */
  readonly upperBonus: number | null;
  /** The chance that it ends with points in the Yahtzee box, or null if there is no such box. */
  readonly yahtzee: number | null;
}

const PERCENTS = [1, 5, 10, 25, 50, 75, 90, 95, 99];
/** A sum of chances that is this close to a percentile has reached it. */
const ROUNDING = 1e-12;

function firstMove(tables: Tables, state: CardState, position?: Position): FirstMove {
  const [best] = position ? adviseForAverage(tables, position) : [];
  if (!position || !best) return { keep: [], rolls: tables.rules.rerolls + 1 };
  if ("keep" in best.action) return { keep: best.action.keep, rolls: position.rerollsLeft };
  return { outcome: outcomeOf(tables, state, position.dice, best.action.score) };
}

function spreadOf(tables: Tables, state: CardState, position?: Position): Spread {
  const move = firstMove(tables, state, position);
  if (state.open === 0) return { chances: Float64Array.of(1), upperBonus: 0, yahtzee: 0 };
  tables.expected.solveFrom(state);
  return spreadFrom(tables, tables.graph.cardOf(state), move);
}

/** From a card between turns, or from a position on that card. */
export function oddsOf(tables: Tables, state: CardState, position?: Position): Odds {
  const { rules } = tables;
  const spread = spreadOf(tables, state, position);
  const chances = Array.from(spread.chances);
  const atLeast = [...chances];
  for (let points = chances.length - 1, sum = 0; points >= 0; points--) {
    atLeast[points] = Math.min(1, (sum += chances[points] ?? 0));
  }
  const meanOf = (figure: (points: number) => number): number =>
    chances.reduce((sum, chance, points) => sum + chance * figure(points), 0);
  const percentile = (percent: number): number =>
    chances.findIndex((_, points) => (atLeast[points + 1] ?? 0) <= 1 - percent / 100 + ROUNDING);
  const mean = meanOf((points) => points);
  const hasYahtzeeBox = rules.boxes.some(({ name }) => name === "yahtzee");
  return {
    chances,
    atLeast,
    mean,
    standardDeviation: Math.sqrt(meanOf((points) => (points - mean) ** 2)),
    median: percentile(50),
    mode: chances.indexOf(Math.max(...chances)),
    percentiles: PERCENTS.map((percent) => ({ percent, points: percentile(percent) })),
    upperBonus:
      rules.upperBonus === 0 ? null : state.upperSubtotal >= rules.upperTarget ? 1 : spread.upperBonus,
    yahtzee: !hasYahtzeeBox ? null : state.yahtzeeBoxHolds50 ? 1 : spread.yahtzee,
  };
}
