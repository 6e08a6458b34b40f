import type { Conditions } from "./context.ts";
import { RULES } from "./game-version.ts";
import { hasFreeText } from "./item-name.ts";
import type { Item } from "./item.ts";
import { buyPrice, creditFor, sellPrice } from "./prices.ts";
import { isBilled, type Terms } from "./quote.ts";
import { worthsOf, type Deal, type Twist } from "./worth.ts";

/** The chance of the surcharge, and that of the lowball. */
export const ONE_IN_FOUR = 1 / 4;

/** One set of hidden facts under which an item gets a price. */
export interface Way {
  /** It includes the chance that the surcharge or the lowball is as stated. */
  readonly chance: number;
  /** Each is undefined where it plays no part. */
  readonly surcharge?: boolean | undefined;
  readonly lowball?: boolean | undefined;
  /** The size of a stack whose size is not shown. */
  readonly count?: number | undefined;
  readonly enchantment?: number | undefined;
  readonly twist?: Twist | undefined;
  /** It needs contents, or an empty purse, of which the screen gives no sign. */
  readonly doubtful?: boolean | undefined;
}

export interface Pricing {
  readonly way: Way;
  /** The price of, or the cash offer for, a stack. */
  readonly total: (count: number) => number;
}

/** A rough chance that contents, or a purse, come to one given figure. */
export const ANY_FIGURE = 0.002;
/** The share of the identified items in a deal that were still unknown when they were priced. */
const IDENTIFIED_SINCE = 0.1;

const NO_ROLL = [undefined];
const ROLLS = [false, true];

/** Every price that an item may get. */
export function pricings(item: Item, deal: Deal, conditions: Conditions, isUnknown: boolean): Pricing[] {
  const { version, charisma, dupe, angry } = conditions;
  const isRolled = isUnknown && (deal.buying ? item.trait !== "glass" : item.class !== "gem");
  const found: Pricing[] = [];
  for (const { value, chance: worthChance, enchantment, twist } of worthsOf(version, item, deal, isUnknown)) {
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

type Priced = Pick<Terms, "item" | "form" | "direction" | "price" | "per" | "contents" | "shortOfCash">;

/** Adds the ways in which one pricing gives the figure. A stack is taken to have n items one time in n(n - 1). */
function addMatches(
  ways: Way[],
  { total, way }: Pricing,
  quote: Priced,
  price: number,
  count: number | null,
): void {
  const shown = quote.direction === "credit" ? (size: number): number => creditFor(total(size)) : total;
  const exceeds = (): number =>
    count === null ? 1 / (leastCount(shown, price + 1) - 1) : Number(shown(count) > price);
  if (quote.shortOfCash) {
    const chance = way.chance * exceeds();
    if (chance > 0) ways.push({ ...way, chance });
    return;
  }
  if (count === null) {
    for (let size = leastCount(shown, price); shown(size) === price; size++) {
      ways.push({ ...way, chance: way.chance / (size * (size - 1)), count: size });
    }
  } else if (shown(count) === price) {
    ways.push(way);
  }
  // "You sold" does not repeat the "only" of a shopkeeper who was short of cash.
  if (quote.form === "sold" && quote.direction === "sell" && exceeds() > 0) {
    ways.push({ ...way, chance: way.chance * exceeds() * ANY_FIGURE, twist: "purse", doubtful: true });
  }
}

/** Every way in which an item gives a quote's figure under these conditions. None, for a quote with no figure. */
export function waysToPrice(quote: Priced, item: Item, conditions: Conditions): Way[] {
  const { item: name, price, form, contents } = quote;
  if (name === null || price === null) return [];
  const isContainer = item.trait === "container";
  const isPlain = contents === undefined || hasFreeText(name);
  if (contents === "only") return isContainer || isPlain ? [{ chance: ANY_FIGURE, twist: "contents" }] : [];

  const isSpoken = form === "pickup" || form === "offer";
  const deal = { name, buying: quote.direction === "buy", shortName: isSpoken || form === "list-price" };
  const isUnknown = name.identity === undefined;
  const all = pricings(item, deal, conditions, isUnknown);
  if (!isUnknown && (isBilled(quote) || form === "sold")) {
    const before = pricings(item, deal, conditions, true);
    for (const { way, total } of before)
      all.push({ way: { ...way, chance: way.chance * IDENTIFIED_SINCE }, total });
  }

  const ways: Way[] = [];
  const count = quote.per === "unit" ? 1 : name.count;
  if (isPlain) for (const pricing of all) addMatches(ways, pricing, quote, price, count);
  const isEmpty =
    name.empty ?? (contents === undefined && isSpoken && RULES[conditions.version].namesContents);
  if (isContainer && !isEmpty) {
    const doubtful = contents === undefined;
    for (const { total, way } of all) {
      const own = quote.direction === "credit" ? creditFor(total(1)) : total(1);
      if (quote.shortOfCash || own < price || (own === price && !doubtful)) {
        ways.push({ ...way, chance: way.chance * ANY_FIGURE, twist: "contents", doubtful });
      }
    }
  }
  if (item.trait === "remains") ways.push({ chance: ANY_FIGURE, twist: "remains" });
  return ways;
}
