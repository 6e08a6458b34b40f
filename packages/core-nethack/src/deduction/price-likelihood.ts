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
/** After each so many sightings, what they had in common is forgotten. */
const MOST_REMEMBERED = 10_000;

/** One weight for each identity: without the surcharge or lowball, and with it. */
export type Rolls = readonly [plain: readonly number[], rolled: readonly number[]];

export interface SightingLikelihood {
  /** By the values of the sighting's `stateOf` variables, in the order of a factor's weights. */
  readonly rolls: readonly Rolls[];
  /** The fit of the remembered prices beside it, if any. */
  readonly memory: readonly number[] | undefined;
}

const DUPE_CHANCE = DUPE_ODDS.find(([dupe]) => dupe)?.[1] ?? 0;

/** The chance that the hero is a dupe now, if that was or was not so before and is drawn afresh with chance `anew`. */
export function dupeChance(before: boolean | undefined, anew: number): number {
  return before === undefined ? DUPE_CHANCE : anew * DUPE_CHANCE + (1 - anew) * Number(before);
}

/** The chance that the hero is a dupe at one price, by the habit on its level. */
const DUPED_IF_UNUSUAL = dupeChance(false, DRESSED_ANEW);
const DUPED_IF_USUAL = dupeChance(true, DRESSED_ANEW);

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
  const groups = pricedAlike(items);
  for (const [state, stateChance] of states) {
    const odds = rollChance(state.edition, quote);
    for (const alike of shortlist(quote, groups, state)) {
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

/** What prices share that differ only in their figures, and in what does not bear on a likelihood. */
export interface Occasion {
  /** One such price, which stands for all. */
  readonly sighting: Sighting;
  readonly quote: Quote;
  /** A shopkeeper on the sighting's level was angry at some time. */
  readonly mayBeAngry: boolean;
  /** By the items that it may be of, and then by the key of a variant's setting. */
  readonly known: Map<readonly Item[], Map<string | undefined, (quote: Quote) => SightingLikelihood>>;
}

/** A quote's rolls, by whether the hero is usually a dupe unless that is given. */
function rollsByDupe(
  { sighting, quote: example, mayBeAngry }: Occasion,
  items: readonly Item[],
  edition: Edition,
  facts: VariantFacts,
): (quote: Quote) => Rolls[] {
  function rollsIf(dupe: boolean): (quote: Quote) => Rolls {
    let kept: Odds<ShopState> | undefined;
    return (quote) => {
      const states = kept ?? shopStatesOf(sighting, example, edition, dupe, mayBeAngry, facts);
      // A variant's shop may be in hundreds of states, which are too many to keep.
      if (!edition.variant) kept = states;
      return rollsOver(states, quote, items);
    };
  }
  const ownRolls = rollsIf(sighting.dupe ?? false);
  if (sighting.dupe !== undefined) return (quote) => [ownRolls(quote)];
  const dupedRolls = rollsIf(true);
  return (quote) => {
    const fair = ownRolls(quote);
    const duped = dupedRolls(quote);
    return [mixed(fair, duped, DUPED_IF_UNUSUAL), mixed(fair, duped, DUPED_IF_USUAL)];
  };
}

function rollsIn(
  occasion: Occasion,
  items: readonly Item[],
  edition: Edition,
  setting: VariantSetting | undefined,
): (quote: Quote) => Rolls[] {
  const { facts = {}, seller, doubt = 0 } = setting ?? {};
  const anyones = rollsByDupe(occasion, items, edition, facts);
  if (!seller) return anyones;
  const byAttitude = seller.attitudes.map(({ example }) =>
    rollsByDupe(occasion, items, edition, { ...facts, ...example }),
  );
  return (quote) => {
    const fromAnyone = doubt > 0 ? anyones(quote) : [];
    return byAttitude.flatMap((rollsOf) =>
      rollsOf(quote).map((own, i) => mixed(own, fromAnyone[i] ?? own, doubt)),
    );
  };
}

/** Whether any item gives the figure. */
export const fitsAny = ({ rolls }: SightingLikelihood): boolean =>
  rolls.some(([plain, rolled]) => plain.some(Boolean) || rolled.some(Boolean));

/** Works out each figure once. All that fit nothing share one likelihood, and so what is worked out from that. */
function figureWeigher(
  occasion: Occasion,
  items: readonly Item[],
  edition: Edition,
  setting: VariantSetting | undefined,
): (quote: Quote) => SightingLikelihood {
  const { sighting, mayBeAngry } = occasion;
  const { charisma, dupe } = sighting;
  const present = { edition, charisma, dupe, angry: angerOf(sighting, occasion.quote, mayBeAngry) };
  const rollsOf = rollsIn(occasion, items, edition, setting);
  const misfit = misfitOf(items);
  const byFigure = new Map<number | null, SightingLikelihood>();
  let fitsNothing: SightingLikelihood | undefined;
  function workOut(quote: Quote): SightingLikelihood {
    const rolls = rollsOf(quote);
    const memory = quote.remembered && mapAlike(items, (item) => rememberedChance(quote, item, present));
    const isMisfit = !memory && rolls.every((own) => own === misfit);
    return isMisfit ? (fitsNothing ??= { rolls, memory }) : { rolls, memory };
  }
  return (quote) => cached(byFigure, quote.price, () => workOut(quote));
}

/** Fields that say where, of which look or in what words a price was seen, and the figure itself. */
const INCIDENTAL = new Set([
  ...["id", "kind", "dungeonLevel", "after", "visit", "shop", "shopkeeper"],
  ...["message", "text", "spans", "letter", "versions", "price"],
  ...["item", "appearance", "called"],
]);

function bearingFields(fields: object): string {
  let key = "";
  for (const name in fields) {
    const value = (fields as Record<string, unknown>)[name];
    if (value === undefined || INCIDENTAL.has(name)) continue;
    key += `${name}=${JSON.stringify(value)} `;
  }
  return key;
}

const keysByQuote = new WeakMap<Quote, string>();
const bySighting = new WeakMap<Sighting, Occasion>();
const byKey = new Map<string, Occasion>();
let remembered = 0;

export function occasionOf(sighting: Sighting, quote: Quote, mayBeAngry: boolean): Occasion {
  const known = bySighting.get(sighting);
  if (known?.mayBeAngry === mayBeAngry) return known;
  if (++remembered % MOST_REMEMBERED === 0) byKey.clear();
  const { item } = quote;
  const keyOfQuote = (): string =>
    `${bearingFields(quote)},${bearingFields(item ?? {})},${hasFreeText(item)}`;
  const key = `${mayBeAngry},${bearingFields(sighting)},${cached(keysByQuote, quote, keyOfQuote)}`;
  const occasion = cached(byKey, key, (): Occasion => ({
    sighting,
    quote,
    mayBeAngry,
    known: new Map(),
  }));
  bySighting.set(sighting, occasion);
  return occasion;
}

/** `items` is the edition's own list for the look. */
export function likelihoodOf(
  quote: Quote,
  occasion: Occasion,
  items: readonly Item[],
  edition: Edition,
  setting: VariantSetting | undefined,
): SightingLikelihood {
  const bySetting = cached(
    occasion.known,
    items,
    () => new Map<string | undefined, (quote: Quote) => SightingLikelihood>(),
  );
  return cached(bySetting, setting?.key, () => figureWeigher(occasion, items, edition, setting))(quote);
}
