// The review of all that a record holds: each player's part in each game, each match, and each player's games as a whole.
import { InputError, checkOptions, shownValue } from "@reckoner/text-io";
import { rulesOfMatch, type Match } from "../game/match.ts";
import { reviewMatch, type MatchReview } from "../rivals/match-review.ts";
import type { Rules } from "../rules/rules.ts";
import { formatRules } from "../rules/resolve-rules.ts";
import { createSolver, type Solver } from "../strategy/solver.ts";
import { reviewGame, type Review } from "./game-review.ts";
import { summarize, type NumberedReview, type PlayerSummary } from "./summary.ts";

/** One game of a record. */
export interface ReviewedGame {
  /** Each player's moves, weighed by the points that they cost. */
  readonly reviews: readonly { readonly name: string; readonly review: Review }[];
  /** The moves weighed by the chance to win, or null for a lone player. */
  readonly match: MatchReview | null;
}

export interface RecordReview {
  readonly games: readonly ReviewedGame[];
  /** One for each player. Names that differ only in letter case are one player's. */
  readonly summaries: readonly PlayerSummary[];
}

export interface RecordReviewOptions {
  /** Gives the solver for some rules, so that a caller can keep it or follow its progress. It is asked once for each. */
  readonly solverFor?: ((rules: Rules) => Solver) | undefined;
}

function reviewOne(game: Match, solver: Solver): ReviewedGame {
  return {
    reviews: game.players.map(({ name, game }) => ({ name, review: reviewGame(game, solver) })),
    match: game.players.length > 1 ? reviewMatch(game, solver) : null,
  };
}

/** A table is large, so the games are taken rule set by rule set, and one solver is held at a time. */
function reviewAll(games: readonly Match[], solverFor: (rules: Rules) => Solver): ReviewedGame[] {
  const reviewed: ReviewedGame[] = [];
  const keys = games.map((game) => formatRules(rulesOfMatch(game)));
  for (const key of new Set(keys)) {
    let solver: Solver | undefined;
    for (const [index, game] of games.entries()) {
      if (keys[index] !== key) continue;
      solver ??= solverFor(rulesOfMatch(game));
      reviewed[index] = reviewOne(game, solver);
    }
  }
  return reviewed;
}

function summariesOf(games: readonly ReviewedGame[]): PlayerSummary[] {
  const players = new Map<string, { name: string; played: NumberedReview[] }>();
  for (const [index, { reviews }] of games.entries()) {
    for (const { name, review } of reviews) {
      const player = players.get(name.toLowerCase()) ?? { name, played: [] };
      players.set(name.toLowerCase(), player);
      player.played.push({ game: index + 1, review });
    }
  }
  return [...players.values()].map(({ name, played }) => summarize(name, played));
}

/** Reviews the games that `parseRecord` gives, or any matches, and sums them up for each player. */
export function reviewRecord(games: readonly Match[], options: RecordReviewOptions = {}): RecordReview {
  const given: unknown = games;
  if (!Array.isArray(given)) {
    throw new InputError(`the games must be a list, as parseRecord gives, not ${shownValue(given)}`);
  }
  checkOptions("the options", options, { solverFor: "function" });
  const reviewed = reviewAll(games, options.solverFor ?? createSolver);
  return { games: reviewed, summaries: summariesOf(reviewed) };
}
