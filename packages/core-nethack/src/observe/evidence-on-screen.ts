// Which of a notebook's evidence one screen accounts for.
import type { Evidence } from "../notebook/evidence.ts";
import { emptyNotebook, type Notebook } from "../notebook/notebook.ts";
import type { Screen } from "../screen/byte-grid.ts";
import { noteScreen, type NoteOptions } from "./note-screen.ts";

/** The evidence that a screen stands for once it is added to `notebook`, new or not. Clues to the version are left out. */
export function evidenceOnScreen(notebook: Notebook, screen: Screen, options: NoteOptions = {}): Evidence[] {
  const after = noteScreen(notebook, screen, options);
  const alone = noteScreen(emptyNotebook(), screen, options);
  const old = new Set(notebook.evidence.map(({ id }) => id));
  // A price's id can depend on what came before it, and a screen with no price leaves the last one's at hand.
  const prices = alone.atHand.length > 0 ? after.atHand : [];
  const shown = new Set([...alone.evidence.map(({ id }) => id), ...prices]);
  return after.evidence.filter(({ id, kind }) => kind !== "version" && (shown.has(id) || !old.has(id)));
}
