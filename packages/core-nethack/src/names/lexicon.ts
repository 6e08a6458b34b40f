// The names that the game gives to types of item, identified or not.
import type { Edition, Family } from "../editions/editions.ts";
import { ARTIFACTS } from "../items/artifact.ts";
import { NOUNS, catalogue } from "../items/catalogue.ts";
import type { Item, Look } from "../items/item.ts";
import { cached } from "../support/cache.ts";

/** A look, with the artifact's name where that is all that the game shows. */
type Entry = Look & { readonly named?: string };

/** What a Samurai calls things [Japanese_items]. */
const JAPANESE: Readonly<Record<string, string>> = {
  wakizashi: "short sword",
  "ninja-to": "broadsword",
  nunchaku: "flail",
  naginata: "glaive",
  osaku: "lock pick",
  koto: "harp",
  "magic koto": "magic harp",
  shito: "knife",
  tanko: "plate mail",
  kabuto: "helmet",
  yugake: "leather gloves",
  gunyoki: "food ration",
  "potion of sake": "potion of booze",
};

const SYNONYMS: Readonly<Record<string, string>> = {
  ...JAPANESE,
  "potion of holy water": "potion of water",
  "potion of unholy water": "potion of water",
  "ancient ring": "ring of ancient",
  "lustrous ring": "ring of lustrous",
  "mood ring": "ring of mood",
};

type Typed = Pick<Item, "class" | "trait">;

/** An identified type's name, less any "pair of" or "set of". */
export function nameOf(item: Typed & Pick<Item, "name">): string {
  const plain = item.trait === "novel" || item.name === "Book of the Dead";
  const compound = ["scroll", "potion", "ring", "wand", "spellbook"].includes(item.class) && !plain;
  return compound ? `${item.class} of ${item.name}` : item.name;
}

/** An unidentified type's name, less any "pair of". */
export function describe(type: Typed, appearance: string): string {
  if (type.class === "scroll" && appearance === appearance.toUpperCase())
    return `scroll labeled ${appearance}`;
  if (type.class === "gem") return `${appearance} ${type.trait === "stone" ? "stone" : "gem"}`;
  if (type.trait === "novel") return `${appearance} book`;
  const whole = ["armor", "weapon", "tool"].includes(type.class) || appearance === "Amulet of Yendor";
  return whole ? appearance : `${appearance} ${type.class}`;
}

function build({ editions }: Family): Map<string, Entry> {
  const entries = new Map<string, Entry>();
  const catalogues = editions.map((edition) => catalogue(edition));
  const items = catalogues.flatMap((each) => each.items);
  for (const [noun, [itemClass]] of Object.entries(NOUNS)) {
    entries.set(noun, { class: itemClass, noun, unseen: true });
  }
  for (const item of items) {
    const look = { class: item.class, identity: item.name };
    entries.set(nameOf(item), look);
    if (item.class === "gem") entries.set(`${item.name} stone`, look);
  }
  // Appearances come last, since "Amulet of Yendor" is one as well as a name.
  const wear = (type: Typed, appearance: string): unknown =>
    entries.set(describe(type, appearance), { class: type.class, appearance });
  for (const item of items) item.appearances.forEach((appearance) => wear(item, appearance));
  for (const group of catalogues.flatMap((each) => [...each.groups.values()])) {
    group.appearances.forEach((appearance) => wear(group, appearance));
  }
  for (const [named, identity] of ARTIFACTS) {
    const type = entries.get(identity);
    if (type && !entries.has(named)) entries.set(named, { ...type, named });
  }
  for (const [word, meaning] of Object.entries(SYNONYMS)) {
    const entry = entries.get(meaning);
    if (entry) entries.set(word, entry);
  }
  return entries;
}

const lexicons = new WeakMap<Family, ReadonlyMap<string, Entry>>();

/** Every singular name that one of a family's editions shows for a type, and what it tells. */
export function lexiconOf(family: Family): ReadonlyMap<string, Entry> {
  return cached(lexicons, family, () => build(family));
}

const labelsByFamily = new WeakMap<Family, readonly string[]>();

/** The scroll labels of all of a family's editions. */
export function labelsIn(family: Family): readonly string[] {
  const labelsOf = (edition: Edition): readonly string[] =>
    catalogue(edition, "scroll").groups.get("scroll")?.appearances ?? [];
  return cached(labelsByFamily, family, () => [...new Set(family.editions.flatMap(labelsOf))]);
}
