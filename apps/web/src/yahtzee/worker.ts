// Calls the core away from the page's own thread.
import {
  adviseToWin,
  applyMove,
  computerMove,
  createSolver,
  formatRules,
  positionOf,
  reviewGame,
  reviewMatch,
  rollDice,
  rulesOf,
  scorecardOf,
  stepMatch,
  winChances,
  type Advice,
  type ChanceOptions,
  type ChanceReport,
  type Contest,
  type Game,
  type Match,
  type MatchReview,
  type Odds,
  type Position,
  type Review,
  type Rules,
  type RulesFields,
  type Solver,
  type WinChances,
  type WinReport,
} from "@reckoner/core-yahtzee";
import { expose } from "comlink";
import { attempt, type Outcome } from "../parts/outcome.ts";
import { bestCards } from "./best/best-cards.ts";
import { computerToMove } from "./match/seats.ts";
import { reviewText, type ReviewedText } from "./review/reviewed-text.ts";

let solver: Solver | undefined;
let onProgress: ((share: number) => void) | undefined;

/** A table is large, so only the last one used is kept. */
function solverUnder(rules: Rules): Solver {
  if (!solver || formatRules(rulesOf(solver)) !== formatRules(rules))
    solver = createSolver(rules, { onProgress: (share) => onProgress?.(share) });
  return solver;
}

const solverFor = (fields: RulesFields): Solver => solverUnder(rulesOf(fields));

/** Extreme house rules can outgrow the memory that a table may take. The bar must then go. */
function withinLimit<Value>(work: () => Value): Outcome<Value> {
  const outcome = attempt(work);
  if (outcome.error) onProgress?.(1);
  return outcome;
}

/** Plays on until a person is to move, or the match is over. */
function playComputers(match: Match): Match {
  const strength = computerToMove(match)?.computer;
  if (!strength) return match;
  const step = (game: Game): Game =>
    positionOf(game)
      ? applyMove(game, computerMove(match, strength, solverFor(match)))
      : rollDice(game, Math.random);
  return playComputers(stepMatch(match, step));
}

const jobs = {
  followProgress(listener: (share: number) => void): void {
    onProgress = listener;
  },
  advise: (rules: RulesFields, position: Position): Advice[] => solverFor(rules).advise(position),
  adviseForTarget: (
    rules: RulesFields,
    position: Position,
    pointsNeeded: number,
    options?: ChanceOptions,
  ): Outcome<ChanceReport> =>
    withinLimit(() => solverFor(rules).reportOnTarget(position, pointsNeeded, options)),
  adviseToWin: (rules: RulesFields, contest: Contest): WinReport => adviseToWin(contest, solverFor(rules)),
  winChances: (match: Match): WinChances => winChances(match, solverFor(match)),
  odds: (game: Game): Outcome<Odds> =>
    withinLimit(() => solverFor(game).odds(positionOf(game) ?? scorecardOf(game))),
  playComputers,
  review: (game: Game): Review => reviewGame(game, solverFor(game)),
  reviewMatch: (match: Match): MatchReview => reviewMatch(match, solverFor(match)),
  reviewText: (text: string, rules: string): ReviewedText => reviewText(text, rules, solverUnder),
  bestCards,
};

export type Jobs = typeof jobs;
expose(jobs);
