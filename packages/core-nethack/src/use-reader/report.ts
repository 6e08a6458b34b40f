// What the reader saw of one use, and the lessons in that once the player's own names and the version are known.
import type { Edition } from "../editions/editions.ts";
import { isLabeled, itemsWithLook } from "../items/catalogue.ts";
import type { Item, ItemClass, Look } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import { hasStrangeLabel } from "../names/shown-look.ts";
import type { UseResult } from "../uses/item-test.ts";
import { identitiesOf, testNamed } from "../uses/item-tests.ts";
import type { Lesson } from "../uses/lesson.ts";

/** An item that may be the one that was used. It has no `item` where its letter is not known. */
export interface Suspect {
  readonly item?: ItemName | undefined;
  /** What the player knows this one object by. */
  readonly label?: string | undefined;
}

export interface UseReport {
  readonly kind: "use";
  readonly result: UseResult;
  readonly classes: readonly ItemClass[];
  /** Every item that it can have been. There are none where the screen gives no hint. */
  readonly suspects: readonly Suspect[];
  /** Whether one suspect that fits may be taken for the item, without the player's word. */
  readonly isSure: boolean;
}

export type Report = UseReport | { readonly kind: "carried"; readonly item: ItemName };

/** What the notebook knows. */
export interface Knowledge {
  readonly editions: readonly Edition[];
  /** The look, with the appearance that a name of the player's hides, where that is certain. */
  readonly unmask: (item: ItemName) => Look;
}

/** A finding that leaves more identities than this is not worth a question. */
const MOST_IN_FINDING = 6;

const typesOf = (look: Look, { editions }: Knowledge): Item[] =>
  editions.flatMap((edition) => itemsWithLook(edition, look));

function isShuffled(look: Look, knowledge: Knowledge): look is Look & { readonly appearance: string } {
  if (look.appearance === undefined || look.identity !== undefined) return false;
  if (isLabeled(look)) return !hasStrangeLabel(look);
  return typesOf(look, knowledge).some((type) => type.shuffleGroup !== undefined);
}

/** The result for one object, if the pack holds no identified item that would have given it too. */
function objectLessons({ result, suspects }: UseReport, types: readonly Item[]): Lesson[] {
  const isKnown = suspects.some(({ item }) => item?.identity !== undefined);
  const labels = suspects.flatMap(({ label }) => label ?? []);
  const shown = suspects.find(({ item }) => item?.appearance !== undefined)?.item?.appearance;
  const looks = new Set(types.flatMap((type) => type.appearances));
  const [appearance = shown] = looks.size === 1 ? looks : [];
  const [type] = types;
  if (isKnown || !type || appearance === undefined || (suspects.length > 0 && labels.length === 0)) return [];
  // Results with one label are taken together, so a label that may stand for several objects holds the outcome too.
  const several = [...labels, ...(labels.length < suspects.length ? ["another"] : [])].join(" or ");
  const object = suspects.length === 1 ? several : `${several || "last used"} (${result.outcome})`;
  return [{ kind: "object-result", class: type.class, appearance, object, ...result }];
}

function useLessons(report: UseReport, knowledge: Knowledge): Lesson[] {
  const { result, classes } = report;
  const meanings = knowledge.editions.flatMap((edition) => identitiesOf(edition, result) ?? []);
  const identities = new Set(meanings);
  const fits = (type: Item): boolean => classes.includes(type.class) && identities.has(type.name);
  const suspects = report.suspects.filter(({ item }) => !item || typesOf(item, knowledge).some(fits));
  if (suspects.length === 0 && report.suspects.length > 0) return [];

  const sharedLooks = testNamed(result.test)?.appearances;
  if (sharedLooks) {
    const types = classes.flatMap((itemClass) =>
      sharedLooks.flatMap((appearance) => typesOf({ class: itemClass, appearance }, knowledge)),
    );
    return report.isSure || suspects.length === 0
      ? objectLessons({ ...report, suspects }, types.filter(fits))
      : [];
  }

  const looks = suspects.map(({ item }) => item && knowledge.unmask(item));
  const open = looks.flatMap((look) => (look && isShuffled(look, knowledge) ? [look] : []));
  const appearances = [...new Set(open.map(({ appearance }) => appearance))];
  const [first] = open;
  if (first && report.isSure && open.length === looks.length && appearances.length === 1) {
    const teaches = !typesOf(first, knowledge).every(fits);
    return teaches ? [{ kind: "result", class: first.class, appearance: first.appearance, ...result }] : [];
  }
  const itemClass = first?.class ?? (suspects.length === 0 ? classes[0] : undefined);
  const isExplained = identities.size === 1 && looks.some((look) => look?.identity !== undefined);
  if (!itemClass || isExplained || identities.size === 0 || identities.size > MOST_IN_FINDING) return [];
  const ofClass = open.filter((look) => look.class === itemClass).map(({ appearance }) => appearance);
  return [{ kind: "finding", class: itemClass, looks: [...new Set(ofClass)].sort(), ...result }];
}

export function lessonsOf(report: Report, knowledge: Knowledge): Lesson[] {
  if (report.kind === "use") return useLessons(report, knowledge);
  const look = knowledge.unmask(report.item);
  return isShuffled(look, knowledge)
    ? [{ kind: "carried", class: look.class, appearance: look.appearance }]
    : [];
}
