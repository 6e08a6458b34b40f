import { cached } from "./cache.ts";
import { oddsOf, wearers } from "./catalogue.ts";
import { CHARISMA_ODDS, DUPE_ODDS, type Conditions, type Odds } from "./context.ts";
import type { GameVersion } from "./game-version.ts";
import type { Item, Look } from "./item.ts";
import type { Terms } from "./quote.ts";
import { explain } from "./reason.ts";
import { rememberedChance } from "./remembered.ts";
import { shortlist, type Lot } from "./price-index.ts";
import type { Way } from "./pricing.ts";
import { waysToPrice } from "./ways.ts";

export interface Candidate {
  /** Its name in the game's table: "identify", "speed boots". */
  readonly identity: string;
  /** Its base price. */
  readonly cost: number;
  readonly probability: number;
  /** The likeliest reason that the price fits: "80, with the unidentified surcharge". */
  readonly reason: string;
  /** The versions in which it fits. */
  readonly versions: readonly GameVersion[];
}

/** What is known of the conditions. An undefined fact may have any value. */
export interface Situation {
  readonly versions: readonly GameVersion[];
  readonly charisma: number | undefined;
  readonly dupe: boolean | undefined;
  readonly angry: boolean | undefined;
}

/** Items that are priced alike, and that fit a quote under one set of conditions. */
export interface Fit {
  readonly items: readonly Item[];
  readonly conditions: Conditions;
  readonly chance: number;
  /** The likeliest way. There is none where only remembered prices are shown. */
  readonly way: Way | undefined;
  /** It needs something unseen, although other items fit without. */
  readonly doubtful: boolean;
}

export const EVEN_ODDS: Odds<boolean> = [
  [false, 0.5],
  [true, 0.5],
];
/** In these classes no type is an artifact or has a rule of its own, unless it has a trait. */
const UNIFORM = ["scroll", "potion", "ring", "wand", "spellbook"];
const lotsByWearers = new WeakMap<readonly Item[], readonly Lot[]>();

export function pricedAlike(items: readonly Item[]): readonly Lot[] {
  return cached(lotsByWearers, items, () => {
    const byPrice = new Map<number | Item, Item[]>();
    for (const item of items) {
      const key = UNIFORM.includes(item.class) && !item.trait ? item.cost : item;
      cached(byPrice, key, () => []).push(item);
    }
    return [...byPrice.values()];
  });
}

export const oddsFor = <Value>(known: Value | undefined, odds: Odds<Value>): Odds<Value> =>
  known === undefined ? odds : [[known, 1]];

/** The conditions but for the version, with their chance. */
type State = Omit<Conditions, "version"> & { readonly chance: number };

/** Each state of affairs that can bear on a quote. */
function statesOf(quote: Terms, situation: Situation): State[] {
  const isAsked = quote.direction === "buy" && quote.price !== null;
  const states: State[] = [];
  for (const [charisma, charismaChance] of oddsFor(isAsked ? situation.charisma : 0, CHARISMA_ODDS)) {
    for (const [dupe, dupeChance] of oddsFor(quote.price === null ? false : situation.dupe, DUPE_ODDS)) {
      for (const [angry, angerChance] of oddsFor(isAsked && situation.angry, EVEN_ODDS)) {
        states.push({ charisma, dupe, angry, chance: charismaChance * dupeChance * angerChance });
      }
    }
  }
  return states;
}

/** How a lot gives the quote's figure, if it can. `prior` is the chance of all else. */
function fitLot(quote: Terms, items: Lot, conditions: Conditions, prior: number): Fit | undefined {
  const [item] = items;
  if (!item || prior === 0) return undefined;
  if (quote.price === null) return { items, conditions, chance: prior, way: undefined, doubtful: false };
  const ways = waysToPrice(quote, item, conditions);
  const doubtful = ways.every((way) => way.doubtful);
  let likeliest: Way | undefined;
  let sum = 0;
  for (const way of ways) {
    if (way.doubtful && !doubtful) continue;
    sum += way.chance;
    if (!likeliest || way.chance > likeliest.chance) likeliest = way;
  }
  return likeliest && { items, conditions, chance: prior * sum, way: likeliest, doubtful };
}

/** The chance that each lot leaves the quote's remembered prices. Undefined if it has none. */
function memoriesOf(
  quote: Terms,
  lots: readonly Lot[],
  situation: Situation,
  version: GameVersion,
): Map<Lot, number> | undefined {
  const chanceOf = ([item]: Lot): number =>
    item ? rememberedChance(quote, item, { ...situation, version }) : 0;
  return quote.remembered && new Map(lots.map((lot) => [lot, chanceOf(lot)]));
}

/** Every lot that fits a quote, under each set of conditions that the situation allows. */
export function fitsOf(quote: Terms, look: Look, situation: Situation): Fit[] {
  const states = statesOf(quote, situation);
  const fits: Fit[] = [];
  for (const version of situation.versions) {
    const lots = pricedAlike(wearers(version, look));
    const memories = memoriesOf(quote, lots, situation, version);
    for (const { charisma, dupe, angry, chance } of states) {
      const conditions = { version, charisma, dupe, angry };
      const found: Fit[] = [];
      for (const lot of shortlist(quote, lots, conditions)) {
        const fit = fitLot(quote, lot, conditions, chance * (memories?.get(lot) ?? 1));
        if (fit) found.push(fit);
      }
      const isExplained = found.some((fit) => !fit.doubtful);
      for (const fit of found) fits.push(isExplained ? fit : { ...fit, doubtful: false });
    }
  }
  return fits;
}

/** The fits of one identity, added up. `item` is its entry in the version of the best fit. */
interface Tally {
  weight: number;
  item: Item;
  best: Fit;
  readonly versions: GameVersion[];
}

function tally(look: Look, fits: readonly Fit[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const fit of fits) {
    const { version } = fit.conditions;
    for (const item of fit.items) {
      const weight = fit.chance * oddsOf(item, look);
      const soFar = tallies.get(item.name);
      if (!soFar) {
        tallies.set(item.name, { weight, item, best: fit, versions: [version] });
        continue;
      }
      soFar.weight += weight;
      if (!soFar.versions.includes(version)) soFar.versions.push(version);
      if (fit.chance > soFar.best.chance) {
        soFar.item = item;
        soFar.best = fit;
      }
    }
  }
  return [...tallies.values()];
}

/** Weighs each identity by its generation odds and the chance of the price. Most likely first. */
export function rank(quote: Terms, look: Look, fits: readonly Fit[], guessedCharisma: boolean): Candidate[] {
  const tallies = tally(look, fits);
  const total = tallies.reduce((sum, { weight }) => sum + weight, 0);
  const reasonFor = (item: Item, { way, conditions }: Fit): string =>
    way
      ? explain(quote, item, way, conditions, guessedCharisma)
      : `${item.cost}, which fits the remembered prices`;
  const reasons = new Map<Fit, string>();
  const candidates = tallies.map(({ weight, item, best, versions }) => ({
    identity: item.name,
    cost: item.cost,
    probability: weight / total,
    reason: cached(reasons, best, () => reasonFor(item, best)),
    versions,
  }));
  return candidates.sort((a, b) => b.probability - a.probability);
}
