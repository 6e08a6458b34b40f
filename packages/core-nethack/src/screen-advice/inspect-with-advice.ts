// All that a player is told of one screen: its prices, the other unknown items on it, and what to do with each.
import { adviserFor, type Advice } from "../advice/advice.ts";
import type { Appearance } from "../deduction/appearance.ts";
import { conclude, type Conclusions } from "../deduction/conclusions.ts";
import type { OpenFinding } from "../deduction/findings.ts";
import { editionsOf, familyOf } from "../editions/editions.ts";
import type { Identification } from "../identify/identification.ts";
import { inspectScreen, type Inspection } from "../identify/inspect-screen.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { emptyNotebook, type Notebook } from "../notebook/notebook.ts";
import { noteScreen, type NoteOptions } from "../observe/note-screen.ts";
import { noteUses } from "../observe/note-uses.ts";
import type { Screen } from "../screen/byte-grid.ts";
import { readAnyVariant } from "../screen/read-any-variant.ts";
import { usesOnScreen } from "../use-reader/pasted-uses.ts";
import {
  entryFor,
  informedBy,
  inspectIfOtherGame,
  type NotebookInspection,
} from "./inspect-with-notebook.ts";

export interface AdvisedInspection extends NotebookInspection {
  readonly items: readonly (Identification & Advice)[];
  /** The unknown items that the screen tests, or lists without a price, as a notebook gives them. */
  readonly appearances: readonly Appearance[];
  /** The results on the screen whose item it does not name. */
  readonly findings: readonly OpenFinding[];
}

const keyOf = (look: { readonly class: string | null; readonly appearance: string | null }): string =>
  `${look.class} ${look.appearance}`;

function adviceAlone(item: Identification, { variant, versions }: Inspection): Advice {
  if (item.class === null) return { test: null, harm: null };
  const look = { class: item.class, appearance: item.appearance ?? undefined };
  return adviserFor(look, editionsOf(familyOf(variant), versions))(item.candidates);
}

/** What the screen shows of uses, and of the pack apart from its priced items. The notebook gives the player's own names. */
function lessonsOn(
  screen: Screen,
  inspection: Inspection,
  { version }: NoteOptions,
  notebook: Notebook,
): Evidence[] {
  const reports = usesOnScreen(readAnyVariant(screen, { family: familyOf(inspection.variant), version }));
  const evidence = notebook.evidence.filter(({ kind }) => kind === "name" || kind === "version");
  const lessons = noteUses({ ...notebook, evidence }, reports).evidence.slice(evidence.length);
  const priced = new Set(inspection.items.map(keyOf));
  return lessons.filter((piece) => piece.kind !== "carried" || !priced.has(keyOf(piece)));
}

/** The entries and the findings that these lessons are about. */
function concerning(
  lessons: readonly Evidence[],
  { appearances, findings }: Conclusions,
): Pick<AdvisedInspection, "appearances" | "findings"> {
  const ids = new Set(lessons.map(({ id }) => id));
  const isLesson = ({ id }: { id: string }): boolean => ids.has(id);
  // A notebook that had met a look already does not record it again.
  const carried = new Set(lessons.filter((piece) => piece.kind === "carried").map(keyOf));
  return {
    appearances: appearances.filter((entry) => carried.has(keyOf(entry)) || entry.evidence.some(isLesson)),
    findings: findings.filter(isLesson),
  };
}

function adviseAlone(
  inspection: NotebookInspection,
  screen: Screen,
  context: NoteOptions,
): AdvisedInspection {
  const items = inspection.items.map((item) => ({ ...item, ...adviceAlone(item, inspection) }));
  const lessons = lessonsOn(screen, inspection, context, emptyNotebook());
  if (lessons.length === 0) return { ...inspection, items, appearances: [], findings: [] };
  const conclusions = conclude(noteScreen(emptyNotebook(), screen, context));
  return { ...inspection, items, ...concerning(lessons, conclusions) };
}

/** As `inspectScreen`, with advice. Give the `notebook` to which the screen was last added, to use all that it holds. */
export function inspectWithAdvice(
  screen: Screen,
  context: NoteOptions = {},
  notebook?: Notebook,
): AdvisedInspection {
  if (notebook === undefined) return adviseAlone(inspectScreen(screen, context), screen, context);
  const alone = inspectIfOtherGame(notebook, screen, context);
  if (alone) return adviseAlone(alone, screen, context);
  const conclusions = conclude(notebook);
  const inspection = informedBy(notebook, conclusions, screen, context);
  const items = inspection.items.map((item) => {
    const { test, harm } = entryFor(item, conclusions, notebook) ?? adviceAlone(item, inspection);
    return { ...item, test, harm };
  });
  const lessons = lessonsOn(screen, inspection, context, notebook);
  return { ...inspection, items, ...concerning(lessons, conclusions) };
}
