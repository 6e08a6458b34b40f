// How well an item fits the range of prices that the game remembers for its type.
import type { Item, ItemClass } from "../items/item.ts";
import type { Context } from "../shop/context.ts";
import { creditFor } from "../shop/price-formula.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import { DUPE_ODDS, charismaOdds, type ShopState } from "../shop/shop-state.ts";
import type { Odds } from "../support/odds.ts";
import type { Transaction } from "./base-value.ts";
import { ANY_FIGURE } from "./match-price.ts";
import { pricings } from "./possible-prices.ts";

/** The chance that the hero's Charisma, or dress, is not what it was when a price was seen. */
const CHANGED = 0.03;
const ANGER_ODDS: Odds<boolean> = [
  [false, 0.995],
  [true, 0.005],
];
/** The share of offers that are for credit. */
const CREDIT = 0.05;
const STACKING: readonly ItemClass[] = ["scroll", "potion", "gem", "weapon", "tool", "food"];
/** Larger stacks round to the same figure for one item as these do. */
const COUNT_ODDS: Odds<number> = Array.from({ length: 24 }, (_, i) => [
  i + 1,
  i === 0 ? 0.8 : 0.2 / (i * (i + 1)),
]);

/** The state of the shop now, as far as it is known. */
type Present = Pick<ShopState, "edition"> & Omit<Context, "version">;

function leaning<Value>(odds: Odds<Value>, present: Value | undefined): Odds<Value> {
  if (present === undefined) return odds;
  return [[present, 1 - CHANGED], ...odds.map(([value, chance]) => [value, chance * CHANGED] as const)];
}

function buyChance(figure: number, item: Item, transaction: Transaction, context: Present): number {
  const { edition } = context;
  let sum = 0;
  for (const [charisma, charismaChance] of leaning(charismaOdds(edition), context.charisma)) {
    for (const [dupe, dupeChance] of leaning(DUPE_ODDS, context.dupe)) {
      for (const [angry, angerChance] of leaning(ANGER_ODDS, context.angry ? true : undefined)) {
        for (const { scenario, total } of pricings(
          item,
          transaction,
          { edition, charisma, dupe, angry },
          true,
        )) {
          if (total(1) === figure) sum += charismaChance * dupeChance * angerChance * scenario.chance;
        }
      }
    }
  }
  return sum;
}

function sellChance(figure: number, item: Item, transaction: Transaction, context: Present): number {
  const { edition } = context;
  let sum = 0;
  for (const [dupe, dupeChance] of leaning(DUPE_ODDS, context.dupe)) {
    for (const { scenario, total } of pricings(
      item,
      transaction,
      { edition, charisma: 0, dupe, angry: false },
      true,
    )) {
      for (const [count, countChance] of STACKING.includes(item.class)
        ? COUNT_ODDS
        : COUNT_ODDS.slice(0, 1)) {
        const offer = total(count);
        const asCash = Math.floor(offer / count) === figure ? 1 - CREDIT : 0;
        const asCredit = Math.floor(creditFor(offer) / count) === figure ? CREDIT : 0;
        const asPurse = offer > figure * count ? CREDIT * ANY_FIGURE : 0;
        sum += dupeChance * scenario.chance * countChance * (asCash + asCredit + asPurse);
      }
    }
  }
  return sum;
}

/**
 * The chance that a type leaves a quote's remembered figures; 0 rules it out [record_price_quote]. They are of any
 * items of that type at any time, so the context only weighs the conditions. The quote's own figure is left out.
 */
export function rememberedChance(
  quote: Pick<ParsedPrice, "item" | "remembered" | "direction" | "price" | "per">,
  item: Item,
  context: Present,
): number {
  const { remembered, price } = quote;
  if (!remembered) return 1;
  const own =
    price === null ? null : Math.floor(price / (quote.per === "unit" ? 1 : (quote.item?.count ?? 1)));
  // Nothing is known of those items, as if they had not been seen.
  const name = { class: item.class, count: 1, unseen: true };
  const anyFigure = item.trait === "container" || item.trait === "remains" ? ANY_FIGURE : 0;
  let product = 1;
  for (const buying of [true, false]) {
    for (const figure of new Set(buying ? remembered.buy : remembered.sell)) {
      if (figure === own && buying === (quote.direction === "buy")) continue;
      product *=
        anyFigure +
        (buying ? buyChance : sellChance)(figure, item, { name, buying, shortName: true }, context);
    }
  }
  return product;
}
