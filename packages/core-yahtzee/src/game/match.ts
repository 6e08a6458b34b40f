// A match: named players, each with a game of their own under the same rules. Like a game, it is plain data.
import { InputError, checkType, listed, printable, quoted, shownValue } from "@reckoner/text-io";
import {
  formatRules,
  resolveRules,
  rulesFields,
  rulesOf,
  type RulesChoice,
  type RulesFields,
} from "../rules/resolve-rules.ts";
import type { Rules } from "../rules/rules.ts";
import { isOver, newGame, rulesOfGame, type Game } from "./game.ts";

/** How well a computer player plays, from worst to best. */
export const STRENGTHS = Object.freeze(["beginner", "casual", "expert", "champion"] as const);
export type Strength = (typeof STRENGTHS)[number];

export interface Seat {
  readonly name: string;
  /** Absent for a person. */
  readonly computer?: Strength | undefined;
}

export interface Player extends Seat {
  readonly game: Game;
}

export interface Match extends RulesFields {
  /** In the order of play. */
  readonly players: readonly Player[];
}

export const MOST_PLAYERS = 8;
const LONGEST_NAME = 24;

export function checkStrength(strength: Strength): void {
  if (STRENGTHS.includes(strength)) return;
  throw new InputError(
    `there is no strength ${shownValue(strength)}; choose from ${listed(STRENGTHS, "or")}`,
  );
}

function checkName(name: string): void {
  checkType("a player's name", name, "string");
  if (name === "") throw new InputError("a player needs a name");
  const fault = (why: string): InputError =>
    new InputError(`${quoted(name)} cannot be a player's name: ${why}`);
  if (name.length > LONGEST_NAME) throw fault(`it is longer than ${LONGEST_NAME} characters`);
  if (/[,;:#"⚀-⚅]/.test(name) || printable(name) !== name)
    throw fault('leave out , ; : # ", dice and control characters');
  if (!/^\p{L}/u.test(name)) throw fault("start it with a letter");
}

/** Refuses seats that a record could not hold. */
export function checkSeats(seats: readonly Seat[]): void {
  checkList(seats);
  const names = new Set<string>();
  for (const { name, computer } of seats) {
    checkName(name);
    if (computer !== undefined) checkStrength(computer);
    if (names.has(name.toLowerCase()))
      throw new InputError(`two players are called ${quoted(name)}; rename one`);
    names.add(name.toLowerCase());
  }
}

function checkList(players: unknown): void {
  if (!Array.isArray(players)) throw new InputError(`the players must be a list, not ${shownValue(players)}`);
  if (players.length >= 1 && players.length <= MOST_PLAYERS) return;
  throw new InputError(`a match has from 1 to ${MOST_PLAYERS} players, not ${players.length}`);
}

/** A match not yet begun. A player is a name, or a seat that may be the computer's. */
export function newMatch(rules: RulesChoice, players: readonly (string | Seat)[]): Match {
  const fields = rulesFields(resolveRules(rules));
  checkList(players);
  const seats = players.map((player): Seat => {
    const { name, computer } =
      typeof player === "string" ? { name: player, computer: undefined } : { ...player };
    checkType("a player's name", name, "string");
    return {
      name: name.trim().replace(/\s+/g, " ").normalize(),
      ...(computer === undefined ? {} : { computer }),
    };
  });
  checkSeats(seats);
  return { ...fields, players: seats.map((seat) => ({ ...seat, game: newGame(rules) })) };
}

/** The rules of something that must have the shape of a match. */
export function rulesOfMatch(match: Match): Rules {
  const rules = rulesOf(match);
  checkList(match.players);
  for (const player of match.players) {
    const { name, game } = { ...player };
    checkType("a player's name", name, "string");
    const its = rulesOfGame(game);
    if (its !== rules && formatRules(its) !== formatRules(rules)) {
      throw new InputError(`the game of ${quoted(name)} is not under the match's rules`);
    }
  }
  return rules;
}

/** The index of whoever is in the middle of a turn, or else of the first with the fewest turns. It is null at the end. */
export function playerToMove(match: Match): number | null {
  rulesOfMatch(match);
  const games = match.players.map(({ game }) => game);
  const rolling = games.findIndex(({ turns }) => turns.some(({ filled }) => !filled));
  if (rolling >= 0) return rolling;
  const fewest = Math.min(...games.map(({ turns }) => turns.length));
  return games.every(isOver) ? null : games.findIndex(({ turns }) => turns.length === fewest);
}

/** The index of whoever took the last step, in the order of play. It is null at the start. */
export function lastToMove(match: Match): number | null {
  rulesOfMatch(match);
  return turnsInOrder(match).at(-1)?.seat ?? null;
}

/** Takes a step, such as a roll or a move, in the game of the player to move, or else of the one at `seat`. */
export function stepMatch(match: Match, step: (game: Game) => Game, seat?: number): Match {
  const toMove = playerToMove(match);
  checkType("the step", step, "function");
  const index = seat ?? toMove;
  if (index === null) throw new InputError("the match is over");
  const player = match.players[index];
  if (!player)
    throw new InputError(`the seat must be from 0 to ${match.players.length - 1}, not ${shownValue(seat)}`);
  const rolling = match.players.find(({ game }) => game.turns.some(({ filled }) => !filled));
  if (rolling && rolling !== player) throw new InputError(`${rolling.name} is in the middle of a turn`);
  const stepped = { ...match, players: match.players.with(index, { ...player, game: step(player.game) }) };
  rulesOfMatch(stepped);
  return stepped;
}

/** Every turn so far, round by round, as a seat and the index of a turn in its game. A turn in progress comes last. */
export function turnsInOrder({ players }: Match): { readonly seat: number; readonly turn: number }[] {
  return players
    .flatMap(({ game }, seat) => game.turns.map(({ filled }, turn) => ({ seat, turn, isOpen: !filled })))
    .sort((a, b) => Number(a.isOpen) - Number(b.isOpen) || a.turn - b.turn);
}
