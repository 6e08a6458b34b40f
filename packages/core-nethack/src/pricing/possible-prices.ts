import { GAME_VERSIONS, RULES } from "../items/game-version.ts";
import type { Item } from "../items/item.ts";
import type { ShopState } from "../shop/context.ts";
import { MOST_CHARISMA, bandOf, buyPrice, sellPrice } from "../shop/price-formula.ts";
import { cached } from "../support/cache.ts";
import { baseValuesOf, isOrdinary, type PriceException, type Transaction } from "./base-value.ts";

/** The chance of the surcharge, and that of the lowball. */
export const ONE_IN_FOUR = 1 / 4;

/** One set of hidden facts under which an item gets a price. */
export interface PriceScenario {
  /** It includes the chance that the surcharge or the lowball is as stated. */
  readonly chance: number;
  /** Each is undefined where it plays no part. */
  readonly surcharge?: boolean | undefined;
  readonly lowball?: boolean | undefined;
  /** The size of a stack whose size is not shown. */
  readonly count?: number | undefined;
  readonly enchantment?: number | undefined;
  readonly twist?: PriceException | undefined;
  /** It needs contents, or an empty purse, of which the screen gives no sign. */
  readonly doubtful?: boolean | undefined;
}

export interface Pricing {
  readonly way: PriceScenario;
  /** The price of, or the cash offer for, a stack. */
  readonly total: (count: number) => number;
}

/** A way with some of its facts changed. Each field is spelled out, since spreading is several times slower. */
export function varied(
  way: PriceScenario,
  change: Pick<PriceScenario, "chance" | "count" | "twist" | "doubtful">,
): PriceScenario {
  return {
    chance: change.chance,
    surcharge: way.surcharge,
    lowball: way.lowball,
    count: change.count,
    enchantment: way.enchantment,
    twist: change.twist ?? way.twist,
    doubtful: change.doubtful,
  };
}

const NO_ROLL = [undefined];
const ROLLS = [false, true];

function workOut(item: Item, deal: Transaction, conditions: ShopState, isUnknown: boolean): Pricing[] {
  const { version, charisma, dupe, angry } = conditions;
  const isRolled = isUnknown && (deal.buying ? item.trait !== "glass" : item.class !== "gem");
  const found: Pricing[] = [];
  for (const { value, chance: worthChance, enchantment, twist } of baseValuesOf(
    version,
    item,
    deal,
    isUnknown,
  )) {
    for (const roll of isRolled ? ROLLS : NO_ROLL) {
      const chance = worthChance * (roll === undefined ? 1 : roll ? ONE_IN_FOUR : 1 - ONE_IN_FOUR);
      if (deal.buying) {
        const artifact = twist === "artifact";
        const unit = buyPrice(version, value, { charisma, surcharge: roll ?? false, dupe, angry, artifact });
        found.push({ way: { chance, surcharge: roll, enchantment, twist }, total: (count) => count * unit });
      } else {
        const isCut = twist !== "token" || RULES[version].cutsTokenOffer;
        const total = (count: number): number =>
          isCut ? sellPrice(version, count * value, { dupe, lowball: roll ?? false }) : count * value;
        if (value > 0) found.push({ way: { chance, lowball: roll, enchantment, twist }, total });
      }
    }
  }
  return found;
}

/** One number for each combination of the facts that an ordinary item's prices depend on. */
export function keyOf(buying: boolean, { version, charisma, dupe, angry }: ShopState): number {
  const band = buying ? bandOf(charisma).least : 0;
  const setting = GAME_VERSIONS.indexOf(version) * MOST_CHARISMA + band;
  return 4 * setting + 2 * Number(dupe) + Number(angry);
}

const pricingsByItem = new WeakMap<Item, Map<number, readonly Pricing[]>>();

/** Every price that an item may get. Those of ordinary unknown items are kept, and the tables bound their number. */
export function pricings(
  item: Item,
  deal: Transaction,
  conditions: ShopState,
  isUnknown: boolean,
): readonly Pricing[] {
  if (!isUnknown || !isOrdinary(item, deal.name)) return workOut(item, deal, conditions, isUnknown);
  const byKey = cached(pricingsByItem, item, () => new Map<number, readonly Pricing[]>());
  return cached(byKey, keyOf(deal.buying, conditions), () => workOut(item, deal, conditions, isUnknown));
}
