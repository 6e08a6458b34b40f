// All that follows from a notebook, as a player is shown it.
import type { GameVersion } from "../editions/editions.ts";
import { ITEM_CLASSES, type ItemClass } from "../items/item.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import type { EvidenceNote } from "../notebook/evidence.ts";
import { checkNotebook, type Notebook } from "../notebook/notebook.ts";
import { groupBy } from "../support/collection.ts";
import { appearanceOf, withoutRepeats, type Appearance, type View } from "./appearance.ts";
import { conflictsIn, type Conflict } from "./conflict.ts";
import { nextVisitOf } from "./next-price.ts";
import { solveAll } from "./solve-versions.ts";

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
  const best = solutions.reduce((a, b) => (b.share >= a.share ? b : a));
  const views = solutions.flatMap((solution) =>
    solution.subjects.map((subject): View => ({ subject, solution })),
  );

  const setting = {
    byId: new Map(evidence.map((piece) => [piece.id, piece])),
    atHand: new Set(notebook.atHand),
    visit: nextVisitOf(notebook, best),
  };
  const appearances = [...groupBy(views, ({ subject }) => subject.key).values()].flatMap((own) => {
    const subject = own[0]?.subject;
    return subject && subject.look.identity === undefined ? appearanceOf(subject, own, setting) : [];
  });
  appearances.sort((a, b) => CLASS_ORDER.indexOf(a.class) - CLASS_ORDER.indexOf(b.class));
  return {
    versions: solutions.map(({ edition }) => edition.version),
    appearances: withoutRepeats(appearances),
    conflicts: conflictsIn(evidence, best.conflicts),
    evidence: evidence.map(noteOf),
  };
}
