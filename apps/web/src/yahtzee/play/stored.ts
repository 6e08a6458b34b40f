// What the Play view stores, and undoes together.
import { InputError, formatGame, newGame, parseGame, type Game } from "@reckoner/core-yahtzee";
import * as v from "valibot";
import { earlierPart } from "../../parts/work/earlier.tsx";
import { jsonPart, type Part, type Parts } from "../../parts/work/part.ts";
import type { Work } from "../../parts/work/work.ts";

interface Settings {
  readonly hints: boolean;
  /** The player rolls real dice, and enters them. */
  readonly ownDice: boolean;
}

export interface Play {
  readonly game: Game;
  /** The places of the dice that are held. Null stands for those that were kept for the roll on the table. */
  readonly held: number[] | null;
  /** What has been entered of the next roll. */
  readonly typed: string;
  readonly earlier: string[];
  readonly settings: Settings;
}

const SETTINGS: Part<Settings> = {
  key: "yahtzee-settings",
  isPreference: true,
  initial: { hints: true, ownDice: false },
  parse(text) {
    const match = /^hints (on|off), own dice (on|off)$/.exec(text);
    if (!match) throw new InputError("it is damaged");
    return { hints: match[1] === "on", ownDice: match[2] === "on" };
  },
  format: ({ hints, ownDice }) => `hints ${hints ? "on" : "off"}, own dice ${ownDice ? "on" : "off"}`,
};

export const PLAY: Parts<Play> = {
  game: {
    key: "yahtzee-game",
    initial: newGame("yahtzee"),
    parse: (text) => parseGame(text),
    format: formatGame,
  },
  held: jsonPart("yahtzee-held", v.nullable(v.array(v.pipe(v.number(), v.values([0, 1, 2, 3, 4])))), null),
  typed: jsonPart("yahtzee-typed", v.string(), ""),
  earlier: earlierPart("yahtzee-earlier"),
  settings: SETTINGS,
};

export interface PlayProps {
  readonly work: Work<Play>;
}
