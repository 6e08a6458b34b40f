// Reads a result as a player types it: "oak wand, engraved: the bugs stop moving".
import { InputError, checkType, listed, quoted } from "@reckoner/text-io";
import { VANILLA } from "../editions/editions.ts";
import { catalogue } from "../items/catalogue.ts";
import type { ItemClass } from "../items/item.ts";
import { nameOfLook } from "../names/shown-look.ts";
import type { Condition, OutcomeRow, TestRow } from "./item-test.ts";
import { TESTS, appliesTo, outcomeIn, outcomesFor, withRelevantConditions } from "./item-tests.ts";
import type { LookResult, ObjectResult } from "./lesson.ts";

const LONGEST_RESULT = 300;
const FORM = 'write a result as "oak wand, engraved: the bugs stop moving"';
/** The label of an object that the player gave none. */
const UNLABELLED = "as stated";
const PUNCTUATED = /^([^,:]+?) ?, ?([^:]+?) ?: ?(.+)$/;
/** The test is all that comes before a colon, or else one word. */
const ACTION_FIRST = /^([^:]+(?=:)|\S+)[: ]+(.+)$/;
/** As in "a scroll labeled STRC PRST SKRZ KRK". */
const MOST_SUBJECT_WORDS = 7;
const LABEL = /(?:stone|lamp|whistle|flute|harp|horn|drum|bag)s? +(.+)$/i;
const FILLERS = new Set(
  "the a an of pair labeled labelled it its is are was you your i my me on in to or and feel happen".split(
    " ",
  ),
);
const STATED: readonly (readonly [Condition, RegExp])[] = [
  ["blind", /blind/],
  ["deaf", /deaf/],
  ["confused", /conf/],
  ["hallucinating", /hallu/],
  ["no-text", /no text|without text/],
];

interface TestedLook {
  readonly class: ItemClass;
  readonly appearance: string;
}

interface NamedLook {
  readonly look: TestedLook;
  /** Several types have it, so a result is for one object. */
  readonly isShared: boolean;
  /** The stems of each way to name it. */
  readonly keys: readonly string[];
}

/** Words without their endings, less those that carry no meaning. */
function stemsOf(phrase: string): string[] {
  const words =
    phrase
      .toLowerCase()
      .replace(/['’]/g, "")
      .match(/[\p{L}\d-]+/gu) ?? [];
  const stem = (word: string): string => word.replace(/(?<=.{3})(?:ing|ed|es|s|e)$/, "");
  return words.filter((word) => !FILLERS.has(word) && !FILLERS.has(stem(word))).map(stem);
}

const nameOf = (look: TestedLook): string => nameOfLook(look.class, look.appearance);

const keyOf = (phrase: string): string => stemsOf(phrase).join(" ");

function listLooks(): NamedLook[] {
  const groups = VANILLA.editions.flatMap((edition) => [...catalogue(edition).groups.values()]);
  const shuffled = groups.flatMap((group) =>
    group.appearances.map((appearance) => ({ class: group.class, appearance })),
  );
  const shared = TESTS.flatMap(({ classes, appearances = [] }) =>
    classes.flatMap((itemClass) => appearances.map((appearance) => ({ class: itemClass, appearance }))),
  );
  const distinct = new Map(
    [...shuffled, ...shared].map((look) => [`${look.class} ${look.appearance}`, look]),
  );
  return [...distinct.values()].map((look) => {
    const isShared = shared.includes(look);
    const others = isShared ? [] : [look.appearance, `${look.appearance} ${look.class}`];
    return { look, isShared, keys: [nameOf(look), ...others].map(keyOf) };
  });
}

let namedLooks: NamedLook[] | undefined;

const testsOf = (look: TestedLook): TestRow[] =>
  TESTS.filter((test) => VANILLA.editions.some((edition) => appliesTo(test, edition, look)));

/** The looks that a phrase may name. What follows a shared look is that object's label: "gray stone f". */
function readSubject(subject: string): (TestedLook & { readonly object?: string })[] {
  const typed = keyOf(subject.replace(/\bgrey\b/i, "gray"));
  namedLooks ??= listLooks();
  return namedLooks.flatMap(({ look, isShared, keys }) => {
    if (!isShared) return keys.includes(typed) ? [look] : [];
    if (!keys.some((key) => `${typed} `.startsWith(`${key} `))) return [];
    return [{ ...look, object: LABEL.exec(subject)?.[1] ?? UNLABELLED }];
  });
}

/** The game's own sentence decides, then the table's words in full, then any part of them. */
function readOutcome(test: TestRow, rows: readonly OutcomeRow[], words: string): readonly OutcomeRow[] {
  const last = words.split(/(?<=[.!?]) +/).at(-1) ?? "";
  const sentence = last.charAt(0).toUpperCase() + last.slice(1);
  const said = [sentence, `${sentence}.`, `${sentence}!`].map((each) => outcomeIn(test, each)?.row);
  const typed = stemsOf(words);
  if (typed.length === 0) return [];
  const isAll = (text: string): boolean => keyOf(text) === typed.join(" ");
  const tiers = [
    rows.filter(({ seen }) => isAll(seen)),
    rows.filter((row) => said.includes(row)),
    rows.filter(({ id, identities }) => Array.isArray(identities) && identities.includes(id) && isAll(id)),
    rows.filter(({ seen }) => typed.every((stem) => stemsOf(seen).includes(stem))),
  ];
  return tiers.find((tier) => tier.length > 0) ?? [];
}

/** The outcomes that an item with this look can give in some version. */
function rowsFor(test: TestRow, look: TestedLook): OutcomeRow[] {
  const ids = VANILLA.editions.flatMap((edition) => outcomesFor(test, edition, look)).map(({ id }) => id);
  return test.outcomes.filter(({ id }) => ids.includes(id));
}

/** The item, the test and what happened. Where the comma or the colon is left out, the test's own word parts them. */
function partsOf(sentence: string): string[] {
  const text = sentence.length <= LONGEST_RESULT ? sentence.trim().replace(/\s+/g, " ") : "";
  const punctuated = PUNCTUATED.exec(text);
  if (punctuated) return punctuated.slice(1);
  const words = text.split(/,? /);
  for (let count = MOST_SUBJECT_WORDS; count > 0; count--) {
    const subject = words.slice(0, count).join(" ");
    const [, action = "", rest = ""] = ACTION_FIRST.exec(words.slice(count).join(" ")) ?? [];
    const tests = readSubject(subject).flatMap(testsOf);
    if (tests.some(({ verbs }) => verbs.test(action.toLowerCase()))) return [subject, action, rest];
  }
  return [];
}

/** Whether a sentence begins with an item and one of its tests. */
export const hasResultForm = (sentence: string): boolean => partsOf(sentence).length > 0;

/** Reads "oak wand, engraved: the bugs stop moving" or "gray stone f, kicked: slides". The game's own words do too. */
export function parseResult(sentence: string): LookResult | ObjectResult {
  checkType("the result", sentence, "string");
  const [subject, action, words] = partsOf(sentence);
  if (subject === undefined || action === undefined || words === undefined) throw new InputError(FORM);

  const looks = readSubject(subject).filter((look) => testsOf(look).length > 0);
  if (looks.length === 0) {
    throw new InputError(
      `${quoted(subject)} is not an item that can be tested; name one as the game does, like oak wand, KIRJE or gray stone`,
    );
  }
  const tested = looks.flatMap((look) => {
    const test = testsOf(look).find(({ verbs }) => verbs.test(action.toLowerCase()));
    return test ? [{ look, test }] : [];
  });
  const [first, second] = tested;
  if (!first) {
    const actions = new Set(looks.flatMap(testsOf).map(({ done }) => `"${done}"`));
    throw new InputError(
      `${quoted(action)} is no test of ${quoted(subject)}; give ${listed([...actions], "or")}`,
    );
  }
  if (second) {
    const names = tested.map(({ look }) => `the ${nameOf(look)}`);
    throw new InputError(`${quoted(subject)} may be ${listed(names, "or")}; say which`);
  }

  const { look, test } = first;
  const rows = rowsFor(test, look);
  const fitting = readOutcome(test, rows, words);
  const [row] = fitting;
  if (!row || fitting.length > 1) {
    const choices = (row ? fitting : rows).map(({ seen }) => `"${seen}"`);
    const fault = row ? "fits more than one result" : "is not a result of that test";
    throw new InputError(`${quoted(words)} ${fault}; give ${listed(choices, "or")}`);
  }
  const conditions = STATED.filter(([, cue]) => cue.test(action.toLowerCase())).map(
    ([condition]) => condition,
  );
  const result = withRelevantConditions({ test: test.id, outcome: row.id, conditions });
  const { object, ...shown } = look;
  return object === undefined
    ? { kind: "result", ...shown, ...result }
    : { kind: "object-result", ...shown, object, ...result };
}
