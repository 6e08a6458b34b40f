import { parseFact, stateFact, type InputWarning } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, sentence } from "../parts/outcome.ts";
import type { NotebookProps } from "./notebook.tsx";

/** A fact waits for Enter, since the start of one can be another: "fire" and "fire resistance". */
export function FactForm({ change }: Pick<NotebookProps, "change">): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useState<InputWarning>();

  function state(event: Event): void {
    event.preventDefault();
    const outcome = attempt(() => change((before) => stateFact(before, parseFact(text))));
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
        <button class="primary">Add</button>
      </form>
      {error && <Notice kind="error">{sentence(error.message)}</Notice>}
    </>
  );
}
