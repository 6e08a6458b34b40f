// Who sits where in a match, and the record that the page keeps of it.
import {
  formatGame,
  formatMatch,
  lastToMove,
  newMatch,
  playerToMove,
  type Game,
  type Match,
  type Player,
  type RulesChoice,
} from "@reckoner/core-yahtzee";

/** What `parseMatch` calls the player of a record without names. */
export const UNNAMED = "Player";

export const soloMatch = (rules: RulesChoice): Match => newMatch(rules, [UNNAMED]);

export const hasRivals = ({ players }: Match): boolean => players.length > 1;

export const isUnnamed = (match: Match): boolean =>
  !hasRivals(match) && match.players.every(({ name, computer }) => name === UNNAMED && !computer);

/** The seat of the player to move, or at the end of whoever moved last. */
export const seatInPlay = (match: Match): number => playerToMove(match) ?? lastToMove(match) ?? 0;

export function playerAt({ players }: Match, seat: number): Player {
  const player = players[seat];
  if (!player) throw new Error(`there is no seat ${seat}`);
  return player;
}

export const playerInPlay = (match: Match): Player => playerAt(match, seatInPlay(match));

export function computerToMove(match: Match): Player | undefined {
  const player = match.players[playerToMove(match) ?? -1];
  return player?.computer ? player : undefined;
}

export function withGame(match: Match, seat: number, game: Game): Match {
  return { ...match, players: match.players.with(seat, { ...playerAt(match, seat), game }) };
}

export const turnsPlayed = ({ turns }: Game): number => turns.filter(({ filled }) => filled).length;

/** A lone player without a name keeps the plain game record, which every release reads. */
export function recordOf(match: Match): string {
  return isUnnamed(match) ? formatGame(playerAt(match, 0).game) : formatMatch(match);
}
