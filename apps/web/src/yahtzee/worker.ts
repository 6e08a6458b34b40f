import {
  createSolver,
  positionOf,
  reviewGame,
  scoreGames,
  type Advice,
  type BestCard,
  type Game,
  type InputWarning,
  type Review,
  type RulesName,
  type Solver,
} from "@reckoner/core-yahtzee";
import { expose } from "comlink";
import { attempt, type Outcome } from "../parts/outcome.ts";

let solver: Solver | undefined;
let onProgress: ((share: number) => void) | undefined;

/** A table is large, so only the last one used is kept. */
function solverFor(rules: RulesName): Solver {
  if (solver?.rules !== rules) solver = createSolver(rules, { onProgress: (share) => onProgress?.(share) });
  return solver;
}

const jobs = {
  followProgress(listener: (share: number) => void): void {
    onProgress = listener;
  },
  advise(game: Game): Advice[] {
    const position = positionOf(game);
    return position ? solverFor(game.rules).advise(position) : [];
  },
  review: (game: Game): Review => reviewGame(game, solverFor(game.rules)),
  bestCards: (text: string, rules: RulesName): Outcome<{ cards: BestCard[]; warnings: InputWarning[] }> =>
    attempt(() => {
      const warnings: InputWarning[] = [];
      return { cards: scoreGames(text, { rules, onWarning: (warning) => warnings.push(warning) }), warnings };
    }),
};

export type Jobs = typeof jobs;
expose(jobs);
