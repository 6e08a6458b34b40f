// What several prices share and no screen shows: whether the hero is usually a dupe on a level, who lowballs, and
// in EvilHack each shopkeeper's attitude.
import type { Edition } from "../editions/editions.ts";
import type { Sighting } from "../notebook/evidence.ts";
import type { Quote } from "../shop/quote.ts";
import type { HiddenVariable } from "../solver/puzzle.ts";
import { cached } from "../support/cache.ts";
import { groupBy } from "../support/collection.ts";
import { dupeChance, type SightingLikelihood } from "./price-likelihood.ts";
import type { Seller, VariantSetting } from "./variant-setting.ts";

/** The chance that the hero's usual dress on a level has nothing to do with that on the level before. */
const NEW_DRESS_PER_LEVEL = 0.2;

/** A sighting, read and weighed. */
export interface Price {
  readonly sighting: Sighting;
  readonly quote: Quote;
  /** As `shopkeeperOf` gives it. */
  readonly shopkeeper: string | undefined;
  readonly likelihood: SightingLikelihood;
  readonly setting: VariantSetting | undefined;
}

export interface HiddenVariables {
  readonly all: readonly HiddenVariable[];
  /** Those by which a price's `rolls` are listed. */
  stateOf(price: Price): readonly HiddenVariable[];
  /** Each is 1 if it holds. There is none where no price would share it. */
  usuallyDupe(level: number | undefined): HiddenVariable | undefined;
  lowballs(shopkeeper: string | undefined): HiddenVariable | undefined;
  /** Its value is a place in the seller's list of attitudes. */
  attitudeOf(seller: Seller): HiddenVariable | undefined;
}

/** A name may be used again on another level, or in another branch of the dungeon. */
export const shopkeeperOf = (sighting: Sighting, quote: Quote): string | undefined =>
  quote.shopkeeper === undefined
    ? undefined
    : `${sighting.dungeonLevel} ${quote.shopkeeper} ${sighting.visit ?? 1}`;

/** Each level's variable follows that of the level before, and its shopkeepers come straight after it. */
export function hiddenVariablesIn(prices: readonly Price[], { rules }: Edition): HiddenVariables {
  const all: HiddenVariable[] = [];
  function add(size: number, chance: HiddenVariable["chance"]): HiddenVariable {
    const variable = { index: all.length, size, chance };
    all.push(variable);
    return variable;
  }
  const either = (value: number, chance: number): number => (value ? chance : 1 - chance);

  const dupes = new Map<number | undefined, HiddenVariable>();
  const lowballs = new Map<string | undefined, HiddenVariable>();
  const attitudes = new Map<Seller, HiddenVariable>();
  // Advice speaks of the last shopkeeper, even after one offer.
  const last = prices.findLast(({ quote }) => quote.shopkeeper);
  let latest: HiddenVariable | undefined;
  for (const [level, here] of groupBy(prices, ({ sighting }) => sighting.dungeonLevel)) {
    const before = latest;
    if (here.some(({ sighting }) => sighting.dupe === undefined)) {
      latest = add(2, (value, world) =>
        either(value, dupeChance(before && world[before.index] === 1, NEW_DRESS_PER_LEVEL)),
      );
      dupes.set(level, latest);
    }
    for (const { setting } of here) {
      const seller = setting?.seller;
      if (seller)
        cached(attitudes, seller, () =>
          add(seller.attitudes.length, (value) => seller.attitudes[value]?.chance ?? 0),
        );
    }
    if (!rules.lowballPerShopkeeper) continue;
    const offers = here.filter(
      ({ quote }) => quote.direction !== "buy" && quote.item?.identity === undefined,
    );
    if (offers.length < 2 && offers[0] !== last) continue;
    for (const [shopkeeper, own] of groupBy(offers, (price) => price.shopkeeper)) {
      if (shopkeeper === undefined || (own.length === 1 && own[0] !== last)) continue;
      lowballs.set(
        shopkeeper,
        add(2, (value) => either(value, rules.lowballChance)),
      );
    }
  }
  return {
    all,
    stateOf({ sighting, setting }) {
      const dupe = sighting.dupe === undefined && dupes.get(sighting.dungeonLevel);
      const attitude = setting?.seller && attitudes.get(setting.seller);
      if (attitude) return dupe ? [dupe, attitude] : [attitude];
      return dupe ? [dupe] : [];
    },
    attitudeOf: (seller) => attitudes.get(seller),
    usuallyDupe: (level) => dupes.get(level),
    lowballs: (shopkeeper) => lowballs.get(shopkeeper),
  };
}
