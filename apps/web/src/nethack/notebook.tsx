import {
  emptyNotebook,
  mergeNotebooks,
  retract,
  type GameVersion,
  type Notebook,
} from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dropTarget } from "../parts/files.tsx";
import { Notice } from "../parts/notice.tsx";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { Appearances } from "./appearances.tsx";
import { Conflicts, EvidencePanel } from "./evidence.tsx";
import { FactForm } from "./fact-form.tsx";
import { useIntake } from "./intake.tsx";
import { jobs } from "./jobs.ts";

export interface NotebookProps {
  readonly active: boolean;
  readonly notebook: Notebook;
  /** Changes the stored notebook, and returns the result. Throws what `how` throws. */
  readonly change: (how: (before: Notebook) => Notebook) => Notebook;
}

interface NotebookViewProps extends NotebookProps {
  readonly version: GameVersion | undefined;
  readonly save: () => void;
}

export function NotebookView({
  active,
  notebook,
  change,
  version,
  save,
}: NotebookViewProps): JSX.Element | null {
  const [undo, setUndo] = useState<{ done: string; how: (now: Notebook) => Notebook }>();
  const { answer: conclusions } = useAnswer(
    () => (active ? jobs.conclude(notebook) : undefined),
    [active, notebook],
  );

  function startGame(from: Notebook): void {
    change(() => from);
    setUndo(
      notebook.evidence.length > 0
        ? { done: "A new game has replaced the last.", how: () => notebook }
        : undefined,
    );
  }

  function takeBack(id: string): void {
    const isIt = (piece: { id: string }): boolean => piece.id === id;
    // Another tab may have been first.
    change((before) => (before.evidence.some(isIt) ? retract(before, id) : before));
    const evidence = notebook.evidence.filter(isIt);
    setUndo({ done: "The evidence is retracted.", how: (now) => mergeNotebooks(now, { ...now, evidence }) });
  }

  const intake = useIntake({ notebook, change, version, startGame });
  if (!active) return null;

  const actions = (
    <>
      <button class="small" onClick={save}>
        Export
      </button>
      <button class="small" onClick={() => startGame(emptyNotebook())}>
        New game
      </button>
    </>
  );
  return (
    <div class="columns notebook" {...dropTarget(intake.take)}>
      <Panel title="Notebook" actions={actions}>
        {undo && (
          <Notice kind="tip">
            {undo.done}{" "}
            <button
              class="link"
              onClick={() => {
                change(undo.how);
                setUndo(undefined);
              }}
            >
              Undo
            </button>
          </Notice>
        )}
        <FactForm change={change} />
        {conclusions && <Conflicts conflicts={conclusions.conflicts} onRetract={takeBack} />}
        {conclusions && <Appearances conclusions={conclusions} onRetract={takeBack} />}
        {conclusions?.appearances.length === 0 && (
          <p class="muted">
            Nothing here yet. Each <a href="#/nethack/screen">screen that you paste</a> adds its prices, and
            they are weighed together.{" "}
            <button class="link" onClick={intake.takeExample}>
              Try a recorded game
            </button>
          </p>
        )}
      </Panel>
      <div class="stack">
        {intake.panel}
        {conclusions && <EvidencePanel evidence={conclusions.evidence} onRetract={takeBack} />}
      </div>
    </div>
  );
}
