// How well one sighting fits each identity, with what several sightings share left open.
import type { Edition } from "../editions/editions.ts";
import type { Item } from "../items/item.ts";
import { hasFreeText } from "../names/item-name.ts";
import type { Sighting } from "../notebook/evidence.ts";
import { scenariosForPrice } from "../pricing/match-price.ts";
import { pricedAlike, shortlist } from "../pricing/price-index.ts";
import { rememberedChance } from "../pricing/remembered-prices.ts";
import { markupOdds } from "../shop/markup.ts";
import { isInsult, type Quote } from "../shop/quote.ts";
import { DUPE_ODDS, angerOdds, charismaOdds, type ShopState } from "../shop/shop-state.ts";
import type { VariantFacts } from "../shop/variant-facts.ts";
import { cached } from "../support/cache.ts";
import { oddsFor, type Odds } from "../support/odds.ts";
import type { VariantSetting } from "./variant-setting.ts";

/** The chance that the hero's dress, at one price, has nothing to do with what is usual on that level. */
const DRESSED_ANEW = 0.05;
/** Past this many different prices, those remembered are forgotten. */
const MOST_REMEMBERED = 10_000;

/** One weight for each identity: without the surcharge or lowball, and with it. */
export type Rolls = readonly [plain: readonly number[], rolled: readonly number[]];

export interface SightingLikelihood {
  /** By the values of the sighting's `stateOf` variables, in the order of a factor's weights. */
  readonly rolls: readonly Rolls[];
  /** The fit of the remembered prices beside it, if any. */
  readonly memory: readonly number[] | undefined;
}

/** The chance that the hero is a dupe now, if that was or was not so before and is drawn afresh with chance `anew`. */
export function dupeChance(before: boolean | undefined, anew: number): number {
  const usual = DUPE_ODDS.find(([dupe]) => dupe)?.[1] ?? 0;
  return before === undefined ? usual : anew * usual + (1 - anew) * Number(before);
}

/** The chance of the surcharge, or of the lowball. */
export const rollChance = ({ rules }: Edition, { direction }: Quote): number =>
  direction === "buy" ? rules.surchargeChance : rules.lowballChance;

const zerosFor = (items: readonly Item[]): [number[], number[]] => [items.map(() => 0), items.map(() => 0)];

/** Shared by all the figures that fit none of a list of items. */
const misfits = new WeakMap<readonly Item[], Rolls>();
const misfitOf = (items: readonly Item[]): Rolls => cached(misfits, items, () => zerosFor(items));

/** The chance of the figure for each item, over the states that the shop may have been in. */
function rollsOver(states: Odds<ShopState>, quote: Quote, items: readonly Item[]): Rolls {
  let rolls: [number[], number[]] | undefined;
  for (const [state, stateChance] of states) {
    const odds = rollChance(state.edition, quote);
    for (const alike of shortlist(quote, pricedAlike(items), state)) {
      const scenarios = alike[0] ? scenariosForPrice(quote, alike[0], state) : [];
      for (const { chance, surcharge, lowball } of scenarios) {
        const [plain, rolled] = (rolls ??= zerosFor(items));
        const roll = surcharge ?? lowball;
        const weight = (chance * stateChance) / (roll === undefined ? 1 : roll ? odds : 1 - odds);
        for (const item of alike) {
          const i = items.indexOf(item);
          if (roll !== true) plain[i] = (plain[i] ?? 0) + weight;
          if (roll !== false) rolled[i] = (rolled[i] ?? 0) + weight;
        }
      }
    }
  }
  return rolls ?? misfitOf(items);
}

/** `other` has this share, and `usual` the rest. */
function mixed(usual: Rolls, other: Rolls, share: number): Rolls {
  if (usual === other) return usual;
  const mix = (roll: 0 | 1): number[] =>
    usual[roll].map((weight, i) => (1 - share) * weight + share * (other[roll][i] ?? 0));
  return [mix(0), mix(1)];
}

/** Does `work` for each item, but only once for those that are priced alike. */
function mapAlike(items: readonly Item[], work: (item: Item) => number): number[] {
  const values = items.map(() => 0);
  for (const alike of pricedAlike(items)) {
    const value = alike[0] ? work(alike[0]) : 0;
    for (const item of alike) values[items.indexOf(item)] = value;
  }
  return values;
}

/** What else in the notebook bears on a sighting. */
export interface Surroundings {
  readonly edition: Edition;
  /** A shopkeeper on the sighting's level was angry at some time. */
  readonly mayBeAngry: boolean;
  readonly setting: VariantSetting | undefined;
}

function angerOf(sighting: Sighting, quote: Quote, mayBeAngry: boolean): boolean | undefined {
  const unshown = mayBeAngry || isInsult(quote) ? undefined : false;
  return quote.direction === "buy" && (quote.angry ?? sighting.angry ?? unshown);
}

/** The states that the shop may have been in at a sighting, if the hero was or was not a dupe. */
export function shopStatesOf(
  sighting: Sighting,
  quote: Quote,
  edition: Edition,
  dupe: boolean,
  mayBeAngry: boolean,
  facts: VariantFacts = sighting,
): Odds<ShopState> {
  const { charismas } = sighting;
  const unsure = charismas?.map((each) => [each, 1 / charismas.length] as const) ?? charismaOdds(edition);
  const goesByCharisma = quote.direction === "buy" || edition.rules.offersByCharisma;
  const states: [ShopState, number][] = [];
  for (const [charisma, chance] of oddsFor(goesByCharisma ? sighting.charisma : 0, unsure)) {
    for (const [markup, markupChance] of markupOdds(edition, facts, charisma)) {
      for (const [angry, angerChance] of oddsFor(angerOf(sighting, quote, mayBeAngry), angerOdds(edition))) {
        states.push([{ edition, charisma, dupe, angry, markup }, chance * markupChance * angerChance]);
      }
    }
  }
  return states;
}

function workOut(
  sighting: Sighting,
  quote: Quote,
  items: readonly Item[],
  { edition, mayBeAngry, setting }: Surroundings,
): SightingLikelihood {
  const angry = angerOf(sighting, quote, mayBeAngry);
  const rollsIf = (dupe: boolean, facts: VariantFacts): Rolls =>
    rollsOver(shopStatesOf(sighting, quote, edition, dupe, mayBeAngry, facts), quote, items);
  const { charisma, dupe } = sighting;
  function rollsByDupe(facts: VariantFacts): Rolls[] {
    if (dupe !== undefined) return [rollsIf(dupe, facts)];
    const [fair, duped] = [rollsIf(false, facts), rollsIf(true, facts)];
    return [false, true].map((usual) => mixed(fair, duped, dupeChance(usual, DRESSED_ANEW)));
  }
  const present = { edition, charisma, dupe, angry };
  const memory = quote.remembered && mapAlike(items, (item) => rememberedChance(quote, item, present));
  const { facts = {}, seller, doubt = 0 } = setting ?? {};
  if (!seller) return { rolls: rollsByDupe(facts), memory };
  const fromAnyone = doubt > 0 ? rollsByDupe(facts) : [];
  const rolls = seller.attitudes.flatMap(({ example }) =>
    rollsByDupe({ ...facts, ...example }).map((own, i) => mixed(own, fromAnyone[i] ?? own, doubt)),
  );
  return { rolls, memory };
}

/** Fields that say where, of which look or in what words a price was seen, and so do not bear on its likelihood. */
const INCIDENTAL = new Set([
  ...["id", "kind", "dungeonLevel", "after", "visit", "shop", "shopkeeper"],
  ...["message", "text", "spans", "letter", "versions"],
  ...["item", "appearance", "called"],
]);

function bearingFields(fields: object): string {
  let key = "";
  for (const name in fields) {
    const value = (fields as Record<string, unknown>)[name];
    if (value !== undefined && !INCIDENTAL.has(name)) key += `${name}=${JSON.stringify(value)} `;
  }
  return key;
}

/** What was worked out for one price: by the items that it may be of, then by the rest of its surroundings. */
type Known = Map<readonly Item[], Map<string | boolean, SightingLikelihood>>;

const keysByQuote = new WeakMap<Quote, string>();
const knownBySighting = new WeakMap<Sighting, Known>();
const knownByPrice = new Map<string, Known>();

/** Sightings of one figure in the same circumstances share what is worked out, whatever their appearances. */
function knownFor(sighting: Sighting, quote: Quote): Known {
  if (knownByPrice.size > MOST_REMEMBERED) knownByPrice.clear();
  const { item } = quote;
  const keyOfQuote = (): string =>
    [bearingFields(quote), bearingFields(item ?? {}), hasFreeText(item)].join();
  const key = `${bearingFields(sighting)},${cached(keysByQuote, quote, keyOfQuote)}`;
  return cached(knownByPrice, key, (): Known => new Map());
}

/** `items` is the edition's own list for the look. */
export function likelihoodOf(
  sighting: Sighting,
  quote: Quote,
  items: readonly Item[],
  around: Surroundings,
): SightingLikelihood {
  const { mayBeAngry, setting } = around;
  const known = cached(knownBySighting, sighting, () => knownFor(sighting, quote));
  const own = cached(known, items, () => new Map<string | boolean, SightingLikelihood>());
  const key = setting ? `${mayBeAngry} ${setting.key}` : mayBeAngry;
  return cached(own, key, () => workOut(sighting, quote, items, around));
}
