import { oddsOf, wearers } from "./catalogue.ts";
import { CHARISMA_ODDS, DUPE_ODDS, type Conditions, type Odds } from "./context.ts";
import type { GameVersion } from "./game-version.ts";
import type { Item, Look } from "./item.ts";
import type { Terms } from "./quote.ts";
import { explain } from "./reason.ts";
import { rememberedChance } from "./remembered.ts";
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
const groupsByWearers = new WeakMap<readonly Item[], readonly Item[][]>();

export function pricedAlike(items: readonly Item[]): readonly Item[][] {
  let groups = groupsByWearers.get(items);
  if (!groups) {
    const byPrice = new Map<number | Item, Item[]>();
    for (const item of items) {
      const key = UNIFORM.includes(item.class) && !item.trait ? item.cost : item;
      byPrice.set(key, [...(byPrice.get(key) ?? []), item]);
    }
    groupsByWearers.set(items, (groups = [...byPrice.values()]));
  }
  return groups;
}

export const oddsFor = <Value>(known: Value | undefined, odds: Odds<Value>): Odds<Value> =>
  known === undefined ? odds : [[known, 1]];

/** Each state of affairs that can bear on a quote, with its chance. */
function statesOf(quote: Terms, situation: Situation): [Omit<Conditions, "version">, number][] {
  const isAsked = quote.direction === "buy" && quote.price !== null;
  const states: [Omit<Conditions, "version">, number][] = [];
  for (const [charisma, a] of oddsFor(isAsked ? situation.charisma : 0, CHARISMA_ODDS)) {
    for (const [dupe, b] of oddsFor(quote.price === null ? false : situation.dupe, DUPE_ODDS)) {
      for (const [angry, c] of oddsFor(isAsked && situation.angry, EVEN_ODDS)) {
        states.push([{ charisma, dupe, angry }, a * b * c]);
      }
    }
  }
  return states;
}

export function fitsOf(quote: Terms, look: Look, situation: Situation): Fit[] {
  const states = statesOf(quote, situation);
  const fits: Fit[] = [];
  for (const version of situation.versions) {
    const groups = pricedAlike(wearers(version, look));
    const memories = groups.map(([item]) =>
      item && quote.remembered ? rememberedChance(quote, item, { ...situation, version }) : 1,
    );
    for (const [{ charisma, dupe, angry }, stateChance] of states) {
      const conditions = { version, charisma, dupe, angry };
      const found: Fit[] = [];
      groups.forEach((items, i) => {
        const ways = items[0] && memories[i] ? waysToPrice(quote, items[0], conditions) : [];
        if (ways.length === 0 && !(quote.price === null && memories[i])) return;
        const sure = ways.filter((way) => !way.doubtful);
        const counted = sure.length > 0 ? sure : ways;
        const sum = quote.price === null ? 1 : counted.reduce((total, way) => total + way.chance, 0);
        const way = counted.reduce<Way | undefined>((a, b) => (a && a.chance >= b.chance ? a : b), undefined);
        const chance = stateChance * sum * (memories[i] ?? 1);
        found.push({ items, conditions, chance, way, doubtful: way?.doubtful ?? false });
      });
      const isExplained = found.some((fit) => !fit.doubtful);
      for (const fit of found) fits.push(isExplained ? fit : { ...fit, doubtful: false });
    }
  }
  return fits;
}

interface Tally {
  weight: number;
  item: Item;
  best: Fit;
  versions: GameVersion[];
}

/** Weighs each identity by its generation odds and the chance of the price. Most likely first. */
export function rank(quote: Terms, look: Look, fits: readonly Fit[], guessedCharisma: boolean): Candidate[] {
  const tallies = new Map<string, Tally>();
  let total = 0;
  for (const fit of fits) {
    for (const item of fit.items) {
      let tally = tallies.get(item.name);
      if (!tally) tallies.set(item.name, (tally = { weight: 0, item, best: fit, versions: [] }));
      const weight = fit.chance * oddsOf(item, look);
      tally.weight += weight;
      total += weight;
      if (fit.chance > tally.best.chance) Object.assign(tally, { item, best: fit });
      if (!tally.versions.includes(fit.conditions.version)) tally.versions.push(fit.conditions.version);
    }
  }
  const reasons = new Map<Fit, string>();
  return Array.from(tallies.values(), ({ weight, item, best, versions }): Candidate => {
    const reason =
      reasons.get(best) ??
      (best.way
        ? explain(quote, item, best.way, best.conditions, guessedCharisma)
        : `${item.cost}, which fits the remembered prices`);
    reasons.set(best, reason);
    return { identity: item.name, cost: item.cost, probability: weight / total, reason, versions };
  }).sort((a, b) => b.probability - a.probability);
}
