// Which appearances and identities belong to one shuffle.
import { catalogue } from "../items/catalogue.ts";
import type { Look } from "../items/item.ts";
import { VANILLA, type Family } from "./editions.ts";

/** Whether some version of the game shuffles this identity and this appearance together. */
export function isShuffledPair(look: Look, family: Family = VANILLA): boolean {
  return family.editions.some((edition) =>
    [...catalogue(edition, look.class).groups.values()].some(
      (group) =>
        group.appearances.includes(look.appearance ?? "") &&
        group.items.some((item) => item.name === look.identity),
    ),
  );
}
