// The notebook as a file that several commands may use at once.
import {
  MAX_NOTEBOOK_BYTES,
  emptyNotebook,
  formatNotebook,
  parseNotebook,
  type Notebook,
} from "@reckoner/core-nethack";
import type { Encoding } from "@reckoner/core-nethack/recording";
import { InputError } from "@reckoner/text-io";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { extname } from "node:path";
import { withInput } from "../io/input.ts";

export const OTHER_GAME_ADVICE =
  "give a new game its own --notebook, or add this all the same with --same-game";

export interface NotebookFlags {
  readonly notebook?: string | undefined;
  readonly sameGame?: boolean;
  readonly evidence?: boolean;
  readonly advice?: boolean;
  readonly couldBe?: string;
  readonly json?: boolean;
}

export interface RecordingFlags extends NotebookFlags {
  readonly encoding: Encoding;
}

export function readNotebook(path: string | undefined): Promise<Notebook> {
  return withInput(path, "Paste a notebook", async (input) =>
    parseNotebook(await input.text(MAX_NOTEBOOK_BYTES)),
  );
}

/** The notebook to add to: that in `path`, or an empty one if there is no such file yet. */
export async function openNotebook(path: string | undefined): Promise<Notebook> {
  if (path === "-") throw new InputError("a notebook that is added to must be a file; give its name");
  return path !== undefined && existsSync(path) ? readNotebook(path) : emptyNotebook();
}

/** Reads, changes and writes a notebook, losing nothing of another command's. `change` may be called again. */
export async function changeNotebook(
  path: string,
  change: (notebook: Notebook) => Notebook,
): Promise<Notebook> {
  // It is slow to load, and most runs write no notebook.
  const { changeFile } = await import("../io/change-file.ts");
  let after = emptyNotebook();
  await changeFile(path, async () => {
    const before = await openNotebook(path);
    after = change(before);
    return after !== before || !existsSync(path) ? formatNotebook(after) : undefined;
  });
  return after;
}

/** Saves an earlier game's notebook beside `path`, as game.1.json or the next such name, and returns the name. */
export function putAside(path: string, notebook: Notebook): string {
  const text = formatNotebook(notebook);
  const extension = extname(path);
  for (let number = 1; ; number++) {
    const name = `${path.slice(0, path.length - extension.length)}.${number}${extension}`;
    if (!existsSync(name)) writeFileSync(name, text, { flag: "wx", flush: true });
    if (readFileSync(name, "utf8") === text) return name;
  }
}
