// Reads a fact as a player types it.
import { InputError, quoted } from "@reckoner/text-io";
import { GAME_VERSIONS, VANILLA, editionOf } from "../editions/editions.ts";
import { catalogue } from "../items/catalogue.ts";
import type { ItemClass } from "../items/item.ts";
import { nameOfLook } from "../names/shown-look.ts";
import { eitherOf } from "./evidence-text.ts";
import type { Fact } from "./evidence.ts";

const LONGEST_FACT = 200;
const SENTENCE = /^(.+?)(?: (?:is|are)( not|n['’]t)? | ?(!)?= ?)(.+?)\.?$/i;
const FILLERS = new Set(["the", "a", "an", "pair", "of", "labeled", "labelled"]);

/** The shuffle group that each noun stands for. */
const NOUNS = new Map([
  ...["scroll", "potion", "ring", "wand", "spellbook", "amulet", "cloak", "helmet"].flatMap((group) => [
    [group, group] as const,
    [`${group}s`, group] as const,
  ]),
  ...Object.entries({
    book: "spellbook",
    helm: "helmet",
    boots: "boots",
    gloves: "gloves",
    gauntlets: "gloves",
  }),
]);

const wordsOf = (phrase: string): string[] => phrase.toLowerCase().match(/[^\s"“”]+/g) ?? [];

/** The words that tell a thing from the others of its group. */
const significantWords = (phrase: string): string =>
  wordsOf(phrase)
    .filter((word) => !FILLERS.has(word) && !NOUNS.has(word))
    .join(" ");

interface Shuffle {
  readonly name: string;
  readonly class: ItemClass;
  readonly appearances: readonly string[];
  readonly identities: readonly string[];
}

/** Every version's shuffle groups. */
function shuffles(): Shuffle[] {
  return GAME_VERSIONS.flatMap((version) =>
    Array.from(catalogue(editionOf(VANILLA, version)).groups, ([name, group]) => ({
      ...group,
      name,
      identities: group.items.map((item) => item.name),
    })),
  );
}

/** Reads "KIRJE is teleportation" or "the oak wand is not digging", in any case, with or without the nouns. */
export function parseFact(sentence: string): Fact {
  const isShort = typeof sentence === "string" && sentence.length <= LONGEST_FACT;
  const [, subject, not, bang, object] =
    (isShort && SENTENCE.exec(sentence.trim().replace(/\s+/g, " "))) || [];
  if (subject === undefined || object === undefined) {
    throw new InputError('write a fact as "KIRJE is teleportation" or "the oak wand is not digging"');
  }
  const fits = (phrase: string, { name }: Shuffle): boolean =>
    wordsOf(phrase).every((word) => (NOUNS.get(word) ?? name) === name);
  const find = (phrase: string, names: readonly string[]): string[] =>
    names.filter((name) => significantWords(name) === significantWords(phrase));

  const looks = shuffles()
    .filter((shuffle) => fits(subject, shuffle))
    .flatMap((shuffle) => find(subject, shuffle.appearances).map((appearance) => ({ shuffle, appearance })));
  if (looks.length === 0) {
    throw new InputError(
      `${quoted(subject)} is not a shuffled appearance; name one as the game does, like KIRJE, oak wand or snow boots`,
    );
  }
  const facts = looks.flatMap(({ shuffle, appearance }) =>
    (fits(object, shuffle) ? find(object, shuffle.identities) : []).map((identity) => ({
      class: shuffle.class,
      appearance,
      identity,
      holds: !not && !bang,
    })),
  );
  const namesOf = (found: readonly Pick<Fact, "class" | "appearance">[]): string[] => [
    ...new Set(found.map((look) => `the ${nameOfLook(look.class, look.appearance)}`)),
  ];
  const [fact] = facts;
  if (!fact) {
    const subjects = namesOf(looks.map(({ shuffle, appearance }) => ({ class: shuffle.class, appearance })));
    const identities = [...new Set(looks.flatMap(({ shuffle }) => shuffle.identities))];
    const near = identities.filter((name) =>
      significantWords(name).includes(significantWords(object).slice(0, 4)),
    );
    const hint = near.length > 0 ? `did you mean ${eitherOf(near)}?` : `give ${eitherOf(identities)}`;
    throw new InputError(`${eitherOf(subjects)} cannot be ${quoted(object)}; ${hint}`);
  }
  if (namesOf(facts).length > 1) {
    throw new InputError(`${quoted(subject)} may be ${eitherOf(namesOf(facts))}; say which`);
  }
  return fact;
}
