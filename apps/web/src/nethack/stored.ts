// What the Screen and Notebook views store, and undo together.
import {
  GAME_VERSIONS,
  LEAST_CHARISMA,
  MOST_CHARISMA,
  VARIANTS,
  emptyNotebook,
  formatNotebook,
  parseNotebook,
  type Context,
  type Notebook,
} from "@reckoner/core-nethack";
import * as v from "valibot";
import { earlierPart } from "../parts/work/earlier.tsx";
import { jsonPart, textPart, type Parts } from "../parts/work/part.ts";
import type { Work } from "../parts/work/work.ts";

export const CONTEXT = v.object({
  charisma: v.optional(
    v.pipe(v.number(), v.integer(), v.minValue(LEAST_CHARISMA), v.maxValue(MOST_CHARISMA)),
  ),
  version: v.optional(v.picklist(GAME_VERSIONS)),
  dupe: v.optional(v.boolean()),
  angry: v.optional(v.boolean()),
  variant: v.optional(v.picklist(VARIANTS)),
  race: v.optional(v.string()),
  role: v.optional(v.string()),
  intelligence: v.optional(v.number()),
  shopkeeperRace: v.optional(v.string()),
  blackMarket: v.optional(v.boolean()),
});

/** How the screen went into the notebook, so that it can be corrected. */
export interface Noting {
  /** The notebook until then, as its file. */
  readonly before: string;
  readonly context: Context;
}

export interface Game {
  readonly notebook: Notebook;
  /** The notebook is the recorded example's, which gives way to anything of the player's own. */
  readonly isExample: boolean;
  readonly screen: string | null;
  /** Null unless the screen, as it now stands, was added to the notebook. */
  readonly noting: Noting | null;
  /** For the next screen. The version, variant and race are not here, since they are evidence in the notebook. */
  readonly context: Context;
  readonly earlier: string[];
  readonly isIbm: boolean;
}

export const GAME: Parts<Game> = {
  notebook: {
    key: "nethack-notebook",
    initial: emptyNotebook(),
    parse: parseNotebook,
    format: formatNotebook,
  },
  isExample: jsonPart("nethack-is-example", v.boolean(), false),
  screen: textPart("nethack-screen"),
  noting: jsonPart("nethack-noting", v.nullable(v.object({ before: v.string(), context: CONTEXT })), null),
  context: jsonPart("nethack-context", CONTEXT, {}),
  earlier: earlierPart("nethack-earlier"),
  isIbm: { ...jsonPart("nethack-ibm-graphics", v.boolean(), false), isPreference: true },
};

export interface GameProps {
  readonly work: Work<Game>;
}
