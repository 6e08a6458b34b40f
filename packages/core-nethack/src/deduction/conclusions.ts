// All that follows from a notebook, as a player is shown it.
import type { GameVersion, Variant } from "../editions/editions.ts";
import { ITEM_CLASSES, type ItemClass } from "../items/item.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import type { Evidence, EvidenceNote } from "../notebook/evidence.ts";
import { checkNotebook, type Notebook } from "../notebook/notebook.ts";
import { warningsIn } from "../notebook/variant-evidence.ts";
import { appearanceOf, withoutRepeats, type Appearance, type Setting, type View } from "./appearance.ts";
import { conflictsIn, type Conflict } from "./conflict.ts";
import { openFindings, type OpenFinding } from "./findings.ts";
import { nextVisitOf } from "./next-price.ts";
import { pricedObjectsIn, type PricedObject } from "./priced-objects.ts";
import { bestQuestion, shopkeepersIn, type Shopkeeper } from "./shopkeeper-races.ts";
import { solveAll, type Solution } from "./solve-versions.ts";
import type { Subject } from "./subject.ts";
import { heroRaceIn } from "./variant-setting.ts";

const CLASS_ORDER: readonly ItemClass[] = ITEM_CLASSES;

export interface Conclusions {
  /** The versions that the evidence allows. */
  readonly versions: readonly GameVersion[];
  /** The variant whose prices are used. Its one version is the one that it is built on. */
  readonly variant?: Variant;
  /** Which clue chose the variant, and any sign that the game is not the one whose prices are used. */
  readonly warnings?: readonly string[];
  /** Where prices turn on races: each shopkeeper's, and the one question that would narrow the items most. */
  readonly shopkeepers?: readonly Shopkeeper[];
  readonly question?: string | null;
  /** By class, then in the order of first sight. */
  readonly appearances: readonly Appearance[];
  /** The objects whose price shows a hidden enchantment, or whether water is plain. */
  readonly objects: readonly PricedObject[];
  readonly conflicts: readonly Conflict[];
  /** Results that wait for the player to say which item gave them, newest first. */
  readonly findings: readonly OpenFinding[];
  readonly evidence: readonly EvidenceNote[];
}

/** The unidentified ones. A lamp in the pack needs no entry of its own beside one that was priced or tested. */
function toList(subjects: readonly Subject[]): Subject[] {
  const isBare = ({ object, evidence }: Subject): boolean =>
    object !== undefined && evidence[0]?.kind === "carried";
  const lookOf = ({ look }: Subject): string => `${look.class} ${look.appearance}`;
  const unidentified = subjects.filter(({ look }) => look.identity === undefined);
  if (!unidentified.some(isBare)) return unidentified;
  const told = new Set(unidentified.filter((subject) => !isBare(subject)).map(lookOf));
  return unidentified.filter((subject) => !isBare(subject) || !told.has(lookOf(subject)));
}

/** Each subject as each version sees it, in the order of first sight. */
function viewsByKey(solutions: readonly Solution[]): Map<string, View[]> {
  const views = new Map<string, View[]>();
  for (const solution of solutions) {
    for (const subject of solution.subjects) {
      const own = views.get(subject.key);
      if (own) own.push({ subject, solution });
      else views.set(subject.key, [{ subject, solution }]);
    }
  }
  return views;
}

/** A game of vanilla NetHack with no sign of a variant has none of these fields. */
function aboutVariant(
  evidence: readonly Evidence[],
  solution: Solution,
): Pick<Conclusions, "variant" | "warnings" | "shopkeepers" | "question"> {
  const { variant, rules } = solution.edition;
  const warnings = warningsIn(evidence);
  return {
    ...(variant && { variant }),
    ...(warnings.length > 0 && { warnings }),
    ...(rules.racialPrices && {
      shopkeepers: shopkeepersIn(solution),
      question: bestQuestion(solution, heroRaceIn(evidence)),
    }),
  };
}

/** All that follows from a notebook's evidence, taken together. */
export function conclude(notebook: Notebook): Conclusions {
  checkNotebook(notebook);
  const { evidence } = notebook;
  const solutions = solveAll(evidence);
  const best = solutions.reduce((a, b) => (b.share >= a.share ? b : a));

  const setting: Setting = {
    byId: new Map(evidence.map((piece) => [piece.id, piece])),
    atHand: new Set(notebook.atHand),
    editions: solutions.map(({ edition }) => edition),
    looks: new Map(),
    visit: nextVisitOf(notebook, best),
  };
  const views = viewsByKey(solutions);
  const subjects = [...views.values()].flatMap((own) => own[0]?.subject ?? []);
  const appearances = toList(subjects).map((subject) =>
    appearanceOf(subject, views.get(subject.key) ?? [], setting),
  );
  appearances.sort((a, b) => CLASS_ORDER.indexOf(a.class) - CLASS_ORDER.indexOf(b.class));
  return {
    versions: solutions.map(({ edition }) => edition.version),
    ...aboutVariant(evidence, best),
    appearances: withoutRepeats(appearances),
    objects: pricedObjectsIn(notebook, setting.editions, appearances, new Set(best.conflicts.flat())),
    conflicts: conflictsIn(evidence, best.conflicts),
    findings: openFindings(evidence, appearances, setting.editions),
    evidence: evidence.map(noteOf),
  };
}
