// The tests for an item where the game may be any of several editions.
import type { Edition } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item, Look } from "../items/item.ts";
import { cached } from "../support/cache.ts";
import { groupBy } from "../support/collection.ts";
import type { ItemTest } from "../uses/item-test.ts";
import { testsFor } from "../uses/item-tests.ts";

function merged(byEdition: readonly (readonly ItemTest[])[]): ItemTest[] {
  return [...groupBy(byEdition.flat(), ({ id }) => id).values()].flatMap((own) => {
    const outcomes = groupBy(
      own.flatMap((test) => test.outcomes),
      ({ id }) => id,
    );
    if (!own[0] || own.length < byEdition.length) return [];
    return {
      ...own[0],
      outcomes: Array.from(outcomes, ([id, alike]) => ({
        id,
        seen: alike[0]?.seen ?? "",
        identities: [...new Set(alike.flatMap(({ identities }) => identities))],
        isUsual: alike.some(({ isUsual }) => isUsual),
      })),
    };
  });
}

/** By the items that share a look, and then by the versions. */
const known = new WeakMap<readonly Item[], Map<string, readonly ItemTest[]>>();

/** The tests that all the editions have for a look. An outcome stands for all that it can mean in any of them. */
export function testsInAll(editions: readonly Edition[], look: Look): readonly ItemTest[] {
  const having = editions.filter((edition) => itemsWithLook(edition, look).length > 0);
  if (!having[0]) return [];
  const byVersions = cached(
    known,
    itemsWithLook(having[0], look),
    () => new Map<string, readonly ItemTest[]>(),
  );
  const key = having.map(({ version }) => version).join();
  return cached(byVersions, key, () => merged(having.map((edition) => testsFor(edition, look))));
}
