// Reads a fact as a player types it.
import { InputError, quoted } from "@reckoner/text-io";
import { VANILLA, type Family } from "../editions/editions.ts";
import { catalogue } from "../items/catalogue.ts";
import type { ItemClass } from "../items/item.ts";
import { abbreviates, allowsGroup, isSameName, significantWords } from "../names/abbreviation.ts";
import { nameOfLook } from "../names/shown-look.ts";
import { cached } from "../support/cache.ts";
import { eitherOf } from "./evidence-text.ts";
import type { Fact } from "./evidence.ts";

const LONGEST_FACT = 200;
const SENTENCE = /^(.+?)(?: (?:is|are)( not| neither|n['’]t)? | ?(!)?= ?)(?:either )?(.+?)\.?$/i;
/** "the oak wand is not" lacks its end, and does not abbreviate the wand of nothing. */
const CUT_OFF = /(?:^| )not?$/i;
const BETWEEN_CHOICES = /,? n?or | ?[,/] ?/i;
/** A label may be cut down to this many letters, as in the names that are suggested. */
const SHORTEST_LABEL = 3;

/** A shuffled appearance, with all that it can be in any version. */
export interface ShuffledLook {
  readonly group: string;
  readonly class: ItemClass;
  readonly appearance: string;
  readonly identities: Set<string>;
}

function shuffledLooks({ editions }: Family): ShuffledLook[] {
  const looks = new Map<string, ShuffledLook>();
  for (const [group, shuffle] of editions.flatMap((edition) => [...catalogue(edition).groups])) {
    for (const appearance of shuffle.appearances) {
      const fresh = (): ShuffledLook => ({ group, class: shuffle.class, appearance, identities: new Set() });
      const { identities } = cached(looks, `${group} ${appearance}`, fresh);
      for (const { name } of shuffle.items) identities.add(name);
    }
  }
  return [...looks.values()];
}

const namesOf = (looks: readonly ShuffledLook[]): string =>
  eitherOf(looks.map((look) => `the ${nameOfLook(look.class, look.appearance)}`));

/** The shuffled appearances that a phrase may name, which are of different classes. There is at least one. */
export function looksNamed(phrase: string, family: Family = VANILLA): ShuffledLook[] {
  const all = shuffledLooks(family).filter(({ group }) => allowsGroup(phrase, group));
  const exact = all.filter(({ appearance }) => isSameName(phrase, appearance));
  if (exact.length > 0) return exact;
  const start = significantWords(phrase);
  const labels = all.filter(
    (look) =>
      look.class === "scroll" &&
      start.length >= SHORTEST_LABEL &&
      significantWords(look.appearance).startsWith(start),
  );
  if (labels.length > 1) throw new InputError(`${quoted(phrase)} may be ${namesOf(labels)}; say which`);
  if (labels.length === 1) return labels;
  throw new InputError(
    `${quoted(phrase)} is not a shuffled appearance; name one as the game does, like KIRJE, oak wand or snow boots`,
  );
}

/** For each look, the identities that a phrase may name. A name in full, for any of the looks, is no abbreviation. */
function identitiesNamed(phrase: string, looks: readonly ShuffledLook[]): string[][] {
  const find = (fits: typeof isSameName): string[][] =>
    looks.map(({ group, identities }) =>
      allowsGroup(phrase, group) ? [...identities].filter((name) => fits(phrase, name)) : [],
    );
  const exact = find(isSameName);
  const found = exact.flat().length > 0 ? exact : find(abbreviates);
  if (found.flat().length > 0) return found;
  const identities = [...new Set(looks.flatMap((look) => [...look.identities]))];
  const near = identities.filter((name) =>
    significantWords(name).includes(significantWords(phrase).slice(0, 4)),
  );
  const hint = near.length > 0 ? `did you mean ${eitherOf(near)}?` : `give ${eitherOf(identities)}`;
  throw new InputError(`${namesOf(looks)} cannot be ${quoted(phrase)}; ${hint}`);
}

/**
 * Reads "KIRJE is teleportation", "the oak wand is not digging" or "oak is death or wishing", in any case, with or
 * without the nouns. An abbreviation will do if it fits one identity: "KIRJE is tele".
 */
export function parseFact(sentence: string): Fact {
  return parseFactIn(VANILLA, sentence);
}

/** As `parseFact`, with the looks and identities of one family of editions. */
export function parseFactIn(family: Family, sentence: string): Fact {
  const isShort = typeof sentence === "string" && sentence.length <= LONGEST_FACT;
  const [, subject, not, bang, object] =
    (isShort && SENTENCE.exec(sentence.trim().replace(/\s+/g, " "))) || [];
  if (subject === undefined || object === undefined || CUT_OFF.test(object)) {
    throw new InputError('write a fact as "KIRJE is teleportation" or "the oak wand is not digging"');
  }
  const looks = looksNamed(subject, family);
  const phrases = object.split(BETWEEN_CHOICES);
  const named = phrases.map((phrase) => identitiesNamed(phrase, looks));
  const fitting = looks.filter((_, i) => named.every((byLook) => byLook[i]?.length));
  const [look, another] = fitting;
  if (!look) throw new InputError(`no one kind of item can be ${quoted(object)}; name the item in full`);
  if (another) throw new InputError(`${quoted(subject)} may be ${namesOf(fitting)}; say which`);

  const choices = named.flatMap((byLook, i) => {
    const own = byLook[looks.indexOf(look)] ?? [];
    if (own.length > 1)
      throw new InputError(`${quoted(phrases[i] ?? "")} may be ${eitherOf(own)}; say which`);
    return own;
  });
  const [identity = "", ...alternatives] = new Set(choices);
  const fact = { class: look.class, appearance: look.appearance, identity, holds: !not && !bang };
  return alternatives.length > 0 ? { ...fact, alternatives } : fact;
}
