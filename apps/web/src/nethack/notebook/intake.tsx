// Brings in recordings and notebook files. Only the player knows whether one is of the game in hand, so it asks.
import {
  InputError,
  MAX_NOTEBOOK_BYTES,
  otherGameWarning,
  parseNotebook,
  statedGame,
  type Context,
} from "@reckoner/core-nethack";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import EXAMPLE_URL from "../../../../../examples/nethack-game.ttyrec?url";
import { Toggle } from "../../parts/fields.tsx";
import { OpenButton, readText } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, failed, placed, sentence, type Outcome } from "../../parts/outcome.ts";
import { Panel } from "../../parts/panel.tsx";
import { useWhile } from "../../parts/use-while.ts";
import { Warnings } from "../../parts/warnings.tsx";
import type { Work } from "../../parts/work/work.ts";
import { jobs } from "../jobs.ts";
import { addNotebook, isUnderWay, startGame } from "../steps.ts";
import type { Game } from "../stored.ts";
import type { Replayed } from "../worker.ts";

export interface Intake {
  /** Takes a notebook file or a recording. */
  readonly take: (file: File) => void;
  readonly takeExample: () => void;
  readonly panel: JSX.Element;
}

type Named<Value> = Value & { readonly name: string };

async function readNotebook(file: File): Promise<Outcome<Replayed>> {
  const text = await readText(file);
  return text.error ? text : attempt(() => ({ notebook: parseNotebook(text.value), warnings: [] }));
}

/** A file may be dropped far from this panel, which on a phone comes after every item. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function Report({ name, value, error }: Named<Outcome<Replayed>>): JSX.Element {
  if (error) {
    return (
      <div ref={bringIntoView}>
        <Notice kind="error">
          {name}: {placed(error)}
        </Notice>
      </div>
    );
  }
  return (
    <>
      <Warnings warnings={value.warnings} />
      {value.notebook.evidence.length > 0 ? (
        <Notice kind="success">The notebook now holds {name}.</Notice>
      ) : (
        <Notice kind="tip">Nothing was added, since {name} shows no price or discovery.</Notice>
      )}
    </>
  );
}

export function useIntake(work: Work<Game>): Intake {
  const [share, setShare] = useState<number>();
  const [offered, setOffered] = useState<Named<Replayed>>();
  const [report, setReport] = useWhile<Named<Outcome<Replayed>>>(work.state.notebook);
  const latestFile = useRef<File>();

  function replay(file: File, context: Context): Promise<Outcome<Replayed>> {
    setShare(0);
    const onProgress = proxy((bytes: number) => {
      if (file === latestFile.current) setShare((old) => (old === undefined ? old : bytes / file.size));
    });
    return jobs.replay(file, { encoding: work.state.isIbm ? "cp437" : "utf-8", context }, onProgress);
  }

  /** A file's name is no sure guide to its kind, so it only chooses which refusal is shown. */
  async function readEither(file: File, context: Context): Promise<Outcome<Replayed>> {
    const asNotebook = file.size <= MAX_NOTEBOOK_BYTES ? await readNotebook(file) : undefined;
    if (asNotebook?.value) return asNotebook;
    const asRecording = await replay(file, context);
    return asRecording.error && asNotebook && /\.json$/i.test(file.name) ? asNotebook : asRecording;
  }

  function accept(found: Named<Replayed>, step: typeof addNotebook): void {
    const { name, notebook } = found;
    const { error } = attempt(() => work.change(`Open ${name}`, (game) => step(game, notebook)));
    setReport(error ? { name, error } : { name, value: found });
    if (!error) setOffered(undefined);
  }

  /** A file that is chosen while another is being read takes its place. */
  async function read(file: File, context: Context = {}): Promise<Named<Replayed> | undefined> {
    latestFile.current = file;
    setReport(undefined);
    setOffered(undefined);
    const outcome = await readEither(file, context).catch((error: unknown) =>
      failed(new InputError(`it cannot be read (${String(error)})`)),
    );
    if (file !== latestFile.current) return undefined;
    setShare(undefined);
    if (outcome.value?.notebook.evidence.length) return { ...outcome.value, name: file.name };
    setReport({ ...outcome, name: file.name });
    return undefined;
  }

  async function bringIn(file: File): Promise<void> {
    const found = await read(file, { variant: statedGame(work.state.notebook).variant });
    if (found && isUnderWay(work.state)) setOffered(found);
    else if (found) accept(found, addNotebook);
  }

  async function takeExample(): Promise<void> {
    const response = await fetch(EXAMPLE_URL);
    const found = await read(new File([await response.blob()], "the example"));
    if (found) accept(found, (game, notebook) => ({ ...startGame(game, notebook), isExample: true }));
  }

  const take = (file: File): void => void bringIn(file);
  const doubt = offered && otherGameWarning(work.state.notebook, offered.notebook);
  const panel = (
    <Panel title="From a file">
      <p class="hint">
        A recording of a game (ttyrec or asciicast, plain or packed), or an exported notebook. Drop it here,
        or choose it.
      </p>
      <div class="row">
        <OpenButton label="Add a recording" onFile={take} />
        <OpenButton label="Import a notebook" onFile={take} />
      </div>
      <Toggle
        label="Recordings use IBMgraphics"
        checked={work.state.isIbm}
        onChange={(isIbm) => work.change("IBMgraphics", { isIbm })}
      />
      {share !== undefined && (
        <label class="hint">
          Replaying… <progress value={share} />
        </label>
      )}
      {report && <Report {...report} />}
      {offered && (
        <div class="stack" ref={bringIntoView}>
          <Warnings warnings={offered.warnings} />
          <Notice kind="tip">
            <p>
              Is {offered.name} from the game in the notebook? {doubt && sentence(`it seems not: ${doubt}`)}
            </p>
            <div class="row">
              <button class="small" onClick={() => accept(offered, addNotebook)}>
                Yes, add it
              </button>
              <button class="small" onClick={() => accept(offered, startGame)}>
                No, start a new game from it
              </button>
            </div>
          </Notice>
        </div>
      )}
    </Panel>
  );
  return {
    take,
    takeExample: () => void takeExample(),
    panel,
  };
}
