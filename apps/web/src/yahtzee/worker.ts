// Calls the core away from the page's own thread.
import {
  createSolver,
  positionOf,
  reviewGame,
  type Advice,
  type Game,
  type Review,
  formatRules,
  rulesOf,
  type Rules,
  type Solver,
} from "@reckoner/core-yahtzee";
import { expose } from "comlink";
import { bestCards } from "./best/best-cards.ts";
import { reviewText, type ReviewedText } from "./review/reviewed-text.ts";

let solver: Solver | undefined;
let onProgress: ((share: number) => void) | undefined;

/** A table is large, so only the last one used is kept. */
function solverFor(rules: Rules): Solver {
  if (!solver || formatRules(rulesOf(solver)) !== formatRules(rules))
    solver = createSolver(rules, { onProgress: (share) => onProgress?.(share) });
  return solver;
}

const jobs = {
  followProgress(listener: (share: number) => void): void {
    onProgress = listener;
  },
  advise(game: Game): Advice[] {
    const position = positionOf(game);
    return position ? solverFor(rulesOf(game)).advise(position) : [];
  },
  review: (game: Game): Review => reviewGame(game, solverFor(rulesOf(game))),
  reviewText: (text: string, rules: string): ReviewedText => reviewText(text, rules, solverFor),
  bestCards,
};

export type Jobs = typeof jobs;
expose(jobs);
