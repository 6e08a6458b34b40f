// From a screen to the candidates for each priced item on it.
import type { InputWarning } from "@reckoner/text-io";
import {
  editionsOf,
  familyOf,
  narrow,
  versionsOf,
  type GameVersion,
  type Variant,
} from "../editions/editions.ts";
import { variantWarnings } from "../editions/variant-clue.ts";
import type { Screen } from "../screen/byte-grid.ts";
import type { ScreenReading } from "../screen/screen.ts";
import { stackSizes } from "../screen/stack-size.ts";
import { showsAnger } from "../screen/status.ts";
import { readAnyVariant } from "../screen/read-any-variant.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { isInsult, type Quote } from "../shop/quote.ts";
import type { VariantFacts } from "../shop/variant-facts.ts";
import { identify, matchQuote, type Identification } from "./identification.ts";
import { earlierSituations } from "./price-doubt.ts";
import { screenFacts } from "./screen-facts.ts";
import { narrowTogether } from "./shared-version.ts";
import type { Situation } from "./situation.ts";

/** A screen, with all that its prices tell. */
export interface Inspection {
  /** The screen as plain text, without colour codes, tabs or trailing spaces. */
  readonly rows: readonly string[];
  /** The version given, or those that the screen allows. */
  readonly versions: readonly GameVersion[];
  /** The variant given, or the one that the screen shows. */
  readonly variant?: Variant;
  /** From the screen, or else from the context; null if neither tells. */
  readonly charisma: number | null;
  readonly dupe: boolean | null;
  readonly items: readonly Identification[];
  readonly warnings: readonly InputWarning[];
}

/** What the screen shows comes before what the player says. */
function situationOf(quote: Quote, reading: ScreenReading, context: Context, facts: VariantFacts): Situation {
  // An angry word elsewhere on the screen may be older or newer than this price.
  const hasAnger =
    reading.quotes.some((other) => other.angry ?? isInsult(other)) ||
    showsAnger(reading.events, reading.status);
  const angry = quote.angry ?? context.angry ?? (hasAnger ? undefined : false);
  const now = {
    editions: editionsOf(reading.family, narrow(reading.versions, quote.versions)),
    charisma: reading.status.charisma ?? context.charisma,
    dupe: reading.status.dupe ?? context.dupe,
    angry,
    facts,
  };
  const earlier = earlierSituations(quote, reading, now);
  return earlier ? { ...now, earlier } : now;
}

function overruled({ status, quotes }: ScreenReading, context: Context): InputWarning[] {
  const messages = [];
  if (status.charisma !== undefined && (context.charisma ?? status.charisma) !== status.charisma) {
    messages.push(`the screen shows Charisma ${status.charisma}, so that is used`);
  }
  if (status.dupe && context.dupe === false) {
    messages.push("the screen shows a Tourist below level 15, so the hero is taken for a dupe");
  }
  if (context.angry !== undefined && quotes.some((quote) => quote.angry === !context.angry)) {
    messages.push(
      `the shopkeeper's words show ${context.angry ? "no" : "the"} anger markup, so they are followed`,
    );
  }
  return messages.map((message) => ({ message }));
}

/** Two quotes with the same key say the same of an item, in whatever words. */
function keyOf({ item, text, direction, price, per, shortOfCash, remembered }: Quote): string {
  const type = item ? [item.class, item.identity, item.appearance, item.noun, item.called, item.named] : text;
  const count = per === "unit" ? 1 : item?.count;
  return JSON.stringify([type, count, direction, price, shortOfCash, price === null && remembered]);
}

/** Old messages stay up on a tall screen. One is left out if a list, or another message, gives the same price. */
function withoutRepeats({ quotes, inMessages }: ScreenReading): readonly Quote[] {
  if (quotes.length < 2 || inMessages.size === 0) return quotes;
  const kept = new Map<string, Quote>();
  for (const quote of inMessages) {
    // A pickup quote tells the most, since it shows anger and contents.
    if (quote.form === "pickup" || kept.get(keyOf(quote))?.form !== "pickup") kept.set(keyOf(quote), quote);
  }
  for (const quote of quotes) if (!inMessages.has(quote)) kept.set(keyOf(quote), quote);
  return quotes.filter((quote) => !inMessages.has(quote) || kept.get(keyOf(quote)) === quote);
}

/** Reads a screen, and gives the candidates for each priced item on it along with what was read. */
export function inspectScreen(screen: Screen, context: Context = {}): Inspection {
  return inspect(screen, checkContext(context));
}

function inspect(screen: Screen, context: Context): Inspection {
  const reading = readAnyVariant(screen, { family: familyOf(context.variant), version: context.version });
  const { family } = reading;
  const facts = screenFacts(reading, context);
  const { rows, versions, status } = reading;
  const counts = stackSizes(reading.events);
  const alone = withoutRepeats(reading).map((shown) => {
    const situation = situationOf(shown, reading, context, facts.of(shown));
    const count = counts.get(shown);
    const quote = shown.item && count ? { ...shown, item: { ...shown.item, count } } : shown;
    return { quote, situation, matches: matchQuote(quote, situation, reading.knownBeside.get(shown)) };
  });
  const together = narrowTogether(alone, editionsOf(family, versions));
  return {
    rows,
    versions: versionsOf(together.editions),
    ...(family.variant && { variant: family.variant }),
    charisma: status.charisma ?? context.charisma ?? null,
    dupe: status.dupe ?? context.dupe ?? null,
    items: together.quotes.map(({ quote, situation, matches }) => identify(quote, situation, matches)),
    warnings: [
      ...variantWarnings(reading.clues, family, context.variant !== undefined).map((message) => ({
        message,
      })),
      ...reading.warnings,
      ...overruled(reading, context),
      ...facts.warnings,
    ],
  };
}

/** The candidates for each priced item on a screen. Empty if it has none. */
export function identifyScreen(screen: Screen, context: Context = {}): Identification[] {
  return [...inspectScreen(screen, context).items];
}
