// The words that variants add to an item's name, and what those before it say of the object's condition [doname].
import type { Family } from "../editions/editions.ts";

/** The degree, from 0 to 3, of rust, burning or dilution, and that of corrosion or rot. */
export type Erosion = readonly [first: number, second: number];

/** What bears on an object's price in some variants, beside its type. */
export interface ItemCondition {
  /** Named where it is not the type's own. */
  readonly material?: string | undefined;
  readonly erosion?: Erosion | undefined;
  readonly erodeproof?: boolean | undefined;
  /** It has dragon scales set in it. */
  readonly scaled?: boolean | undefined;
}

const ADJECTIVES = [
  "magical|invisible|hazy|tainted|oilskin|superior|exceptional|inferior|indestructible|preserved",
  "decayed|deteriorated|fractured|rancid|(?:partly )?drained|[a-z]+-scaled|(?:black |dilithium )?[a-z]+-studded",
];
const ADJECTIVE = new RegExp(`^(?:${ADJECTIVES.join("|")}) `);
const FIRST_EROSION = /\b(?:(very)|(thoroughly))? ?(?:rusty|burnt|decayed|diluted) /;
const SECOND_EROSION = /\b(?:(very)|(thoroughly))? ?(?:corroded|rotted|fractured|deteriorated) /;
const ERODEPROOF = /proof |\b(?:fixed|tempered|preserved) /;

/** The known properties of a weapon or a piece of armor in EvilHack: "of fire", "and telepathy". */
export const PROPERTIES = / (?:of|and) (?:[a-z]+ resistance|[a-z]+)(?: and [a-z ]+)?$/;

const materialsIn = ({ editions: [{ rules }] }: Family): string[] => Object.keys(rules.materialValues ?? {});

/** The variant's adjective or material that starts these words, with the space after it. */
export function variantAdjective(words: string, family: Family): readonly string[] | undefined {
  const material = materialsIn(family).find((each) => words.startsWith(`${each} `));
  return material === undefined ? (ADJECTIVE.exec(words) ?? undefined) : [`${material} `];
}

function degreeIn(adjectives: string, erosion: RegExp): number {
  const match = erosion.exec(adjectives);
  return match ? (match[2] ? 3 : match[1] ? 2 : 1) : 0;
}

/** Reads all the words that stand before the type. A material is the last of them. */
export function readCondition(adjectives: string, family: Family): ItemCondition {
  const erosion = [degreeIn(adjectives, FIRST_EROSION), degreeIn(adjectives, SECOND_EROSION)] as const;
  return {
    material: materialsIn(family).find((each) => ` ${adjectives}`.endsWith(` ${each} `)),
    erosion: erosion.some(Boolean) ? erosion : undefined,
    erodeproof: ERODEPROOF.test(adjectives) || undefined,
    scaled: adjectives.includes("-scaled ") || undefined,
  };
}
