import { NEWEST_VERSION } from "../items/game-version.ts";
import type { Item, ItemClass } from "../items/item.ts";
import { CHARISMA_ODDS, DUPE_ODDS, type Context, type Odds } from "../shop/context.ts";
import { creditFor } from "../shop/price-formula.ts";
import type { ParsedPrice } from "../shop/quote.ts";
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

function leaning<Value>(odds: Odds<Value>, present: Value | undefined): Odds<Value> {
  if (present === undefined) return odds;
  return [[present, 1 - CHANGED], ...odds.map(([value, chance]) => [value, chance * CHANGED] as const)];
}

function buyChance(figure: number, item: Item, deal: Transaction, context: Context): number {
  const version = context.version ?? NEWEST_VERSION;
  let sum = 0;
  for (const [charisma, charismaChance] of leaning(CHARISMA_ODDS, context.charisma)) {
    for (const [dupe, dupeChance] of leaning(DUPE_ODDS, context.dupe)) {
      for (const [angry, angerChance] of leaning(ANGER_ODDS, context.angry ? true : undefined)) {
        for (const { way, total } of pricings(item, deal, { version, charisma, dupe, angry }, true)) {
          if (total(1) === figure) sum += charismaChance * dupeChance * angerChance * way.chance;
        }
      }
    }
  }
  return sum;
}

function sellChance(figure: number, item: Item, deal: Transaction, context: Context): number {
  const version = context.version ?? NEWEST_VERSION;
  let sum = 0;
  for (const [dupe, dupeChance] of leaning(DUPE_ODDS, context.dupe)) {
    for (const { way, total } of pricings(item, deal, { version, charisma: 0, dupe, angry: false }, true)) {
      for (const [count, countChance] of STACKING.includes(item.class)
        ? COUNT_ODDS
        : COUNT_ODDS.slice(0, 1)) {
        const offer = total(count);
        const asCash = Math.floor(offer / count) === figure ? 1 - CREDIT : 0;
        const asCredit = Math.floor(creditFor(offer) / count) === figure ? CREDIT : 0;
        const asPurse = offer > figure * count ? CREDIT * ANY_FIGURE : 0;
        sum += dupeChance * way.chance * countChance * (asCash + asCredit + asPurse);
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
  context: Context,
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
