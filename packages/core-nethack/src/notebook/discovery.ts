// Turns the types that a screen shows identified into evidence.
import { VANILLA, type Family } from "../editions/editions.ts";
import { isShuffledPair } from "../editions/shuffled-pair.ts";
import { catalogue, itemsWithLook } from "../items/catalogue.ts";
import type { ItemClass, Look } from "../items/item.ts";
import { idOf } from "./evidence-id.ts";
import { isTypeAlone, type Discovery, type Evidence } from "./evidence.ts";
import { cached } from "../support/cache.ts";

/** Whether a type, while unidentified, could be taken for another. */
function isMistakable(itemClass: ItemClass, identity: string, family: Family): boolean {
  return family.editions.some((edition) => {
    const item = catalogue(edition, itemClass).items.find(({ name }) => name === identity);
    const isShared = (appearance: string): boolean =>
      itemsWithLook(edition, { class: itemClass, appearance }).length > 1;
    return item?.shuffleGroup !== undefined || item?.appearances.some(isShared);
  });
}

function discoveryOf({ class: itemClass, identity, appearance }: Look, family: Family): Discovery[] {
  if (identity === undefined || !isMistakable(itemClass, identity, family)) return [];
  const type = { kind: "discovery", class: itemClass, identity } as const;
  return appearance !== undefined && isShuffledPair({ ...type, appearance }, family)
    ? [{ id: idOf("discovery", itemClass, identity, appearance), ...type, appearance }]
    : [{ id: idOf("discovery", itemClass, identity), ...type }];
}

/** Every look at the inventory shows the same types again. Notebooks share these, so none may be written to. */
const discoveries = new Map<string, Discovery[]>();

export function discoveriesOf(known: readonly Look[], family: Family): Discovery[] {
  return known.flatMap((look) => {
    const key = `${family.title} ${look.class} ${look.identity ?? ""} ${look.appearance ?? ""}`;
    return cached(discoveries, key, () => discoveryOf(look, family).map((piece) => Object.freeze(piece)));
  });
}

/** The ids of the types, shown identified with no word of their appearance, that an item with this look could be. */
export function identifiedTypesLike(
  look: Look,
  evidence: readonly Evidence[],
  family: Family = VANILLA,
): string[] {
  const couldBe = (identity: string): boolean =>
    family.editions.some((edition) => itemsWithLook(edition, look).some(({ name }) => name === identity));
  return evidence
    .filter((piece) => isTypeAlone(piece) && piece.class === look.class && couldBe(piece.identity))
    .map(({ id }) => id);
}
