// The field and the pad for dice that were rolled at the table.
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { TextField } from "../../parts/fields.tsx";
import { Notice } from "../../parts/notice.tsx";
import { attempt, sentence } from "../../parts/outcome.ts";
import { DicePad } from "../dice.tsx";
import { enteredFaces, freeDice, typeDice, withEntry, type Hand } from "./hand.ts";

interface OwnDiceProps {
  readonly hand: Hand;
  readonly isWaiting: boolean;
  readonly onChange: (hand: Hand) => void;
}

export function OwnDice({ hand, isWaiting, onChange }: OwnDiceProps): JSX.Element {
  const { typed } = hand;
  const free = freeDice(hand);
  const canEnter = free > 0 && !isWaiting;
  const { error } = attempt(() => enteredFaces(hand));
  const entered = withEntry(hand);
  const enter = (text: string): void => onChange(typeDice(hand, text));

  function finish(event: Event): void {
    event.preventDefault();
    if (entered !== hand) onChange(entered);
  }

  return (
    <>
      <div class="own-dice">
        <form onSubmit={finish}>
          <TextField
            label={free === 0 ? "Choose a box" : `The ${plural(free, "die", "dice")} you rolled`}
            inputMode="numeric"
            readOnly={!canEnter}
            invalid={error !== undefined}
            value={typed}
            onChange={enter}
          />
          {entered !== hand && freeDice(entered) > 0 && <button>Next roll</button>}
        </form>
        <DicePad
          onFace={canEnter ? (face) => enter(`${typed}${face}`) : undefined}
          onDelete={typed === "" ? undefined : () => enter(typed.trimEnd().slice(0, -1))}
        />
      </div>
      {error && <Notice kind="error">{sentence(error.message)}</Notice>}
    </>
  );
}
