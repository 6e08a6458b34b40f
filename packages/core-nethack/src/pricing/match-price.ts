// Finds the scenarios in which an item gets the very figure that a quote shows.
import type { Rules } from "../editions/rules.ts";
import type { Item } from "../items/item.ts";
import { hasFreeText } from "../names/item-name.ts";
import { creditFor } from "../shop/price-formula.ts";
import { isBilled, type ParsedPrice } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import type { Transaction } from "./base-value.ts";
import { mayCostAnything } from "./object-condition.ts";
import { pricings, pricingsNear, varied, type PriceScenario, type Pricing } from "./possible-prices.ts";

/** A rough chance that contents, or a purse, come to one given figure. */
export const ANY_FIGURE = 0.002;
/** The chance that an object hides more than is worked out, and so comes to one given figure. */
const UNUSUAL = 1e-6;
/** The share of the identified items in a deal that were still unknown when they were priced. */
const IDENTIFIED_SINCE = 0.1;

/** The smallest stack, from 2, whose figure is at least `figure`. */
function leastCount(shown: (count: number) => number, figure: number): number {
  let [low, high] = [1, 2];
  while (shown(high) < figure) [low, high] = [high, 2 * high];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (shown(middle) < figure) low = middle;
    else high = middle;
  }
  return high;
}

type Priced = Pick<
  ParsedPrice,
  "item" | "form" | "direction" | "price" | "per" | "contents" | "shortOfCash" | "weight"
>;

/** The chance that a stack's figure is above `price`. One of hidden size has n items one time in n(n - 1). */
function chanceAbove(shown: Pricing["total"], price: number, count: number | null): number {
  return count === null ? 1 / (leastCount(shown, price + 1) - 1) : Number(shown(count) > price);
}

function asCredit(total: Pricing["total"]): Pricing["total"] {
  return (count) => creditFor(total(count));
}

/** Adds the scenarios in which one pricing gives the figure. */
function addMatches(
  scenarios: PriceScenario[],
  { total, scenario }: Pricing,
  quote: Priced,
  price: number,
  count: number | null,
): void {
  const shown = quote.direction === "credit" ? asCredit(total) : total;
  if (quote.shortOfCash) {
    const chance = scenario.chance * chanceAbove(shown, price, count);
    if (chance > 0) scenarios.push(varied(scenario, { chance }));
    return;
  }
  if (count === null) {
    for (let size = leastCount(shown, price); shown(size) === price; size++) {
      scenarios.push(varied(scenario, { chance: scenario.chance / (size * (size - 1)), count: size }));
    }
  } else if (shown(count) === price) {
    scenarios.push(scenario);
  }
  // "You sold" does not repeat the "only" of a shopkeeper who was short of cash.
  if (quote.form === "sold" && quote.direction === "sell") {
    const chance = scenario.chance * chanceAbove(shown, price, count) * ANY_FIGURE;
    if (chance > 0) scenarios.push(varied(scenario, { chance, exception: "purse", doubtful: true }));
  }
}

/** The pricings that may give a quote's figure. Where an object's condition is priced, they are too many to try all. */
function pricingsToTry(
  { price, per, direction, form, shortOfCash }: Priced,
  item: Item,
  transaction: Transaction,
  state: ShopState,
  isUnknown: boolean,
): readonly Pricing[] {
  const isExact = price !== null && !shortOfCash && form !== "sold" && item.trait !== "container";
  if (!state.edition.rules.pricesCondition || !isExact) return pricings(item, transaction, state, isUnknown);
  const count = per === "unit" ? 1 : transaction.name.count;
  return pricingsNear(item, transaction, state, isUnknown, ({ total }) => {
    const shown = direction === "credit" ? asCredit(total) : total;
    // A stack of hidden size has two items or more, so no price of one is too low.
    return count === null ? Math.max(0, shown(2) - price) : shown(count) - price;
  });
}

/** Whether a shown weight allows the item. After a player's own text it may be a part of that. */
function fitsWeight({ item: name, weight }: Priced, item: Item, { bookWeight }: Rules): boolean {
  if (!bookWeight || weight === undefined || item.class !== "spellbook" || !item.shuffleGroup) return true;
  return hasFreeText(name) || weight === bookWeight.least + item.cost / bookWeight.costPerUnit;
}

/** Every scenario in which an item gives a quote's figure under these conditions. None, for a quote with no figure. */
export function scenariosForPrice(quote: Priced, item: Item, state: ShopState): PriceScenario[] {
  const { item: name, price, form, contents } = quote;
  if (name === null || price === null || !fitsWeight(quote, item, state.edition.rules)) return [];
  const isContainer = item.trait === "container";
  const isPlain = contents === undefined || hasFreeText(name);
  if (contents === "only")
    return isContainer || isPlain ? [{ chance: ANY_FIGURE, exception: "contents" }] : [];

  const isSpoken = form === "pickup" || form === "offer";
  const transaction = {
    name,
    buying: quote.direction === "buy",
    shortName: isSpoken || form === "list-price",
  };
  const isUnknown = name.identity === undefined;
  let all = pricingsToTry(quote, item, transaction, state, isUnknown);
  if (!isUnknown && (isBilled(quote) || form === "sold")) {
    const before = pricingsToTry(quote, item, transaction, state, true).map(({ scenario, total }) => ({
      scenario: varied(scenario, { chance: scenario.chance * IDENTIFIED_SINCE }),
      total,
    }));
    all = [...all, ...before];
  }

  const scenarios: PriceScenario[] = [];
  const count = quote.per === "unit" ? 1 : name.count;
  if (isPlain) for (const pricing of all) addMatches(scenarios, pricing, quote, price, count);
  const isEmpty = name.empty ?? (contents === undefined && isSpoken && state.edition.rules.namesContents);
  if (isContainer && !isEmpty) {
    const doubtful = contents === undefined;
    for (const { total, scenario } of all) {
      const own = quote.direction === "credit" ? creditFor(total(1)) : total(1);
      if (quote.shortOfCash || own < price || (own === price && !doubtful)) {
        scenarios.push(
          varied(scenario, { chance: scenario.chance * ANY_FIGURE, exception: "contents", doubtful }),
        );
      }
    }
  }
  if (mayCostAnything(state.edition.rules, item, name))
    scenarios.push({ chance: UNUSUAL, exception: "unusual" });
  if (item.trait === "remains") scenarios.push({ chance: ANY_FIGURE, exception: "remains" });
  return scenarios;
}
