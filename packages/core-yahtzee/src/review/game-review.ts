// The review of one player's game: what each roll brought, and what each move cost.
import { InputError, shownValue } from "@reckoner/text-io";
import {
  applyMove,
  enterDice,
  isOver,
  newGame,
  positionOf,
  rulesOfGame,
  scorecardOf,
  type Game,
  type Move,
  type Turn,
} from "../game/game.ts";
import { enterScore } from "../game/score-entry.ts";
import type { Scorecard } from "../game/scorecard.ts";
import { bestCard, type BestCard } from "../hindsight/best-card.ts";
import { sumOf, type Dice } from "../rules/dice.ts";
import { formatRules, rulesOf } from "../rules/resolve-rules.ts";
import { isSameMove } from "../strategy/average-advice.ts";
import { createSolver, type Action, type Solver } from "../strategy/solver.ts";

/** A roll, and the choice made from it. */
export interface Decision {
  /** From 1. */
  readonly turn: number;
  /** From 1. */
  readonly roll: number;
  readonly dice: Dice;
  /** How far the roll moved the expected final score. */
  readonly luck: number;
  /** Null for the last roll of a game in progress, if no move has followed it. */
  readonly played: Action | null;
  /** The best action. It is the one played, if none is better. */
  readonly best: Action;
  /** The expected points that the move gave away. */
  readonly cost: number;
}

export interface TurnReview {
  readonly decisions: readonly Decision[];
  readonly luck: number;
  readonly mistakes: number;
  /** The expected final score after the turn. */
  readonly expectedScore: number;
  /** Only for a turn without dice: its box and points. It has no decisions, and all that it changed counts as luck. */
  readonly scored?: Action;
}

/** `finalScore` is exactly `expectedScore + luck - mistakes`. */
export interface Review {
  readonly finished: boolean;
  /** The expected score of optimal play, before the first roll. */
  readonly expectedScore: number;
  readonly luck: number;
  readonly mistakes: number;
  /** For a game in progress, the final score that optimal play can now expect. */
  readonly finalScore: number;
  readonly turns: readonly TurnReview[];
  /** The decisions that cost anything, the worst first. */
  readonly worst: readonly Decision[];
  readonly card: Scorecard;
  /** The best card for the same final rolls, or null for a game in progress or with a turn without dice. */
  readonly hindsight: BestCard | null;
}

/** Weighs every roll and every move of a game, finished or not. Pass a solver to reuse its table. */
export function reviewGame(game: Game, solver: Solver = createSolver(rulesOf(game))): Review {
  const rules = rulesOfGame(game);
  if (typeof (solver as Partial<Solver> | null)?.advise !== "function") {
    throw new InputError(`the solver must come from createSolver, not be ${shownValue(solver)}`);
  }
  const [its, solvers] = [formatRules(rules), formatRules(rulesOf(solver))];
  if (its !== solvers)
    throw new InputError(`this is a game of ${its}, so it needs a solver for that, not for ${solvers}`);
  const { expectedScore } = solver;
  let replayed = newGame(rules);
  let expected = expectedScore;

  function weigh(dice: Dice, move: Move | undefined): Omit<Decision, "turn" | "roll"> {
    const rolled = enterDice(replayed, dice);
    replayed = move ? applyMove(rolled, move) : rolled;
    const position = positionOf(rolled);
    const ranked = position ? solver.advise(position) : [];
    const [best] = ranked;
    const chosen = move ? ranked.find(({ action }) => isSameMove(action, move)) : best;
    if (!best || !chosen) throw new Error("a legal move is missing from the advice");
    const cost = chosen.loss;
    const before = expected;
    expected = scorecardOf(rolled).total + chosen.expectedRemaining;
    const played = move ? chosen.action : null;
    return { dice, luck: expected + cost - before, played, best: (cost > 0 ? best : chosen).action, cost };
  }

  function weighScore({ box, points, yahtzeeBonus }: NonNullable<Turn["filled"]>): TurnReview {
    replayed = enterScore(replayed, box, points, yahtzeeBonus);
    const card = scorecardOf(replayed);
    const before = expected;
    expected = card.total + solver.expectedRemaining(card);
    return {
      decisions: [],
      luck: expected - before,
      mistakes: 0,
      expectedScore: expected,
      scored: { score: box, points },
    };
  }

  const turns = game.turns.map(({ rolls, keeps, filled }, turn): TurnReview => {
    if (filled && rolls.length === 0) return weighScore(filled);
    const moves: Move[] = [...keeps.map((keep) => ({ keep })), ...(filled ? [{ score: filled.box }] : [])];
    const decisions = rolls.map((dice, roll) => ({
      turn: turn + 1,
      roll: roll + 1,
      ...weigh(dice, moves[roll]),
    }));
    return {
      decisions,
      luck: sumOf(decisions.map(({ luck }) => luck)),
      mistakes: sumOf(decisions.map(({ cost }) => cost)),
      expectedScore: expected,
    };
  });
  const finished = isOver(replayed);
  const finalRolls = game.turns.flatMap(({ rolls }) => rolls.slice(-1));
  return {
    finished,
    expectedScore,
    luck: sumOf(turns.map(({ luck }) => luck)),
    mistakes: sumOf(turns.map(({ mistakes }) => mistakes)),
    finalScore: expected,
    turns,
    worst: turns
      .flatMap(({ decisions }) => decisions.filter(({ cost }) => cost > 0))
      .sort((a, b) => b.cost - a.cost),
    card: scorecardOf(replayed),
    hindsight: finished && finalRolls.length === turns.length ? bestCard(finalRolls, { rules }) : null,
  };
}
