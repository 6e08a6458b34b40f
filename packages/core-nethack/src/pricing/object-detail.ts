// What a price tells of one object, beside its type: a hidden enchantment, or whether water is plain.
import { listed } from "@reckoner/text-io";
import type { Item } from "../items/item.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { cached } from "../support/cache.ts";
import { groupBy } from "../support/collection.ts";
import { scenariosForPrice } from "./match-price.ts";
import type { PriceScenario } from "./possible-prices.ts";

const UNENCHANTED = "+0 or less";

function enchantmentIn(scenarios: readonly PriceScenario[]): string {
  const points = [...new Set(scenarios.map(({ enchantment = 0 }) => Math.max(0, enchantment)))].sort(
    (a, b) => a - b,
  );
  return listed(
    points.map((each) => (each === 0 ? UNENCHANTED : `+${each}`)),
    "or",
  );
}

function blessingIn(scenarios: readonly PriceScenario[]): string | undefined {
  const plain = scenarios.filter(({ exception }) => exception === "uncursed").length;
  return plain === 0 ? "blessed or cursed" : plain === scenarios.length ? "uncursed" : undefined;
}

/** Whether the name leaves such a detail open. */
export function mayHaveDetail({ item, price, contents, shortOfCash }: ParsedPrice): boolean {
  if (!item || price === null || contents || shortOfCash) return false;
  if (item.class === "armor" || item.class === "weapon") return item.enchantment === undefined;
  return item.class === "potion" && item.buc === undefined;
}

/**
 * Such as "+3", "blessed or cursed" or "+4 if it is helmet". `fits` are the items that it may be, each in a state that
 * the shop may have been in. Null if the price tells nothing of note.
 */
export function detailOf(quote: ParsedPrice, fits: Iterable<readonly [Item, ShopState]>): string | null {
  if (!mayHaveDetail(quote)) return null;
  const isPotion = quote.item?.class === "potion";
  const byName = new Map<string, PriceScenario[]>();
  for (const [item, state] of fits) {
    if (isPotion && item.trait !== "water") return null;
    const scenarios = scenariosForPrice(quote, item, state);
    if (scenarios.length > 0) cached(byName, item.name, () => []).push(...scenarios);
  }
  const byDetail = groupBy(byName, ([, scenarios]) =>
    isPotion ? blessingIn(scenarios) : enchantmentIn(scenarios),
  );
  const told = [...byDetail].flatMap(([detail, items]) => {
    if (detail === undefined || detail === UNENCHANTED) return [];
    return byDetail.size === 1
      ? detail
      : `${detail} if it is ${listed(
          items.map(([name]) => name),
          "or",
        )}`;
  });
  return told.length > 0 ? told.join("; ") : null;
}
