import {
  noteScreen,
  type Context,
  type InputWarning,
  type Inspection,
  type Notebook,
} from "@reckoner/core-nethack";
import { plural } from "@reckoner/text-io";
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
import { withoutNoting, type Noting } from "./correction.ts";
import { Item } from "./item.tsx";
import { jobs } from "./jobs.ts";
import type { NotebookProps } from "./notebook.tsx";
import { Terminal } from "./terminal.tsx";

const ITEMS_ON_A_PAGE = 30;

function summaryOf({ items, versions, charisma }: Inspection): string {
  if (items.length === 0) {
    return "No price on this screen. Stand on an item in a shop, pick it up or drop it, and copy the screen then.";
  }
  return `${plural(items.length, "price")}; NetHack ${versions.join(", ")}; Charisma ${charisma ?? "unknown"}`;
}

/** A pasted screen goes into the notebook at once. A typed one waits to be added, as half a price is false evidence. */
export function ScreenView({
  active,
  notebook,
  change,
  context,
  setContext,
}: NotebookProps & ContextProps): JSX.Element | null {
  const [screen, setScreen] = useState(EXAMPLE);
  const [noted, setNoted] = useState<Noting>();
  const [refusal, setRefusal] = useState<InputWarning>();
  // A retraction, a new game or another tab may have moved the notebook on since.
  const isNoted = noted?.screen === screen && noted.after.atHand.join() === notebook.atHand.join();

  const { answer, fresh } = useAnswer(
    () => (active ? jobs.inspect(screen, context, isNoted ? notebook : undefined) : undefined),
    [active, screen, context, isNoted && notebook],
  );
  const { value: inspection, error } = answer ?? {};
  const { shown, start, pager } = usePage(inspection?.items ?? [], ITEMS_ON_A_PAGE, "items");
  if (!active) return null;

  const addedEvidence = isNoted && noted.after.evidence !== noted.before.evidence;

  function note(text: string, given: Context, mistaken?: Noting): void {
    const corrected = (now: Notebook): Notebook => (mistaken ? withoutNoting(now, mistaken) : now);
    const { value: after, error } = attempt(() => change((now) => noteScreen(corrected(now), text, given)));
    setNoted(after && { screen: text, before: corrected(notebook), after });
    setRefusal(error);
  }

  function correct(given: Context): void {
    setContext(given);
    if (isNoted) note(screen, given, noted);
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
      <Editor
        title="Screen"
        hint="Paste a whole screen. It replaces this one, and goes into the notebook."
        rows={4}
        text={screen}
        pasteReplaces
        onChange={(text, { isWhole }) => {
          setScreen(text);
          if (isWhole) note(text, context);
        }}
        error={error}
        warnings={inspection?.warnings}
      >
        {inspection && inspection.rows.some(Boolean) && <Terminal inspection={inspection} />}
        <ContextFields context={context} setContext={correct} unset="As seen" />
      </Editor>
      <Panel title="Items" actions={(shown.length > 0 || addedEvidence) && action} busy={!fresh}>
        {refusal && !error && <Notice kind="error">{sentence(refusal.message)}</Notice>}
        <p class="hint" role="status">
          {inspection && summaryOf(inspection)}
        </p>
        {shown.map((found, i) => (
          <Item key={start + i} found={found} number={start + i + 1} />
        ))}
        {pager}
      </Panel>
    </div>
  );
}
