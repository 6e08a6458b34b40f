// Most items cannot have a given price. Their prices are worked out once and filed by figure, so that only the few
// under the quote's figure need a close look.
import { cached } from "./cache.ts";
import type { Conditions } from "./context.ts";
import type { ItemName } from "./item-name.ts";
import type { Item } from "./item.ts";
import { keyOf, pricings } from "./pricing.ts";
import type { Terms } from "./quote.ts";

/** Items that are priced alike. */
export type Lot = readonly Item[];

interface PriceIndex {
  readonly byFigure: ReadonlyMap<number, readonly Lot[]>;
  /** Those that may have any price, by what they hold. They are also under each figure. */
  readonly open: readonly Lot[];
}

const isOpen = ([item]: Lot): boolean => item?.trait === "container" || item?.trait === "remains";

function figuresOf([item]: Lot, buying: boolean, conditions: Conditions): number[] {
  if (!item) return [];
  // A short name with nothing known allows for every worth that a fuller name could show.
  const deal = { name: { class: item.class, count: 1 }, buying, shortName: true };
  return pricings(item, deal, conditions, true).map(({ total }) => total(1));
}

function buildIndex(lots: readonly Lot[], buying: boolean, conditions: Conditions): PriceIndex {
  const figures = new Map(lots.map((lot) => [lot, figuresOf(lot, buying, conditions)]));
  const byFigure = new Map<number, Lot[]>();
  for (const figure of new Set([...figures.values()].flat())) {
    const fitting = lots.filter((lot) => isOpen(lot) || figures.get(lot)?.includes(figure));
    byFigure.set(figure, fitting);
  }
  return { byFigure, open: lots.filter(isOpen) };
}

const isOrdinaryName = ({ identity, enchantment, named, unseen }: ItemName): boolean =>
  (identity ?? enchantment ?? named ?? unseen) === undefined;

/** The full cash price of one ordinary unknown item, if the quote shows it. */
function figureForOne({
  item,
  price,
  per,
  direction,
  form,
  contents,
  shortOfCash,
}: Terms): number | undefined {
  if (!item || price === null || !isOrdinaryName(item)) return undefined;
  if (contents || shortOfCash || direction === "credit" || form === "sold") return undefined;
  const count = per === "unit" ? 1 : item.count;
  // An offer is rounded for the whole stack.
  return count === 1 || (count !== null && direction === "buy") ? price / count : undefined;
}

/** The tables bound the number of these. */
const indexes = new WeakMap<readonly Lot[], Map<number, PriceIndex>>();

/** The lots that may give the quote's figure under these conditions, in their order. It errs only by keeping one. */
export function shortlist(quote: Terms, lots: readonly Lot[], conditions: Conditions): readonly Lot[] {
  const figure = figureForOne(quote);
  if (figure === undefined) return lots;
  const buying = quote.direction === "buy";
  const byKey = cached(indexes, lots, () => new Map<number, PriceIndex>());
  const index = cached(byKey, keyOf(buying, conditions), () => buildIndex(lots, buying, conditions));
  return index.byFigure.get(figure) ?? index.open;
}
