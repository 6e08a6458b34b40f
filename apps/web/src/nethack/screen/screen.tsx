// The Screen view. A pasted screen goes into the notebook at once. A typed one waits to be added, since half a price
// is false evidence.
import { describeGame, type Context, type InputWarning, type Inspection } from "@reckoner/core-nethack";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import EXAMPLE from "../../../../../examples/nethack-bill.txt?raw";
import { Editor, type Edit } from "../../parts/editor.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";
import { usePage } from "../../parts/pager.tsx";
import { Panel } from "../../parts/panel.tsx";
import { useAnswer } from "../../parts/use-answer.ts";
import { useWhile } from "../../parts/use-while.ts";
import { ContextFields } from "../context-fields.tsx";
import { Conflicts } from "../evidence.tsx";
import { Item } from "../item.tsx";
import { jobs } from "../jobs.ts";
import { Entry } from "../notebook/appearances.tsx";
import { Findings } from "../notebook/findings.tsx";
import {
  addResult,
  addScreen,
  confirmItem,
  contextOf,
  doubtAbout,
  evidenceFrom,
  pasteScreen,
  retractEvidence,
  setContext,
  startFromScreen,
} from "../steps.ts";
import type { Game, GameProps } from "../stored.ts";
import { Standing } from "./standing.tsx";
import { Terminal } from "./terminal.tsx";

const ITEMS_ON_A_PAGE = 30;

function summaryOf(inspection: Inspection, hasEvidence: boolean): string {
  const { items, charisma } = inspection;
  if (items.length > 0) {
    return `${plural(items.length, "price")}; ${describeGame(inspection)}; Charisma ${charisma ?? "unknown"}`;
  }
  return hasEvidence
    ? "What this screen shows is weighed with the rest in the notebook."
    : "No price yet. In a shop, stand on an item, pick it up or drop it. Then copy the screen, and paste it here.";
}

/** The settings that are one screen's, and not the whole game's. */
const OF_A_SCREEN = [
  "charisma",
  "dupe",
  "angry",
  "role",
  "intelligence",
  "shopkeeperRace",
  "blackMarket",
] as const;

const agree = (a: Context, b: Context): boolean => OF_A_SCREEN.every((field) => a[field] === b[field]);

interface ScreenViewProps extends GameProps {
  readonly onRecording: (file: File) => void;
}

export function ScreenView({ work, onRecording }: ScreenViewProps): JSX.Element {
  const { screen, noting, notebook } = work.state;
  const text = screen ?? EXAMPLE;
  const settings = contextOf(work.state);
  const [refusal, setRefusal] = useWhile<InputWarning>(work.state);
  const evidence = useMemo(
    () => (noting ? attempt(() => evidenceFrom(text, noting)).value : undefined),
    [text, noting],
  );
  const doubt = useMemo(() => attempt(() => doubtAbout(work.state)).value, [work.state]);

  // A screen in the notebook is shown as it was added, whatever has been set for the next.
  const { version, variant, race } = settings;
  const context = noting ? { ...noting.context, version, variant, race } : settings;
  const isAtHand = evidence?.some(({ id }) => notebook.evidence.some((piece) => piece.id === id)) ?? false;
  const { answer, fresh } = useAnswer(
    () => jobs.inspect(text, context, isAtHand ? notebook : undefined),
    [text, JSON.stringify(context), isAtHand && notebook],
  );
  const { value: inspection, error } = answer ?? {};
  const { shown, start, pager } = usePage(inspection?.items ?? [], ITEMS_ON_A_PAGE, "items", text);

  /** Whether the notebook took it. */
  function attemptStep(step: Edit | string, change: (game: Game) => Partial<Game>): boolean {
    const { error } = attempt(() => work.change(step, change));
    setRefusal(error);
    return !error;
  }

  const retract = (id: string): void => work.change("Retract", (game) => retractEvidence(game, id));

  function enter(entered: string, edit: Edit): void {
    const isAdded =
      edit.isWhole && entered.trim() !== "" && attemptStep(edit, (game) => pasteScreen(game, entered));
    if (!isAdded) work.change(edit, { screen: entered, noting: null });
  }

  const standing = screen !== null && screen.trim() !== "" && !error && !doubt && (
    <Standing
      notebook={notebook}
      evidence={evidence}
      onAdd={() => attemptStep("Add the screen", addScreen)}
    />
  );
  return (
    <div class="columns answer-first shop">
      <Editor
        title="Screen"
        hint="Paste the game’s screen here."
        rows={3}
        text={text}
        isExample={screen === null}
        typingReplacesExample
        pasteReplaces
        onChange={enter}
        onOtherFile={onRecording}
        error={error}
        warnings={inspection?.warnings}
      />
      <Panel title="Items" actions={standing} busy={!fresh} isExample={screen === null}>
        {refusal && !error && <Notice kind="error">{sentence(refusal.message)}</Notice>}
        {doubt && (
          <Notice kind="warning">
            <p>
              <b>Is this a new game?</b> {sentence(doubt)}
            </p>
            <div class="row">
              <button class="small" onClick={() => attemptStep("New game", startFromScreen)}>
                Yes, start a new notebook
              </button>
              <button class="small" onClick={() => attemptStep("Add the screen", addScreen)}>
                No, add it to this one
              </button>
            </div>
          </Notice>
        )}
        <Conflicts conflicts={inspection?.conflicts ?? []} onRetract={retract} />
        <p class="hint" role="status">
          {inspection && summaryOf(inspection, isAtHand)}
        </p>
        {shown.map((found, i) => (
          <Item key={`${start + i} ${found.item}`} found={found} number={start + i + 1} advice={found} />
        ))}
        {pager}
        {isAtHand && (
          <Findings
            findings={inspection?.findings ?? []}
            onConfirm={(id, item) =>
              attemptStep(`Confirm the ${item}`, (game) => confirmItem(game, id, item))
            }
            onRetract={retract}
          />
        )}
        {inspection?.appearances.map((entry, i) => (
          <Entry
            key={`${i} ${entry.item}`}
            entry={entry}
            game={inspection}
            onRetract={retract}
            onResult={(result) => attemptStep("Add a result", (game) => addResult(game, result))}
          />
        ))}
      </Panel>
      <Panel title="In the shop">
        <ContextFields
          context={settings}
          setContext={(next, label) => attemptStep(label, (game) => setContext(game, next))}
          unset="As seen"
          noVariant="As seen"
          shownVariant={inspection?.variant}
        />
        {noting && isAtHand && !agree(noting.context, settings) && (
          <Notice kind="tip">
            These settings are for the next screen. This one stays as it was added.{" "}
            <button class="link" onClick={() => attemptStep("Correct the screen", addScreen)}>
              Correct this screen
            </button>
          </Notice>
        )}
        {inspection?.rows.some(Boolean) && <Terminal inspection={inspection} />}
      </Panel>
    </div>
  );
}
