// The Notebook view: all that is known of the game so far.
import { parseNotebook } from "@reckoner/core-nethack";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { dropTarget } from "../../parts/files.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt } from "../../parts/outcome.ts";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { EarlierGames } from "../../parts/work/earlier.tsx";
import { Conflicts, EvidencePanel } from "../evidence.tsx";
import { jobs } from "../jobs.ts";
import { addResult, confirmItem, retractEvidence, startGame } from "../steps.ts";
import type { GameProps } from "../stored.ts";
import { Appearances } from "./appearances.tsx";
import { FactForm } from "./fact-form.tsx";
import { Findings } from "./findings.tsx";
import type { Intake } from "./intake.tsx";
import { VariantNotices, VariantPanel } from "./variant-notes.tsx";

function describeGame(record: string): string | undefined {
  const notebook = attempt(() => parseNotebook(record)).value;
  if (!notebook) return undefined;
  const level = notebook.dungeonLevel === undefined ? "" : `, last on level ${notebook.dungeonLevel}`;
  return `${notebook.hero ? `${notebook.hero.name}: ` : ""}${plural(notebook.evidence.length, "piece")} of evidence${level}`;
}

interface NotebookViewProps extends GameProps {
  readonly intake: Intake;
  readonly onSave: () => void;
}

export function NotebookView({ work, intake, onSave }: NotebookViewProps): JSX.Element {
  const { notebook, isExample, earlier } = work.state;
  const { answer: conclusions, fresh } = useAnswer(() => jobs.conclude(notebook), [notebook]);
  const retract = (id: string): void => work.change("Retract", (game) => retractEvidence(game, id));

  const actions = (
    <>
      <button class="small" onClick={onSave}>
        Export
      </button>
      <button class="small" onClick={() => work.change("New game", (game) => startGame(game))}>
        New game
      </button>
    </>
  );
  return (
    <div class="columns notebook" {...dropTarget(intake.take)}>
      <Panel title="Notebook" actions={actions} busy={!fresh} isExample={isExample}>
        {isExample && (
          <Notice kind="tip">
            This is a recorded game to try things on. Your first screen or file replaces it.
          </Notice>
        )}
        <EarlierGames
          earlier={earlier}
          describe={describeGame}
          onBringBack={(record) =>
            work.change("Bring back a game", (game) => startGame(game, parseNotebook(record)))
          }
        />
        <FactForm work={work} />
        {conclusions && <VariantNotices {...conclusions} />}
        {conclusions && <Conflicts conflicts={conclusions.conflicts} onRetract={retract} />}
        {conclusions && (
          <>
            <Findings
              findings={conclusions.findings}
              onConfirm={(id, item) =>
                work.change(`Confirm the ${item}`, (game) => confirmItem(game, id, item))
              }
              onRetract={retract}
            />
            <Appearances
              conclusions={conclusions}
              onRetract={retract}
              onResult={(result) => work.change("Add a result", (game) => addResult(game, result))}
            />
          </>
        )}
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
        {conclusions && <VariantPanel work={work} conclusions={conclusions} />}
        {conclusions && <EvidencePanel evidence={conclusions.evidence} onRetract={retract} />}
      </div>
    </div>
  );
}
