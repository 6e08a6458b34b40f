import { inspectWithNotebook, noteScreen, type Context, type Inspection } from "@reckoner/core-nethack";
import { changeNotebook } from "./notebook-file.ts";

/** Adds a screen to a notebook file, and reads it in the light of all that the file holds. */
export async function noteAndInspect(path: string, screen: string, context: Context): Promise<Inspection> {
  const notebook = await changeNotebook(path, (before) => noteScreen(before, screen, context));
  return inspectWithNotebook(notebook, screen, context);
}
