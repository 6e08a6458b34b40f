// The changes that the Play view makes to what it stores. All but `moveOn` are pure.
import { lastToMove, newMatch, rulesOf, undo, type Game, type Match } from "@reckoner/core-yahtzee";
import { putAside } from "../../parts/work/earlier.tsx";
import type { Step } from "../../parts/work/history.ts";
import type { Work } from "../../parts/work/work.ts";
import { computerToMove, playerAt, playerInPlay, recordOf, seatInPlay, withGame } from "../match/seats.ts";
import { withEntry, type Hand } from "./hand.ts";
import { settled } from "./rolling.ts";
import type { Play, Shown } from "./stored.ts";

type Change = Partial<Play>;

/** The hand of the player to move. */
export function handOf({ match, held, typed }: Play): Hand {
  return { game: playerInPlay(match).game, held, typed };
}

export function withHand(
  { match }: Play,
  { game, held, typed }: Hand,
): Pick<Play, "match" | "held" | "typed"> {
  return { match: withGame(match, seatInPlay(match), game), held, typed };
}

/** The match as the page shows it, with any whole roll that has been entered. */
export function matchOnShow(play: Play): Match {
  return withHand(play, withEntry(handOf(play))).match;
}

/** Goes to a match with no dice held or half entered. */
export function at(match: Match): Pick<Play, "match" | "held" | "typed"> {
  return { match, held: null, typed: "" };
}

/** Whether the player has yet to choose anything. */
const isUnplayed = ({ turns }: Game): boolean =>
  turns.every(({ keeps, filled }) => !filled && keeps.length === 0);

export const isUnderWay = ({ players }: Match): boolean => !players.every(({ game }) => isUnplayed(game));

/** Puts the present match aside for another. */
export function replaced(play: Play, next: Match): Change {
  const present = matchOnShow(play);
  const match = withGame(next, seatInPlay(next), settled(playerInPlay(next).game));
  const leaving = isUnderWay(present) ? recordOf(present) : undefined;
  return { ...at(match), earlier: putAside(play.earlier, leaving, recordOf(match)) };
}

export const rematch = (match: Match): Match => newMatch(rulesOf(match), match.players);

/** An opening roll that the page made is no part of a game played with real dice. */
export function withOwnDice(play: Play, ownDice: boolean): Change {
  const hand = { ...withEntry(handOf(play)), typed: "" };
  const change = ownDice && isUnplayed(hand.game) ? { ...hand, game: undo(hand.game), held: null } : hand;
  return { ...withHand(play, change), settings: { ...play.settings, ownDice } };
}

export const showing =
  (change: Partial<Shown>) =>
  ({ shown }: Play): Change => ({ shown: { ...shown, ...change } });

/** The match before a person's last roll or box. There is none if only computers have played. */
export function takenBack(match: Match): Match | undefined {
  const seat = lastToMove(match);
  if (seat === null) return undefined;
  const { game, computer } = playerAt(match, seat);
  const earlier = withGame(match, seat, settled(undo(game)));
  return computer ? takenBack(earlier) : earlier;
}

/** The step that leads to a match. The computers' turns that follow it join its group, so Undo takes back both. */
export function stepTo(match: Match, label: string): Step {
  return { label, group: computerToMove(match) && `computers after ${recordOf(match).length}` };
}

export function moveOn(work: Work<Play>, label: string, match: Match): void {
  work.change(stepTo(match, label), at(match));
}
