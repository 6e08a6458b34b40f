import { InputError, formatGame, newGame, parseGame, rollDice, type Game } from "@reckoner/core-yahtzee";
import type { Format } from "../parts/shelf.ts";

export const GAME: Format<Game> = {
  initial: rollDice(newGame("yahtzee"), Math.random),
  parse: (text) => parseGame(text),
  format: formatGame,
};

export interface Settings {
  readonly hints: boolean;
  /** The player rolls real dice, and enters them. */
  readonly ownDice: boolean;
}

export const SETTINGS: Format<Settings> = {
  initial: { hints: true, ownDice: false },
  parse(text) {
    const match = /^hints (on|off), own dice (on|off)$/.exec(text);
    if (!match) throw new InputError("it is damaged");
    return { hints: match[1] === "on", ownDice: match[2] === "on" };
  },
  format: ({ hints, ownDice }) => `hints ${hints ? "on" : "off"}, own dice ${ownDice ? "on" : "off"}`,
};
