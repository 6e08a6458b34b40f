// A field that hands on only a whole value, when Enter is pressed or the field is left.
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { attempt, sentence } from "./outcome.ts";
import { useWhile } from "./use-while.ts";

export { parseWholeNumber } from "./whole-number.ts";

interface ValueFieldProps {
  readonly label: string;
  /** The label is only spoken, as in a table whose heading says it. */
  readonly hideLabel?: boolean;
  readonly value: string;
  /** Refuses the text by throwing an `InputError`. The text and the refusal then stay, until mended or Escape. */
  readonly onCommit: (text: string) => void;
  /** The input's. */
  readonly class?: string;
  readonly placeholder?: string;
  readonly inputMode?: "numeric" | "text";
}

export function ValueField({
  label,
  hideLabel,
  value,
  onCommit,
  ...attributes
}: ValueFieldProps): JSX.Element {
  const [draft, setDraft] = useWhile<{ text: string; refusal?: string }>(value);
  const id = useId();

  function commit(): void {
    if (!draft) return;
    const { error } = attempt(() => draft.text !== value && onCommit(draft.text));
    setDraft(error && { text: draft.text, refusal: error.message });
  }

  return (
    <div class="field">
      {!hideLabel && <label for={id}>{label}</label>}
      <input
        id={id}
        {...attributes}
        aria-label={hideLabel ? label : undefined}
        aria-invalid={draft?.refusal !== undefined}
        autocapitalize="off"
        autocomplete="off"
        spellcheck={false}
        enterkeyhint="done"
        value={draft?.text ?? value}
        onInput={({ currentTarget }) => setDraft({ text: currentTarget.value })}
        // A look at another window, in the middle of a value, is not leaving the field.
        onBlur={({ currentTarget }) => currentTarget !== document.activeElement && commit()}
        onKeyDown={({ key, isComposing }) => {
          if (key === "Enter" && !isComposing) commit();
          if (key === "Escape") setDraft(undefined);
        }}
      />
      {draft?.refusal !== undefined && (
        <span class="refusal" role="alert">
          {sentence(draft.refusal)}
        </span>
      )}
    </div>
  );
}
