import type { Dice } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { Die } from "../parts/die.tsx";

export function DiceRow({ dice }: { dice: Dice }): JSX.Element {
  return (
    <span class="dice" role="img" aria-label={dice.join(" ")}>
      {dice.map((face, place) => (
        <Die key={place} face={face} />
      ))}
    </span>
  );
}

/** Six buttons for entering dice. */
export function DicePad({ onFace }: { onFace: (face: number) => void }): JSX.Element {
  return (
    <div class="pad">
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <button key={face} data-clicks="each" aria-label={`Add a ${face}`} onClick={() => onFace(face)}>
          <Die face={face} />
        </button>
      ))}
    </div>
  );
}
