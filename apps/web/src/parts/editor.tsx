// A panel for typed, pasted, opened or dropped text, with numbered lines and the faulty one marked.
import type { InputWarning } from "@reckoner/text-io";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { OpenButton, dropTarget, readText } from "./files.tsx";
import { Notice } from "./notice.tsx";
import { placed } from "./outcome.ts";
import { Panel } from "./panel.tsx";
import { TextBox, type EditKind } from "./text-box.ts";
import { useWhile } from "./use-while.ts";
import { Warnings } from "./warnings.tsx";
import type { Step } from "./work/history.ts";
import "./editor.css";

/** Typing after a pause this long is a new step to undo. */
const PAUSE_MS = 1500;
const SEVERAL_WORDS = /\S\s+\S/;

/** A step for `Work.change`. It `isWhole` if a paste, a file or Clear has replaced all of the text. */
export interface Edit extends Step {
  readonly isWhole: boolean;
}

interface EditorProps {
  readonly title: string;
  readonly hint: string;
  readonly rows: number;
  readonly text: string;
  readonly onChange: (text: string, edit: Edit) => void;
  /** The text is labelled as an example, and a paste replaces it. */
  readonly isExample?: boolean;
  /** Typing replaces the example too, where a changed example would be false data. */
  readonly typingReplacesExample?: boolean;
  /** A paste of more than a word replaces the user's own text too, wherever the caret is, even outside any field. */
  readonly pasteReplaces?: boolean;
  /** Takes a file that cannot be opened as text, which is otherwise refused. */
  readonly onOtherFile?: (file: File) => void;
  readonly error?: InputWarning | undefined;
  readonly warnings?: readonly InputWarning[] | undefined;
  readonly children?: ComponentChildren;
}

export function Editor(props: EditorProps): JSX.Element {
  const { title, hint, rows, text, isExample, error, warnings, children } = props;
  const frame = useRef<HTMLDivElement>(null);
  const box = useRef<TextBox>();
  const latest = useRef(props);
  latest.current = props;
  const [fileError, setFileError] = useWhile<string>(text);
  const hintId = useId();

  useLayoutEffect(() => {
    if (!frame.current) return;
    const typing = { since: 0, last: 0 };
    function editOf(kind: EditKind): Edit {
      if (kind !== "typing") return { label: `Paste into ${title}`, isWhole: kind === "replacement" };
      if (Date.now() - typing.last > PAUSE_MS) typing.since = Date.now();
      typing.last = Date.now();
      return { label: `Typing in ${title}`, group: `${title} ${typing.since}`, isWhole: false };
    }
    const attributes = { "aria-label": title, "aria-describedby": hintId };
    box.current = new TextBox(frame.current, attributes, {
      replacesAll(inserted, isPaste) {
        const { isExample = false, typingReplacesExample = false, pasteReplaces = false } = latest.current;
        if (isExample) return isPaste || typingReplacesExample;
        return isPaste && pasteReplaces && SEVERAL_WORDS.test(inserted);
      },
      onEdit(edited, kind) {
        // The next key may come before the next render.
        latest.current = { ...latest.current, isExample: false };
        latest.current.onChange(edited, editOf(kind));
      },
    });
    return () => box.current?.destroy();
  }, []);
  useLayoutEffect(() => box.current?.show(text));
  useLayoutEffect(() => box.current?.mark(error), [error]);

  useLayoutEffect(() => {
    function takeStrayPaste({ target, clipboardData, defaultPrevented }: ClipboardEvent): void {
      const pasted = clipboardData?.getData("text/plain") ?? "";
      const isTaken = defaultPrevented || target instanceof HTMLInputElement;
      const isInSight = !frame.current?.closest("[hidden]");
      if (!isTaken && isInSight && latest.current.pasteReplaces && SEVERAL_WORDS.test(pasted)) {
        latest.current.onChange(pasted, { label: `Paste into ${title}`, isWhole: true });
      }
    }
    addEventListener("paste", takeStrayPaste);
    return () => removeEventListener("paste", takeStrayPaste);
  }, []);

  async function open(file: File): Promise<void> {
    const { value, error } = await readText(file);
    const { onChange, onOtherFile } = latest.current;
    setFileError(undefined);
    if (!error) onChange(value, { label: `Open ${file.name}`, isWhole: true });
    else if (onOtherFile) onOtherFile(file);
    else setFileError(`${file.name}: ${error.message}.`);
  }

  function clear(): void {
    props.onChange("", { label: `Clear ${title}`, isWhole: true });
    box.current?.focus();
  }

  const actions = (
    <>
      <OpenButton label="Open file" onFile={(file) => void open(file)} />
      <button class="small" aria-disabled={text === ""} onClick={clear}>
        Clear
      </button>
    </>
  );
  return (
    <Panel title={title} actions={actions} isExample={isExample}>
      <p id={hintId} class="hint">
        {hint}
      </p>
      <div class="editor" ref={frame} style={{ "--rows": rows }} {...dropTarget((file) => void open(file))} />
      {fileError && <Notice kind="error">{fileError}</Notice>}
      {error && (
        <Notice kind="error">
          {placed(error)}{" "}
          {error.line !== undefined && (
            <button class="link" onClick={() => box.current?.goTo(error)}>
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
