// A game as plain data, and the steps that take it from one roll or move to the next.
import { InputError, checkType, plural } from "@reckoner/text-io";
import { boxNamed } from "../rules/box-names.ts";
import {
  DICE_IN_ROLL,
  checkDice,
  checkRoll,
  keepsFrom,
  randomDie,
  without,
  type Dice,
} from "../rules/dice.ts";
import {
  resolveRules,
  rulesFields,
  rulesOf,
  type RulesChoice,
  type RulesFields,
} from "../rules/resolve-rules.ts";
import type { Box, BoxName, Rules } from "../rules/rules.ts";
import { placements, type Placement } from "../rules/scoring.ts";
import { checkedCardState, type Position } from "./position.ts";
import { addUp, positionOn, type Scorecard } from "./scorecard.ts";

export interface Turn {
  /** All five dice, after each roll so far. There are none if only the score is known. */
  readonly rolls: readonly Dice[];
  /** The dice kept from each roll, in rising order. */
  readonly keeps: readonly Dice[];
  /** How the turn ended. It is absent from a turn in progress. */
  readonly filled?: { readonly box: BoxName; readonly points: number; readonly yahtzeeBonus: number };
}

/** A game is plain data, and is never changed: each step returns a new one. */
export interface Game extends RulesFields {
  readonly turns: readonly Turn[];
}

/** Keep up to four dice, to reroll the rest, or fill a box. */
export type Move = { readonly keep: Dice } | { readonly score: string };

export type LegalMove =
  | { readonly keep: Dice }
  | { readonly score: BoxName; readonly points: number; readonly yahtzeeBonus: number };

export function newGame(rules: RulesChoice): Game {
  return { ...rulesFields(resolveRules(rules)), turns: [] };
}

function isTurn(turn: Partial<Turn> | null): boolean {
  const isDiceList = (list: unknown): boolean => Array.isArray(list) && list.every(Array.isArray);
  return (
    isDiceList(turn?.rolls) &&
    isDiceList(turn?.keeps) &&
    (!turn?.filled || typeof turn.filled.points === "number")
  );
}

/** The rules of something that must have the shape of a game. */
export function rulesOfGame(game: Game): Rules {
  const rules = rulesOf(game);
  const turns: unknown = game.turns;
  if (Array.isArray(turns) && turns.every(isTurn)) return rules;
  throw new InputError(
    "the game's turns must be a list of { rolls, keeps }; make a game with newGame or parseGame",
  );
}

function turnInProgress({ turns }: Game): Turn | undefined {
  const last = turns.at(-1);
  return last?.filled ? undefined : last;
}

function withLastTurn(game: Game, turn: Turn): Game {
  return { ...game, turns: game.turns.with(-1, turn) };
}

export function isOver(game: Game): boolean {
  return rulesOfGame(game).boxes.length === game.turns.length && !turnInProgress(game);
}

export function scorecardOf(game: Game): Scorecard {
  const rules = rulesOfGame(game);
  const boxes = rules.boxes.map(({ name }) => ({
    box: name,
    points: game.turns.find(({ filled }) => filled?.box === name)?.filled?.points ?? null,
  }));
  const yahtzeeBonus = game.turns.reduce((sum, { filled }) => sum + (filled?.yahtzeeBonus ?? 0), 0);
  return addUp(rules, boxes, yahtzeeBonus);
}

/** The position to move from. There is none while dice are to be rolled, or once the game is over. */
export function positionOf(game: Game): Position | undefined {
  const { rerolls } = rulesOfGame(game);
  const turn = turnInProgress(game);
  const dice = turn?.rolls[turn.keeps.length];
  return dice && positionOn(scorecardOf(game), dice, rerolls - turn.keeps.length);
}

function placementsIn(game: Game, position: Position): Placement[] {
  const rules = rulesOfGame(game);
  const { open, yahtzeeBoxHolds50 } = checkedCardState(rules, position);
  return placements(rules, open, yahtzeeBoxHolds50, position.dice);
}

/** The boxes that may be filled, in the card's order, then the keeps. */
export function legalMoves(game: Game): LegalMove[] {
  const position = positionOf(game);
  if (!position) return [];
  return [
    ...placementsIn(game, position).map(({ box, points, yahtzeeBonus }) => ({
      score: box.name,
      points,
      yahtzeeBonus,
    })),
    ...(position.rerollsLeft > 0 ? keepsFrom(position.dice).map((keep) => ({ keep })) : []),
  ];
}

export function refuseIfOver(game: Game): void {
  if (!isOver(game)) return;
  throw new InputError(
    `the game is over; ${game.houseRules ? "it" : `a game of ${game.rules}`} has ${game.turns.length} turns`,
  );
}

/** The dice that the next roll must leave as they are: none at the start of a turn. */
export function keptDice(game: Game): Dice {
  const turn = turnInProgress(game);
  return turn?.keeps[turn.rolls.length - 1] ?? [];
}

/** Records a roll made at the table: all five dice, those kept among them. */
export function enterDice(game: Game, dice: Dice): Game {
  refuseIfOver(game);
  if (positionOf(game)) throw new InputError("the dice are rolled; keep some or fill a box first");
  checkRoll(dice);
  const turn = turnInProgress(game);
  if (!turn) return { ...game, turns: [...game.turns, { rolls: [[...dice]], keeps: [] }] };
  const kept = keptDice(game);
  if (!without(dice, kept)) {
    throw new InputError(`the roll ${dice.join("")} must include the dice that were kept, ${kept.join("")}`);
  }
  return withLastTurn(game, { ...turn, rolls: [...turn.rolls, [...dice]] });
}

/** Rolls the dice that were not kept; the others stay in their places. `random` is like `Math.random`. */
export function rollDice(game: Game, random: () => number): Game {
  refuseIfOver(game);
  checkType("random", random, "function");
  const lastRoll = turnInProgress(game)?.rolls.at(-1) ?? [];
  const stillToPlace = [...keptDice(game)];
  const dice = Array.from({ length: DICE_IN_ROLL }, (_, place) => {
    const die = lastRoll[place];
    if (die === undefined || !stillToPlace.includes(die)) return randomDie(random);
    stillToPlace.splice(stillToPlace.indexOf(die), 1);
    return die;
  });
  return enterDice(game, dice);
}

/** Makes a move, such as one of `legalMoves` or an action of `advise`. An illegal one is refused with the reason. */
export function applyMove(game: Game, move: Move): Game {
  refuseIfOver(game);
  const position = positionOf(game);
  const turn = turnInProgress(game);
  if (!position || !turn) throw new InputError("the dice must be rolled first");
  const { keep, score }: { keep?: unknown; score?: unknown } = { ...move };
  if (typeof score === "string" && keep === undefined) {
    return withLastTurn(game, { ...turn, filled: fill(game, position, score) });
  }
  if (keep === undefined || score !== undefined) {
    throw new InputError("a move is { keep: dice } or { score: box }");
  }
  return withLastTurn(game, { ...turn, keeps: [...turn.keeps, checkedKeep(rulesOf(game), position, keep)] });
}

function checkedKeep({ rerolls }: Rules, { dice, rerollsLeft }: Position, keep: unknown): Dice {
  if (rerollsLeft === 0)
    throw new InputError(
      `a turn has only ${rerolls === 2 ? "three rolls" : plural(rerolls + 1, "roll")}; fill a box`,
    );
  checkDice(keep);
  if (keep.length > DICE_IN_ROLL) throw new InputError(`cannot keep ${keep.length} dice; a roll has 5`);
  if (!without(dice, keep)) {
    throw new InputError(`cannot keep ${keep.join("")} from the roll ${dice.join("")}`);
  }
  if (keep.length === DICE_IN_ROLL) {
    throw new InputError("keeping all five dice ends the turn; fill a box instead");
  }
  return keep.toSorted((a, b) => a - b);
}

export function refuseIfFilled(game: Game, box: Box): void {
  const filledOn = game.turns.findIndex(({ filled }) => filled?.box === box.name) + 1;
  if (filledOn === 0) return;
  throw new InputError(`${box.label.toLowerCase()} was filled on turn ${filledOn}; choose an open box`);
}

function fill(game: Game, position: Position, name: string): NonNullable<Turn["filled"]> {
  const box = boxNamed(rulesOfGame(game), name);
  const legal = placementsIn(game, position);
  const placement = legal.find((placement) => placement.box === box);
  if (placement) return { box: box.name, points: placement.points, yahtzeeBonus: placement.yahtzeeBonus };
  const label = box.label.toLowerCase();
  refuseIfFilled(game, box);
  const forced = legal.map(({ box }) => box.label.toLowerCase()).join(" or ");
  throw new InputError(`by the joker rule, ${position.dice.join("")} must go in ${forced}, not ${label}`);
}

/** Takes back the last step: a box, a keep or a roll. */
export function undo(game: Game): Game {
  rulesOfGame(game);
  const turn = game.turns.at(-1);
  if (!turn) return game;
  const { rolls, keeps } = turn;
  if (rolls.length === 0) return { ...game, turns: game.turns.slice(0, -1) };
  if (turn.filled) return withLastTurn(game, { rolls, keeps });
  if (keeps.length === rolls.length) return withLastTurn(game, { rolls, keeps: keeps.slice(0, -1) });
  if (keeps.length > 0) return withLastTurn(game, { rolls: rolls.slice(0, -1), keeps });
  return { ...game, turns: game.turns.slice(0, -1) };
}
