// Puts together all that one price says about one item.
import { versionsOf, type GameVersion, type Variant } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item, ItemClass, Look } from "../items/item.ts";
import { suggestName } from "../names/call-name.ts";
import { detailOf, mayHaveDetail } from "../pricing/object-detail.ts";
import { reasonOf } from "../pricing/reason.ts";
import { markupOdds } from "../shop/markup.ts";
import type { Direction, Quote, Remembered, Span } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { VARIANT_FACTS, factValues, type VariantFact } from "../shop/variant-facts.ts";
import { groupBy } from "../support/collection.ts";
import { matchesOf, rank, type Candidate, type PriceMatch } from "./candidate.ts";
import { diagnose, type Diagnosis } from "./diagnosis.ts";
import { mayBeOwnName } from "./price-doubt.ts";
import type { Situation } from "./situation.ts";

const FACTS = ["version", "charisma", "dupe"] as const;
export type MissingFact = (typeof FACTS)[number];

/** What one price says about one item. */
export interface Identification {
  /** Its name as shown. */
  readonly item: string;
  /** Null if no version has an item of that name. */
  readonly class: ItemClass | null;
  /** Null if the name hides it. */
  readonly appearance: string | null;
  /** The name already says what it is. */
  readonly identified: boolean;
  readonly direction: Direction;
  /** The figure as shown; null where only a remembered range is. */
  readonly price: number | null;
  readonly per: "unit" | "total";
  /** Null for a stack whose size is not shown. */
  readonly count: number | null;
  readonly remembered: Remembered | null;
  /** Where the quote is on the screen's rows. */
  readonly spans: readonly Span[];
  /** The versions that were considered. */
  readonly versions: readonly GameVersion[];
  /** The variant whose prices were used. Its one version is the one that it is built on. */
  readonly variant?: Variant;
  /** Most likely first. Empty if nothing fits; then there is a diagnosis. */
  readonly candidates: readonly Candidate[];
  /** What else it is if the price hides something that no candidate needs: a bag's contents, an earlier Charisma. */
  readonly alsoPossible: readonly Pick<Candidate, "identity" | "cost" | "reason">[];
  /** What the price shows of this one object, such as "+3" or "blessed or cursed". */
  readonly detail: string | null;
  /** What to call it in the game. Null if it is identified, or if nothing fits. */
  readonly name: string | null;
  /** The unknown facts that could rule out some of the candidates. */
  readonly narrowedBy: readonly MissingFact[];
  /** The same, of the facts that only a variant asks about. The most telling is first. */
  readonly narrowedInVariantBy?: readonly VariantFact[];
  /** What else the price tells, and what it cannot. */
  readonly notes: readonly string[];
  readonly diagnosis: readonly Diagnosis[];
}

function hasFewerNames(matches: readonly PriceMatch[], count: number): boolean {
  const names = new Set<string>();
  for (const { items } of matches) {
    if (items.length >= count) return false;
    for (const { name } of items) names.add(name);
    if (names.size >= count) return false;
  }
  return true;
}

/** Whether knowing a fact could leave fewer than all the candidates. */
function narrows(fact: MissingFact, matches: readonly PriceMatch[], candidates: number): boolean {
  const field = fact === "version" ? "edition" : fact;
  const first = matches[0]?.state[field];
  if (candidates < 2 || matches.every((match) => match.state[field] === first)) return false;
  const byValue = groupBy(matches, ({ state }) => state[field]);
  return [...byValue.values()].some((own) => hasFewerNames(own, candidates));
}

/** The same, for a fact that a variant asks about. */
function narrowsInVariant(
  fact: VariantFact,
  { editions: [edition], facts = {} }: Situation,
  matches: readonly PriceMatch[],
  candidates: number,
): boolean {
  if (!edition || facts[fact] !== undefined) return false;
  const byCharisma = groupBy(matches, ({ state }) => state.charisma);
  return (factValues(edition)[fact] ?? []).some((value) => {
    const left = new Set<Item>();
    for (const [charisma, own] of byCharisma) {
      const allowed = new Map(markupOdds(edition, { ...facts, [fact]: value }, charisma));
      for (const { state, items } of own)
        if (allowed.has(state.markup)) items.forEach((item) => left.add(item));
    }
    return left.size > 0 && left.size < candidates;
  });
}

function notesOn(
  quote: Quote,
  look: Look,
  matches: readonly PriceMatch[],
  candidates: readonly Candidate[],
): string[] {
  if (candidates.length < 2) return [];
  const has = (exception: string): boolean =>
    matches.some((match) => match.scenario?.exception === exception);
  if (quote.contents === "only") return ["the price is for the contents, and tells nothing of the container"];
  if (has("token"))
    return [
      "an unknown gem's token offer tells nothing of its value, but hints at its place in the game's table",
    ];
  if (has("glass")) return ["glass is priced as a real gem, so this price cannot show that it is real"];
  if (quote.shortOfCash) return ["the shopkeeper is short of cash, so the true offer is higher"];
  const [first] = candidates;
  const tellsNothing =
    candidates.every((candidate) => candidate.cost === first?.cost) &&
    matches.every(
      ({ items, state }) =>
        !items.some(({ name }) => name === first?.identity) ||
        candidates.length >= itemsWithLook(state.edition, look).length,
    );
  return tellsNothing ? ["all of these cost the same, so the price tells nothing"] : [];
}

/** A shuffled type that the same list shows identified cannot also be there unidentified. */
function without(known: readonly Look[], look: Look, matches: readonly PriceMatch[]): readonly PriceMatch[] {
  if (known.length === 0 || look.identity !== undefined || look.unseen) return matches;
  const names = known.filter((type) => type.class === look.class).map((type) => type.identity);
  const left = matches
    .map((match) => ({
      ...match,
      items: match.items.filter((item) => !item.shuffleGroup || !names.includes(item.name)),
    }))
    .filter((match) => match.items.length > 0);
  return left.length > 0 ? left : matches;
}

/** No price can rule out the one item that has a name. */
function soleItem(look: Look, { editions }: Situation): Candidate[] {
  const items = editions.flatMap((edition) => itemsWithLook(edition, look));
  const [item] = items;
  if (!item || items.some((other) => other.name !== item.name)) return [];
  const reason = reasonOf(
    ["cost", `${item.cost}`],
    ["object", "and nothing else has this name, although the price does not fit"],
  );
  return [
    { identity: item.name, cost: item.cost, probability: 1, ...reason, versions: versionsOf(editions) },
  ];
}

/** A quote's matches. `known` are the types that the same list shows identified. */
export function matchQuote(
  quote: Quote,
  situation: Situation,
  known: readonly Look[] = [],
): readonly PriceMatch[] {
  const look = quote.item;
  if (!look) return [];
  const now = matchesOf(quote, look, situation);
  if (!situation.earlier) return without(known, look, now);
  const earlier = situation.earlier.situations.flatMap((each) => matchesOf(quote, look, each));
  return without(known, look, [
    ...now,
    ...earlier.map((match) => (now.length > 0 ? { ...match, doubtful: true } : match)),
  ]);
}

/** If the price is only part of a name, the item may be anything with its look. */
function unpriced(look: Look, { editions }: Situation): Identification["alsoPossible"] {
  return editions
    .flatMap((edition) => itemsWithLook(edition, look))
    .map(({ name, cost }) => ({ identity: name, cost, reason: "if the price is only part of its name" }));
}

/** Each of the others that is no candidate, once. */
function beyond(
  candidates: readonly Candidate[],
  others: Identification["alsoPossible"],
): Identification["alsoPossible"] {
  if (others.length === 0) return [];
  const listed = new Set(candidates.map(({ identity }) => identity));
  return others
    .filter(({ identity }) => !listed.has(identity) && listed.add(identity))
    .map(({ identity, cost, reason }) => ({ identity, cost, reason }));
}

function* fitsIn(matches: readonly PriceMatch[]): Generator<readonly [Item, ShopState]> {
  for (const { items, state } of matches) for (const item of items) yield [item, state];
}

export function identify(
  quote: Quote,
  situation: Situation,
  all = matchQuote(quote, situation),
): Identification {
  const look = quote.item;
  const matches = all.filter((match) => !match.doubtful);
  const isEarlier = ({ state }: PriceMatch): boolean =>
    !!situation.earlier && state.charisma !== situation.charisma;
  const weigh = (some: readonly PriceMatch[]): Candidate[] =>
    look && some.length > 0
      ? rank(quote, look, some, situation.charisma === undefined || some.some(isEarlier))
      : [];
  const candidates = look && matches.length === 0 ? soleItem(look, situation) : weigh(matches);
  const others = [
    ...weigh(all.filter((match) => match.doubtful)),
    ...(look && mayBeOwnName(quote) ? unpriced(look, situation) : []),
  ];
  const alsoPossible = beyond(candidates, others);
  const detail = mayHaveDetail(quote) ? detailOf(quote, fitsIn(all)) : null;
  const notes = [
    ...(detail === null ? [] : [`the price shows that it is ${detail}`]),
    ...(situation.earlier && (alsoPossible.length > 0 || matches.some(isEarlier))
      ? [situation.earlier.note]
      : []),
    ...(look ? notesOn(quote, look, matches, candidates) : []),
  ];
  const identified = look?.identity !== undefined;
  const doubted = [...candidates, ...alsoPossible.map((other) => ({ ...other, probability: 0 }))];
  const found = {
    item: quote.text,
    class: look?.class ?? null,
    appearance: look?.appearance ?? null,
    identified,
    direction: quote.direction,
    price: quote.price,
    per: quote.per,
    count: look ? look.count : null,
    remembered: quote.remembered ?? null,
    spans: quote.spans,
    versions: versionsOf(situation.editions),
    candidates,
    alsoPossible,
    detail,
    name: look && !identified && candidates.length > 0 ? suggestName(look, doubted) : null,
    narrowedBy: FACTS.filter((fact) => narrows(fact, matches, candidates.length)),
    notes,
    diagnosis: matches.length > 0 ? [] : diagnose(quote, situation),
  };
  const variant = situation.editions[0]?.variant;
  if (variant === undefined) return found;
  const narrowedInVariantBy = VARIANT_FACTS.filter((fact) =>
    narrowsInVariant(fact, situation, matches, candidates.length),
  );
  return { ...found, variant, narrowedInVariantBy };
}
