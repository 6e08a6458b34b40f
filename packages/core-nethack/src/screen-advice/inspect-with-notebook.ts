// Reads a screen in the light of all that a notebook holds.
import type { InputWarning } from "@reckoner/text-io";
import { nameOfSubject, type Appearance } from "../deduction/appearance.ts";
import { conclude, type Conclusions } from "../deduction/conclusions.ts";
import type { Conflict } from "../deduction/conflict.ts";
import { heroRaceIn } from "../deduction/variant-setting.ts";
import { familyOf } from "../editions/editions.ts";
import type { Identification } from "../identify/identification.ts";
import { inspectScreen, type Inspection } from "../identify/inspect-screen.ts";
import { parseItemName } from "../names/item-name.ts";
import { unmasked } from "../names/shown-look.ts";
import type { Notebook } from "../notebook/notebook.ts";
import { otherGameWarning, type NoteOptions } from "../observe/note-screen.ts";
import { lookBehind } from "../observe/own-names.ts";
import { reasonOf } from "../pricing/reason.ts";
import type { Screen } from "../screen/byte-grid.ts";
import { checkContext } from "../shop/context.ts";

export interface NotebookInspection extends Inspection {
  /** A warning of a conflict in the notebook has that conflict as data too. */
  readonly warnings: readonly (InputWarning & { readonly conflict?: Conflict })[];
}

function warningOf(conflict: Conflict): InputWarning & { conflict: Conflict } {
  const pieces = conflict.evidence.map(({ id, text }) => `(${id}) ${text}`).join("; ");
  return { message: `the notebook has a conflict: ${conflict.message}: ${pieces}`, conflict };
}

/** The notebook's entry for an item of the screen, if it has just one, and that is in no conflict. */
export function entryFor(
  item: Identification,
  { appearances, conflicts }: Conclusions,
  { evidence }: Notebook,
): Appearance | undefined {
  if (item.identified) return undefined;
  const family = familyOf(item.variant);
  const look = parseItemName(item.item, family);
  const name = look && nameOfSubject(unmasked(lookBehind(look, evidence, family), family));
  const [entry, another] = appearances.filter((each) => each.atHand && each.item === name);
  if (!entry || another) return undefined;
  const own = new Set(entry.evidence.map(({ id }) => id));
  return conflicts.some((conflict) => conflict.evidence.some(({ id }) => own.has(id))) ? undefined : entry;
}

/** An item with the notebook's candidates in place of its own. */
function informed(
  item: Identification,
  entry: Appearance,
  { versions, question }: Conclusions,
): Identification {
  const next =
    entry.advice ?? (entry.candidates.length > 1 && question && `to narrow this down: ${question}`);
  const own = [...item.candidates, ...item.alsoPossible];
  const candidates = entry.candidates.map((candidate) => ({
    versions,
    ...reasonOf(["cost", `${candidate.cost}`], ["object", "by the notebook"]),
    ...own.find(({ identity }) => identity === candidate.identity),
    ...candidate,
  }));
  const isCostKnown = new Set(candidates.map(({ cost }) => cost)).size <= 1;
  return {
    ...item,
    candidates,
    alsoPossible: [],
    diagnosis: [],
    name: entry.name,
    notes: next ? [...item.notes, next] : item.notes,
    narrowedBy: isCostKnown ? [] : item.narrowedBy,
    ...(isCostKnown && item.variant && { narrowedInVariantBy: [] }),
  };
}

/** The screen read alone, with a warning, if it is of another game than the notebook. */
export function inspectIfOtherGame(
  notebook: Notebook,
  screen: Screen,
  context: NoteOptions,
): Inspection | undefined {
  checkContext(context);
  const otherGame = context.sameGame ? null : otherGameWarning(notebook, screen);
  if (otherGame === null) return undefined;
  const alone = inspectScreen(screen, context);
  const message = `${otherGame}, so the screen is read alone and not added`;
  return { ...alone, warnings: [...alone.warnings, { message }] };
}

export function informedBy(
  notebook: Notebook,
  conclusions: Conclusions,
  screen: Screen,
  context: NoteOptions,
): NotebookInspection {
  const [version, another] = conclusions.versions;
  const inspection = inspectScreen(screen, {
    ...context,
    version: another ? context.version : version,
    variant: conclusions.variant ?? context.variant,
    race: heroRaceIn(notebook.evidence) ?? context.race,
    charisma: notebook.charisma,
  });
  const own = new Set(inspection.warnings.map(({ message }) => message));
  const doubts = (conclusions.warnings ?? [])
    .filter((message) => !own.has(message))
    .map((message) => ({ message }));
  return {
    ...inspection,
    items: inspection.items.map((item) => {
      const entry = entryFor(item, conclusions, notebook);
      return entry ? informed(item, entry, conclusions) : item;
    }),
    warnings: [...doubts, ...inspection.warnings, ...conclusions.conflicts.map(warningOf)],
  };
}

/** Reads the screen that was last added to a notebook, in the light of all that the notebook holds. Another game's is read alone. */
export function inspectWithNotebook(
  notebook: Notebook,
  screen: Screen,
  context: NoteOptions = {},
): NotebookInspection {
  return (
    inspectIfOtherGame(notebook, screen, context) ?? informedBy(notebook, conclude(notebook), screen, context)
  );
}
