// A notebook stores a price in the game's own words, and reads them again when it needs the figures.
import { familyOf } from "../editions/editions.ts";
import { readStoredMessage } from "../screen/stored-message.ts";
import type { Quote } from "../shop/quote.ts";
import { cached } from "../support/cache.ts";
import type { Sighting } from "./evidence.ts";

/** Past this many different messages, those remembered are forgotten. */
const MOST_REMEMBERED = 10_000;

const byWords = new Map<string, Quote | null>();
const messages = new WeakMap<Sighting, Quote | undefined>();
const quotes = new WeakMap<Sighting, Quote | null>();

/** Sightings in the same words share one quote. */
function readWords({ message, variant }: Sighting): Quote | null {
  if (byWords.size > MOST_REMEMBERED) byWords.clear();
  return cached(
    byWords,
    `${variant} ${message}`,
    () => readStoredMessage(message, familyOf(variant)) ?? null,
  );
}

/** What a sighting's message says by itself. */
export function readMessageOf(sighting: Sighting): Quote | undefined {
  return messages.get(sighting) ?? readWords(sighting) ?? undefined;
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
  const read = (): Quote | null => {
    const quote = readMessageOf(sighting);
    return quote ? completed(quote, sighting) : null;
  };
  return cached(quotes, sighting, read) ?? undefined;
}

/** Saves reading a sighting's message, where it is known to read as this quote, or as this other sighting's. */
export function setQuote(sighting: Sighting, source: Quote | Sighting): void {
  messages.set(sighting, "id" in source ? readMessageOf(source) : source);
}
