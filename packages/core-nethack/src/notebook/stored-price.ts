// A notebook stores a price in the game's own words, and reads them again when it needs the figures.
import { readScreen } from "../screen/screen.ts";
import type { Quote } from "../shop/quote.ts";
import type { Sighting } from "./evidence.ts";

const quotes = new WeakMap<Sighting, Quote | undefined>();

/** What a sighting's message says. */
export function readSighting(sighting: Sighting): Quote | undefined {
  if (!quotes.has(sighting)) quotes.set(sighting, readScreen(sighting.message).quotes[0]);
  return quotes.get(sighting);
}

/** Saves reading a sighting's message, where it is known to read as `quote`. */
export function setQuote(sighting: Sighting, quote: Quote | undefined): void {
  quotes.set(sighting, quote);
}
