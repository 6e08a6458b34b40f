// Works prices forward: every price that an item may get in one state of the shop.
import type { Item, ItemClass } from "../items/item.ts";
import { CHARISMA_BANDS, bandOf, buyPrice, sellPrice } from "../shop/price-formula.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { cached } from "../support/cache.ts";
import { flattened } from "../support/collection.ts";
import type { Odds } from "../support/odds.ts";
import {
  baseValuesOf,
  isOrdinary,
  type BaseValue,
  type PriceException,
  type Transaction,
} from "./base-value.ts";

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

/** The black market's lower factor is for what is not magical, and the tables do not say which gear is. */
const ALWAYS_MAGICAL: readonly ItemClass[] = ["scroll", "potion", "ring", "wand", "spellbook", "amulet"];

/** Each value that a roll may have, with its chance; or undefined alone, if it plays no part. */
function rollOdds(isRolled: boolean, chance: number): Odds<boolean | undefined> {
  return isRolled
    ? [
        [false, 1 - chance],
        [true, chance],
      ]
    : [[undefined, 1]];
}

function askingPrices(item: Item, base: BaseValue, state: ShopState, isUnknown: boolean): Pricing[] {
  const { edition, charisma, dupe, angry, markup } = state;
  const { value, enchantment, exception, material } = base;
  const artifact = exception === "artifact";
  const mayBeMundane = markup?.market !== undefined && !ALWAYS_MAGICAL.includes(item.class);
  const found: Pricing[] = [];
  for (const [roll, rollChance] of rollOdds(
    isUnknown && item.trait !== "glass",
    edition.rules.surchargeChance,
  )) {
    for (const [mundane = false, share] of rollOdds(mayBeMundane, 1 / 2)) {
      const factors = {
        charisma,
        surcharge: roll ?? false,
        dupe,
        angry,
        artifact,
        markup,
        material,
        mundane,
      };
      const unit = buyPrice(edition, value, factors);
      found.push({
        scenario: { chance: base.chance * rollChance * share, surcharge: roll, enchantment, exception },
        total: (count) => count * unit,
      });
    }
  }
  return found;
}

function offers(item: Item, base: BaseValue, state: ShopState, isUnknown: boolean): Pricing[] {
  const { edition, charisma, dupe, markup } = state;
  const { value, enchantment, exception, material } = base;
  if (value <= 0) return [];
  const { rules } = edition;
  const isCut = exception !== "token" || rules.cutsTokenOffer;
  // The cap is the asking price, which is far above a token offer, and above an offer for an artifact.
  const isCapped = rules.capsOffers && exception !== "token" && exception !== "artifact";
  const caps = isCapped ? askingPrices(item, { value, chance: 1, material }, state, isUnknown) : [undefined];
  const found: Pricing[] = [];
  for (const [roll, rollChance] of rollOdds(isUnknown && item.class !== "gem", rules.lowballChance)) {
    const factors = { dupe, lowball: roll ?? false, charisma, markup, material };
    const offer = (count: number): number =>
      isCut ? sellPrice(edition, count * value, factors) : count * value;
    for (const cap of caps) {
      const chance = base.chance * rollChance * (cap?.scenario.chance ?? 1);
      found.push({
        scenario: { chance, lowball: roll, enchantment, exception },
        total: cap ? (count) => Math.min(offer(count), cap.total(count)) : offer,
      });
    }
  }
  return found;
}

function workOut(item: Item, transaction: Transaction, state: ShopState, isUnknown: boolean): Pricing[] {
  const price = transaction.buying ? askingPrices : offers;
  const bases = baseValuesOf(state.edition, item, transaction, isUnknown);
  return flattened(bases.map((base) => price(item, base, state, isUnknown)));
}

/**
 * An item's prices, less many of those that miss a figure. `excess` is by how much one is above it. A price never falls
 * as the value rises, so a value that is too low rules out all below it, and one that is too high all above.
 */
export function pricingsNear(
  item: Item,
  transaction: Transaction,
  state: ShopState,
  isUnknown: boolean,
  excess: (pricing: Pricing) => number,
): Pricing[] {
  const price = transaction.buying ? askingPrices : offers;
  const found: Pricing[] = [];
  let [tooLow, tooHigh] = [0, Infinity];
  for (const base of baseValuesOf(state.edition, item, transaction, isUnknown)) {
    const hasOwnRule = base.value <= 0 || base.exception === "artifact";
    if (!hasOwnRule && (base.value <= tooLow || base.value >= tooHigh)) continue;
    const own = price(item, base, state, isUnknown);
    if (!hasOwnRule && own.every((pricing) => excess(pricing) < 0)) tooLow = base.value;
    else if (!hasOwnRule && own.every((pricing) => excess(pricing) > 0)) tooHigh = base.value;
    else found.push(...own);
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

/** Every price that an item may get. Those of ordinary items are kept, and the tables bound their number. */
export function pricings(
  item: Item,
  transaction: Transaction,
  state: ShopState,
  isUnknown: boolean,
): readonly Pricing[] {
  // Where condition is priced, there are too many to keep.
  const isKept = !state.edition.rules.pricesCondition && isOrdinary(item, transaction.name);
  if (!isKept) return workOut(item, transaction, state, isUnknown);
  const byKey = cached(pricingsByItem, item, () => new Map<number, readonly Pricing[]>());
  const key = 2 * keyOf(transaction.buying, state) + Number(isUnknown);
  return cached(byKey, key, () => workOut(item, transaction, state, isUnknown));
}
