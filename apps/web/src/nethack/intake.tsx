import { InputError, mergeNotebooks, parseNotebook, type Notebook } from "@reckoner/core-nethack";
import { proxy } from "comlink";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import EXAMPLE_URL from "../../../../examples/nethack-game.ttyrec?url";
import { Toggle } from "../parts/fields.tsx";
import { OpenButton, readText } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, failed, placed, type Outcome } from "../parts/outcome.ts";
import { Panel } from "../parts/panel.tsx";
import { Warnings } from "../parts/warnings.tsx";
import { jobs } from "./jobs.ts";
import type { NotebookProps } from "./notebook.tsx";
import type { Replayed } from "./worker.ts";

const EXAMPLE_NAME = "The example";

interface IntakeProps extends Omit<NotebookProps, "active"> {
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
export function useIntake({ notebook, change, startGame }: IntakeProps): Intake {
  const [isIbm, setIbm] = useState(false);
  const [share, setShare] = useState<number>();
  const [last, setLast] = useState<Outcome<Replayed> & { name: string }>();
  const [offered, setOffered] = useState<Notebook>();
  // A long recording ends after the render that began it.
  const latest = useRef({ notebook, files: 0 }).current;
  latest.notebook = notebook;

  async function replay(file: File): Promise<Outcome<Replayed>> {
    const turn = latest.files;
    setShare(0);
    const onProgress = proxy((bytes: number) => {
      if (turn === latest.files) setShare((old) => (old === undefined ? old : bytes / file.size));
    });
    return jobs.replay(file, isIbm ? "cp437" : "utf-8", onProgress);
  }

  function add(other: Notebook, name: string): void {
    const { error } = attempt(() => change((before) => mergeNotebooks(before, other)));
    if (error) setLast({ name, error });
    else setOffered(undefined);
  }

  /** A file that is chosen while another is being read takes its place. */
  async function bringIn(file: File, read: (file: File) => Promise<Outcome<Replayed>>): Promise<void> {
    const turn = ++latest.files;
    setLast(undefined);
    const outcome = await read(file).catch((error: unknown) =>
      failed(new InputError(`it cannot be read (${String(error)})`)),
    );
    if (turn !== latest.files) return;
    const found = outcome.value?.notebook;
    setShare(undefined);
    setLast({ ...outcome, name: file.name });
    setOffered(found?.evidence.length ? found : undefined);
    if (found && latest.notebook.evidence.length === 0) add(found, file.name);
  }

  async function takeExample(): Promise<void> {
    const response = await fetch(EXAMPLE_URL);
    await bringIn(new File([await response.blob()], EXAMPLE_NAME), replay);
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
      <Warnings warnings={last?.value?.warnings} />
      {last?.value &&
        !offered &&
        (last.value.notebook.evidence.length > 0 ? (
          <Notice kind="success">
            {last.name} is in the notebook.
            {last.name === EXAMPLE_NAME && " Choose New game before you add your own."}
          </Notice>
        ) : (
          <Notice kind="tip">{last.name} shows no price or discovery, so nothing was added.</Notice>
        ))}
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
