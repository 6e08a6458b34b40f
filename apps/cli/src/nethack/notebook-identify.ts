import { inspectWithNotebook, noteScreen, otherGameWarning, type Inspection, type NoteOptions } from "@reckoner/core-nethack";
import { OTHER_GAME_ADVICE, changeNotebook } from "./notebook-file.ts";

/** Adds a screen to a notebook file, and reads it in the light of all that the file holds. */
export async function noteAndInspect(path: string, screen: string, context: NoteOptions): Promise<Inspection> {
  const notebook = await changeNotebook(path, (before) => noteScreen(before, screen, context));
  const inspection = inspectWithNotebook(notebook, screen, context);
  if (context.sameGame || otherGameWarning(notebook, screen) === null) return inspection;
  return { ...inspection, warnings: [...inspection.warnings, { message: OTHER_GAME_ADVICE }] };
}
