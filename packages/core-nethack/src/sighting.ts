import type { Context } from "./context.ts";
import { defined, idOf, quoteOf, type Discovery, type Evidence, type Sighting } from "./evidence.ts";
import { isBilled, type Quote } from "./quote.ts";
import type { Status } from "./status.ts";
import { hasStrangeLabel } from "./subject.ts";

/** Under one of these, or none, any quote's message reads as it did on its screen. */
const HEADINGS = [
  undefined,
  "Things that are here:",
  "Fine goods for sale:",
  "Unpaid articles already used up:",
];

const gists = new WeakMap<Quote, string>();

/** What stays the same when one object's price is shown again: on the floor, at pickup, on the bill, alone or stacked. */
export function gistOf(quote: Quote): string {
  let gist = gists.get(quote);
  if (gist === undefined) {
    const { item, text, direction, price, per, remembered, contents, shortOfCash, angry } = quote;
    const count = per === "unit" ? 1 : item?.count;
    const figure =
      price === null ? remembered : direction === "buy" && count ? price / count : [price, count === 1];
    const look = item ? [item.class, item.identity, item.appearance, item.noun, item.called] : text;
    gists.set(quote, (gist = JSON.stringify([look, direction, figure, contents, !!shortOfCash, !!angry])));
  }
  return gist;
}

/** A screen caught while it is redrawn can run two messages together. No real label has a small letter. */
function isGarbled({ item }: Quote): boolean {
  return !item || (hasStrangeLabel(item) && /[a-z]/.test(item.appearance ?? ""));
}

function hasGist(piece: Evidence, gist: string): piece is Sighting {
  const quote = piece.kind === "price" && quoteOf(piece);
  return !!quote && gistOf(quote) === gist;
}

/** The ids of the discoveries that an item cannot be, since it was still shown unidentified after them. */
function ruledOutBy({ item }: Quote, discoveries: readonly Evidence[]): string[] {
  if (!item || item.identity !== undefined || item.unseen) return [];
  return discoveries.flatMap((piece) =>
    piece.kind === "discovery" && piece.class === item.class && piece.appearance === undefined
      ? piece.id
      : [],
  );
}

function amended(sighting: Sighting, fields: Partial<Sighting>, after: readonly string[]): Sighting {
  const all = [...new Set([...(sighting.after ?? []), ...after])];
  const changed = { ...sighting, ...fields, ...(all.length > 0 && { after: all }) };
  return JSON.stringify(changed) === JSON.stringify(sighting) ? sighting : changed;
}

/**
 * A quote as evidence. The same price again on the same level is the same evidence. It keeps the Charisma that it was
 * first seen at, and says nothing of what was identified since: bills, the message history and the curses window all
 * show old prices.
 */
export function sightingOf(
  quote: Quote,
  status: Status,
  context: Context,
  evidence: readonly Evidence[],
  beside: readonly Discovery[],
): Sighting | undefined {
  if (isGarbled(quote)) return undefined;
  const gist = gistOf(quote);
  const repeats = evidence.filter((piece) => hasGist(piece, gist));
  const echoed = isBilled(quote) || quote.form === "sold" ? repeats.at(-1) : undefined;
  if (echoed) return amended(echoed, {}, ruledOutBy(quote, beside));

  const id = idOf("price", gist, quote.shopkeeper, status.dungeonLevel);
  const stated = defined({ charisma: context.charisma, dupe: context.dupe, angry: context.angry });
  const earlier = repeats.find((piece) => piece.id === id);
  if (earlier) return amended(earlier, stated, ruledOutBy(quote, beside));

  const { dungeonLevel, charisma, dupe } = status;
  const after = ruledOutBy(quote, repeats.length === 0 ? [...evidence, ...beside] : beside);
  for (const heading of HEADINGS) {
    const seen = defined({
      id,
      kind: "price",
      message: quote.message,
      heading,
      dungeonLevel,
      charisma,
      dupe,
    });
    const sighting = amended(seen, stated, after);
    if (hasGist(sighting, gist)) return sighting;
  }
  return undefined;
}
