import { parseRoll, type Dice } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { TextField } from "../parts/fields.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, sentence } from "../parts/outcome.ts";
import { DicePad } from "./dice.tsx";
import { DICE_IN_ROLL } from "./steps.ts";

interface OwnDiceProps {
  /** Changes at every step of the game. */
  readonly step: string;
  readonly kept: Dice;
  /** How many dice there are to roll. */
  readonly free: number;
  /** Gets all five dice. It throws an `InputError` if they cannot be right. */
  readonly onRoll: (dice: Dice) => void;
}

/** Takes the dice that were rolled at the table, as soon as the last is typed or clicked. */
export function OwnDice({ step, kept, free, onRoll }: OwnDiceProps): JSX.Element {
  const [text, setText] = useState("");
  const [error, setError] = useState<string>();
  // An ordinary effect comes late enough to wipe the first die of a quick typist's next roll.
  useLayoutEffect(() => {
    setText("");
    setError(undefined);
  }, [step]);

  function enter(entered: string): void {
    setText(entered);
    const typed = entered.replace(/[\s,;]/g, "");
    const { value: dice, error } = attempt(() => {
      const all = typed.length === DICE_IN_ROLL ? typed : kept.join("") + typed;
      // Padded, a roll that is still short can have its faces checked.
      return parseRoll(all.padEnd(DICE_IN_ROLL, "1"));
    });
    const refusal = dice && typed.length >= free ? attempt(() => onRoll(dice)).error : error;
    setError(refusal?.message);
  }

  return (
    <>
      <div class="fields own-dice">
        <TextField
          label={free === 0 ? "Choose a box" : `The ${plural(free, "die", "dice")} you rolled`}
          inputMode="numeric"
          readOnly={free === 0}
          invalid={error !== undefined}
          value={text}
          onChange={enter}
        />
        {free > 0 && <DicePad onFace={(face) => enter(`${text}${face}`)} />}
      </div>
      {error && <Notice kind="error">{sentence(error)}</Notice>}
    </>
  );
}
