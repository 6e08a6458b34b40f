import { GAME_VERSIONS, VANILLA, editionOf } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import { hasStrangeLabel, unmasked } from "../names/shown-look.ts";
import type { Status } from "../screen/status.ts";
import type { Context } from "../shop/context.ts";
import { isBilled, type Quote } from "../shop/quote.ts";
import { cached } from "../support/cache.ts";
import { defined } from "../support/defined.ts";
import { discoveriesOf } from "./discovery.ts";
import { idOf } from "./evidence-id.ts";
import { isTypeAlone, type Evidence, type Sighting } from "./evidence.ts";
import type { Shown } from "./observation.ts";
import { readSighting, setQuote } from "./stored-price.ts";

const gists = new WeakMap<Quote, string>();

function findGist(quote: Quote): string {
  const { item, direction, price, per, remembered, contents, shortOfCash, angry } = quote;
  const look = item && unmasked(item);
  const count = per === "unit" ? 1 : item?.count;
  const isAskedPerUnit = price !== null && direction === "buy" && count;
  const figure = isAskedPerUnit ? price / count : price === null ? remembered : [price, count === 1];
  const type = [look?.class, look?.identity, look?.appearance, look?.noun, look?.called];
  return JSON.stringify([type, direction, figure, contents, !!shortOfCash, !!angry]);
}

/** What stays the same when one object's price is shown again: on the floor, at pickup, on the bill, alone or stacked. */
export function priceKey(quote: Quote): string {
  return cached(gists, quote, () => findGist(quote));
}

/** A screen caught while it is redrawn can run two messages together. No real label has a small letter. */
function isGarbled({ item }: Quote): boolean {
  return !item || (hasStrangeLabel(item) && /[a-z]/.test(item.appearance ?? ""));
}

function hasGist(piece: Evidence, gist: string): piece is Sighting {
  const quote = piece.kind === "price" && readSighting(piece);
  return !!quote && priceKey(quote) === gist;
}

/** The ids of the discoveries that an item cannot be, since it was still shown unidentified after them. */
function ruledOutBy({ item }: Quote, evidence: readonly Evidence[]): string[] {
  if (!item || item.identity !== undefined || item.unseen) return [];
  const couldBe = (identity: string): boolean =>
    GAME_VERSIONS.some((version) =>
      itemsWithLook(editionOf(VANILLA, version), item).some(({ name }) => name === identity),
    );
  return evidence
    .filter(isTypeAlone)
    .filter((piece) => piece.class === item.class && couldBe(piece.identity))
    .map(({ id }) => id);
}

const CIRCUMSTANCES = ["charisma", "dupe", "angry"] as const;
type Circumstances = Pick<Sighting, (typeof CIRCUMSTANCES)[number]>;

/** The same object comes back if nothing changes. */
function amended(sighting: Sighting, fields: Circumstances, ruledOut: readonly string[]): Sighting {
  const before = sighting.after ?? [];
  const after = [...new Set([...before, ...ruledOut])];
  const isSame =
    after.length === before.length && CIRCUMSTANCES.every((key) => fields[key] === sighting[key]);
  if (isSame) return sighting;
  const changed = defined({ ...sighting, ...fields, after: after.length > 0 ? after : undefined });
  setQuote(changed, readSighting(sighting));
  return changed;
}

function areTwoStacks(one: Quote, other: Quote | undefined): boolean {
  return one.form === "floor" && other?.form === "floor" && one.item?.count !== other.item?.count;
}

/** The sighting whose price a bill or a receipt only repeats. "You sold" does not repeat an offer's "only". */
function echoedBy(quote: Quote, evidence: readonly Evidence[]): Sighting | undefined {
  if (!isBilled(quote) && quote.form !== "sold") return undefined;
  const plain = priceKey(quote);
  const short = quote.direction === "sell" ? findGist({ ...quote, shortOfCash: true }) : plain;
  return evidence.findLast((piece) => hasGist(piece, plain) || hasGist(piece, short));
}

/**
 * A quote as evidence. The same price again on the same level is the same evidence. It keeps the Charisma that it was
 * first seen at, and says nothing of what was identified since: bills, the message history and the curses window all
 * show old prices. What the screen shows comes before what the player says, and that before what is remembered.
 */
export function sightingOf(
  { quote, status, beside, standsAlone }: Shown,
  context: Context,
  remembered: Status,
  evidence: readonly Evidence[],
): Sighting | undefined {
  if (isGarbled(quote)) return undefined;
  const ruledOutHere = ruledOutBy(quote, discoveriesOf(beside));
  const echoed = echoedBy(quote, evidence);
  if (echoed) return amended(echoed, echoed, ruledOutHere);

  const gist = priceKey(quote);
  const dungeonLevel = status.dungeonLevel ?? remembered.dungeonLevel;
  const repeats = evidence.filter((piece) => hasGist(piece, gist));
  const usualId = idOf("price", gist, quote.shopkeeper, dungeonLevel);
  const isOtherStack = repeats.some(
    (piece) => piece.id === usualId && areTwoStacks(quote, readSighting(piece)),
  );
  const id = isOtherStack ? idOf(usualId, quote.item?.count) : usualId;
  const earlier = repeats.find((piece) => piece.id === id);
  const stated = status.charisma === undefined ? context.charisma : undefined;
  const present = status.isCharismaChanging ? undefined : (status.charisma ?? remembered.charisma);
  const circumstances = {
    charisma: stated ?? earlier?.charisma ?? present,
    dupe: status.dupe ?? context.dupe,
    angry: context.angry,
  };
  if (earlier) return amended(earlier, circumstances, ruledOutHere);

  const ruledOut = repeats.length === 0 ? [...ruledOutBy(quote, evidence), ...ruledOutHere] : ruledOutHere;
  const sighting: Sighting = defined({ id, kind: "price", message: quote.message, dungeonLevel });
  if (standsAlone) setQuote(sighting, quote);
  // Only the message is stored, so it must read the same alone.
  return hasGist(sighting, gist) ? amended(sighting, circumstances, ruledOut) : undefined;
}
