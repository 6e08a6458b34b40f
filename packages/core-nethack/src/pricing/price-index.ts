// Most items cannot have a given price. Their prices are worked out once and filed by figure, so that only the few
// under the quote's figure need a close look.
import type { Item } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import type { ShopState } from "../shop/shop-state.ts";
import { cached } from "../support/cache.ts";
import { ARTIFACT_TYPES } from "./base-value.ts";
import { keyOf, pricings } from "./possible-prices.ts";

/** Items that are priced alike. */
export type PriceGroup = readonly Item[];

interface PriceIndex {
  readonly byFigure: ReadonlyMap<number, readonly PriceGroup[]>;
  /** Those that may have any price, by what they hold. They are also under each figure. */
  readonly open: readonly PriceGroup[];
}

const isOpen = ([item]: PriceGroup): boolean => item?.trait === "container" || item?.trait === "remains";

function figuresOf([item]: PriceGroup, buying: boolean, state: ShopState): number[] {
  if (!item) return [];
  // A short name with nothing known allows for every value that a fuller name could show.
  const transaction = { name: { class: item.class, count: 1 }, buying, shortName: true };
  return pricings(item, transaction, state, true).map(({ total }) => total(1));
}

function buildIndex(groups: readonly PriceGroup[], buying: boolean, state: ShopState): PriceIndex {
  const figures = new Map(groups.map((group) => [group, figuresOf(group, buying, state)]));
  const byFigure = new Map<number, PriceGroup[]>();
  for (const figure of new Set([...figures.values()].flat())) {
    const fitting = groups.filter((group) => isOpen(group) || figures.get(group)?.includes(figure));
    byFigure.set(figure, fitting);
  }
  return { byFigure, open: groups.filter(isOpen) };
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
}: ParsedPrice): number | undefined {
  if (!item || price === null || !isOrdinaryName(item)) return undefined;
  if (contents || shortOfCash || direction === "credit" || form === "sold") return undefined;
  const count = per === "unit" ? 1 : item.count;
  // An offer is rounded for the whole stack.
  return count === 1 || (count !== null && direction === "buy") ? price / count : undefined;
}

/** The tables bound the number of these. */
const indexes = new WeakMap<readonly PriceGroup[], Map<number, PriceIndex>>();

/** The groups that may give the quote's figure under these conditions, in their order. It errs only by keeping one. */
export function shortlist(
  quote: ParsedPrice,
  groups: readonly PriceGroup[],
  state: ShopState,
): readonly PriceGroup[] {
  const figure = figureForOne(quote);
  const { pricesCondition, materialValues, scalesArmor } = state.edition.rules;
  // Where the object matters as well as its type, the figures are too many to file.
  if (figure === undefined || (pricesCondition ?? materialValues ?? scalesArmor)) return groups;
  const buying = quote.direction === "buy";
  const byKey = cached(indexes, groups, () => new Map<number, PriceIndex>());
  const index = cached(byKey, keyOf(buying, state), () => buildIndex(groups, buying, state));
  return index.byFigure.get(figure) ?? index.open;
}

/** In these classes no type is an artifact or has a rule of its own, unless it has a trait. */
const UNIFORM = ["scroll", "potion", "ring", "wand", "spellbook"];
const groupsByItems = new WeakMap<readonly Item[], readonly PriceGroup[]>();

/** The same for items that are priced alike. */
function priceKeyOf(item: Item): number | string | Item {
  if (item.trait) return item;
  if (UNIFORM.includes(item.class)) return item.cost;
  const isAmuletOfMaterial = item.class === "amulet" && item.material !== undefined;
  return isAmuletOfMaterial && !ARTIFACT_TYPES.has(item.name) ? `${item.cost} ${item.material}` : item;
}

export function pricedAlike(items: readonly Item[]): readonly PriceGroup[] {
  return cached(groupsByItems, items, () => {
    const byPrice = new Map<number | string | Item, Item[]>();
    for (const item of items) {
      cached(byPrice, priceKeyOf(item), () => []).push(item);
    }
    return [...byPrice.values()];
  });
}
