// Draws a best card.
import type { BestCard, BoxName } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { DiceRow } from "./dice.tsx";
import { Card } from "./scorecard.tsx";

/** A best card, with each roll in its box. */
export function Hindsight({ card }: { card: BestCard }): JSX.Element {
  function roll(name: BoxName): JSX.Element | undefined {
    const filled = card.boxes.find(({ box }) => box === name);
    return (
      filled && (
        <span class="numbered">
          <span class="hint">{filled.roll + 1}</span> <DiceRow dice={filled.dice} />
        </span>
      )
    );
  }
  return <Card card={card} detailHeading="Roll" detail={roll} />;
}
