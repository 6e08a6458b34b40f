import type { GameVersion } from "../editions/editions.ts";
import { versionsInBanner } from "../editions/version-clues.ts";
import type { Look } from "../items/item.ts";
import { hasFreeText } from "../names/item-name.ts";
import { readScreen } from "../screen/screen.ts";
import type { Status } from "../screen/status.ts";
import type { Context } from "../shop/context.ts";
import type { Quote } from "../shop/quote.ts";

/** The status while a price was drawn. */
export interface StatusThen extends Status {
  /** Charisma changed in that turn, so the price may have been set at either value. */
  readonly isCharismaChanging?: boolean;
}

export interface Shown {
  readonly quote: Quote;
  /** The status when it was first on the screen. */
  readonly status: StatusThen;
  /** The types that the same list shows identified. */
  readonly beside: readonly Look[];
  /** It is in a message, and not a row of a list. */
  readonly isMessage: boolean;
  /** Its message owes nothing to the rest of the screen, so it is sure to read the same alone. */
  readonly standsAlone: boolean;
}

/** All that one screen has for the notebook. */
export interface Observation {
  readonly context: Context;
  readonly status: Status;
  readonly quotes: readonly Shown[];
  readonly known: readonly Look[];
  readonly versions: readonly GameVersion[];
  readonly banner: readonly GameVersion[] | undefined;
  readonly isAngered: boolean;
  /** Amnesia and mind flayers make the game forget identified types, up to 3.6. */
  readonly isForgetful: boolean;
}

/** Other monsters get angry too, but are "The watchman" or "It". */
const ANGER = /(?:^| {2})(?!The |It |Your )[A-Z][\w' -]* (?:gets angry|is furious)!/m;
const AMNESIA = /Maud|mind turns inward|mind releases itself|brain is eaten/;

export function observe(screen: string | readonly string[], context: Context): Observation {
  const { rows, quotes, known, knownBeside, inMessages, status, versions } = readScreen(
    screen,
    context.version,
  );
  const text = rows.join("\n");
  return {
    context,
    status,
    quotes: quotes.map((quote) => ({
      quote,
      status,
      beside: knownBeside.get(quote) ?? [],
      isMessage: inMessages.has(quote),
      standsAlone: inMessages.has(quote) && quote.message === rows[0] && !hasFreeText(quote.item),
    })),
    known,
    versions,
    banner: versionsInBanner(text),
    isAngered: /angry|furious/.test(text) && ANGER.test(text),
    isForgetful: AMNESIA.test(text),
  };
}
