// The chart of the prices that a class of items may get.
import { InputError, quoted } from "@reckoner/text-io";
import { VANILLA, editionOf, type GameVersion } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import { pricings } from "../pricing/possible-prices.ts";
import { checkContext, type Context } from "../shop/context.ts";
import { CHARISMA_BANDS, bandName, bandOf } from "../shop/price-formula.ts";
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
  /** The version given, or else the newest. */
  readonly version: GameVersion;
  /** The bands of Charisma, such as "8-10": all seven, or the one given. */
  readonly charisma: readonly string[];
  /** Cheapest first. */
  readonly rows: readonly ChartRow[];
}

/** The chart for a class or a look, named as for `lookUpPrice`. Unless dupe is given, it holds both cases. */
export function priceChart(item: string, context: Context = {}): PriceChart {
  checkContext(context);
  const name = parseTypedItem(item);
  const { angry = false } = context;
  const edition = editionOf(VANILLA, context.version);
  const { version } = edition;
  const bands = context.charisma === undefined ? CHARISMA_BANDS : [bandOf(context.charisma)];
  const figures = (type: Item, buying: boolean, charisma: number): number[] => {
    const prices = (context.dupe === undefined ? [false, true] : [context.dupe])
      .flatMap((dupe) =>
        pricings(
          type,
          { name, buying, shortName: false },
          { edition, charisma, dupe, angry },
          !name.identity,
        ),
      )
      .filter(
        ({ scenario: { exception, enchantment } }) =>
          enchantment === name.enchantment && (!exception || exception === "glass"),
      )
      .map((pricing) => pricing.total(1));
    return [...new Set(prices)].filter((price) => price > 0).sort((a, b) => (buying ? a - b : b - a));
  };
  const rows = new Map<string, ChartRow>();
  for (const type of itemsWithLook(edition, name).toSorted((a, b) => a.cost - b.cost || b.odds - a.odds)) {
    const prices = {
      buy: bands.map((band) => figures(type, true, band.least)),
      sell: figures(type, false, 0),
    };
    const key = JSON.stringify([type.cost, prices]);
    rows.set(key, {
      cost: type.cost,
      identities: [...(rows.get(key)?.identities ?? []), type.name],
      ...prices,
    });
  }
  if (rows.size === 0) throw new InputError(`${version} has no ${quoted(item)}; give another version`);
  return { version, charisma: bands.map(bandName), rows: [...rows.values()] };
}
