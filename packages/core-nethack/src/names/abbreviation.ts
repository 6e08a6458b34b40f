// Matches names as players type them: in any case, with or without the nouns, and cut short.

const FILLERS = new Set(["the", "a", "an", "pair", "of", "labeled", "labelled"]);

/** The shuffle group that each noun stands for. */
const GROUP_NOUNS = new Map([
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
export const significantWords = (phrase: string): string =>
  wordsOf(phrase)
    .filter((word) => !FILLERS.has(word) && !GROUP_NOUNS.has(word))
    .join(" ");

/** Whether no noun in a phrase is that of another shuffle group. */
export const allowsGroup = (phrase: string, group: string): boolean =>
  wordsOf(phrase).every((word) => (GROUP_NOUNS.get(word) ?? group) === group);

export const isSameName = (phrase: string, name: string): boolean =>
  significantWords(phrase) === significantWords(name);

const initialsOf = (words: readonly string[]): string => words.map((word) => word.charAt(0)).join("");

/** Whether a phrase gives the starts of some of a name's words, in their order ("ench arm"), or its initials ("MR"). */
export function abbreviates(phrase: string, name: string): boolean {
  const typed = significantWords(phrase.replaceAll(".", " "));
  if (typed.length < 2) return false;
  const words = significantWords(name).split(" ");
  if (typed === initialsOf(words) || typed === initialsOf(wordsOf(name))) return true;
  let next = 0;
  return typed.split(" ").every((start) => {
    next = words.findIndex((word, i) => i >= next && word.startsWith(start)) + 1;
    return next > 0;
  });
}
