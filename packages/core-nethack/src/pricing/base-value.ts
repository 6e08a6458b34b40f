// What one item may be worth to a shopkeeper, before any markup.
import type { Edition } from "../editions/editions.ts";
import type { Ratio } from "../editions/rules.ts";
import { ARTIFACTS, artifactCosts } from "../items/artifact.ts";
import { catalogue } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import { cached } from "../support/cache.ts";
import { conditionedCosts, materialRatio, type ConditionedCost } from "./object-condition.ts";

/** Why an item is not priced by its cost in the table. */
export type PriceException =
  | "cancelled"
  | "uncursed"
  | "burnt"
  | "eaten"
  | "hunger"
  | "artifact"
  | "glass"
  | "token"
  | "remains"
  | "contents"
  | "purse"
  | "look"
  | "unusual"
  | NonNullable<ConditionedCost["exception"]>;

/** A value that one item may have to a shopkeeper, before any markup [getprice]. */
export interface BaseValue {
  readonly value: number;
  readonly chance: number;
  readonly enchantment?: number | undefined;
  readonly exception?: PriceException | undefined;
  /** The value of its material over that of its type's own, which the shop multiplies in with the markups. */
  readonly material?: Ratio | undefined;
}

/** How the item is being priced. */
export interface Transaction {
  readonly name: ItemName;
  readonly buying: boolean;
  /** The name is the short one, which leaves out such words as "partly used". */
  readonly shortName: boolean;
}

/** The chance of what the game never generates, but play can bring about. */
const RARE = 0.001;
const MOST_HIDDEN_ENCHANTMENT = 10;
/** Nine in ten of these are made cursed, with no positive enchantment [mksobj]. */
const MOSTLY_CURSED = [
  "fumble boots",
  "levitation boots",
  "helm of opposite alignment",
  "gauntlets of fumbling",
];

export const ARTIFACT_TYPES = new Set(ARTIFACTS.map(([, identity]) => identity));

/** Unknown glass is priced as one of two real gems, the same one all game [get_cost]. */
const GLASS_PRICED_AS: Readonly<Record<string, readonly string[]>> = {
  white: ["diamond", "opal"],
  blue: ["sapphire", "aquamarine"],
  red: ["ruby", "jasper"],
  "yellowish brown": ["amber", "topaz"],
  orange: ["jacinth", "agate"],
  yellow: ["citrine", "chrysoberyl"],
  black: ["black opal", "jet"],
  green: ["emerald", "jade"],
  violet: ["amethyst", "fluorite"],
};

function enchanted(item: Item, cost: number, known: number | undefined): BaseValue[] {
  if (known !== undefined) return [{ value: cost + 10 * Math.max(0, known), chance: 1, enchantment: known }];
  const positive = item.class === "weapon" ? 1 / 11 : MOSTLY_CURSED.includes(item.name) ? 0.01 : 1.01 / 11;
  const baseValues: BaseValue[] = [{ value: cost, chance: 1 - positive }];
  // Each point is a third as likely as the one before [rne].
  for (let points = 1; points <= MOST_HIDDEN_ENCHANTMENT; points++) {
    baseValues.push({ value: cost + 10 * points, chance: (2 * positive) / 3 ** points, enchantment: points });
  }
  return baseValues;
}

function either(usual: number, unusual: number, exception: PriceException, chance: number): BaseValue[] {
  const baseValues: BaseValue[] = [
    { value: usual, chance: 1 - chance },
    { value: unusual, chance, exception },
  ];
  return baseValues.filter((baseValue) => baseValue.chance > 0);
}

function ordinaryValues(item: Item, cost: number, { name, buying, shortName }: Transaction): BaseValue[] {
  if (item.class === "armor" || item.class === "weapon") return enchanted(item, cost, name.enchantment);
  if (item.class === "wand") return either(cost, 0, "cancelled", RARE);
  if (item.trait === "water") {
    return either(
      cost,
      0,
      "uncursed",
      name.buc === undefined ? 3 / 4 : name.buc === "uncursed" ? 1 - RARE : RARE,
    );
  }
  if (item.trait === "candle" && buying) {
    return either(
      cost,
      Math.floor(cost / 2),
      "burnt",
      name.used ? 1 - RARE : shortName || name.lit ? RARE : 0,
    );
  }
  if ((item.class === "food" || item.trait === "blood") && buying) {
    const hungry = [2, 3, 4, 5].map((times): BaseValue => ({
      value: cost * times,
      chance: 0.02,
      exception: "hunger",
    }));
    return [...either(cost, 0, "eaten", name.used ? 1 - RARE : RARE), ...hungry];
  }
  return [{ value: cost, chance: 1 }];
}

/**
 * An unknown gem fetches 3 to 8 by its position in the table and the shopkeeper's id [set_cost]. A build with
 * other options has other positions, so the position only weighs the figures.
 */
function tokens(edition: Edition, item: Item): BaseValue[] {
  const position = edition.rules.firstGemPosition + catalogue(edition, "gem").items.indexOf(item);
  return [0, 1, 2, 3, 4, 5].map((remainder) => ({
    value: 3 + remainder,
    chance: RARE + [6, 5, 4].filter((divisor) => position % divisor === remainder).length / 3,
    exception: "token",
  }));
}

/** Whether the item's value is the same under any name like this one of the same length. */
export function isOrdinary(item: Item, name: ItemName): boolean {
  const { enchantment, buc, named, unseen } = name;
  if ((name.material ?? name.erosion ?? name.erodeproof) !== undefined) return false;
  if (unseen && (item.material !== undefined || item.class === "potion")) return false;
  if (enchantment !== undefined || item.trait === "candle" || item.class === "food") return false;
  if (item.trait === "water" && buc !== undefined) return false;
  return (named ?? unseen) === undefined || !ARTIFACT_TYPES.has(item.name);
}

/** The costs that the type may have in one game, each changed as the object's condition may change it. */
function costsOf(
  edition: Edition,
  item: Item,
  { name, shortName }: Transaction,
): readonly (Pick<BaseValue, "chance" | "exception"> & { readonly cost: number })[] {
  if (edition.rules.pricesCondition) return conditionedCosts(item, item.cost, name, shortName);
  const group = item.costFollowsLook
    ? catalogue(edition, item.class).groups.get(item.shuffleGroup ?? "")
    : undefined;
  if (!group) return [{ cost: item.cost, chance: 1 }];
  return group.items.map(({ cost }) => ({
    cost,
    chance: 1 / group.items.length,
    exception: cost === item.cost ? undefined : "look",
  }));
}

/** The ordinary values, for each cost and material that the edition allows the object. */
function valuesByCost(edition: Edition, item: Item, transaction: Transaction): BaseValue[] {
  const material = materialRatio(edition.rules, item, transaction.name);
  return costsOf(edition, item, transaction).flatMap(({ cost, chance, exception }) =>
    ordinaryValues(item, cost, transaction).map((own) => ({
      value: own.value,
      chance: own.chance * chance,
      enchantment: own.enchantment,
      exception: own.exception ?? exception,
      material,
    })),
  );
}

const valuesByName = new WeakMap<ItemName, Map<Item, Map<number, readonly BaseValue[]>>>();

/** The same values serve for each of the hundreds of states that a variant's shop may be in, so they are kept. */
function variedValues(edition: Edition, item: Item, transaction: Transaction): readonly BaseValue[] {
  if (!edition.rules.pricesCondition && !item.material && !item.costFollowsLook) {
    return ordinaryValues(item, item.cost, transaction);
  }
  const { name, buying, shortName } = transaction;
  const byItem = cached(valuesByName, name, () => new Map<Item, Map<number, readonly BaseValue[]>>());
  const byDeal = cached(byItem, item, () => new Map<number, readonly BaseValue[]>());
  return cached(byDeal, 2 * Number(buying) + Number(shortName), () =>
    valuesByCost(edition, item, transaction),
  );
}

export function baseValuesOf(
  edition: Edition,
  item: Item,
  transaction: Transaction,
  isUnknown: boolean,
): readonly BaseValue[] {
  const { name, buying } = transaction;
  if (isUnknown && !buying && (item.trait === "gem" || item.trait === "glass")) return tokens(edition, item);
  if (isUnknown && item.trait === "glass") {
    const models = GLASS_PRICED_AS[item.appearances[0] ?? ""];
    const gems = catalogue(edition, "gem").items.filter((gem) => models?.includes(gem.name));
    return gems.map((gem) => ({ value: gem.cost, chance: 1 / 2, exception: "glass" }));
  }
  const baseValues = variedValues(edition, item, transaction);
  if (name.named === undefined && !name.unseen) return baseValues;
  const artifacts = artifactCosts(item.name, name.named).flatMap((cost) =>
    ordinaryValues(item, buying ? cost : Math.floor(cost / 4), transaction).map((baseValue): BaseValue => ({
      ...baseValue,
      chance: baseValue.chance * (name.named === undefined ? RARE : 1),
      exception: "artifact",
    })),
  );
  return [...artifacts, ...baseValues];
}
