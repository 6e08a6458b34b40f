// Turns a price on the screen into a piece of evidence, or finds the piece that it only repeats.
import type { Family } from "../editions/editions.ts";
import { hasStrangeLabel, unmasked } from "../names/shown-look.ts";
import { discoveriesOf, identifiedTypesLike } from "../notebook/discovery.ts";
import { idOf } from "../notebook/evidence-id.ts";
import type { Evidence, Sighting } from "../notebook/evidence.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { completed, readSighting, setQuote } from "../notebook/stored-price.ts";
import { isBilled, type Quote } from "../shop/quote.ts";
import { cached } from "../support/cache.ts";
import { defined } from "../support/defined.ts";
import { circumstancesOf, visitOf, type Circumstances } from "./circumstances.ts";
import type { Observation, Shown } from "./observation.ts";
import { appearanceBehind } from "./own-names.ts";
import { variantCircumstances } from "./variant-notes.ts";

const keys = new WeakMap<Quote, string>();

/** Stored ids are made from this, so what it gives for a quote must never change. */
function findKey(quote: Quote): string {
  const { item, direction, price, per, remembered, contents, shortOfCash, angry } = quote;
  const look = item && unmasked(item);
  const count = per === "unit" ? 1 : item?.count;
  const isAskedPerUnit = price !== null && direction === "buy" && count;
  const figure = isAskedPerUnit ? price / count : price === null ? remembered : [price, count === 1];
  const type = [look?.class, look?.identity, look?.appearance, look?.noun, look?.called];
  return JSON.stringify([type, direction, figure, contents, !!shortOfCash, !!angry]);
}

/** What stays the same when one object's price is shown again: on the floor, at pickup, on the bill, alone or stacked. */
const priceKey = (quote: Quote): string => cached(keys, quote, () => findKey(quote));

const keysOfSightings = new WeakMap<Sighting, string | undefined>();

function hasKey(piece: Evidence, key: string): piece is Sighting {
  if (piece.kind !== "price") return false;
  const own = keysOfSightings.get(piece);
  if (own !== undefined) return own === key;
  const quote = readSighting(piece);
  keysOfSightings.set(piece, quote && priceKey(quote));
  return keysOfSightings.get(piece) === key;
}

/** A screen caught while it is redrawn can run two messages together. No real label has a small letter. */
function isGarbled({ item }: Quote, family: Family): boolean {
  return !item || (/[a-z]/.test(item.appearance ?? "") && hasStrangeLabel(item, family));
}

/** Whether the price stands where it may be the end of a name: "an oak wand named x (for sale, 5 zorkmids)". */
const endsInPrice = ({ form }: Quote): boolean =>
  form === "floor" || form === "unpaid" || form === "remembered";

/** The ids of the discoveries that an item cannot be, since it was still shown unidentified after them. */
function ruledOutBy({ item }: Quote, evidence: readonly Evidence[], family: Family): string[] {
  return !item || item.identity !== undefined || item.unseen
    ? []
    : identifiedTypesLike(item, evidence, family);
}

/** The same object comes back if nothing changes. */
function amended(sighting: Sighting, fields: Partial<Circumstances>, ruledOut: readonly string[]): Sighting {
  const before = sighting.after ?? [];
  const after = ruledOut.length > 0 ? [...new Set([...before, ...ruledOut])] : before;
  const names = Object.keys(fields) as (keyof Circumstances)[];
  const isSame = after.length === before.length && names.every((name) => fields[name] === sighting[name]);
  if (isSame) return sighting;
  const changed = defined({ ...sighting, ...fields, after: after.length > 0 ? after : undefined });
  setQuote(changed, sighting);
  return changed;
}

function areTwoStacks(one: Quote, other: Quote | undefined): boolean {
  return one.form === "floor" && other?.form === "floor" && one.item?.count !== other.item?.count;
}

/** The sighting whose price a bill or a receipt only repeats. "You sold" does not repeat an offer's "only". */
function echoedBy(quote: Quote, evidence: readonly Evidence[]): Sighting | undefined {
  if (!isBilled(quote) && quote.form !== "sold") return undefined;
  const plain = priceKey(quote);
  const short = quote.direction === "sell" ? findKey({ ...quote, shortOfCash: true }) : plain;
  return evidence.findLast((piece) => hasKey(piece, plain) || hasKey(piece, short));
}

/** One key recalls an old message as if it were new, so the same words from another level may be those of then. */
function mayBeRecalled(
  repeat: Sighting,
  now: Circumstances,
  { quote }: Shown,
  evidence: readonly Evidence[],
): boolean {
  if (repeat.message !== quote.message || quote.direction !== "buy") return false;
  const wasAngry = (piece: Evidence): boolean =>
    piece.kind === "anger" && piece.dungeonLevel === repeat.dungeonLevel;
  return repeat.charisma !== now.charisma || evidence.some(wasAngry);
}

/**
 * A quote as evidence. The same price again on the same level is the same evidence. It keeps the Charisma that it was
 * first seen at, and says nothing of what was identified since: bills, the message history and the curses window all
 * show old prices.
 */
export function sightingOf(shown: Shown, observation: Observation, notebook: Notebook): Sighting | undefined {
  const { family } = observation;
  const { evidence, dungeonLevel } = notebook;
  const { item, message, form, shopkeeper } = shown.quote;
  if (!item || isGarbled(shown.quote, family)) return undefined;
  const behind = appearanceBehind(item, evidence, family, form === "bill");
  if (behind === null && (endsInPrice(shown.quote) || unmasked(item, family) !== item)) return undefined;
  const appearance = behind ?? undefined;
  const quote = completed(shown.quote, { appearance });
  const ruledOutHere = ruledOutBy(quote, discoveriesOf(shown.beside, family), family);
  const echoed = echoedBy(quote, evidence);
  if (echoed) return amended(echoed, {}, ruledOutHere);
  if (item.named !== undefined && endsInPrice(quote)) return undefined;

  const key = priceKey(quote);
  const repeats = evidence.filter((piece) => hasKey(piece, key));
  const usualId = idOf("price", key, shopkeeper, dungeonLevel);
  const isOtherStack = repeats.some(
    (piece) => piece.id === usualId && areTwoStacks(quote, readSighting(piece)),
  );
  const id = isOtherStack ? idOf(usualId, item.count) : usualId;
  const earlier = repeats.find((piece) => piece.id === id);
  const circumstances = circumstancesOf(shown, observation, notebook, earlier);
  if (family.variant)
    Object.assign(circumstances, variantCircumstances(shown, observation, notebook, earlier));
  if (earlier) return amended(earlier, circumstances, ruledOutHere);
  const recalled = repeats.findLast(
    (piece) => shown.age !== "new" || mayBeRecalled(piece, circumstances, shown, evidence),
  );
  if (recalled) return recalled;

  const isLater = repeats.length === 0 && shown.age === "new" && !family.editions[0].rules.forgetsUnseen;
  const ruledOut = isLater ? [...ruledOutBy(quote, evidence, family), ...ruledOutHere] : ruledOutHere;
  const seller = visitOf(shown, observation, notebook);
  const sighting: Sighting = defined({
    id,
    kind: "price",
    variant: family.variant,
    message,
    dungeonLevel,
    appearance,
    ...seller,
  });
  if (shown.standsAlone) setQuote(sighting, shown.quote);
  // Only the message is stored, so it must read the same alone.
  return shown.standsAlone || hasKey(sighting, key) ? amended(sighting, circumstances, ruledOut) : undefined;
}
