// Decides what a report teaches: a result where the item is certain, a finding to confirm where it is not, or nothing.
import type { Edition } from "../editions/editions.ts";
import { isLabeled, itemsWithLook } from "../items/catalogue.ts";
import type { Item, Look } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import { hasStrangeLabel } from "../names/shown-look.ts";
import type { TestRow } from "../uses/item-test.ts";
import { identitiesOf, outcomeOf, testNamed } from "../uses/item-tests.ts";
import type { Lesson } from "../uses/lesson.ts";
import type { Report, Suspect, UseReport } from "./report.ts";

/** What the notebook knows. */
export interface Knowledge {
  readonly editions: readonly Edition[];
  /** The look, with the appearance that a name of the player's hides, where that is certain. */
  readonly unmask: (item: ItemName) => Look;
}

type ShuffledLook = Look & { readonly appearance: string };

/** A report, with what can have given its result. */
interface Narrowed extends UseReport {
  readonly identities: ReadonlySet<string>;
  readonly fits: (type: Item) => boolean;
  /** The suspects that fit, or that are not known. */
  readonly left: readonly Suspect[];
}

/** A finding that leaves more identities than this is not worth a question. */
const MOST_IN_FINDING = 6;

const typesOf = (look: Look, { editions }: Knowledge): Item[] =>
  editions.flatMap((edition) => itemsWithLook(edition, look));

function isShuffled(look: Look | undefined, knowledge: Knowledge): look is ShuffledLook {
  if (look?.appearance === undefined || look.identity !== undefined) return false;
  if (isLabeled(look)) return !hasStrangeLabel(look);
  return typesOf(look, knowledge).some((type) => type.shuffleGroup !== undefined);
}

function narrowed(report: UseReport, knowledge: Knowledge): Narrowed {
  const identities = new Set(
    knowledge.editions.flatMap((edition) => identitiesOf(edition, report.result) ?? []),
  );
  const fits = (type: Item): boolean => report.classes.includes(type.class) && identities.has(type.name);
  const left = report.suspects.filter(({ item }) => !item || typesOf(item, knowledge).some(fits));
  return { ...report, identities, fits, left };
}

/** Results with one label are taken together, so a label that may stand for several objects holds the outcome too. */
function labelOf({ left, result }: Narrowed, test: TestRow): string {
  const [first, second] = left;
  if (first?.label !== undefined && !second) return first.label;
  const letters = left.flatMap(({ item, letter }) => (item && letter) ?? []);
  if (letters.length === 0) return `the one ${test.done}: ${result.outcome}`;
  const choices = letters.length < left.length ? [...letters, "another"] : letters;
  return `${choices.join(" or ")}: ${result.outcome}`;
}

/** The result for one object, if nothing identified in the pack would have given it too. */
function objectLessons(report: Narrowed, test: TestRow, knowledge: Knowledge): Lesson[] {
  const { result, classes, suspects, left, fits, isSure } = report;
  const { alsoFrom } = outcomeOf(result) ?? {};
  const mayBeKnown =
    left.some(({ item }) => item?.identity !== undefined) ||
    (alsoFrom !== undefined && suspects.some(({ item }) => item?.identity === alsoFrom));
  const hasSuspect = isSure && left.length > 0;
  if (mayBeKnown || (suspects.length > 0 && !hasSuspect)) return [];

  const looks = classes.flatMap((itemClass) =>
    (test.appearances ?? []).map((appearance) => ({ class: itemClass, appearance })),
  );
  const [look, another] = looks.filter((each) => typesOf(each, knowledge).some(fits));
  return look && !another
    ? [{ kind: "object-result", ...look, object: labelOf(report, test), ...result }]
    : [];
}

function shuffledLessons(report: Narrowed, knowledge: Knowledge): Lesson[] {
  const { result, classes, left, identities, fits, isSure } = report;
  const looks = left.map(({ item }) => item && knowledge.unmask(item));
  const open = looks.filter((look) => isShuffled(look, knowledge));
  const [first] = open;
  const isOneLook =
    open.length === looks.length && open.every((look) => look.appearance === first?.appearance);
  if (first && isOneLook && isSure) {
    const isNews = !typesOf(first, knowledge).every(fits);
    return isNews ? [{ kind: "result", class: first.class, appearance: first.appearance, ...result }] : [];
  }

  const itemClass = report.suspects.length === 0 ? classes[0] : first?.class;
  const isExplained = identities.size === 1 && looks.some((look) => look?.identity !== undefined);
  if (!itemClass || isExplained || identities.size === 0 || identities.size > MOST_IN_FINDING) return [];
  const appearances = open.filter((look) => look.class === itemClass).map(({ appearance }) => appearance);
  return [{ kind: "finding", class: itemClass, looks: [...new Set(appearances)].sort(), ...result }];
}

export function lessonsOf(report: Report, knowledge: Knowledge): Lesson[] {
  if (report.kind === "carried") {
    const look = knowledge.unmask(report.item);
    if (!isShuffled(look, knowledge)) return [];
    return [{ kind: "carried", class: look.class, appearance: look.appearance, beside: report.beside }];
  }
  const test = testNamed(report.result.test);
  const use = narrowed(report, knowledge);
  return test?.appearances ? objectLessons(use, test, knowledge) : shuffledLessons(use, knowledge);
}
