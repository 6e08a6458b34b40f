// What advice needs to know of an item's candidates, and how it names several in few words.
import { InputError, checkOptions, listed } from "@reckoner/text-io";
import { ITEM_TABLE } from "../items/item-table.ts";
import type { ItemClass } from "../items/item.ts";

const MOST_NAMED = 3;
/** Words that the item's own name already says. */
const OBVIOUS = /^(?:amulet|cloak|helm|gauntlets) of /;

/** One thing that an item may be. */
export interface Chance {
  readonly identity: string;
  readonly probability: number;
}

/** An entry of a notebook's conclusions, or an item of a screen. */
export interface OpenItem {
  readonly item: string;
  readonly class: ItemClass | null;
  readonly appearance: string | null;
  readonly candidates: readonly Chance[];
}

/** "cold or sleep", "fire, cold or 4 more". */
export function someOf(names: readonly string[]): string {
  const kept =
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 1), `${names.length - MOST_NAMED + 1} more`]
      : names;
  return listed(
    kept.map((name) => name.replace(OBVIOUS, "")),
    "or",
  );
}

/** Refuses what a caller passes for an item, if it is none. */
export function checkOpenItem(what: string, item: OpenItem): void {
  checkOptions(what, item, { item: "string", class: "any", appearance: "any", candidates: "any" });
  const given: Partial<Record<keyof OpenItem, unknown>> = item;
  const isChance = (value: Partial<Chance> | null): boolean =>
    typeof value?.identity === "string" && typeof value.probability === "number" && value.probability >= 0;
  const checks = {
    item: typeof given.item === "string",
    class: given.class === null || Object.values(ITEM_TABLE).some((section) => section.class === given.class),
    appearance: given.appearance === null || typeof given.appearance === "string",
    candidates: Array.isArray(given.candidates) && given.candidates.every(isChance),
  };
  const [wrong] = Object.entries(checks).find(([, isRight]) => !isRight) ?? [];
  if (wrong)
    throw new InputError(
      `${what} has a wrong or missing "${wrong}"; take one from conclude or inspectScreen`,
    );
}
