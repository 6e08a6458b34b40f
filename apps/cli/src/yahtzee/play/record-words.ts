// A typed move in the words of a game record, such as "keep sixes" or a whole turn on one line.
import { InputError, formatGame, parseGame, positionOf, type Game } from "@reckoner/core-yahtzee";

const ROLL = /^r(?:oll|olled)?(?![a-z])/;

const rollsIn = ({ turns }: Game): number => turns.flatMap(({ rolls }) => rolls).length;
const keepsIn = ({ turns }: Game): number => turns.flatMap(({ keeps }) => keeps).length;
const boxesIn = ({ turns }: Game): number => turns.filter(({ filled }) => filled).length;

/** The game whose record goes on with some text, or undefined if that is no move. Only `ownDice` may be rolled in it. */
export function withRecordWords(game: Game, text: string, ownDice: boolean): Game | undefined {
  const isBetweenTurns = boxesIn(game) === game.turns.length;
  // Where a roll is due, nothing else will do: no name, title or rules.
  const words = positionOf(game) ? text : `roll ${text.replace(ROLL, "")}`;
  const record = formatGame(game).trimEnd() + (isBetweenTurns ? "\n" : " ") + words;
  let after: Game;
  try {
    after = parseGame(record, { rules: game.houseRules ?? game.rules });
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
  if (rollsIn(after) > rollsIn(game)) return ownDice ? after : undefined;
  return keepsIn(after) > keepsIn(game) || boxesIn(after) > boxesIn(game) ? after : undefined;
}
