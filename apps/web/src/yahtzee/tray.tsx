import type { Dice, Position } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX, Ref } from "preact";
import { Die } from "../parts/die.tsx";
import { OwnDice } from "./own-dice.tsx";
import { DICE_IN_ROLL } from "./steps.ts";

const PLACES = Array.from({ length: DICE_IN_ROLL }, (_, place) => place);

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
  const free = position?.rerollsLeft === 0 ? 0 : DICE_IN_ROLL - held.length;
  const kept = position?.dice.filter((_, place) => held.includes(place)) ?? [];
  return (
    <>
      <div class="felt">
        {PLACES.map((place) => {
          const face = position?.dice[place];
          const isHeld = held.includes(place);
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
      <div class="stack" ref={controlRef}>
        {ownDice ? (
          <OwnDice step={step} kept={kept} free={free} onRoll={onRoll} />
        ) : (
          <button class="primary roll" aria-disabled={free === 0} onClick={() => free > 0 && onRoll()}>
            {free === 0 ? "Choose a box" : `Roll ${plural(free, "die", "dice")}`}
          </button>
        )}
      </div>
    </>
  );
}
