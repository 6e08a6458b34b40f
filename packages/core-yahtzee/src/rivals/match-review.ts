// The review of a match: the chances to win after each turn, and what each move gave away of them.
import {
  enterDice,
  applyMove,
  positionOf,
  scorecardOf,
  newGame,
  type Game,
  type Move,
  type Turn,
} from "../game/game.ts";
import { playerToMove, rulesOfMatch, turnsInOrder, type Match } from "../game/match.ts";
import { enterScore } from "../game/score-entry.ts";
import type { Scorecard } from "../game/scorecard.ts";
import type { Dice } from "../rules/dice.ts";
import { isSameMove, type Action } from "../strategy/average-advice.ts";
import { adviseForChance, type Aim } from "../strategy/chance-advice.ts";
import { createSolver, tablesOf, type Solver } from "../strategy/solver.ts";
import type { Tables } from "../strategy/tables.ts";
import { aimToWin, runnerOf, winChances } from "./win-advice.ts";

/** A move that gave away some of the chance to win. */
export interface MatchDecision {
  /** The player's index. */
  readonly seat: number;
  /** From 1. */
  readonly turn: number;
  readonly roll: number;
  readonly dice: Dice;
  readonly played: Action;
  readonly best: Action;
  readonly cost: number;
  /** If not, the cost is an estimate. */
  readonly exact: boolean;
}

export interface MatchTurn {
  readonly seat: number;
  /** From 1. */
  readonly turn: number;
  /** Null for a turn in progress. */
  readonly filled: NonNullable<Turn["filled"]> | null;
  /** The player's total, and everyone's chance to win, after the turn. */
  readonly total: number;
  readonly chances: number[];
  readonly exact: boolean;
}

export interface MatchReview {
  readonly finished: boolean;
  /** `lost` is the sum of the costs of the player's moves. */
  readonly players: { readonly name: string; readonly card: Scorecard; readonly lost: number }[];
  /** Everyone's chance before the first roll. */
  readonly start: number[];
  /** In the order of play. */
  readonly turns: MatchTurn[];
  /** The worst first. A turn without dice has no moves to weigh. */
  readonly worst: MatchDecision[];
  /** What the estimates take for granted, or null if there are none. */
  readonly assumes: string | null;
}

type Loss = Pick<MatchDecision, "roll" | "dice" | "played" | "best" | "cost">;

/** Plays a turn that has dice again, and weighs its moves. */
function replay(tables: Tables, before: Game, { rolls, keeps, filled }: Turn, aim: Aim): [Game, Loss[]] {
  const moves: Move[] = [...keeps.map((keep) => ({ keep })), ...(filled ? [{ score: filled.box }] : [])];
  let game = before;
  const losses = rolls.flatMap((dice, roll): Loss[] => {
    game = enterDice(game, dice);
    const [position, move] = [positionOf(game), moves[roll]];
    if (!position || !move) return [];
    game = applyMove(game, move);
    const advice = adviseForChance(tables, position, aim);
    const [best, chosen] = [advice[0], advice.find(({ action }) => isSameMove(action, move))];
    if (!best || !chosen || chosen.chance === best.chance) return [];
    return [
      {
        roll: roll + 1,
        dice: [...dice],
        played: chosen.action,
        best: best.action,
        cost: best.chance - chosen.chance,
      },
    ];
  });
  return [game, losses];
}

/** Weighs every move of a match, finished or not, by the chance to win. Pass a solver to reuse its tables. */
export function reviewMatch(match: Match, solver: Solver = createSolver(rulesOfMatch(match))): MatchReview {
  const rules = rulesOfMatch(match);
  const tables = tablesOf(solver, rules);
  const players = match.players.map(({ name }) => ({ name, game: newGame(rules) }));
  const start = winChances({ ...match, players }, solver);
  const worst: MatchDecision[] = [];
  const turns = turnsInOrder(match).flatMap(({ seat, turn }): MatchTurn[] => {
    const runners = players.map(({ game }) => runnerOf(tables, scorecardOf(game)));
    const [player, mover, played] = [players[seat], runners[seat], match.players[seat]?.game.turns[turn]];
    if (!player || !mover || !played) return [];
    const { rolls, filled } = played;
    if (filled && rolls.length === 0) {
      player.game = enterScore(player.game, filled.box, filled.points, filled.yahtzeeBonus);
    } else {
      const { aim, exact } = aimToWin(tables, mover, runners.toSpliced(seat, 1));
      const [game, losses] = replay(tables, player.game, played, aim);
      player.game = game;
      worst.push(...losses.map((loss) => ({ seat, turn: turn + 1, ...loss, exact })));
    }
    const { chances, exact } = winChances({ ...match, players }, solver);
    const { total } = scorecardOf(player.game);
    return [
      { seat, turn: turn + 1, filled: player.game.turns.at(-1)?.filled ?? null, total, chances, exact },
    ];
  });
  return {
    finished: playerToMove(match) === null,
    players: players.map(({ name, game }, seat) => ({
      name,
      card: scorecardOf(game),
      lost: worst.reduce((sum, move) => (move.seat === seat ? sum + move.cost : sum), 0),
    })),
    start: start.chances,
    turns,
    worst: worst.sort((a, b) => b.cost - a.cost),
    assumes: start.assumes,
  };
}
