// Rows of dice, and the pad that enters them.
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

interface DicePadProps {
  /** Each is undefined while it has nothing to do. */
  readonly onFace: ((face: number) => void) | undefined;
  readonly onDelete: (() => void) | undefined;
}

/** Six buttons for entering dice, and one for a wrong die. */
export function DicePad({ onFace, onDelete }: DicePadProps): JSX.Element {
  return (
    <div class="pad">
      {[1, 2, 3, 4, 5, 6].map((face) => (
        <button
          key={face}
          type="button"
          data-clicks="each"
          aria-label={`Add a ${face}`}
          aria-disabled={!onFace}
          onClick={() => onFace?.(face)}
        >
          <Die face={face} />
        </button>
      ))}
      <button
        class="delete"
        type="button"
        data-clicks="each"
        aria-label="Delete last die"
        title="Delete last die"
        aria-disabled={!onDelete}
        onClick={onDelete}
      >
        ⌫
      </button>
    </div>
  );
}
