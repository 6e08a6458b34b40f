// An edition's items, and which of them a name may stand for.
import { cached } from "../support/cache.ts";
import type { ItemPatch, ItemSource } from "./item-patch.ts";
import { ITEM_TABLE, type Row, type Section } from "./item-table.ts";
import type { Item, ItemClass, Look } from "./item.ts";

/** Items that are dealt their appearances one to one, once a game. */
export interface ShuffleGroup {
  readonly class: ItemClass;
  readonly items: readonly Item[];
  readonly appearances: readonly string[];
}

export interface Catalogue {
  readonly items: readonly Item[];
  readonly groups: ReadonlyMap<string, ShuffleGroup>;
}

/** The odds of an item that the game never makes at random, but that can still turn up in a shop. */
const STRAY_ODDS = 0.0001;

/** Gems whose colour each game picks by even chances [init_objects]. */
const GEM_COLOURS: Readonly<Record<string, readonly string[]>> = {
  turquoise: ["green", "blue"],
  aquamarine: ["green", "blue"],
  fluorite: ["violet", "blue", "white", "green"],
};

function patched(name: string, section: Section, patch: ItemPatch): Section {
  const change = patch.sections?.[name] ?? {};
  const odds = patch.odds?.[section.class];
  if (!patch.sections?.[name] && !odds) return section;
  const stays = (word: string): boolean => !change.drop?.includes(word);
  const rows = new Map([...section.rows, ...(change.rows ?? [])].map((row) => [row[0], row]));
  return {
    ...section,
    rows: [...rows.values()]
      .filter((row) => stays(row[0]))
      .map((row): Row => [row[0], row[1], odds?.[row[0]] ?? change.odds ?? row[2], row[3]]),
    shuffled: section.shuffled?.filter(stays).concat(change.shuffled ?? []),
  };
}

/** The sections of the first edition, then those that patches add, still empty. */
function sectionsOf(patches: readonly ItemPatch[]): (readonly [string, Section])[] {
  const added = patches
    .flatMap(({ sections = {} }) => Object.entries(sections))
    .flatMap(([name, change]) =>
      change.new ? [[name, { ...change.new, rows: [], shuffled: change.shuffled && [] }] as const] : [],
    );
  return [...Object.entries<Section>(ITEM_TABLE), ...added];
}

/** The classes in which an object may be of another material than its type's. */
const OF_ANY_MATERIAL: readonly ItemClass[] = ["weapon", "armor", "tool", "amulet"];

function materialOf(patches: readonly ItemPatch[], itemClass: ItemClass, name: string): string | undefined {
  const materials = patches.findLast((patch) => patch.materials)?.materials;
  if (!materials || !OF_ANY_MATERIAL.includes(itemClass)) return undefined;
  return Object.keys(materials).find((material) => materials[material]?.includes(name)) ?? "iron";
}

/** The items of one class alone, which is all that most questions need. */
function buildClass(edition: ItemSource, itemClass: ItemClass): Catalogue {
  const patches = edition.itemPatches.map((build) => build());
  const sections = sectionsOf(patches)
    .filter(([, section]) => section.class === itemClass)
    .map(([name, first]) => ({
      name,
      ...patches.reduce((section, patch) => patched(name, section, patch), first),
    }));
  const total = sections.flatMap((section) => section.rows).reduce((sum, row) => sum + row[2], 0);
  const groups = new Map<string, ShuffleGroup>();
  const items = sections.flatMap(({ name: section, rows, shuffled, trait, costFollowsLook }) => {
    const members = rows.map(([name, cost, odds, appearance]): Item => ({
      class: itemClass,
      name,
      cost,
      odds: odds / total || STRAY_ODDS,
      appearances: appearance === undefined ? [] : (GEM_COLOURS[name] ?? [appearance]),
      shuffleGroup: shuffled && section,
      trait,
      material: materialOf(patches, itemClass, name),
      costFollowsLook,
    }));
    if (shuffled) groups.set(section, { class: itemClass, items: members, appearances: shuffled });
    return members;
  });
  return { items, groups };
}

const catalogues = new WeakMap<ItemSource, Map<ItemClass | undefined, Catalogue>>();

/** An edition's items, or those of one class. The same item is the same object in both. */
export function catalogue(edition: ItemSource, itemClass?: ItemClass): Catalogue {
  const byClass = cached(catalogues, edition, () => new Map<ItemClass | undefined, Catalogue>());
  return cached(byClass, itemClass, () => {
    if (itemClass) return buildClass(edition, itemClass);
    const classes = new Set(Object.values<Section>(ITEM_TABLE).map((section) => section.class));
    const parts = [...classes].map((each) => catalogue(edition, each));
    return {
      items: parts.flatMap((part) => part.items),
      groups: new Map(parts.flatMap((part) => [...part.groups])),
    };
  });
}

const looksLike = (item: Item, word: string): boolean => item.appearances.some((look) => look.endsWith(word));
const isSoftHat = (item: Item): boolean => looksLike(item, "leather hat") || looksLike(item, "conical hat");

/** The bare words that stand for a hidden appearance, and the items that each covers [xname, armor_simple_name]. */
export const NOUNS: Readonly<Record<string, readonly [ItemClass, ((item: Item) => boolean)?]>> = {
  scroll: ["scroll"],
  potion: ["potion"],
  ring: ["ring"],
  wand: ["wand"],
  amulet: ["amulet"],
  spellbook: ["spellbook", (item) => item.trait !== "novel"],
  book: ["spellbook", (item) => item.trait === "novel"],
  gem: ["gem", (item) => item.trait !== "stone"],
  stone: ["gem", (item) => item.trait === "stone"],
  helmet: ["armor", (item) => item.trait === "helmet"],
  helm: ["armor", (item) => item.trait === "helmet" && !isSoftHat(item)],
  hat: ["armor", isSoftHat],
  cloak: ["armor", (item) => item.trait === "cloak"],
  gloves: ["armor", (item) => item.trait === "gloves"],
  boots: ["armor", (item) => item.trait === "boots"],
  shoes: ["armor", (item) => looksLike(item, "shoes")],
  shield: ["armor", (item) => item.trait === "shield"],
  "silver shield": ["armor", (item) => looksLike(item, "silver shield")],
  "smooth shield": [
    "armor",
    (item) => looksLike(item, "silver shield") || looksLike(item, "polished shield"),
  ],
  armor: ["armor", (item) => item.trait === "suit"],
  mail: ["armor", (item) => item.trait === "suit"],
};

/** Whether an edition has this appearance at all. */
export function hasAppearance(edition: ItemSource, itemClass: ItemClass, appearance: string): boolean {
  const { items, groups } = catalogue(edition, itemClass);
  return (
    [...groups.values()].some((group) => group.appearances.includes(appearance)) ||
    items.some((item) => item.appearances.includes(appearance))
  );
}

function findItems(edition: ItemSource, look: Look): readonly Item[] {
  const { items, groups } = catalogue(edition, look.class);
  const { identity, appearance, noun } = look;
  if (identity !== undefined) return items.filter((item) => item.name === identity);
  if (appearance === undefined) {
    const covers = (noun && NOUNS[noun]?.[1]) ?? undefined;
    const hides = (item: Item): boolean =>
      look.unseen ?? (!!item.shuffleGroup || item.appearances.length > 0);
    return items.filter((item) => hides(item) && (!covers || covers(item)));
  }
  const group = [...groups.values()].find((each) => each.appearances.includes(appearance));
  return group?.items ?? items.filter((item) => item.appearances.includes(appearance));
}

const itemsByLook = new WeakMap<ItemSource, Map<string, readonly Item[]>>();

/** The items that a name may stand for. Any label will do for a scroll, even one that the edition lacks. */
export function itemsWithLook(edition: ItemSource, look: Look): readonly Item[] {
  if (isLabeled(look)) return catalogue(edition, "scroll").groups.get("scroll")?.items ?? [];
  const shown = look.identity === undefined ? (look.appearance ?? "") : `=${look.identity}`;
  const key = `${look.class} ${shown} ${look.noun ?? ""}${look.unseen ? "?" : ""}`;
  const byLook = cached(itemsByLook, edition, () => new Map<string, readonly Item[]>());
  return cached(byLook, key, () => findItems(edition, look));
}

/** Whether it is an unidentified scroll that shows its label. */
export function isLabeled(look: Look): boolean {
  const { appearance } = look;
  if (look.class !== "scroll" || look.identity !== undefined || appearance === undefined) return false;
  return !ITEM_TABLE["other scrolls"].rows.some((row) => row[3] === appearance);
}

/** An item's weight among those that have a look, before any price is seen. */
export function oddsOf(item: Item, look: Look): number {
  return look.appearance === undefined ? item.odds : item.odds / Math.max(1, item.appearances.length);
}
