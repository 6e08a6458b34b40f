// What an object's material, erosion and workmanship do to its cost, in the variants that price them [getprice].
import type { Ratio, Rules } from "../editions/rules.ts";
import type { Item, ItemClass } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import type { Erosion } from "../names/variant-words.ts";
import { groupBy, sum } from "../support/collection.ts";
import type { Odds } from "../support/odds.ts";

/** A type's cost, as one object's condition changes it. */
export interface ConditionedCost {
  readonly cost: number;
  readonly chance: number;
  readonly exception?: "erodeproof" | "eroded" | "quality" | "property" | undefined;
}

/** The classes that can erode or be proof against it [erosion_matters]. */
const ERODIBLE: readonly ItemClass[] = ["ring", "wand", "amulet", "tool", "armor", "weapon"];
/** As the game makes them [mkobj_erosions, mkobj_quality]. */
const ERODEPROOF = 1 / 100;
const DEGREES: Odds<number> = [
  [0, 79 / 80],
  [1, 8 / 9 / 80],
  [2, 8 / 81 / 80],
  [3, 1 / 81 / 80],
];
const ANY_EROSION = DEGREES.flatMap(([first, one]) =>
  DEGREES.map(([second, other]) => [[first, second], one * other] as const),
);
const QUALITIES: Odds<number> = [
  [2, 7 / 8 / 80],
  [3, 1 / 16 / 80],
  [1 / 2, 1 / 16 / 80],
];
/** What one hidden property adds, and a rough chance of it. */
const PROPERTY = { cost: 100, chance: 0.01 };
/** Gear may have any price, as `mayCostAnything` says, so a cost that is rarer than this is not worth listing. */
const RARE_FOR_GEAR = 1e-3;

const isGear = (item: Item): boolean => item.class === "armor" || item.class === "weapon";

function eroded(cost: number, erosion: Erosion): number {
  const step = (value: number, degree: number): number =>
    degree === 1 ? value - 2 : Math.trunc(value / (degree || 1));
  return Math.max(0, erosion.reduce(step, cost));
}

/** One entry for each cost, with the first of its reasons. */
function merged(costs: readonly ConditionedCost[]): ConditionedCost[] {
  return Array.from(
    groupBy(costs, ({ cost }) => cost),
    ([cost, alike]) => ({
      cost,
      chance: sum(alike.map(({ chance }) => chance)),
      exception: alike[0]?.exception,
    }),
  );
}

/** Each cost that an object may have. A short name leaves out erosion, and no name need show that it is erodeproof. */
export function conditionedCosts(
  item: Item,
  cost: number,
  name: ItemName,
  isShort: boolean,
): ConditionedCost[] {
  // The game keeps a potion's dilution as erosion, and even a short name shows that.
  const isErodible = ERODIBLE.includes(item.class);
  const isHidden = name.erosion === undefined && isErodible && isShort;
  const mayBeDiluted = item.class === "potion" && name.unseen;
  const erosions: Odds<Erosion> = isHidden
    ? ANY_EROSION
    : mayBeDiluted
      ? ANY_EROSION.filter(([[first, second]]) => first <= 1 && second === 0)
      : [[name.erosion ?? [0, 0], 1]];
  const proofChance = name.erodeproof ? 1 : isErodible ? ERODEPROOF : 0;
  const costs = erosions.flatMap(([erosion, chance]): ConditionedCost[] => [
    {
      cost: eroded(cost, erosion),
      chance: chance * (1 - proofChance),
      exception: erosion.some(Boolean) ? "eroded" : undefined,
    },
    { cost: eroded(2 * cost, erosion), chance: chance * proofChance, exception: "erodeproof" },
  ]);
  const possible = merged(costs.filter(({ chance }) => chance > 0));
  if (!isGear(item)) return possible;
  const usual = possible[0]?.cost ?? cost;
  return [
    ...possible.filter(({ chance }) => chance > RARE_FOR_GEAR),
    ...QUALITIES.map(([factor, chance]): ConditionedCost => ({
      cost: Math.floor(usual * factor),
      chance,
      exception: "quality",
    })),
    { cost: usual + PROPERTY.cost, chance: PROPERTY.chance, exception: "property" },
  ];
}

/** The value of the object's material over that of its type's own. A name that is seen shows any other material. */
export function materialRatio({ materialValues }: Rules, item: Item, name: ItemName): Ratio | undefined {
  const own = materialValues?.[item.material ?? ""];
  const shown = materialValues?.[name.material ?? ""];
  return own === undefined || shown === undefined ? undefined : [shown, own];
}

/** The classes of which no edition has an artifact. */
const NEVER_ARTIFACTS: readonly ItemClass[] = ["scroll", "potion", "spellbook"];
const PROPER_NAME = /^(?:the )?[A-Z]/;

/** Whether the object may hide so much that no price can rule its type out. */
export function mayCostAnything(rules: Rules, item: Item, name: ItemName): boolean {
  const { hasOwnArtifacts, pricesCondition, scalesArmor } = rules;
  if (hasOwnArtifacts && PROPER_NAME.test(name.named ?? "") && !NEVER_ARTIFACTS.includes(item.class))
    return true;
  if (pricesCondition && isGear(item)) return true;
  // A blind hero is not told the material.
  if (name.unseen && item.material !== undefined) return true;
  // Dragon scales add their own cost, and a short name does not show them.
  return scalesArmor === true && (item.trait === "suit" || name.scaled === true);
}
