import type { Shown, StatusThen } from "../notebook/observation.ts";
import { priceKey } from "../notebook/sighting.ts";
import type { Quote } from "../shop/quote.ts";

/** A message that is out of sight may be under a menu. It has gone once this many new prices have come without it. */
const GONE_AFTER = 2;

interface Entry {
  readonly status: StatusThen;
  /** How many new prices there had been when it was last in sight. */
  readonly lastSeen: number;
}

const keyOf = (quote: Quote): string => `${priceKey(quote)} ${quote.form} ${quote.shopkeeper ?? ""}`;

/** Old messages stay up in the curses window, and belong with the status that they were first shown under. */
export class OldMessages {
  readonly #entries = new Map<string, Entry>();
  #newPrices = 0;

  /** Dates one screen's quotes. Of those seen before, only the last is kept, as it may be the item at hand. */
  date(quotes: readonly Shown[], now: StatusThen): Shown[] {
    // The rows of a list are always new.
    const lingering = quotes.filter(({ isMessage }) => isMessage);
    const old = new Set(lingering.filter(({ quote }) => this.#entries.has(keyOf(quote))));
    if (old.size < lingering.length) this.#newPrices++;

    const statusOf = (shown: Shown): StatusThen =>
      (old.has(shown) ? this.#entries.get(keyOf(shown.quote))?.status : undefined) ?? now;
    for (const shown of lingering) {
      this.#entries.set(keyOf(shown.quote), { status: statusOf(shown), lastSeen: this.#newPrices });
    }
    for (const [key, { lastSeen }] of this.#entries) {
      if (lastSeen <= this.#newPrices - GONE_AFTER) this.#entries.delete(key);
    }
    return quotes
      .filter((shown) => !old.has(shown) || shown === quotes.at(-1))
      .map((shown) => ({ ...shown, status: statusOf(shown) }));
  }
}
