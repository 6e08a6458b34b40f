// How well one sighting fits each identity, with the conditions that sightings share left open.
import { VANILLA, editionOf, type GameVersion } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item, Look } from "../items/item.ts";
import type { Sighting } from "../notebook/evidence.ts";
import { scenariosForPrice } from "../pricing/match-price.ts";
import { ONE_IN_FOUR } from "../pricing/possible-prices.ts";
import { pricedAlike } from "../pricing/price-index.ts";
import { rememberedChance } from "../pricing/remembered-prices.ts";
import type { Quote } from "../shop/quote.ts";
import { DUPE_ODDS, charismaOdds } from "../shop/shop-state.ts";
import { cached } from "../support/cache.ts";
import { EVEN_ODDS, oddsFor, type Odds } from "../support/odds.ts";

/** The chance that the hero's dress, at one price, has nothing to do with the habit on that level. */
const DRESSED_ANEW = 0.05;

/** One weight for each identity: without the surcharge or lowball, and with it. */
export type Rolls = readonly [plain: readonly number[], rolled: readonly number[]];

export interface SightingLikelihood {
  /** If the hero is not a dupe by habit, and if so. */
  readonly price: readonly [Rolls, Rolls];
  /** The fit of the remembered prices beside it, if any. */
  readonly memory: readonly number[] | undefined;
}

/** The chance that a condition holds now, if it did or did not before and is drawn afresh with chance `anew`. */
export function dupeChance(before: boolean | undefined, anew: number): number {
  const usual = DUPE_ODDS.find(([dupe]) => dupe)?.[1] ?? 0;
  return before === undefined ? usual : anew * usual + (1 - anew) * Number(before);
}

/** The chance of the figure if the roll fails, and if it succeeds. */
function rollChances(
  quote: Quote,
  item: Item,
  version: GameVersion,
  dupe: boolean,
  odds: Circumstances,
): [number, number] {
  const chances: [number, number] = [0, 0];
  for (const [charisma, charismaChance] of odds.charisma) {
    for (const [angry, angerChance] of odds.anger) {
      for (const way of scenariosForPrice(quote, item, {
        edition: editionOf(VANILLA, version),
        charisma,
        dupe,
        angry,
      })) {
        const chance = way.chance * charismaChance * angerChance;
        const roll = way.surcharge ?? way.lowball;
        if (roll !== true) chances[0] += roll === undefined ? chance : chance / (1 - ONE_IN_FOUR);
        if (roll !== false) chances[1] += roll === undefined ? chance : chance / ONE_IN_FOUR;
      }
    }
  }
  return chances;
}

interface Circumstances {
  readonly charisma: Odds<number>;
  readonly anger: Odds<boolean>;
}

/** Does `work` for each item, but only once for those that are priced alike. */
function mapAlike<Value>(items: readonly Item[], work: (item: Item) => Value): Value[] {
  const values = new Map<readonly Item[], Value>();
  const groups = pricedAlike(items);
  return items.map((item) =>
    cached(values, groups.find((group) => group.includes(item)) ?? [], () => work(item)),
  );
}

function findFit(
  sighting: Sighting,
  quote: Quote,
  look: Look,
  version: GameVersion,
  mayBeAngry: boolean,
): SightingLikelihood {
  const isAsked = quote.direction === "buy";
  const angry = isAsked ? (quote.angry ?? sighting.angry ?? (mayBeAngry ? undefined : false)) : false;
  const odds: Circumstances = {
    charisma: oddsFor(isAsked ? sighting.charisma : 0, charismaOdds(editionOf(VANILLA, version))),
    anger: oddsFor(angry, EVEN_ODDS),
  };
  const items = itemsWithLook(editionOf(VANILLA, version), look);
  const chancesIf = (dupe: boolean): [number, number][] =>
    sighting.dupe === !dupe ? [] : mapAlike(items, (item) => rollChances(quote, item, version, dupe, odds));
  const [fair, duped] = [chancesIf(false), chancesIf(true)];

  function byHabit(habit: boolean): Rolls {
    const share = sighting.dupe === undefined ? dupeChance(habit, DRESSED_ANEW) : Number(sighting.dupe);
    const mix = (roll: 0 | 1): number[] =>
      items.map((_, i) => (1 - share) * (fair[i]?.[roll] ?? 0) + share * (duped[i]?.[roll] ?? 0));
    return [mix(0), mix(1)];
  }
  const context = {
    edition: editionOf(VANILLA, version),
    charisma: sighting.charisma,
    dupe: sighting.dupe,
    angry,
  };
  return {
    price: [byHabit(false), byHabit(true)],
    memory: quote.remembered && mapAlike(items, (item) => rememberedChance(quote, item, context)),
  };
}

const fits = new WeakMap<Sighting, Map<string, SightingLikelihood>>();

/** `mayBeAngry` says that a shopkeeper on the sighting's level was angry at some time. */
export function likelihoodOf(
  sighting: Sighting,
  quote: Quote,
  look: Look,
  version: GameVersion,
  mayBeAngry: boolean,
): SightingLikelihood {
  const known = cached(fits, sighting, () => new Map<string, SightingLikelihood>());
  return cached(known, `${version} ${mayBeAngry}`, () => findFit(sighting, quote, look, version, mayBeAngry));
}
