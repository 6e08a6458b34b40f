import { itemsWithLook, oddsOf } from "../items/catalogue.ts";
import type { GameVersion } from "../items/game-version.ts";
import type { Item, Look } from "../items/item.ts";
import { scenariosForPrice } from "../pricing/match-price.ts";
import type { PriceScenario } from "../pricing/possible-prices.ts";
import { pricedAlike, shortlist, type PriceGroup } from "../pricing/price-index.ts";
import { explain } from "../pricing/reason.ts";
import { rememberedChance } from "../pricing/remembered-prices.ts";
import { CHARISMA_ODDS, DUPE_ODDS, EVEN_ODDS, oddsFor, type ShopState } from "../shop/context.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import { cached } from "../support/cache.ts";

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
export interface PriceMatch {
  readonly items: readonly Item[];
  readonly conditions: ShopState;
  readonly chance: number;
  /** The likeliest way. There is none where only remembered prices are shown. */
  readonly way: PriceScenario | undefined;
  /** It needs something unseen, although other items fit without. */
  readonly doubtful: boolean;
}

/** The conditions but for the version, with their chance. */
type State = Omit<ShopState, "version"> & { readonly chance: number };

/** Each state of affairs that can bear on a quote. */
function statesOf(quote: ParsedPrice, situation: Situation): State[] {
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
function matchGroup(
  quote: ParsedPrice,
  items: PriceGroup,
  conditions: ShopState,
  prior: number,
): PriceMatch | undefined {
  const [item] = items;
  if (!item || prior === 0) return undefined;
  if (quote.price === null) return { items, conditions, chance: prior, way: undefined, doubtful: false };
  const ways = scenariosForPrice(quote, item, conditions);
  const doubtful = ways.every((way) => way.doubtful);
  let likeliest: PriceScenario | undefined;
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
  quote: ParsedPrice,
  lots: readonly PriceGroup[],
  situation: Situation,
  version: GameVersion,
): Map<PriceGroup, number> | undefined {
  const chanceOf = ([item]: PriceGroup): number =>
    item ? rememberedChance(quote, item, { ...situation, version }) : 0;
  return quote.remembered && new Map(lots.map((lot) => [lot, chanceOf(lot)]));
}

/** Every lot that fits a quote, under each set of conditions that the situation allows. */
export function matchesOf(quote: ParsedPrice, look: Look, situation: Situation): PriceMatch[] {
  const states = statesOf(quote, situation);
  const fits: PriceMatch[] = [];
  for (const version of situation.versions) {
    const lots = pricedAlike(itemsWithLook(version, look));
    const memories = memoriesOf(quote, lots, situation, version);
    for (const { charisma, dupe, angry, chance } of states) {
      const conditions = { version, charisma, dupe, angry };
      const found: PriceMatch[] = [];
      for (const lot of shortlist(quote, lots, conditions)) {
        const fit = matchGroup(quote, lot, conditions, chance * (memories?.get(lot) ?? 1));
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
  best: PriceMatch;
  readonly versions: GameVersion[];
}

function tally(look: Look, fits: readonly PriceMatch[]): Tally[] {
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
export function rank(
  quote: ParsedPrice,
  look: Look,
  fits: readonly PriceMatch[],
  guessedCharisma: boolean,
): Candidate[] {
  const tallies = tally(look, fits);
  const total = tallies.reduce((sum, { weight }) => sum + weight, 0);
  const reasonFor = (item: Item, { way, conditions }: PriceMatch): string =>
    way
      ? explain(quote, item, way, conditions, guessedCharisma)
      : `${item.cost}, which fits the remembered prices`;
  const reasons = new Map<PriceMatch, string>();
  const candidates = tallies.map(({ weight, item, best, versions }) => ({
    identity: item.name,
    cost: item.cost,
    probability: weight / total,
    reason: cached(reasons, best, () => reasonFor(item, best)),
    versions,
  }));
  return candidates.sort((a, b) => b.probability - a.probability);
}
