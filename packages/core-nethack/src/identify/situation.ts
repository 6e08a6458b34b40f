// What is known of the shop when a price is read, and the states of the shop that this allows.
import type { Edition } from "../editions/editions.ts";
import { markupOdds } from "../shop/markup.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import { DUPE_ODDS, angerOdds, charismaOdds, type ShopState } from "../shop/shop-state.ts";
import type { VariantFacts } from "../shop/variant-facts.ts";
import { oddsFor, type Odds } from "../support/odds.ts";

/** An undefined fact may have any value. */
export interface Situation {
  /** All of one family. */
  readonly editions: readonly Edition[];
  readonly charisma: number | undefined;
  readonly dupe: boolean | undefined;
  readonly angry: boolean | undefined;
  readonly facts?: VariantFacts | undefined;
  /** The others in which an old price may have been set, and a note that says why. */
  readonly earlier?: { readonly situations: readonly Situation[]; readonly note: string } | undefined;
}

/** Each state of the shop that can bear on a quote in one edition. */
export function statesOf(
  quote: Pick<ParsedPrice, "direction" | "price">,
  situation: Situation,
  edition: Edition,
): Odds<ShopState> {
  if (quote.price === null) return [[{ edition, charisma: 0, dupe: false, angry: false }, 1]];
  const isAsked = quote.direction === "buy";
  const charismas = oddsFor(
    isAsked || edition.rules.offersByCharisma ? situation.charisma : 0,
    charismaOdds(edition),
  );
  const states: [ShopState, number][] = [];
  for (const [charisma, charismaChance] of charismas) {
    for (const [markup, markupChance] of markupOdds(edition, situation.facts ?? {}, charisma)) {
      for (const [dupe, dupeChance] of oddsFor(situation.dupe, DUPE_ODDS)) {
        for (const [angry, angerChance] of oddsFor(isAsked && situation.angry, angerOdds(edition))) {
          const chance = charismaChance * markupChance * dupeChance * angerChance;
          states.push([{ edition, charisma, dupe, angry, markup }, chance]);
        }
      }
    }
  }
  return states;
}
