// What the Play view stores, and undoes together.
import { InputError, parseMatch, type Match } from "@reckoner/core-yahtzee";
import * as v from "valibot";
import { earlierPart } from "../../parts/work/earlier.tsx";
import { jsonPart, type Part, type Parts } from "../../parts/work/part.ts";
import type { Work } from "../../parts/work/work.ts";
import { recordOf, soloMatch } from "../match/seats.ts";

interface Settings {
  readonly hints: boolean;
  /** The people roll real dice, and enter them or just their points. */
  readonly ownDice: boolean;
}

/** What is on show besides the cards. */
export interface Shown {
  /** With real dice, the pad that enters them. */
  readonly dicePad: boolean;
  readonly winChances: boolean;
  readonly odds: boolean;
}

export interface Play {
  /** A game alone is a match of one. */
  readonly match: Match;
  /** The places of the dice that are held. Null stands for those that were kept for the roll on the table. */
  readonly held: number[] | null;
  /** What has been entered of the next roll. */
  readonly typed: string;
  /** The final score that the hints play for. */
  readonly target: number | null;
  readonly earlier: string[];
  readonly settings: Settings;
  readonly shown: Shown;
}

export const HIGHEST_TARGET = 9999;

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

const SHOWN = v.object({ dicePad: v.boolean(), winChances: v.boolean(), odds: v.boolean() });
const TARGET = v.nullable(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(HIGHEST_TARGET)));

export const PLAY: Parts<Play> = {
  match: {
    key: "yahtzee-game",
    initial: soloMatch("yahtzee"),
    parse: (text) => parseMatch(text),
    format: recordOf,
  },
  held: jsonPart("yahtzee-held", v.nullable(v.array(v.pipe(v.number(), v.values([0, 1, 2, 3, 4])))), null),
  typed: jsonPart("yahtzee-typed", v.string(), ""),
  target: jsonPart("yahtzee-target", TARGET, null),
  earlier: earlierPart("yahtzee-earlier"),
  settings: SETTINGS,
  shown: {
    ...jsonPart("yahtzee-shown", SHOWN, { dicePad: true, winChances: false, odds: false }),
    isPreference: true,
  },
};

export interface PlayProps {
  readonly work: Work<Play>;
}
