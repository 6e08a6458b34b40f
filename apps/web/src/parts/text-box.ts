// CodeMirror, set up for plain rows of text. Its edits are steps in the history of the work that it shows.
import { standardKeymap, insertNewline } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, type Extension, type Transaction } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import type { Place } from "@reckoner/text-io";
import { difference } from "./difference.ts";

/** A phone's keyboard pastes without a paste event. No key or suggested word gives a line break or three words. */
const PASTED = /\S\s*\n\s*\S|\S+ \S+ \S/;
const FROM_OUTSIDE = Annotation.define<true>();
const FAULTY_LINE = Decoration.line({ class: "faulty-line" });
const FAULTY_CELL = Decoration.mark({ class: "faulty-cell" });

/** What the user did. A paste is a "replacement" if nothing is left of the text before. */
export type EditKind = "typing" | "paste" | "replacement";

interface Listener {
  /** Whether what is being put in takes the place of the whole text. */
  readonly replacesAll: (inserted: string, isPaste: boolean) => boolean;
  readonly onEdit: (text: string, kind: EditKind) => void;
}

function readEdit(transaction: Transaction): { inserted: string; removed: number; isPaste: boolean } {
  let inserted = "";
  let removed = 0;
  transaction.changes.iterChanges((from, to, _from, _to, text) => {
    inserted += text.toString();
    removed += to - from;
  });
  const isPaste =
    transaction.isUserEvent("input.paste") ||
    transaction.isUserEvent("input.drop") ||
    (transaction.isUserEvent("input") && PASTED.test(inserted));
  return { inserted, removed, isPaste };
}

export class TextBox {
  readonly #view: EditorView;
  readonly #marks = new Compartment();
  /** The text as it was last given or handed on, which may have other line ends than the document. */
  #text = "";

  constructor(parent: Element, attributes: Record<string, string>, listener: Listener) {
    const widenToAll = EditorState.transactionFilter.of((transaction) => {
      if (!transaction.docChanged || transaction.annotation(FROM_OUTSIDE)) return transaction;
      const { inserted, isPaste } = readEdit(transaction);
      if (!listener.replacesAll(inserted, isPaste)) return transaction;
      return {
        changes: { from: 0, to: transaction.startState.doc.length, insert: inserted },
        selection: { anchor: isPaste ? 0 : inserted.length },
        userEvent: isPaste ? "input.paste" : "input.type",
        scrollIntoView: true,
      };
    });
    const handOn = EditorView.updateListener.of(({ transactions, state, startState }) => {
      const edit = transactions.find((each) => each.docChanged && !each.annotation(FROM_OUTSIDE));
      if (!edit) return;
      const { removed, isPaste } = readEdit(edit);
      const pasteKind = removed === startState.doc.length ? "replacement" : "paste";
      this.#text = state.doc.toString();
      listener.onEdit(this.#text, isPaste ? pasteKind : "typing");
    });
    this.#view = new EditorView({
      parent,
      extensions: [
        lineNumbers(),
        highlightSpecialChars(),
        keymap.of([{ key: "Enter", run: insertNewline, shift: insertNewline }, ...standardKeymap]),
        EditorView.contentAttributes.of({ ...attributes, tabindex: "0" }),
        // A dropped file is opened by the panel, which checks it first.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
        this.#marks.of([]),
        widenToAll,
        handOn,
      ],
    });
  }

  /** Changes only what differs, so that the caret and the view stay near it. */
  show(text: string): void {
    if (text === this.#text) return;
    const changes = difference(this.#view.state.doc.toString(), text.replace(/\r\n?/g, "\n"));
    const isSmall = changes.insert.length < text.length / 2;
    this.#text = text;
    this.#view.dispatch({
      changes,
      selection: { anchor: isSmall ? changes.from + changes.insert.length : 0 },
      annotations: FROM_OUTSIDE.of(true),
    });
    if (!isSmall) this.#view.scrollDOM.scrollTo(0, 0);
  }

  mark(fault: Place | undefined): void {
    const marks: Extension[] = [EditorView.contentAttributes.of({ "aria-invalid": String(Boolean(fault)) })];
    if (fault?.line !== undefined) {
      const { start, at, end } = this.#find(fault);
      const cell = fault.column !== undefined && at < end ? [FAULTY_CELL.range(at, at + 1)] : [];
      // The text may have become shorter since.
      marks.push(
        EditorView.decorations.of(({ state }) =>
          end <= state.doc.length ? Decoration.set([FAULTY_LINE.range(start), ...cell]) : Decoration.none,
        ),
      );
    }
    this.#view.dispatch({ effects: this.#marks.reconfigure(marks) });
  }

  /** Selects nothing, so that the next key adds to the line. */
  goTo(place: Place): void {
    const { at } = this.#find(place);
    this.focus();
    this.#view.dispatch({
      selection: { anchor: at },
      effects: EditorView.scrollIntoView(at, { x: "center", y: "nearest", yMargin: 40 }),
    });
  }

  focus(): void {
    this.#view.focus();
  }

  destroy(): void {
    this.#view.destroy();
  }

  /** A column counts whole characters, where the document counts UTF-16 units. */
  #find({ line = 1, column = 1 }: Place): { start: number; at: number; end: number } {
    const { doc } = this.#view.state;
    const { from, to, text } = doc.line(Math.max(1, Math.min(line, doc.lines)));
    const lead = Array.from(text.slice(0, 2 * column)).slice(0, column - 1);
    return { start: from, at: line > doc.lines ? to : from + lead.join("").length, end: to };
  }
}
