import type { Dice } from "../rules/dice.ts";
import { UPPER_BOXES, UPPER_TARGET, type BoxName, type Rules, type RulesName } from "../rules/rules.ts";
import type { Position } from "./position.ts";

export interface CardBox {
  readonly box: BoxName;
  /** Null while the box is open. A box that holds 0 is filled. */
  readonly points: number | null;
}

export interface Scorecard<Entry extends CardBox = CardBox> {
  readonly rules: RulesName;
  /** In the card's order. */
  readonly boxes: readonly Entry[];
  readonly upperSubtotal: number;
  readonly upperBonus: number;
  /** The bonuses for further Yahtzees, all together. */
  readonly yahtzeeBonus: number;
  readonly total: number;
}

export function addUp<Entry extends CardBox>(
  rules: Rules,
  boxes: readonly Entry[],
  yahtzeeBonus: number,
): Scorecard<Entry> {
  let upperSubtotal = 0;
  let sum = 0;
  boxes.forEach(({ points }, box) => {
    sum += points ?? 0;
    if (box < UPPER_BOXES) upperSubtotal += points ?? 0;
  });
  const upperBonus = upperSubtotal >= UPPER_TARGET ? rules.upperBonus : 0;
  const total = sum + upperBonus + yahtzeeBonus;
  return { rules: rules.name, boxes, upperSubtotal, upperBonus, yahtzeeBonus, total };
}

/** The position of a player who holds this card and these dice. */
export function positionOn(card: Scorecard, dice: Dice, rerollsLeft: number): Position {
  return {
    open: card.boxes.filter(({ points }) => points === null).map(({ box }) => box),
    upperSubtotal: card.upperSubtotal,
    yahtzeeBoxHolds50: card.boxes.some(({ box, points }) => box === "yahtzee" && Boolean(points)),
    dice,
    rerollsLeft,
  };
}
