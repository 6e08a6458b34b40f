import type { GameVersion } from "../editions/editions.ts";
import { ITEM_CLASSES, type ItemClass } from "../items/item.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import type { EvidenceNote } from "../notebook/evidence.ts";
import { checkNotebook, type Notebook } from "../notebook/notebook.ts";
import { groupBy } from "../support/collection.ts";
import { appearanceOf, withoutRepeats, type Appearance, type View } from "./appearance.ts";
import { conflictsIn, type Conflict } from "./conflict.ts";
import { outlookOf } from "./next-price.ts";
import { solveAll } from "./solve-versions.ts";
import { subjectsOf } from "./subject.ts";

const CLASS_ORDER: readonly ItemClass[] = ITEM_CLASSES;

export interface Conclusions {
  /** The versions that the evidence allows. */
  readonly versions: readonly GameVersion[];
  /** By class, then in the order of first sight. */
  readonly appearances: readonly Appearance[];
  readonly conflicts: readonly Conflict[];
  readonly evidence: readonly EvidenceNote[];
}

/** All that follows from a notebook's evidence, taken together. */
export function conclude(notebook: Notebook): Conclusions {
  checkNotebook(notebook);
  const { evidence } = notebook;
  const solutions = solveAll(evidence);
  const best = solutions.reduce((a, b) => (b.probabilities.logWeight >= a.probabilities.logWeight ? b : a));
  const views = solutions.flatMap((solution): View[] => {
    const logShare = solution.probabilities.logWeight - best.probabilities.logWeight;
    const share = solution === best ? 1 : Math.exp(logShare) || 0;
    return subjectsOf(evidence, solution.version).map((subject) => ({ subject, solution, share }));
  });

  const outlook = outlookOf(notebook, best);
  const appearances = [...groupBy(views, ({ subject }) => subject.key).values()].flatMap((own) => {
    const subject = own[0]?.subject;
    return subject && subject.look.identity === undefined
      ? appearanceOf(subject, own, notebook, outlook)
      : [];
  });
  appearances.sort((a, b) => CLASS_ORDER.indexOf(a.class) - CLASS_ORDER.indexOf(b.class));
  return {
    versions: solutions.map(({ version }) => version),
    appearances: withoutRepeats(appearances),
    conflicts: conflictsIn(evidence, best.clashes),
    evidence: evidence.map(noteOf),
  };
}
