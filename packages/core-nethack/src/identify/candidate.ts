// Finds the items that fit a quote in each state of the shop, and weighs them.
import type { Edition, GameVersion } from "../editions/editions.ts";
import { itemsWithLook, oddsOf } from "../items/catalogue.ts";
import type { Item, Look } from "../items/item.ts";
import { scenariosForPrice } from "../pricing/match-price.ts";
import type { PriceScenario } from "../pricing/possible-prices.ts";
import { pricedAlike, shortlist, type PriceGroup } from "../pricing/price-index.ts";
import { explain, reasonOf, type Reason } from "../pricing/reason.ts";
import { rememberedChance } from "../pricing/remembered-prices.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { cached } from "../support/cache.ts";
import { statesOf, type Situation } from "./situation.ts";

export interface Candidate extends Reason {
  /** Its name in the game's table: "identify", "speed boots". */
  readonly identity: string;
  /** Its base price. */
  readonly cost: number;
  readonly probability: number;
  /** The versions in which it fits. */
  readonly versions: readonly GameVersion[];
}

/** Items that are priced alike, and that fit a quote under one set of conditions. */
export interface PriceMatch {
  readonly items: readonly Item[];
  readonly state: ShopState;
  readonly chance: number;
  /** The likeliest scenario. There is none where only remembered prices are shown. */
  readonly scenario: PriceScenario | undefined;
  /** It needs something unseen, although other items fit without. */
  readonly doubtful: boolean;
}

/** How a group gives the quote's figure, if it can. `prior` is the chance of all else. */
function matchGroup(
  quote: ParsedPrice,
  items: PriceGroup,
  state: ShopState,
  prior: number,
): PriceMatch | undefined {
  const [item] = items;
  if (!item || prior === 0) return undefined;
  if (quote.price === null) return { items, state, chance: prior, scenario: undefined, doubtful: false };
  const scenarios = scenariosForPrice(quote, item, state);
  const doubtful = scenarios.every((scenario) => scenario.doubtful);
  let likeliest: PriceScenario | undefined;
  let sum = 0;
  for (const scenario of scenarios) {
    if (scenario.doubtful && !doubtful) continue;
    sum += scenario.chance;
    if (!likeliest || scenario.chance > likeliest.chance) likeliest = scenario;
  }
  return likeliest && { items, state, chance: prior * sum, scenario: likeliest, doubtful };
}

/** The chance that each group leaves the quote's remembered prices. Undefined if it has none. */
function memoriesOf(
  quote: ParsedPrice,
  groups: readonly PriceGroup[],
  situation: Situation,
  edition: Edition,
): Map<PriceGroup, number> | undefined {
  const chanceOf = ([item]: PriceGroup): number =>
    item ? rememberedChance(quote, item, { ...situation, edition }) : 0;
  return quote.remembered && new Map(groups.map((group) => [group, chanceOf(group)]));
}

/** Every group that fits a quote, under each set of conditions that the situation allows. */
export function matchesOf(quote: ParsedPrice, look: Look, situation: Situation): PriceMatch[] {
  const matches: PriceMatch[] = [];
  for (const edition of situation.editions) {
    const states = statesOf(quote, situation, edition);
    const groups = pricedAlike(itemsWithLook(edition, look));
    const memories = memoriesOf(quote, groups, situation, edition);
    for (const [state, chance] of states) {
      const found: PriceMatch[] = [];
      for (const group of shortlist(quote, groups, state)) {
        const match = matchGroup(quote, group, state, chance * (memories?.get(group) ?? 1));
        if (match) found.push(match);
      }
      const isExplained = found.some((match) => !match.doubtful);
      for (const match of found) matches.push(isExplained ? match : { ...match, doubtful: false });
    }
  }
  return matches;
}

/** The fits of one identity, added up. `item` is its entry in the version of the best fit. */
interface Tally {
  weight: number;
  item: Item;
  best: PriceMatch;
  readonly versions: GameVersion[];
}

function tally(look: Look, matches: readonly PriceMatch[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const match of matches) {
    const { version } = match.state.edition;
    for (const item of match.items) {
      const weight = match.chance * oddsOf(item, look);
      const soFar = tallies.get(item.name);
      if (!soFar) {
        tallies.set(item.name, { weight, item, best: match, versions: [version] });
        continue;
      }
      soFar.weight += weight;
      if (!soFar.versions.includes(version)) soFar.versions.push(version);
      if (match.chance > soFar.best.chance) {
        soFar.item = item;
        soFar.best = match;
      }
    }
  }
  return [...tallies.values()];
}

/** Weighs each identity by its generation odds and the chance of the price. Most likely first. */
export function rank(
  quote: ParsedPrice,
  look: Look,
  matches: readonly PriceMatch[],
  guessedCharisma: boolean,
): Candidate[] {
  const tallies = tally(look, matches);
  const total = tallies.reduce((sum, { weight }) => sum + weight, 0);
  const reasonFor = (item: Item, { scenario, state }: PriceMatch): Reason =>
    scenario
      ? explain(quote, item, scenario, state, guessedCharisma)
      : reasonOf(["cost", `${item.cost}`], ["inexact", "which fits the remembered prices"]);
  const reasons = new Map<PriceMatch, Reason>();
  const candidates = tallies.map(({ weight, item, best, versions }) => {
    const { reason, reasonParts } = cached(reasons, best, () => reasonFor(item, best));
    return {
      identity: item.name,
      cost: item.cost,
      probability: weight / total,
      reason,
      reasonParts,
      versions,
    };
  });
  return candidates.sort((a, b) => b.probability - a.probability);
}
