// What a notebook's prices tell of single objects: a hidden enchantment, or whether water is plain.
import type { Edition } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import type { Evidence, EvidenceNote, Sighting } from "../notebook/evidence.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { detailOf, mayHaveDetail } from "../pricing/object-detail.ts";
import { pricedAlike, shortlist } from "../pricing/price-index.ts";
import type { Quote } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { cached } from "../support/cache.ts";
import type { Appearance } from "./appearance.ts";
import { angerTest } from "./model.ts";
import { occasionOf, fitsAny, likelihoodOf, shopStatesOf } from "./price-likelihood.ts";

/** One object, of which its price tells more than its type. */
export interface PricedObject {
  /** Its name as it was shown. */
  readonly item: string;
  /** Such as "+3" or "blessed or cursed". */
  readonly detail: string;
  readonly atHand: boolean;
  readonly evidence: readonly EvidenceNote[];
}

const details = new WeakMap<Sighting, Map<string, string | null>>();

function findDetail(
  sighting: Sighting,
  quote: Quote,
  editions: readonly Edition[],
  mayBeAngry: boolean,
  identities: readonly string[] | undefined,
): string | null {
  const occasion = occasionOf(sighting, quote, mayBeAngry);
  const fits = editions.flatMap((edition) => {
    const items = quote.item ? itemsWithLook(edition, quote.item) : [];
    if (!edition.variant && !fitsAny(likelihoodOf(quote, occasion, items, edition, undefined))) return [];
    const dupes = sighting.dupe === undefined ? [false, true] : [sighting.dupe];
    const states = dupes.flatMap((dupe) => shopStatesOf(sighting, quote, edition, dupe, mayBeAngry));
    return states.flatMap(([state]) =>
      shortlist(quote, pricedAlike(items), state)
        .flat()
        .filter(({ name }) => identities?.includes(name) ?? true)
        .map((item): [Item, ShopState] => [item, state]),
    );
  });
  return detailOf(quote, fits);
}

/** One entry for the prices that say the same of the same name, as an offer and the shelf price after the sale do. */
function merged(objects: readonly PricedObject[]): PricedObject[] {
  const byWords = new Map<string, PricedObject>();
  for (const object of objects) {
    const words = `${object.item}: ${object.detail}`;
    const { atHand = false, evidence = [] } = byWords.get(words) ?? {};
    const all = [...evidence, ...object.evidence];
    byWords.set(words, { ...object, atHand: atHand || object.atHand, evidence: all });
  }
  return [...byWords.values()];
}

export function pricedObjectsIn(
  { evidence, atHand }: Notebook,
  editions: readonly Edition[],
  appearances: readonly Appearance[],
  disputed: ReadonlySet<Evidence>,
): PricedObject[] {
  const mayBeAngry = angerTest(evidence);
  const game = editions.map(({ title, version }) => title + version).join();
  const entries = new Map<string, Appearance>();
  for (const entry of appearances) for (const { id } of entry.evidence) entries.set(id, entry);
  const objects = evidence.flatMap((piece) => {
    const quote = piece.kind === "price" && readSighting(piece);
    if (!quote || !mayHaveDetail(quote) || disputed.has(piece)) return [];
    const identities = entries.get(piece.id)?.candidates.map(({ identity }) => identity);
    if (quote.item?.class === "potion" && identities && identities.length > 1) return [];
    const isAngry = mayBeAngry(piece);
    const key = `${isAngry},${game},${identities?.toSorted().join()}`;
    const known = cached(details, piece, () => new Map<string, string | null>());
    if (!known.has(key)) known.set(key, findDetail(piece, quote, editions, isAngry, identities));
    const detail = known.get(key);
    if (!detail) return [];
    const item = quote.text.replace(/^(?:[Aa]n?|[Tt]he) /, "");
    return { item, detail, atHand: atHand.includes(piece.id), evidence: [noteOf(piece)] };
  });
  return merged(objects);
}
