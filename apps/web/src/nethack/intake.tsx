import {
  InputError,
  mergeNotebooks,
  parseNotebook,
  type GameVersion,
  type Notebook,
} from "@reckoner/core-nethack";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import EXAMPLE_URL from "../../../../examples/nethack-game.ttyrec?url";
import { Toggle } from "../parts/fields.tsx";
import { OpenButton, readText } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, failed, placed, type Outcome } from "../parts/outcome.ts";
import { Panel } from "../parts/panel.tsx";
import { jobs } from "./jobs.ts";
import type { NotebookProps } from "./notebook.tsx";
import type { Replayed } from "./worker.ts";

interface IntakeProps extends Omit<NotebookProps, "active"> {
  readonly version: GameVersion | undefined;
  readonly startGame: (from: Notebook) => void;
}

interface Intake {
  /** Takes a notebook file, if it is named as one, or else a recording. */
  readonly take: (file: File) => void;
  readonly takeExample: () => void;
  readonly panel: JSX.Element;
}

async function readNotebook(file: File): Promise<Outcome<Replayed>> {
  const text = await readText(file);
  return text.error ? text : attempt(() => ({ notebook: parseNotebook(text.value), warnings: [] }));
}

/** Brings in recordings and notebook files. Only the player knows whether one is of the game in hand, so it asks. */
export function useIntake({ notebook, change, version, startGame }: IntakeProps): Intake {
  const [isIbm, setIbm] = useState(false);
  const [share, setShare] = useState<number>();
  const [last, setLast] = useState<Outcome<Replayed> & { name: string }>();
  const [offered, setOffered] = useState<Notebook>();

  async function replay(file: File): Promise<Outcome<Replayed>> {
    setShare(0);
    const onProgress = proxy((bytes: number) =>
      setShare((old) => (old === undefined ? old : bytes / file.size)),
    );
    return jobs
      .replay(file, isIbm ? "cp437" : "utf-8", { version }, onProgress)
      .finally(() => setShare(undefined));
  }

  function add(other: Notebook, name: string): void {
    const { error } = attempt(() => change((before) => mergeNotebooks(before, other)));
    if (error) setLast({ name, error });
    else setOffered(undefined);
  }

  async function bringIn(file: File, read: (file: File) => Promise<Outcome<Replayed>>): Promise<void> {
    const outcome = await read(file).catch((error: unknown) =>
      failed(new InputError(`it cannot be read (${String(error)})`)),
    );
    setLast({ ...outcome, name: file.name });
    setOffered(outcome.value?.notebook);
    if (outcome.value && notebook.evidence.length === 0) add(outcome.value.notebook, file.name);
  }

  async function takeExample(): Promise<void> {
    const response = await fetch(EXAMPLE_URL);
    await bringIn(new File([await response.blob()], "The example"), replay);
  }

  const panel = (
    <Panel title="From a file">
      <p class="hint">
        Drop a ttyrec here, plain or packed with gzip, bzip2 or xz; or a notebook from the reckoner command.
      </p>
      <div class="row">
        <OpenButton label="Add a recording" onFile={(file) => void bringIn(file, replay)} />
        <OpenButton label="Import a notebook" onFile={(file) => void bringIn(file, readNotebook)} />
      </div>
      <Toggle label="Recordings use IBMgraphics" checked={isIbm} onChange={setIbm} />
      {share !== undefined && (
        <label class="hint">
          Replaying… <progress value={share} />
        </label>
      )}
      {last?.error && (
        <Notice kind="error">
          {last.name}: {placed(last.error)}
        </Notice>
      )}
      {last?.value?.warnings.map((warning, i) => (
        <Notice key={i} kind="warning">
          {last.name}: {placed(warning)}
        </Notice>
      ))}
      {last?.value && !offered && <Notice kind="success">{last.name} is in the notebook.</Notice>}
      {last && offered && (
        <Notice kind="tip">
          <p>Is {last.name} from the game in the notebook?</p>
          <div class="row">
            <button class="small" onClick={() => add(offered, last.name)}>
              Yes, add it
            </button>
            <button
              class="small"
              onClick={() => {
                startGame(offered);
                setOffered(undefined);
              }}
            >
              No, start a new game from it
            </button>
          </div>
        </Notice>
      )}
    </Panel>
  );
  return {
    take: (file) => void bringIn(file, /\.json$/i.test(file.name) ? readNotebook : replay),
    takeExample: () => void takeExample(),
    panel,
  };
}
