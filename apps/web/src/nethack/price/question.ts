// A typed price, as it is stored and as it is put to the core.
import {
  type ITEM_CLASSES,
  InputError,
  fittingVersions,
  lookUpPrice,
  priceChart,
  type Context,
  type Identification,
  type PriceChart,
} from "@reckoner/core-nethack";
import { quoted } from "@reckoner/text-io";
import { attempt } from "../../parts/outcome.ts";
import { parseWholeNumber } from "../../parts/whole-number.ts";

/** The fields as they were typed. */
export interface Question {
  readonly itemClass: (typeof ITEM_CLASSES)[number];
  readonly look: string;
  readonly direction: "buy" | "sell";
  readonly price: string;
  readonly count: string;
  readonly context: Context;
}

export interface LookedUp {
  readonly chart: PriceChart;
  readonly found?: Identification;
}

/** The name of the item that has the look in the class: "silver" is a wand, a ring or a spellbook. */
function itemOf({ itemClass, look, context: { variant } }: Question): string {
  if (look.trim() === "") return itemClass;
  const classOf = (item: string): string | null | undefined =>
    attempt(() => lookUpPrice({ item, buy: 1 }, { variant })).value?.class;
  const item = [look, `${look} ${itemClass}`].find((name) => classOf(name) === itemClass);
  if (item !== undefined) return item.trim();
  const other = classOf(look);
  throw new InputError(
    `no ${itemClass} has the look ${quoted(look.trim())}${other ? `; for that, set the class to ${other}` : ""}`,
  );
}

const figureIn = (text: string): number | undefined =>
  text.trim() ? Number(parseWholeNumber(text)) : undefined;

/** The chart is that of the newest version that has the price, so that there is a figure to mark. */
export function lookUp(question: Question): LookedUp {
  const { direction, context } = question;
  const [item, price, count] = [itemOf(question), figureIn(question.price), figureIn(question.count)];
  if (price === undefined) return { chart: priceChart(item, context) };
  const found = lookUpPrice({ item, [direction]: price, count }, context);
  const version = fittingVersions(found).at(-1) ?? context.version;
  return { chart: priceChart(item, { ...context, version }), found };
}
