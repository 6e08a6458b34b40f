import { parseRoll, type Dice, type Position } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX, Ref } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Die } from "../parts/die.tsx";
import { Notice } from "../parts/notice.tsx";
import { attempt, sentence } from "../parts/outcome.ts";
import { DicePad } from "./dice.tsx";

const PLACES = [0, 1, 2, 3, 4];

interface TrayProps {
  readonly position: Position | undefined;
  /** Changes at every step of the game. */
  readonly step: string;
  /** The places of the dice that are held. */
  readonly held: readonly number[];
  readonly ownDice: boolean;
  readonly onHold: (held: readonly number[]) => void;
  /** Gets all five dice if the player entered them. It throws an `InputError` if they cannot be right. */
  readonly onRoll: (entered?: Dice) => void;
  readonly controlRef: Ref<HTMLDivElement>;
}

export function Tray({ position, step, held, ownDice, onHold, onRoll, controlRef }: TrayProps): JSX.Element {
  const [entry, setEntry] = useState({ text: "", error: "" });
  useEffect(() => setEntry({ text: "", error: "" }), [step]);
  const free = position?.rerollsLeft === 0 ? 0 : PLACES.length - held.length;

  function enter(text: string): void {
    const typed = text.replace(/[\s,;]/g, "");
    const kept = typed.length === PLACES.length ? [] : held.map((place) => position?.dice[place]);
    const complete = typed.length >= free || /[^1-6]/.test(typed);
    const padded = (kept.join("") + typed).padEnd(PLACES.length, "1");
    const outcome = complete ? attempt(() => onRoll(parseRoll(padded))) : undefined;
    setEntry({ text: complete && !outcome?.error ? "" : text, error: outcome?.error?.message ?? "" });
  }

  return (
    <>
      <div class="felt">
        {PLACES.map((place) => {
          const [face, isHeld] = [position?.dice[place], held.includes(place)];
          return (
            <button
              key={place}
              aria-label={`Hold die ${place + 1}${face ? `, a ${face}` : ""}`}
              aria-pressed={isHeld}
              disabled={!position?.rerollsLeft}
              onClick={() => onHold(isHeld ? held.filter((other) => other !== place) : [...held, place])}
            >
              <Die key={step} face={face} />
              <span aria-hidden="true">{isHeld && "Held"}</span>
            </button>
          );
        })}
      </div>
      <div class="fields" ref={controlRef}>
        {!ownDice ? (
          <button class="primary roll" aria-disabled={free === 0} onClick={() => free > 0 && onRoll()}>
            {free === 0 ? "Choose a box" : `Roll ${plural(free, "die", "dice")}`}
          </button>
        ) : (
          <>
            <div class="field">
              <label for="own-dice">
                {free === 0 ? "Choose a box" : `The ${plural(free, "die", "dice")} you rolled`}
              </label>
              <input
                id="own-dice"
                size={10}
                inputMode="numeric"
                autocomplete="off"
                readOnly={free === 0}
                value={entry.text}
                onInput={({ currentTarget }) => enter(currentTarget.value)}
              />
            </div>
            {free > 0 && <DicePad onFace={(face) => enter(`${entry.text}${face}`)} />}
          </>
        )}
      </div>
      {entry.error && <Notice kind="error">{sentence(entry.error)}</Notice>}
    </>
  );
}
