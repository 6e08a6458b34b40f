// Computer players. They differ only in what they aim for: none sees a roll ahead, or errs on purpose.
import { InputError } from "@reckoner/text-io";
import { positionOf, scorecardOf } from "../game/game.ts";
import { checkStrength, playerToMove, rulesOfMatch, type Match, type Strength } from "../game/match.ts";
import type { Position } from "../game/position.ts";
import { sumOf } from "../rules/dice.ts";
import { adviseForAverage, type Action } from "../strategy/average-advice.ts";
import { adviseForAim, type Aim } from "../strategy/chance-advice.ts";
import { tablesOf, type Solver } from "../strategy/solver.ts";
import type { Tables } from "../strategy/tables.ts";
import type { Runner } from "./final-scores.ts";
import { aimToWin, runnerOf } from "./win-advice.ts";

type Style = (
  tables: Tables,
  position: Position,
  mover: Runner,
  rivals: readonly Runner[],
) => { action: Action }[];

/** The points, and for each box that is left open, what it would earn in a turn of its own. */
function pointsAndBoxes({ rules, graph, valueOf }: Tables): Aim {
  const alone = rules.boxes.map((_, box) =>
    valueOf(graph.cardOf({ open: 1 << box, upperSubtotal: rules.upperTarget, yahtzeeBoxHolds50: false })),
  );
  return (next, gain) => gain + sumOf(alone.filter((_, box) => graph.openOn(next) & (1 << box)));
}

const STYLES: Readonly<Record<Strength, Style>> = {
  beginner: (tables, position) => adviseForAim(tables, position, (_, gain) => gain),
  casual: (tables, position) => adviseForAim(tables, position, pointsAndBoxes(tables)),
  expert: adviseForAverage,
  champion: (tables, position, mover, rivals) =>
    adviseForAim(tables, position, aimToWin(tables, mover, rivals).aim),
};

/** What a computer of this strength does with the dice of the player to move. */
export function computerMove(match: Match, strength: Strength, solver: Solver): Action {
  const tables = tablesOf(solver, rulesOfMatch(match));
  checkStrength(strength);
  const seat = playerToMove(match) ?? -1;
  const runners = match.players.map(({ game }) => runnerOf(tables, scorecardOf(game)));
  const [mover, game] = [runners[seat], match.players[seat]?.game];
  if (!mover || !game) throw new InputError("the match is over");
  const position = positionOf(game);
  const [best] = position ? STYLES[strength](tables, position, mover, runners.toSpliced(seat, 1)) : [];
  if (!best) throw new InputError("the dice must be rolled first");
  return best.action;
}
