// `nethack watch`: plays a live game's output to a spectator, and shows the notebook as it changes.
import { conclude, type Context, type Notebook } from "@reckoner/core-nethack";
import { Spectator } from "@reckoner/core-nethack/recording";
import { InputError } from "@reckoner/text-io";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { blaming } from "../io/diagnostics.ts";
import { checkGrowingFile, followFile } from "./growing-file.ts";
import { LiveNotebook } from "./live-notebook.ts";
import { openNotebook, type RecordingFlags } from "./notebook-file.ts";
import { findPane, followPane } from "./tmux.ts";
import { openView } from "./watch-view.ts";

/** After this long with no output, the game is taken to be waiting for a key, with its screen whole. */
const QUIET_MS = 60;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

interface Game {
  readonly name: string;
  readonly format: "terminal" | "ttyrec";
  readonly output: AsyncIterator<Uint8Array>;
}

async function openGame(
  file: string | undefined,
  target: string | undefined,
  signal: AbortSignal,
  tell: (message: string) => void,
): Promise<Game> {
  if (file === undefined) {
    const pane = findPane(target);
    return { name: `pane ${pane}`, format: "terminal", output: followPane(pane, signal, tell) };
  }
  if (target !== undefined) throw new InputError("give a ttyrec or --pane, not both");
  await blaming(file, () => checkGrowingFile(file));
  return { name: file, format: "ttyrec", output: followFile(file, signal) };
}

/** Plays what a recording held when the watch began. */
function playRecorded({ name, output }: Game, spectator: Spectator): Promise<void> {
  return blaming(name, async () => {
    for (let piece; !(piece = await output.next()).done && piece.value.length > 0;)
      await spectator.write(piece.value);
  });
}

/** Plays a game's output to its end, and calls `update` after each piece and in each pause. */
async function follow(
  { name, output }: Game,
  spectator: Spectator,
  update: () => Promise<void>,
): Promise<void> {
  for (;;) {
    const arrival = new AbortController();
    const next = blaming(name, () => output.next());
    void next.catch(() => undefined).then(() => arrival.abort());
    const isQuiet = (): Promise<boolean> =>
      sleep(QUIET_MS, true, { signal: arrival.signal }).catch(() => false);

    await update();
    while (await isQuiet()) {
      spectator.settle();
      await update();
    }
    const piece = await next;
    if (piece.done) break;
    await blaming(name, () => spectator.write(piece.value));
  }
  spectator.settle();
  await update();
}

export async function watch(
  file: string | undefined,
  context: Context,
  flags: RecordingFlags & { pane?: string },
): Promise<void> {
  const continues = await openNotebook(flags.notebook);
  const stop = new AbortController();
  const tell = (message: string): void => view.tell(message);
  const game = await openGame(file, flags.pane, stop.signal, tell);
  const view = openView(game.name, flags);
  // The first signal stops the watch in good order, and a second kills it.
  for (const signal of SIGNALS) {
    process.on(signal, function listener() {
      stop.abort();
      // signal-exit kills the process if, in its turn, it finds no other listener.
      setImmediate(() => process.off(signal, listener));
    });
  }

  const notebook = new LiveNotebook(flags.notebook, context, tell);
  const spectator = new Spectator({
    format: game.format,
    encoding: flags.encoding,
    context,
    continues,
    onScreen: (note) => notebook.queue(note),
    onWarning: ({ message }) => tell(`${game.name}: warning: ${message}`),
    onNewGame: () => notebook.queue("new game"),
  });

  let shown: Notebook | undefined;
  try {
    if (game.format === "ttyrec" && flags.notebook !== undefined) {
      await playRecorded(game, spectator);
      notebook.catchUp();
    }
    await follow(game, spectator, async () => {
      await notebook.update();
      if (!isDeepStrictEqual(notebook.current, shown)) await view.show(conclude(notebook.current));
      shown = notebook.current;
    });
  } finally {
    stop.abort();
    await view.close(conclude(notebook.current));
  }
}
