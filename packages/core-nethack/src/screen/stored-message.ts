// Reads the price in a stored message. The usual ones are looked up as they stand, with no search for a screen's parts.
import type { Family } from "../editions/editions.ts";
import { eventsOfKind } from "../messages/events.ts";
import { readSentence } from "../messages/message-table.ts";
import { hasFreeText } from "../names/item-name.ts";
import { placeQuote } from "./pane.ts";
import { readScreen } from "./screen.ts";
import type { ParsedPrice, Quote } from "../shop/quote.ts";
import { anyOf } from "../support/any-of.ts";

/** No room for the end of a sentence, a prompt, a status line or a gap. */
const ITEM = String.raw`[a-z\d][a-z\d+-]{0,20}(?: [a-z\d+-]{1,20}){0,9}(?: [A-Z\d]{1,20}){0,5}`;
const FIGURE = String.raw`\d{1,9}`;
const USUAL = new RegExp(
  `^${anyOf(
    String.raw`You see here ${ITEM} \(for sale, ${FIGURE} zorkmids\)\.`,
    String.raw`"For you, [a-z]{1,20}(?: [a-z]{1,20}){0,4}; only ${FIGURE}(?: zorkmids)? (?:for this|per) ${ITEM}\."`,
    String.raw`[A-Z][a-z]{1,20} offers ${FIGURE} gold pieces for your ${ITEM}\.  Sell (?:it|them)\?(?: \[yn(?:aq)?\] \([yn]\))?`,
  )}$`,
);

function readUsual(text: string, family: Family): Quote | undefined {
  const place = (price: ParsedPrice): Quote =>
    placeQuote(price, text, [{ row: 0, start: 0, end: text.length }]);
  const quote = eventsOfKind(readSentence({ text, family, place }), "price")[0]?.quote;
  return quote?.item && !hasFreeText(quote.item) ? quote : undefined;
}

/** The first price that `readScreen` finds in it. */
export function readStoredMessage(message: string, family: Family): Quote | undefined {
  const usual = USUAL.test(message) ? readUsual(message, family) : undefined;
  return usual ?? readScreen(message, { family }).quotes[0];
}
