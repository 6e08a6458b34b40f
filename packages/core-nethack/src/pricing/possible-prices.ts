// Works prices forward: every price that an item may get in one state of the shop.
import type { Item } from "../items/item.ts";
import { CHARISMA_BANDS, bandOf, buyPrice, sellPrice } from "../shop/price-formula.ts";
import type { ShopState } from "../shop/shop-state.ts";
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
  readonly exception?: PriceException | undefined;
  /** It needs contents, or an empty purse, of which the screen gives no sign. */
  readonly doubtful?: boolean | undefined;
}

export interface Pricing {
  readonly scenario: PriceScenario;
  /** The price of, or the cash offer for, a stack. */
  readonly total: (count: number) => number;
}

/** A scenario with some of its facts changed. Each field is spelled out, since spreading is several times slower. */
export function varied(
  scenario: PriceScenario,
  change: Pick<PriceScenario, "chance" | "count" | "exception" | "doubtful">,
): PriceScenario {
  return {
    chance: change.chance,
    surcharge: scenario.surcharge,
    lowball: scenario.lowball,
    count: change.count,
    enchantment: scenario.enchantment,
    exception: change.exception ?? scenario.exception,
    doubtful: change.doubtful,
  };
}

const NO_ROLL = [undefined];
const ROLLS = [false, true];

function workOut(item: Item, transaction: Transaction, state: ShopState, isUnknown: boolean): Pricing[] {
  const { edition, charisma, dupe, angry, markup } = state;
  const { rules } = edition;
  const isRolled = isUnknown && (transaction.buying ? item.trait !== "glass" : item.class !== "gem");
  const rollChance = transaction.buying ? rules.surchargeChance : rules.lowballChance;
  const found: Pricing[] = [];
  for (const { value, chance: valueChance, enchantment, exception } of baseValuesOf(
    edition,
    item,
    transaction,
    isUnknown,
  )) {
    for (const roll of isRolled ? ROLLS : NO_ROLL) {
      const chance = valueChance * (roll === undefined ? 1 : roll ? rollChance : 1 - rollChance);
      if (transaction.buying) {
        const artifact = exception === "artifact";
        const unit = buyPrice(edition, value, {
          charisma,
          surcharge: roll ?? false,
          dupe,
          angry,
          artifact,
          markup,
        });
        found.push({
          scenario: { chance, surcharge: roll, enchantment, exception },
          total: (count) => count * unit,
        });
      } else {
        const isCut = exception !== "token" || rules.cutsTokenOffer;
        const factors = { dupe, lowball: roll ?? false, charisma, markup };
        const total = (count: number): number =>
          isCut ? sellPrice(edition, count * value, factors) : count * value;
        if (value > 0) found.push({ scenario: { chance, lowball: roll, enchantment, exception }, total });
      }
    }
  }
  return found;
}

/** One number for each combination of the facts that the prices of one edition's ordinary item depend on. */
export function keyOf(buying: boolean, { edition, charisma, dupe, angry, markup }: ShopState): number {
  const band = buying || edition.rules.offersByCharisma ? bandOf(charisma).index : 0;
  const setting = (markup?.id ?? 0) * CHARISMA_BANDS.length + band;
  return 8 * setting + 4 * Number(buying) + 2 * Number(dupe) + Number(angry);
}

const pricingsByItem = new WeakMap<Item, Map<number, readonly Pricing[]>>();

/** Every price that an item may get. Those of ordinary unknown items are kept, and the tables bound their number. */
export function pricings(
  item: Item,
  transaction: Transaction,
  state: ShopState,
  isUnknown: boolean,
): readonly Pricing[] {
  if (!isUnknown || !isOrdinary(item, transaction.name)) return workOut(item, transaction, state, isUnknown);
  const byKey = cached(pricingsByItem, item, () => new Map<number, readonly Pricing[]>());
  return cached(byKey, keyOf(transaction.buying, state), () => workOut(item, transaction, state, isUnknown));
}
