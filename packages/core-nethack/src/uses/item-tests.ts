// All of the tests, and what their results mean in an edition.
import { VANILLA, type Edition } from "../editions/editions.ts";
import { catalogue, itemsWithLook } from "../items/catalogue.ts";
import { ITEM_CLASSES, type Item, type ItemClass, type Look } from "../items/item.ts";
import { FREE_TEXT, parseShortName } from "../names/item-name.ts";
import { DIPS } from "./dip-tests.ts";
import {
  CONDITIONS,
  type ItemTest,
  type Outcome,
  type OutcomeRow,
  type TestId,
  type TestRow,
  type UseResult,
} from "./item-test.ts";
import { MONSTER_TESTS } from "./monster-tests.ts";
import { OBJECT_TESTS } from "./object-tests.ts";
import { QUAFF, VAPOR } from "./potion-tests.ts";
import { SINK } from "./ring-tests.ts";
import { PICK_UP, READ } from "./scroll-tests.ts";
import { ENGRAVE, ZAP } from "./wand-tests.ts";
import { WEAR } from "./wear-tests.ts";

/** In the order in which a player's words are tried. */
export const TESTS: readonly TestRow[] = [
  ...MONSTER_TESTS,
  ...[ENGRAVE, ZAP, SINK, WEAR, READ, PICK_UP],
  ...DIPS,
  ...[QUAFF, VAPOR],
  ...OBJECT_TESTS,
];

export const testNamed = (id: TestId): TestRow | undefined => TESTS.find((test) => test.id === id);

export const outcomeOf = ({ test, outcome }: UseResult): OutcomeRow | undefined =>
  testNamed(test)?.outcomes.find(({ id }) => id === outcome);

const itemsOf = (edition: Edition, classes: readonly ItemClass[]): Item[] =>
  classes.flatMap((itemClass) => catalogue(edition, itemClass).items);

const namesOf = (items: readonly Item[]): string[] => items.map(({ name }) => name);

function usualOf({ identities }: OutcomeRow, names: readonly string[]): string[] {
  return names.filter((name) =>
    "allBut" in identities ? !identities.allBut.includes(name) : identities.includes(name),
  );
}

/** Every identity that can give a result. Undefined where it teaches nothing, as in any variant. */
export function identitiesOf(edition: Edition, result: UseResult): readonly string[] | undefined {
  if (edition.variant !== undefined) return undefined;
  if (result.test === "named") return [result.outcome];
  const [test, row] = [testNamed(result.test), outcomeOf(result)];
  if (!test || !row) return undefined;
  const holding = new Set<string>([...edition.rules.uses, ...(result.conditions ?? [])]);
  const provisos = row.provisos?.filter(({ when }) => when.every((cause) => holding.has(cause))) ?? [];
  if (provisos.some(({ add }) => add === "all")) return undefined;
  const names = namesOf(itemsOf(edition, test.classes));
  const removed = provisos.flatMap(({ remove }) => remove ?? []);
  const possible = new Set([
    ...usualOf(row, names),
    ...(row.rarely ?? []).filter((name) => !removed.includes(name)),
    ...provisos.flatMap(({ add }) => add ?? []),
  ]);
  return names.filter((name) => possible.has(name));
}

/** Whether a test is one for items with this look. */
export function appliesTo(test: TestRow, edition: Edition, look: Look): boolean {
  if (!test.classes.includes(look.class)) return false;
  if (test.appearances) return test.appearances.includes(look.appearance ?? "");
  return itemsWithLook(edition, look).some((item) => item.shuffleGroup !== undefined);
}

/** Those of a test's outcomes that an item with this look can give. There are none if the test is not for it. */
export function outcomesFor(test: TestRow, edition: Edition, look: Look): Outcome[] {
  const { uses } = edition.rules;
  const isInEdition = edition.variant === undefined && (!test.needs || uses.includes(test.needs));
  if (!isInEdition || !appliesTo(test, edition, look)) return [];
  const names = namesOf(itemsWithLook(edition, look));
  return test.outcomes.flatMap((row) => {
    const isUsual = !row.isUnusual && (!row.usualWith || uses.includes(row.usualWith));
    // What this edition's traits add is as usual as the rest.
    const meant = identitiesOf(edition, { test: test.id, outcome: row.id });
    const identities = meant
      ? names.filter((name) => meant.includes(name) && !row.rarely?.includes(name))
      : names;
    return identities.length > 0 ? [{ id: row.id, seen: row.seen, identities, isUsual }] : [];
  });
}

/** The tests for an unidentified item. */
export function testsFor(edition: Edition, look: Look): ItemTest[] {
  return TESTS.flatMap((test) => {
    const { id, action, done, safety } = test;
    const outcomes = outcomesFor(test, edition, look);
    return outcomes.length > 0 ? [{ id, action, done, safety, outcomes }] : [];
  });
}

/** The named groups of a sentence. */
export type Parts = Partial<Record<string, string>>;

function fitsSubject({ armor, weapon }: Parts = {}): boolean {
  const subject = armor ?? weapon;
  if (subject === undefined) return true;
  const itemClass = parseShortName(subject)?.class;
  return itemClass !== undefined && (itemClass === "armor") === (armor !== undefined);
}

/** The outcome of a test that one of the game's sentences shows, with the sentence's named parts. */
export function outcomeIn(
  test: TestRow,
  sentence: string,
): { readonly row: OutcomeRow; readonly parts: Parts } | undefined {
  for (const row of test.outcomes) {
    for (const wording of row.says ?? []) {
      const match = wording.exec(sentence);
      // A player's name for an item may end in any words.
      const mayBeName = match !== null && match.index > 0 && FREE_TEXT.test(sentence);
      if (match && !mayBeName && fitsSubject(match.groups)) return { row, parts: match.groups ?? {} };
    }
  }
  return undefined;
}

/** The result with only those of its conditions that bear on its outcome. */
export function withRelevantConditions(result: UseResult): UseResult {
  const causes = outcomeOf(result)?.provisos?.flatMap(({ when }) => when) ?? [];
  const conditions = [...new Set(result.conditions)].filter((each) => causes.includes(each)).sort();
  return { test: result.test, outcome: result.outcome, ...(conditions.length > 0 && { conditions }) };
}

/** "engraved: the bugs stop moving", "read: nothing happens (blind)". */
export function describeResult(result: UseResult): string {
  if (result.test === "named") return `shown by the game to be ${result.outcome}`;
  const conditions = result.conditions?.map((condition) => CONDITIONS[condition]) ?? [];
  const words = `${testNamed(result.test)?.done ?? result.test}: ${outcomeOf(result)?.seen ?? result.outcome}`;
  return conditions.length > 0 ? `${words} (${conditions.join(", ")})` : words;
}

/** Whether a value, as from a file, has a test, one of its outcomes, and conditions that exist. */
export function isResult(value: { test?: unknown; outcome?: unknown; conditions?: unknown }): boolean {
  const { test, outcome, conditions = [] } = value;
  const isCondition = (each: unknown): boolean => typeof each === "string" && Object.hasOwn(CONDITIONS, each);
  if (!Array.isArray(conditions) || !conditions.every(isCondition)) return false;
  if (test !== "named") return outcomeOf(value as UseResult) !== undefined;
  return VANILLA.editions.some((edition) =>
    itemsOf(edition, ITEM_CLASSES).some(({ name }) => name === outcome),
  );
}
