import { noteScreen, type Context, type InputWarning, type Notebook } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import EXAMPLE from "../../../../examples/nethack-bill.txt?raw";
import { Editor } from "../parts/editor.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, sentence } from "../parts/outcome.ts";
import { usePage } from "../parts/pager.tsx";
import { Panel } from "../parts/panel.tsx";
import { useAnswer } from "../parts/use-answer.ts";
import { ContextFields, type ContextProps } from "./context-fields.tsx";
import { Item } from "./item.tsx";
import { jobs } from "./jobs.ts";
import type { NotebookProps } from "./notebook.tsx";
import { Terminal } from "./terminal.tsx";

const ITEMS_ON_A_PAGE = 30;

/** A pasted screen goes into the notebook at once. A typed one waits to be added, as half a price is false evidence. */
export function ScreenView({
  active,
  notebook,
  change,
  context,
  setContext,
}: NotebookProps & ContextProps): JSX.Element | null {
  const [screen, setScreen] = useState(EXAMPLE);
  const [noted, setNoted] = useState<{ screen: string; atHand: Notebook["atHand"] }>();
  const [refusal, setRefusal] = useState<InputWarning>();
  // A retraction, a new game or another tab may have moved the notebook on since.
  const isNoted = noted?.screen === screen && noted.atHand.join() === notebook.atHand.join();

  const { answer } = useAnswer(
    () => (active ? jobs.inspect(screen, context, isNoted ? notebook : undefined) : undefined),
    [active, screen, context, isNoted && notebook],
  );
  const { value: inspection, error } = answer ?? {};
  const { shown, start, pager } = usePage(inspection?.items ?? [], ITEMS_ON_A_PAGE, "items");
  if (!active) return null;

  function note(text: string, given: Context): void {
    const outcome = attempt(() => change((before) => noteScreen(before, text, given)));
    setNoted(outcome.value && { screen: text, atHand: outcome.value.atHand });
    setRefusal(outcome.error);
  }

  function correct(given: Context): void {
    setContext(given);
    if (isNoted) note(screen, given);
  }

  const action = isNoted ? (
    <a class="hint" href="#/nethack/notebook">
      ✓ In the notebook
    </a>
  ) : (
    <button class="small" onClick={() => note(screen, context)}>
      Add to the notebook
    </button>
  );
  return (
    <div class="columns shop">
      <div class="stack">
        <Editor
          title="Screen"
          hint="Paste a whole screen. It replaces this one, and goes into the notebook."
          rows={4}
          text={screen}
          onChange={setScreen}
          onReplace={(text) => note(text, context)}
          error={error}
          warnings={inspection?.warnings}
        >
          {inspection && inspection.rows.some(Boolean) && <Terminal inspection={inspection} />}
          <ContextFields context={context} setContext={correct} />
        </Editor>
      </div>
      <Panel title="Items" actions={shown.length > 0 && action}>
        {refusal && !error && <Notice kind="error">{sentence(refusal.message)}</Notice>}
        {inspection && shown.length > 0 && (
          <p class="hint">
            NetHack {inspection.versions.join(", ")}; Charisma {inspection.charisma ?? "unknown"}
          </p>
        )}
        {shown.map((found, i) => (
          <Item key={start + i} found={found} number={start + i + 1} />
        ))}
        {answer && shown.length === 0 && (
          <p class="muted">
            No price on this screen. Stand on an item in a shop, pick it up or drop it, and copy the screen
            then.
          </p>
        )}
        {pager}
      </Panel>
    </div>
  );
}
