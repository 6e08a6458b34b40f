// The prices on one screen are all of one game, so a version in which one of them is impossible is out for all.
import type { Edition } from "../editions/editions.ts";
import { hasFreeText } from "../names/item-name.ts";
import { isBilled, type Quote } from "../shop/quote.ts";
import type { PriceMatch } from "./candidate.ts";
import type { Situation } from "./situation.ts";

/** A quote, with all the ways in which it fits when read alone. */
export interface MatchedQuote {
  readonly quote: Quote;
  readonly situation: Situation;
  readonly matches: readonly PriceMatch[];
}

/** The editions in which each of the quotes fits. One that fits in none has another fault, and tells nothing. */
function fittingAll(quotes: readonly MatchedQuote[], editions: readonly Edition[]): readonly Edition[] {
  const telling = quotes.filter(({ quote, matches }) => matches.length > 0 && !hasFreeText(quote.item));
  const left = editions.filter((edition) =>
    telling.every(({ matches }) => matches.some(({ state }) => state.edition === edition)),
  );
  return left.length > 0 ? left : editions;
}

function keptTo(editions: readonly Edition[], own: MatchedQuote): MatchedQuote {
  const matches = own.matches.filter(({ state }) => editions.includes(state.edition));
  const left = own.situation.editions.filter((edition) => editions.includes(edition));
  if (matches.length === 0 || left.length === own.situation.editions.length) return own;
  return { quote: own.quote, situation: { ...own.situation, editions: left }, matches };
}

/**
 * Keeps each quote to the editions that the others allow too, and gives those that any is left with. A bill may date
 * from another Charisma and so fit the wrong version by chance: it narrows only other bills.
 */
export function narrowTogether(
  quotes: readonly MatchedQuote[],
  editions: readonly Edition[],
): { readonly quotes: readonly MatchedQuote[]; readonly editions: readonly Edition[] } {
  if (quotes.length < 2 || editions.length < 2) return { quotes, editions };
  const fresh = quotes.filter(({ quote }) => !isBilled(quote));
  const byFresh = fittingAll(fresh, editions);
  const byAll = fittingAll(quotes, byFresh);
  return {
    quotes: quotes.map((own) => keptTo(isBilled(own.quote) ? byAll : byFresh, own)),
    editions: fresh.length > 0 ? byFresh : byAll,
  };
}
