// The chart of the prices that a class of items may get.
import { InputError, quoted } from "@reckoner/text-io";
import { editionOf, familyOf, type GameVersion, type Variant } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import type { Transaction } from "../pricing/base-value.ts";
import { pricings, type PriceScenario } from "../pricing/possible-prices.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { CHARISMA_BANDS, bandName, bandOf } from "../shop/price-formula.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { VARIANT_FACTS, factValues, type VariantFact } from "../shop/variant-facts.ts";
import type { Odds } from "../support/odds.ts";
import { statesOf } from "./situation.ts";
import { parseTypedItem } from "./typed-price.ts";

export interface ChartRow {
  readonly cost: number;
  readonly identities: readonly string[];
  /** For each of the chart's Charisma bands, the prices that a shop may ask, lowest first. */
  readonly buy: readonly (readonly number[])[];
  /** The offers that it may make, highest first. None for worthless items, or for a gem's token offer. */
  readonly sell: readonly number[];
}

/** The prices of single unidentified items, with no enchantment. */
export interface PriceChart {
  /** The version given, or else the newest. For a variant, the one that it is built on. */
  readonly version: GameVersion;
  readonly variant?: Variant;
  /** In a variant, the facts that were not given, so that the chart holds the prices for every value of them. */
  readonly narrowedInVariantBy?: readonly VariantFact[];
  /** The bands of Charisma, such as "8-10": all seven, or the one given. */
  readonly charisma: readonly string[];
  /** Cheapest first. */
  readonly rows: readonly ChartRow[];
}

/** The figures for one ordinary item, lowest first, in each state of the shop that the context allows. */
function figuresOf(type: Item, transaction: Transaction, states: Odds<ShopState>): number[] {
  const { name } = transaction;
  // What the name itself shows is no exception here.
  const isUsual = ({ exception, enchantment }: PriceScenario): boolean =>
    enchantment === name.enchantment &&
    (!exception ||
      exception === "glass" ||
      exception === "look" ||
      (exception === "eroded" && !!name.erosion) ||
      (exception === "erodeproof" && !!name.erodeproof));
  const prices = states
    .flatMap(([state]) => pricings(type, transaction, state, !name.identity))
    .filter(({ scenario }) => isUsual(scenario))
    .map(({ total }) => total(1));
  return [...new Set(prices)].filter((price) => price > 0).sort((a, b) => a - b);
}

/** The chart for a class or a look, named as for `lookUpPrice`. It holds every case of what is not given. */
export function priceChart(item: string, context: Context = {}): PriceChart {
  const { version: given, variant, charisma, dupe, angry = false, ...facts } = checkContext(context);
  const family = familyOf(variant);
  const name = parseTypedItem(item, family);
  const edition = editionOf(family, given);
  const bands = charisma === undefined ? CHARISMA_BANDS : [bandOf(charisma)];
  const situation = { editions: [edition], charisma, dupe, angry, facts };
  const [asking, offering] = [
    statesOf({ direction: "buy", price: 1 }, situation, edition),
    statesOf({ direction: "sell", price: 1 }, situation, edition),
  ];
  const byBand = bands.map((band) => asking.filter(([state]) => bandOf(state.charisma) === band));

  const rows = new Map<string, ChartRow>();
  for (const type of itemsWithLook(edition, name).toSorted((a, b) => a.cost - b.cost || b.odds - a.odds)) {
    const prices = {
      buy: byBand.map((states) => figuresOf(type, { name, buying: true, shortName: false }, states)),
      sell: figuresOf(type, { name, buying: false, shortName: false }, offering).reverse(),
    };
    const key = JSON.stringify([type.cost, prices]);
    rows.set(key, {
      cost: type.cost,
      identities: [...(rows.get(key)?.identities ?? []), type.name],
      ...prices,
    });
  }
  const { version } = edition;
  if (rows.size === 0) {
    const [game, remedy] = variant ? [family.title, "check the name"] : [version, "give another version"];
    throw new InputError(`${game} has no ${quoted(item)}; ${remedy}`);
  }
  const chart = { version, charisma: bands.map(bandName), rows: [...rows.values()] };
  if (variant === undefined) return chart;
  const missing = VARIANT_FACTS.filter((fact) => factValues(edition)[fact] && facts[fact] === undefined);
  return { ...chart, variant, narrowedInVariantBy: missing };
}
