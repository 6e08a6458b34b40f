// Lets the player pick a test of one item, and what it showed.
import { testChoices, type Appearance, type GameInPlay, type TestResult } from "@reckoner/core-nethack";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../parts/fields.tsx";

interface PickerProps {
  readonly entry: Appearance;
  readonly game: GameInPlay;
  readonly onResult: (result: TestResult) => void;
}

/** A choice waits for the button, since arrow keys pass through every option on the way. */
export function ResultPicker({ entry, game, onResult }: PickerProps): JSX.Element | null {
  const [isOpen, setOpen] = useState(false);
  const [done, setDone] = useState<string>();
  const [seen, setSeen] = useState<string>();
  const tests = entry.candidates.length > 1 ? testChoices(entry, game) : [];
  const test = tests.find((each) => each.done === done) ?? tests[0];
  if (!test) return null;
  const picked = test.results.find((each) => each.seen === seen);

  function add(event: Event): void {
    event.preventDefault();
    if (!picked) return;
    onResult(picked.result);
    setSeen(undefined);
  }

  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="hint">Add a test's result</summary>
      {isOpen && (
        <form class="result-picker" onSubmit={add}>
          <Choice
            label="Test"
            value={test.done}
            options={tests.map((each) => [each.done, each.done] as const)}
            onChange={(next) => {
              setDone(next);
              setSeen(undefined);
            }}
          />
          <Choice
            label="What happened"
            value={picked?.seen}
            options={[[undefined, "choose…"], ...test.results.map((each) => [each.seen, each.seen] as const)]}
            onChange={setSeen}
          />
          <button class="small" aria-disabled={!picked}>
            Add the result
          </button>
        </form>
      )}
    </details>
  );
}
