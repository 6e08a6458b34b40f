import { itemsWithLook } from "../items/catalogue.ts";
import type { GameVersion } from "../items/game-version.ts";
import type { ItemClass, Look } from "../items/item.ts";
import { suggestName } from "../names/call-name.ts";
import type { Direction, Quote, Remembered, Span } from "../shop/quote.ts";
import { cached } from "../support/cache.ts";
import { matchesOf, rank, type Candidate, type PriceMatch, type Situation } from "./candidate.ts";
import { diagnose, type Diagnosis } from "./diagnosis.ts";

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
  /** Most likely first. Empty if nothing fits; then there is a diagnosis. */
  readonly candidates: readonly Candidate[];
  /** What else it is if the price hides something, such as a bag's contents, that no candidate needs. */
  readonly alsoPossible: readonly Pick<Candidate, "identity" | "cost" | "reason">[];
  /** What to call it in the game. Null if it is identified, or if nothing fits. */
  readonly name: string | null;
  /** The unknown facts that could rule out some of the candidates. */
  readonly narrowedBy: readonly MissingFact[];
  /** What the price cannot tell. */
  readonly notes: readonly string[];
  readonly diagnosis: readonly Diagnosis[];
}

/** Whether knowing a fact could leave fewer than all the candidates. */
function narrows(fact: MissingFact, fits: readonly PriceMatch[], candidates: number): boolean {
  const first = fits[0]?.conditions[fact];
  if (candidates < 2 || fits.every((fit) => fit.conditions[fact] === first)) return false;
  const namesByValue = new Map<unknown, Set<string>>();
  for (const { conditions, items } of fits) {
    const names = cached(namesByValue, conditions[fact], () => new Set<string>());
    if (names.size === candidates) continue;
    for (const item of items) names.add(item.name);
  }
  return [...namesByValue.values()].some((names) => names.size < candidates);
}

function notesOn(
  quote: Quote,
  look: Look,
  fits: readonly PriceMatch[],
  candidates: readonly Candidate[],
): string[] {
  if (candidates.length < 2) return [];
  const has = (twist: string): boolean => fits.some((fit) => fit.way?.twist === twist);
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
    first?.versions.every((version) => candidates.length >= itemsWithLook(version, look).length);
  return tellsNothing ? ["all of these cost the same, so the price tells nothing"] : [];
}

/** A shuffled type that the same list shows identified cannot also be there unidentified. */
function without(known: readonly Look[], look: Look, fits: readonly PriceMatch[]): readonly PriceMatch[] {
  if (known.length === 0 || look.identity !== undefined || look.unseen) return fits;
  const names = known.filter((type) => type.class === look.class).map((type) => type.identity);
  const left = fits
    .map((fit) => ({
      ...fit,
      items: fit.items.filter((item) => !item.shuffleGroup || !names.includes(item.name)),
    }))
    .filter((fit) => fit.items.length > 0);
  return left.length > 0 ? left : fits;
}

/** No price can rule out the one item that has a name. */
function soleWearer(look: Look, { versions }: Situation): Candidate[] {
  const items = versions.flatMap((version) => itemsWithLook(version, look));
  const [item] = items;
  if (!item || items.some((other) => other.name !== item.name)) return [];
  const reason = `${item.cost}, and nothing else has this name, although the price does not fit`;
  return [{ identity: item.name, cost: item.cost, probability: 1, reason, versions }];
}

export function identify(quote: Quote, situation: Situation, known: readonly Look[] = []): Identification {
  const look = quote.item;
  const all = look ? without(known, look, matchesOf(quote, look, situation)) : [];
  const fits = all.filter((fit) => !fit.doubtful);
  const weigh = (some: readonly PriceMatch[]): Candidate[] =>
    look && some.length > 0 ? rank(quote, look, some, situation.charisma === undefined) : [];
  const candidates = look && fits.length === 0 ? soleWearer(look, situation) : weigh(fits);
  const alsoPossible = weigh(all.filter((fit) => fit.doubtful))
    .filter((other) => !candidates.some((candidate) => candidate.identity === other.identity))
    .map(({ identity, cost, reason }) => ({ identity, cost, reason }));
  const identified = look?.identity !== undefined;
  const doubted = [...candidates, ...alsoPossible.map((other) => ({ ...other, probability: 0 }))];
  return {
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
    versions: [...situation.versions],
    candidates,
    alsoPossible,
    name: look && !identified && candidates.length > 0 ? suggestName(look, doubted) : null,
    narrowedBy: FACTS.filter((fact) => narrows(fact, fits, candidates.length)),
    notes: look ? notesOn(quote, look, fits, candidates) : [],
    diagnosis: fits.length > 0 ? [] : diagnose(quote, situation),
  };
}
