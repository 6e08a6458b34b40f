import { InputError } from "@reckoner/text-io";
import { boxNamed } from "../rules/box-names.ts";
import { DICE_IN_ROLL, FACES, checkRoll, type Dice } from "../rules/dice.ts";
import { UPPER_TARGET, type Rules } from "../rules/rules.ts";
import { yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";

/** A moment at which the player must choose. */
export interface Position {
  /** The boxes not yet filled, by name, label or short form. */
  readonly open: readonly string[];
  /** The points in ones to sixes. 63 may stand for any more. */
  readonly upperSubtotal: number;
  readonly yahtzeeBoxHolds50: boolean;
  readonly dice: Dice;
  /** 2 after a turn's first roll, and 0 after its third. */
  readonly rerollsLeft: number;
}

/** All that matters about a card between turns. */
export interface Standing {
  readonly open: BoxSet;
  readonly upperSubtotal: number;
  readonly yahtzeeBoxHolds50: boolean;
}

export const REROLLS = 2;

/** The standing of a position's card. A position that no game can reach is refused. */
export function checkedStanding(rules: Rules, position: Position): Standing {
  const unchecked: Partial<Record<keyof Position, unknown>> = { ...position };
  const { upperSubtotal, yahtzeeBoxHolds50, rerollsLeft } = unchecked;
  const open = checkedOpenBoxes(rules, unchecked.open);
  checkRoll(unchecked.dice);
  if (rerollsLeft !== 0 && rerollsLeft !== 1 && rerollsLeft !== REROLLS) {
    throw new InputError("the rerolls left must be 0, 1 or 2");
  }
  if (typeof yahtzeeBoxHolds50 !== "boolean") throw new InputError("yahtzeeBoxHolds50 must be true or false");
  if (yahtzeeBoxHolds50 && open & (1 << yahtzeeIndex(rules))) {
    throw new InputError("the box for five alike cannot be open and also hold 50");
  }
  if (typeof upperSubtotal !== "number") throw new InputError("the upper subtotal must be a number");
  checkSubtotal(rules, open, upperSubtotal);
  return { open, upperSubtotal, yahtzeeBoxHolds50 };
}

function checkedOpenBoxes(rules: Rules, names: unknown): BoxSet {
  if (!Array.isArray(names)) throw new InputError("the open boxes must be a list of names");
  if (names.length === 0) throw new InputError("no box is open, so the game is over");
  let open = 0;
  for (const name of names) {
    const box = boxNamed(rules, String(name));
    const bit = 1 << rules.boxes.indexOf(box);
    if (open & bit) throw new InputError(`${box.label.toLowerCase()} is listed twice; name each box once`);
    open |= bit;
  }
  return open;
}

function checkSubtotal(rules: Rules, open: BoxSet, subtotal: number): void {
  // Bit N is set if the filled boxes can add up to N.
  let sums = 1n;
  for (const face of FACES) {
    if (open & (1 << (face - 1))) continue;
    for (let die = 0; die < DICE_IN_ROLL; die++) sums |= sums << BigInt(face);
  }
  if (Number.isInteger(subtotal) && subtotal >= 0) {
    const fromSubtotalUp = sums >> BigInt(subtotal);
    const standsForMore = subtotal === UPPER_TARGET && fromSubtotalUp > 0n;
    if (fromSubtotalUp & 1n || standsForMore) return;
  }
  const filled = rules.boxes.filter((box, index) => box.section === "upper" && !(open & (1 << index)));
  const reason =
    filled.length === 0
      ? "no upper box is filled"
      : `the filled upper boxes (${filled.map((box) => box.name).join(", ")}) cannot add up to that`;
  throw new InputError(`an upper subtotal of ${subtotal} is impossible: ${reason}`);
}
