// A notebook stores a price in the game's own words, and reads them again when it needs the figures.
import { familyOf } from "../editions/editions.ts";
import { readScreen } from "../screen/screen.ts";
import type { Quote } from "../shop/quote.ts";
import type { Sighting } from "./evidence.ts";

const messages = new WeakMap<Sighting, Quote | undefined>();
const quotes = new WeakMap<Sighting, Quote | undefined>();

/** What a sighting's message says by itself. */
export function readMessageOf(sighting: Sighting): Quote | undefined {
  if (!messages.has(sighting))
    messages.set(sighting, readScreen(sighting.message, { family: familyOf(sighting.variant) }).quotes[0]);
  return messages.get(sighting);
}

/** A quote with what other screens have told of it. */
export function completed(
  quote: Quote,
  known: Pick<Sighting, "appearance" | "count" | "isNameInDoubt">,
): Quote {
  const { appearance, count, isNameInDoubt } = known;
  if (!quote.item || (appearance ?? count ?? isNameInDoubt) === undefined) return quote;
  const look = appearance === undefined ? {} : { appearance, noun: undefined, called: undefined };
  const item = { ...quote.item, ...look, count: quote.item.count ?? count ?? null };
  return { ...quote, item, shopkeeper: isNameInDoubt ? undefined : quote.shopkeeper };
}

/** All that a sighting says of its price. */
export function readSighting(sighting: Sighting): Quote | undefined {
  if (!quotes.has(sighting)) {
    const quote = readMessageOf(sighting);
    quotes.set(sighting, quote && completed(quote, sighting));
  }
  return quotes.get(sighting);
}

/** Saves reading a sighting's message, where it is known to read as this quote, or as this other sighting's. */
export function setQuote(sighting: Sighting, source: Quote | Sighting): void {
  messages.set(sighting, "id" in source ? readMessageOf(source) : source);
}
