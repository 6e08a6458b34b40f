import {
  MAX_NOTEBOOK_BYTES,
  emptyNotebook,
  formatNotebook,
  parseNotebook,
  type Notebook,
} from "@reckoner/core-nethack";
import type { Encoding } from "@reckoner/core-nethack/recording";
import { InputError } from "@reckoner/text-io";
import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import { blaming } from "../io/diagnostics.ts";
import { withInput } from "../io/input.ts";
import { replaceFile } from "../io/replace-file.ts";

/** A lock that a killed command left is taken over after this long. */
const STALE_MS = 3000;
const RETRY_MS = 20;

export interface NotebookFlags {
  readonly notebook?: string;
  readonly evidence?: boolean;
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

async function lockNotebook(path: string): Promise<() => Promise<void>> {
  // It is slow to load, and most runs write no notebook.
  const { lock } = (await import("proper-lockfile")).default;
  const target = await realpath(path).catch(() => path);
  for (let waited = 0; ; waited += RETRY_MS) {
    try {
      return await lock(target, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      if (waited > 5 * STALE_MS)
        throw new InputError("another command is keeping this notebook locked; try again");
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** Reads, changes and writes a notebook under a lock, so that two commands on one file lose nothing of each other's. */
export function changeNotebook(path: string, change: (notebook: Notebook) => Notebook): Promise<Notebook> {
  return blaming(path, async () => {
    const unlock = await lockNotebook(path);
    try {
      const before = await openNotebook(path);
      const after = change(before);
      if (after !== before || !existsSync(path))
        await replaceFile(path, (write) => write(formatNotebook(after)));
      return after;
    } finally {
      await unlock();
    }
  });
}
