// What the reviews of several games say together: the cost of mistakes a game, its trend, and the kinds that cost most.
import type { Decision, Review } from "./game-review.ts";
import { sumOf, without, type Dice } from "../rules/dice.ts";
import type { Action } from "../strategy/solver.ts";

export type MistakeKind =
  | "scored-too-soon"
  | "rerolled-a-score"
  | "spent-chance"
  | "wrong-zero"
  | "wrong-box"
  | "missed-straight"
  | "chased-straight"
  | "kept-too-many"
  | "kept-too-few"
  | "wrong-dice";

export interface MistakesOfKind {
  readonly kind: MistakeKind;
  /** The kind in a player's words. */
  readonly label: string;
  readonly count: number;
  /** In all the games together. */
  readonly cost: number;
}

/** How one game went for a player. */
export interface GameResult {
  /** Its place in the record, from 1. */
  readonly game: number;
  readonly finished: boolean;
  readonly total: number;
  readonly luck: number;
  readonly mistakes: number;
}

export interface NumberedReview {
  /** The game's place in the record, from 1. */
  readonly game: number;
  readonly review: Review;
}

export interface PlayerSummary {
  readonly name: string;
  readonly results: readonly GameResult[];
  /** How many games the figures below are taken over. */
  readonly games: number;
  readonly mistakesPerGame: number;
  /** How much more the mistakes cost with each game, by a least-squares line. Null for fewer than two games. */
  readonly trend: number | null;
  /** The costliest first. */
  readonly kinds: readonly MistakesOfKind[];
}

const LABELS: Readonly<Record<MistakeKind, string>> = {
  "scored-too-soon": "filled a box with a reroll worth taking",
  "rerolled-a-score": "rerolled dice worth scoring",
  "spent-chance": "used chance too soon",
  "wrong-zero": "put a zero in the wrong box",
  "wrong-box": "chose the wrong box",
  "missed-straight": "passed up a straight",
  "chased-straight": "chased a straight",
  "kept-too-many": "kept too many dice",
  "kept-too-few": "kept too few dice",
  "wrong-dice": "kept the wrong dice",
};

/** Three or more different faces that a run of five can hold. */
function isForStraight(keep: Dice): boolean {
  return keep.length >= 3 && new Set(keep).size === keep.length && !(keep.includes(1) && keep.includes(6));
}

function kindOf(played: Action, best: Action): MistakeKind {
  if ("score" in played) {
    if ("keep" in best) return "scored-too-soon";
    if (played.score === "chance") return "spent-chance";
    return played.points === 0 ? "wrong-zero" : "wrong-box";
  }
  if ("score" in best) return "rerolled-a-score";
  if (isForStraight(best.keep) !== isForStraight(played.keep)) {
    return isForStraight(best.keep) ? "missed-straight" : "chased-straight";
  }
  if (without(played.keep, best.keep)) return "kept-too-many";
  return without(best.keep, played.keep) ? "kept-too-few" : "wrong-dice";
}

function kindsIn(mistakes: readonly Decision[]): MistakesOfKind[] {
  const kinds = new Map<MistakeKind, MistakesOfKind>();
  for (const { played, best, cost } of mistakes) {
    const kind = kindOf(played ?? best, best);
    const sofar = kinds.get(kind) ?? { count: 0, cost: 0 };
    kinds.set(kind, { kind, label: LABELS[kind], count: sofar.count + 1, cost: sofar.cost + cost });
  }
  return [...kinds.values()].sort((a, b) => b.cost - a.cost);
}

function slopeOf(values: readonly number[]): number | null {
  if (values.length < 2) return null;
  const offset = (index: number): number => index - (values.length - 1) / 2;
  return (
    sumOf(values.map((value, index) => offset(index) * value)) /
    sumOf(values.map((_, index) => offset(index) ** 2))
  );
}

/**
 * The games that can be compared. One without dice has no move to weigh, and one that is not over has had less room
 * for mistakes, so it counts only where no game is over.
 */
function comparable(reviews: readonly Review[]): readonly Review[] {
  const weighed = reviews.filter(({ turns }) =>
    turns.some(({ decisions }) => decisions.some(({ played }) => played)),
  );
  const whole = weighed.filter(({ finished }) => finished);
  return whole.length > 0 ? whole : weighed;
}

/** Sums up one player's reviews, given in the order of play. */
export function summarize(name: string, played: readonly NumberedReview[]): PlayerSummary {
  const counted = comparable(played.map(({ review }) => review));
  const costs = counted.map(({ mistakes }) => mistakes);
  return {
    name,
    results: played.map(({ game, review: { finished, card, luck, mistakes } }) => ({
      game,
      finished,
      total: card.total,
      luck,
      mistakes,
    })),
    games: costs.length,
    mistakesPerGame: sumOf(costs) / Math.max(costs.length, 1),
    trend: slopeOf(costs),
    kinds: kindsIn(counted.flatMap(({ worst }) => worst)),
  };
}
