import { emptyNotebook, mergeNotebooks, retract, type Notebook } from "@reckoner/core-nethack";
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
  readonly onNewGame: () => void;
  readonly save: () => void;
}

type Undo = { readonly replaced: Notebook } | { readonly retracted: Notebook["evidence"] };

export function NotebookView({
  active,
  notebook,
  change,
  onNewGame,
  save,
}: NotebookViewProps): JSX.Element | null {
  const [undo, setUndo] = useState<Undo>();
  const { answer: conclusions, fresh } = useAnswer(
    () => (active ? jobs.conclude(notebook) : undefined),
    [active, notebook],
  );

  /** Undoing this starts the old game again, which can be undone in its turn. A second click keeps the offer. */
  function startGame(from: Notebook): void {
    change(() => from);
    onNewGame();
    if (notebook.evidence.length > 0) setUndo({ replaced: notebook });
  }

  function takeBack(id: string): void {
    const isIt = (piece: { id: string }): boolean => piece.id === id;
    // Another tab may have been first.
    change((before) => (before.evidence.some(isIt) ? retract(before, id) : before));
    setUndo({ retracted: notebook.evidence.filter(isIt) });
  }

  function revert(last: Undo): void {
    setUndo(undefined);
    if ("replaced" in last) startGame(last.replaced);
    else change((now) => mergeNotebooks(now, { ...now, evidence: last.retracted }));
  }

  const intake = useIntake({ notebook, change, startGame });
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
      <Panel title="Notebook" actions={actions} busy={!fresh}>
        {undo && (
          <Notice kind="tip">
            {"replaced" in undo ? "Another game has replaced the last." : "The evidence is retracted."}{" "}
            <button class="link" onClick={() => revert(undo)}>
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
