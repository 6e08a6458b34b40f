// Answers "which of my items could be scare monster?"
import { InputError, checkType, quoted, shownValue } from "@reckoner/text-io";
import { VANILLA, VARIANT_FAMILIES, type Family } from "../editions/editions.ts";
import { catalogue } from "../items/catalogue.ts";
import type { Item, ItemClass } from "../items/item.ts";
import { abbreviates, allowsGroup, isSameName, significantWords } from "../names/abbreviation.ts";
import { nameOf } from "../names/lexicon.ts";
import { checkOpenItem, type OpenItem } from "./open-item.ts";

const LONGEST_NAME = 100;

export interface CouldBe {
  /** The types that the name was taken for, in full: "scroll of scare monster". */
  readonly types: readonly string[];
  /** Most likely first. */
  readonly matches: readonly {
    /** As the item was given: "scroll labeled KIRJE". */
    readonly item: string;
    readonly class: ItemClass;
    readonly identity: string;
    readonly probability: number;
  }[];
}

/** The types that can be unidentified, of the kinds that a name's nouns allow. */
function typesIn({ editions }: Family, name: string): Item[] {
  return editions
    .flatMap((edition) => catalogue(edition).items)
    .filter((item) => item.shuffleGroup !== undefined || item.appearances.length > 0)
    .filter(
      (item) =>
        allowsGroup(name, item.shuffleGroup ?? item.trait ?? item.class) || allowsGroup(name, item.class),
    );
}

/** The types that a name fits in full, or else those that it abbreviates. A variant's own need their full name. */
function typesNamed(name: string): Item[] {
  if (name.length > LONGEST_NAME || significantWords(name) === "") return [];
  const isNamed = (item: Item): boolean => isSameName(name, item.name);
  const types = typesIn(VANILLA, name);
  const fitting = types.some(isNamed)
    ? types.filter(isNamed)
    : types.filter((item) => abbreviates(name, item.name));
  return fitting.length > 0
    ? fitting
    : VARIANT_FAMILIES.flatMap((family) => typesIn(family, name)).filter(isNamed);
}

/** Which of the items, from a notebook's conclusions or from a screen, could be the type with that name. */
export function whichCouldBe(items: readonly OpenItem[], name: string): CouldBe {
  if (!Array.isArray(items)) throw new InputError(`the items must be a list, not ${shownValue(items)}`);
  const checked: readonly OpenItem[] = items;
  checked.forEach((item, i) => checkOpenItem(`item ${i + 1}`, item));
  checkType("the name", name, "string");
  const types = typesNamed(name.replace(/\?$/, ""));
  if (types.length === 0) {
    throw new InputError(
      `nothing unidentified can be ${quoted(name)}; give a name such as scare monster or wand of digging`,
    );
  }
  const keys = new Set(types.map((type) => `${type.class} ${type.name}`));
  const matches = checked.flatMap(({ item, class: itemClass, candidates }) =>
    candidates.flatMap(({ identity, probability }) =>
      itemClass && keys.has(`${itemClass} ${identity}`)
        ? { item, class: itemClass, identity, probability }
        : [],
    ),
  );
  return {
    types: [...new Set(types.map(nameOf))],
    matches: matches.sort((a, b) => b.probability - a.probability),
  };
}
