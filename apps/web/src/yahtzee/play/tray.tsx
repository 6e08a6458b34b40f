// The five dice, which the player holds by a click, and the control that rolls the rest.
import { formatGame, positionOf } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import type { JSX, Ref } from "preact";
import { Die } from "../../parts/die.tsx";
import type { Step } from "../../parts/work/history.ts";
import { diceOnShow, freeDice, heldPlaces, rolled, withEntry, type Hand } from "./hand.ts";
import { OwnDice } from "./own-dice.tsx";

interface TrayProps {
  readonly hand: Hand;
  readonly ownDice: boolean;
  /** It is a computer's turn, so the controls only hold their place. */
  readonly isWaiting: boolean;
  readonly onChange: (step: Step, hand: Hand) => void;
  readonly onHold: (held: number[]) => void;
  readonly controlRef: Ref<HTMLDivElement>;
}

export function Tray({ hand, ownDice, isWaiting, onChange, onHold, controlRef }: TrayProps): JSX.Element {
  const entered = withEntry(hand);
  const held = heldPlaces(hand);
  const free = freeDice(entered);
  const canRoll = free > 0 && !isWaiting;
  const step = formatGame(entered.game);
  const entering = { label: "Enter dice", group: `dice ${formatGame(hand.game).length}` };
  return (
    <>
      <div class="felt">
        {diceOnShow(hand).map((face, place) => {
          const isHeld = held.includes(place);
          return (
            <button
              key={place}
              aria-label={`Hold die ${place + 1}${face ? `, a ${face}` : ""}`}
              aria-pressed={isHeld}
              disabled={isWaiting || !positionOf(entered.game)?.rerollsLeft}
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
          <OwnDice hand={hand} isWaiting={isWaiting} onChange={(next) => onChange(entering, next)} />
        ) : (
          <button
            class="primary roll"
            aria-disabled={!canRoll}
            onClick={() => onChange({ label: "Roll" }, rolled(entered))}
          >
            {free === 0 ? "Choose a box" : `Roll ${plural(free, "die", "dice")}`}
          </button>
        )}
      </div>
    </>
  );
}
