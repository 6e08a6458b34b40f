// What the reviews of several games say together: the cost of mistakes a game, its trend, and the kinds that cost most.
import { InputError } from "@reckoner/text-io";
import type { Decision, Review } from "./review.ts";
import { sumOf, without, type Dice } from "./rules/dice.ts";
import type { Action } from "./strategy/solver.ts";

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

export interface ReviewSummary {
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

/** Sums up one player's reviews, given in the order of play. A game in which no move can be weighed is left out. */
export function summarizeReviews(reviews: readonly Review[]): ReviewSummary {
  const given: unknown = reviews;
  const isReview = (review: Partial<Review> | null): boolean =>
    Array.isArray(review?.worst) && Array.isArray(review.turns);
  if (!Array.isArray(given) || !given.every(isReview)) {
    throw new InputError("the reviews must be a list of what reviewGame returns");
  }
  const weighed = reviews.filter(({ turns }) =>
    turns.some(({ decisions }) => decisions.some(({ played }) => played)),
  );
  const costs = weighed.map(({ mistakes }) => mistakes);
  return {
    games: costs.length,
    mistakesPerGame: sumOf(costs) / Math.max(costs.length, 1),
    trend: slopeOf(costs),
    kinds: kindsIn(weighed.flatMap(({ worst }) => worst)),
  };
}
