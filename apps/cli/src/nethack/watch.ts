import { conclude, emptyNotebook, noteScreen, type Context, type Notebook } from "@reckoner/core-nethack";
import { Spectator } from "@reckoner/core-nethack/recording";
import { InputError } from "@reckoner/text-io";
import { closeSync, fstatSync, openSync, readSync, statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { blaming } from "../io/diagnostics.ts";
import { changeNotebook, openNotebook, type RecordingFlags } from "./notebook-file.ts";
import { findPane, followPane } from "./tmux.ts";
import { openView } from "./watch-view.ts";

/** After this long with no output, the game is taken to be waiting for a key, with its screen whole. */
const QUIET_MS = 60;
const POLL_MS = 25;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

type Change = (notebook: Notebook) => Notebook;

async function* followFile(
  path: string,
  descriptor: number,
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const buffer = new Uint8Array(1 << 18);
  try {
    for (let position = 0; ;) {
      const size = await blaming(path, () => {
        if (fstatSync(descriptor).size < position)
          throw new InputError("the recording got shorter; watch it anew");
        return readSync(descriptor, buffer, 0, buffer.length, position);
      });
      position += size;
      if (size > 0) yield buffer.subarray(0, size);
      if (signal.aborted) return;
      if (size === 0) await sleep(POLL_MS);
    }
  } finally {
    closeSync(descriptor);
  }
}

async function openGame(
  file: string | undefined,
  target: string | undefined,
  signal: AbortSignal,
): Promise<[name: string, bytes: AsyncIterator<Uint8Array>]> {
  if (file === undefined) {
    const pane = findPane(target);
    return [`pane ${pane.id}`, followPane(pane, signal)];
  }
  if (target !== undefined) throw new InputError("give a ttyrec or --pane, not both");
  return blaming(file, () => {
    if (/\.(gz|bz2|xz)$/.test(file)) throw new InputError("a packed recording does not grow; use replay");
    if (!statSync(file).isFile()) throw new InputError("this is not a plain file; name a ttyrec");
    return [file, followFile(file, openSync(file, "r"), signal)];
  });
}

const holdsGame = (notebook: Notebook): boolean => notebook.evidence.some(({ kind }) => kind !== "version");

export async function watch(
  file: string | undefined,
  context: Context,
  flags: RecordingFlags & { pane?: string },
): Promise<void> {
  const path = flags.notebook;
  const stop = new AbortController();
  let notebook = await openNotebook(path);
  const [name, game] = await openGame(file, flags.pane, stop.signal);
  for (const signal of SIGNALS) process.once(signal, () => stop.abort());

  const begin: Change = (before) => noteScreen(before, "", { version: context.version });
  const changes = [begin];
  // A ttyrec starts with its game's opening, even where the notebook has seen that game before.
  const play = { isUnderWay: file === undefined, isOver: false };
  const spectator = new Spectator({
    format: file === undefined ? "terminal" : "ttyrec",
    encoding: flags.encoding,
    context,
    onScreen: (note) => changes.push((before) => (play.isOver ? before : note(before))),
    onNewGame() {
      const { isUnderWay } = play;
      play.isUnderWay = true;
      changes.push((before) => {
        if (path === undefined) return begin(emptyNotebook());
        play.isOver ||= isUnderWay && holdsGame(before);
        return before;
      });
    },
  });

  const view = openView(name, flags.json);
  let savedAt: number | undefined;
  let shown = "";
  /** Applies what was seen to the file as it is now, which another command may have changed. */
  async function update(): Promise<void> {
    const modified = path && statSync(path, { throwIfNoEntry: false })?.ctimeMs;
    if (changes.length === 0 && (modified ?? savedAt) === savedAt) return;
    savedAt = modified || undefined;
    const change: Change = (before) => changes.splice(0).reduce((partly, next) => next(partly), before);
    notebook = path === undefined ? change(notebook) : await changeNotebook(path, change);
    const state = JSON.stringify(notebook);
    if (state !== shown) await view.show(conclude(notebook));
    shown = state;
    if (play.isOver) {
      throw new InputError(
        "a new game has begun, and the notebook holds an earlier one; watch with a new --notebook",
      );
    }
  }

  try {
    for (let next = game.next(); ;) {
      next.catch(() => undefined);
      await update();
      const bytes = await Promise.race([next, sleep(QUIET_MS)]);
      if (bytes?.done) break;
      if (bytes) {
        await blaming(name, () => spectator.write(bytes.value));
        next = game.next();
      } else {
        spectator.settle();
      }
    }
    spectator.settle();
    await update();
  } finally {
    stop.abort();
    await view.close(conclude(notebook));
  }
}
