import { cached } from "../support/cache.ts";
import { upTo, type GameVersion } from "./game-version.ts";
import { ITEM_PATCHES, type Patch, type SectionPatch } from "./item-patches.ts";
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

function patched(name: string, section: Section, patch: Patch): Section {
  const sections: Partial<Record<string, SectionPatch>> = patch.sections ?? {};
  const change = sections[name] ?? {};
  const odds = patch.odds?.[section.class];
  if (!sections[name] && !odds) return section;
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

/** The items of one class alone, which is all that most questions need. */
function buildClass(version: GameVersion, itemClass: ItemClass): Catalogue {
  const sections = Object.entries<Section>(ITEM_TABLE)
    .filter(([, section]) => section.class === itemClass)
    .map(([name, first]) => ({
      name,
      ...upTo(version).reduce((section, step) => patched(name, section, ITEM_PATCHES[step]), first),
    }));
  const total = sections.flatMap((section) => section.rows).reduce((sum, row) => sum + row[2], 0);
  const groups = new Map<string, ShuffleGroup>();
  const items = sections.flatMap(({ name: section, rows, shuffled, trait }) => {
    const members = rows.map(([name, cost, odds, appearance]): Item => ({
      class: itemClass,
      name,
      cost,
      odds: odds / total || STRAY_ODDS,
      appearances: appearance === undefined ? [] : (GEM_COLOURS[name] ?? [appearance]),
      shuffleGroup: shuffled && section,
      trait,
    }));
    if (shuffled) groups.set(section, { class: itemClass, items: members, appearances: shuffled });
    return members;
  });
  return { items, groups };
}

const catalogues = new Map<GameVersion, Map<ItemClass | undefined, Catalogue>>();

/** A version's items, or those of one class. The same item is the same object in both. */
export function catalogue(version: GameVersion, itemClass?: ItemClass): Catalogue {
  const byClass = cached(catalogues, version, () => new Map<ItemClass | undefined, Catalogue>());
  return cached(byClass, itemClass, () => {
    if (itemClass) return buildClass(version, itemClass);
    const classes = new Set(Object.values<Section>(ITEM_TABLE).map((section) => section.class));
    const parts = [...classes].map((each) => catalogue(version, each));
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
  "smooth shield": ["armor", (item) => looksLike(item, "silver shield")],
  armor: ["armor", (item) => item.trait === "suit"],
  mail: ["armor", (item) => item.trait === "suit"],
};

/** Whether a version has this appearance at all. */
export function hasAppearance(version: GameVersion, itemClass: ItemClass, appearance: string): boolean {
  const { items, groups } = catalogue(version, itemClass);
  return (
    [...groups.values()].some((group) => group.appearances.includes(appearance)) ||
    items.some((item) => item.appearances.includes(appearance))
  );
}

function findWearers(version: GameVersion, look: Look): readonly Item[] {
  const { items, groups } = catalogue(version, look.class);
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

const wearersByLook = new Map<string, readonly Item[]>();

/** The items that a name may stand for. Any label will do for a scroll, even one that the version lacks. */
export function itemsWithLook(version: GameVersion, look: Look): readonly Item[] {
  if (isLabeled(look)) return catalogue(version, "scroll").groups.get("scroll")?.items ?? [];
  const shown = look.identity === undefined ? (look.appearance ?? "") : `=${look.identity}`;
  const key = `${version} ${look.class} ${shown} ${look.noun ?? ""}${look.unseen ? "?" : ""}`;
  return cached(wearersByLook, key, () => findWearers(version, look));
}

/** Whether it is an unidentified scroll that shows its label. */
export function isLabeled(look: Look): boolean {
  const { appearance } = look;
  if (look.class !== "scroll" || look.identity !== undefined || appearance === undefined) return false;
  return !ITEM_TABLE["other scrolls"].rows.some((row) => row[3] === appearance);
}

/** An item's weight among the wearers of a look, before any price is seen. */
export function oddsOf(item: Item, look: Look): number {
  return look.appearance === undefined ? item.odds : item.odds / Math.max(1, item.appearances.length);
}
