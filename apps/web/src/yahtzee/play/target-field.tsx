// The field for a final score to play for. Empty, there is none.
import { InputError } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { ValueField } from "../../parts/value-field.tsx";
import { parseWholeNumber } from "../../parts/whole-number.ts";
import { HIGHEST_TARGET, type PlayProps } from "./stored.ts";

function parseTarget(text: string): number | null {
  if (text.trim() === "") return null;
  const target = Number(parseWholeNumber(text));
  if (target > HIGHEST_TARGET) throw new InputError(`a target is at most ${HIGHEST_TARGET}`);
  return target;
}

export function TargetField({ work }: PlayProps): JSX.Element {
  const { target } = work.state;
  return (
    <ValueField
      label="Target score"
      hideLabel
      class="target"
      placeholder="Target score"
      inputMode="numeric"
      value={target === null ? "" : String(target)}
      onCommit={(text) => work.change("Change the target", { target: parseTarget(text) })}
    />
  );
}
