import type { InputWarning } from "@reckoner/text-io";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { OpenButton, dropTarget, readText } from "./files.tsx";
import { Notice } from "./notice.tsx";
import { placed } from "./outcome.ts";
import { Panel } from "./panel.tsx";
import { Warnings } from "./warnings.tsx";

/** A text box freezes the page on megabytes, so past this many characters or lines it shows an excerpt. */
const EDITABLE_LENGTH = 200_000;
const EDITABLE_LINES = 10_000;
const EXCERPT_LINES = 30;
const EXCERPT_COLUMNS = 5000;
const LINES_ABOVE_FAULT = 3;

interface EditorProps {
  readonly title: string;
  readonly hint: string;
  readonly rows: number;
  readonly text: string;
  readonly onChange: (text: string) => void;
  /** A paste of several lines replaces the whole text, wherever the caret is. */
  readonly pasteReplaces: boolean;
  /** Hears of each replacement of the whole text, by a paste or a file. */
  readonly onReplace?: (text: string) => void;
  readonly error?: InputWarning | undefined;
  readonly warnings?: readonly InputWarning[] | undefined;
  readonly children?: ComponentChildren;
}

/** A panel for typed, pasted, opened or dropped text, with numbered lines and the faulty one marked. */
export function Editor(props: EditorProps): JSX.Element {
  const { title, hint, rows, text, onChange, pasteReplaces, onReplace, error, warnings, children } = props;
  const box = useRef<HTMLTextAreaElement>(null);
  const gutter = useRef<HTMLDivElement>(null);
  const [fileError, setFileError] = useState<string>();
  const [editLarge, setEditLarge] = useState(false);
  const [replacements, setReplacements] = useState(0);
  const hintId = useId();

  const lines = useMemo(() => text.split(/\r\n|\r|\n/), [text]);
  const isExcerpt = (text.length > EDITABLE_LENGTH || lines.length > EDITABLE_LINES) && !editLarge;
  const faultyLine = Math.min(error?.line ?? 0, lines.length);
  const first = isExcerpt ? Math.max(0, faultyLine - LINES_ABOVE_FAULT - 1) : 0;
  const shown = isExcerpt
    ? lines.slice(first, first + EXCERPT_LINES).map((line) => line.slice(0, EXCERPT_COLUMNS))
    : lines;
  const numbers = useMemo(() => shown.map((_, i) => first + i + 1).join("\n"), [first, shown.length]);

  const followScroll = (): void => gutter.current?.scrollTo(0, box.current?.scrollTop ?? 0);
  useLayoutEffect(() => {
    if (replacements === 0) return;
    box.current?.setSelectionRange(0, 0);
    box.current?.scrollTo(0, 0);
  }, [replacements]);
  useLayoutEffect(followScroll);

  function replace(replacement: string): void {
    setFileError(undefined);
    setEditLarge(false);
    setReplacements((count) => count + 1);
    onChange(replacement);
    onReplace?.(replacement);
  }

  async function open(file: File): Promise<void> {
    const { value, error } = await readText(file);
    if (error) setFileError(`${file.name}: ${error.message}.`);
    else replace(value);
  }

  /** Takes over a paste that replaces the text, or that is too long to pass through the text box. */
  function insert(event: Event, inserted: string): void {
    if (!box.current || inserted === "") return;
    const { selectionStart, selectionEnd, value } = box.current;
    const before = value.slice(0, selectionStart);
    const after = value.slice(selectionEnd);
    const isWhole = inserted.trim().includes("\n") || (inserted.length > 1 && before + after === "");
    if (isExcerpt || (pasteReplaces && isWhole)) replace(inserted);
    else if (inserted.length > EDITABLE_LENGTH) replace(before + inserted + after);
    else return;
    event.preventDefault();
  }

  function goTo({ line = 1, column = 1 }: InputWarning): void {
    const area = box.current;
    if (!area) return;
    const before = shown.slice(0, line - 1 - first);
    const lead = Array.from(shown[before.length] ?? "").slice(0, column - 1);
    const at = [...before, lead.join("")].join("\n").length;
    area.focus();
    area.setSelectionRange(at, at + 1);
    area.scrollTop = (before.length * area.scrollHeight) / shown.length - area.clientHeight / 2;
  }

  const actions = (
    <>
      <OpenButton label="Open file" onFile={(file) => void open(file)} />
      <button
        class="small"
        onClick={() => {
          replace("");
          box.current?.focus();
        }}
      >
        Clear
      </button>
    </>
  );
  return (
    <Panel title={title} actions={actions}>
      <p id={hintId} class="hint">
        {hint}
      </p>
      <div class="editor" {...dropTarget((file) => void open(file))}>
        <div class="gutter" ref={gutter} aria-hidden="true">
          <pre>{numbers}</pre>
          {error?.line !== undefined && <div class="faulty" style={{ "--line": faultyLine - 1 - first }} />}
        </div>
        <textarea
          ref={box}
          aria-label={title}
          aria-describedby={hintId}
          aria-invalid={error !== undefined}
          rows={rows}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          readOnly={isExcerpt}
          value={shown.join("\n")}
          onInput={({ currentTarget }) => {
            setFileError(undefined);
            onChange(currentTarget.value);
          }}
          onPaste={(event) => insert(event, event.clipboardData?.getData("text/plain") ?? "")}
          // A phone's keyboard pastes without a paste event.
          onBeforeInput={(event) => event.cancelable && insert(event, event.data ?? "")}
          onScroll={followScroll}
        />
      </div>
      {isExcerpt && (
        <p class="hint">
          An excerpt of {lines.length.toLocaleString("en")} lines. Paste to replace them all, or{" "}
          <button class="link" onClick={() => setEditLarge(true)}>
            edit the whole text
          </button>
          , which is slow.
        </p>
      )}
      {fileError && <Notice kind="error">{fileError}</Notice>}
      {error && (
        <Notice kind="error">
          {placed(error)}{" "}
          {error.line !== undefined && (
            <button class="link" onClick={() => goTo(error)}>
              Go to line
            </button>
          )}
        </Notice>
      )}
      <Warnings warnings={warnings} />
      {children}
    </Panel>
  );
}
