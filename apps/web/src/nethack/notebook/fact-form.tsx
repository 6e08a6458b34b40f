// The field in which the player states a fact, or the result of a test.
import { stateSentence, type InputWarning } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";
import { useWhile } from "../../parts/use-while.ts";
import type { GameProps } from "../stored.ts";

/** A fact waits for Enter, since the start of one can be another: "fire" and "fire resistance". */
export function FactForm({ work }: GameProps): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useWhile<InputWarning>(text);

  function state(event: Event): void {
    event.preventDefault();
    const outcome = attempt(() =>
      work.change(`State “${text.trim()}”`, ({ notebook }) => ({
        notebook: stateSentence(notebook, text),
      })),
    );
    setError(outcome.error);
    if (!outcome.error) setText("");
  }

  return (
    <>
      <form class="fields fact" onSubmit={state}>
        <TextField
          label="State a fact"
          placeholder="the oak wand is not digging"
          value={text}
          invalid={error !== undefined}
          onChange={setText}
        />
        <button class="primary" aria-disabled={text.trim() === ""}>
          Add
        </button>
      </form>
      {error && <Notice kind="error">{sentence(error.message)}</Notice>}
    </>
  );
}
