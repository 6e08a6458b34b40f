import { GAME_VERSIONS, VANILLA, editionOf } from "../editions/editions.ts";
import { isShuffledPair } from "../editions/shuffled-pair.ts";
import { catalogue, itemsWithLook } from "../items/catalogue.ts";
import type { ItemClass, Look } from "../items/item.ts";
import { cached } from "../support/cache.ts";
import { idOf } from "./evidence-id.ts";
import { isTypeAlone, type Discovery, type Evidence } from "./evidence.ts";

/** Whether a type, while unidentified, could be taken for another. */
function isMistakable(itemClass: ItemClass, identity: string): boolean {
  return GAME_VERSIONS.some((version) => {
    const item = catalogue(editionOf(VANILLA, version), itemClass).items.find(
      ({ name }) => name === identity,
    );
    const isShared = (appearance: string): boolean =>
      itemsWithLook(editionOf(VANILLA, version), { class: itemClass, appearance }).length > 1;
    return item?.shuffleGroup !== undefined || item?.appearances.some(isShared);
  });
}

function discoveryOf({ class: itemClass, identity, appearance }: Look): Discovery[] {
  if (identity === undefined || !isMistakable(itemClass, identity)) return [];
  const type = { kind: "discovery", class: itemClass, identity } as const;
  return appearance !== undefined && isShuffledPair({ ...type, appearance })
    ? [{ id: idOf("discovery", itemClass, identity, appearance), ...type, appearance }]
    : [{ id: idOf("discovery", itemClass, identity), ...type }];
}

/** Every look at the inventory shows the same types again. */
const discoveries = new Map<string, Discovery[]>();

/** The evidence in types that were shown identified. */
export function discoveriesOf(known: readonly Look[]): Discovery[] {
  return known.flatMap((look) => {
    const key = `${look.class} ${look.identity ?? ""} ${look.appearance ?? ""}`;
    return cached(discoveries, key, () => discoveryOf(look));
  });
}

/** The ids of the types, shown identified with no word of their appearance, that an item with this look could be. */
export function identifiedTypesLike(look: Look, evidence: readonly Evidence[]): string[] {
  const couldBe = (identity: string): boolean =>
    VANILLA.editions.some((edition) => itemsWithLook(edition, look).some(({ name }) => name === identity));
  return evidence
    .filter(isTypeAlone)
    .filter((piece) => piece.class === look.class && couldBe(piece.identity))
    .map(({ id }) => id);
}
