// A position as a caller gives it, and the checks that some game can reach it.
import { InputError, listed, shownValue } from "@reckoner/text-io";
import { boxNamed } from "../rules/box-names.ts";
import { DICE_IN_ROLL, FACES, checkRoll, type Dice } from "../rules/dice.ts";
import { type Rules } from "../rules/rules.ts";
import { yahtzeeBit, type BoxSet } from "../rules/scoring.ts";

/** A card between turns, with only what matters for the rest of the game. */
export interface CardPosition {
  /** The boxes not yet filled, by name, label or short form. */
  readonly open: readonly string[];
  /** The points in ones to sixes. The bonus's target may stand for any more. */
  readonly upperSubtotal: number;
  /** Whether it holds points, and not 0: house rules may pay other than 50. */
  readonly yahtzeeBoxHolds50: boolean;
}

/** A moment at which the player must choose. */
export interface Position extends CardPosition {
  readonly dice: Dice;
  /** Under the usual rules, 2 after a turn's first roll, and 0 after its third. */
  readonly rerollsLeft: number;
}

/** A `CardPosition` that has been checked, with its boxes as a set. */
export interface CardState {
  readonly open: BoxSet;
  readonly upperSubtotal: number;
  readonly yahtzeeBoxHolds50: boolean;
}

/** The state of a position's card. A position that no game can reach is refused. */
export function checkedCardState(rules: Rules, position: Position): CardState {
  const state = checkedCardPosition(rules, position);
  if (state.open === 0) throw new InputError("no box is open, so the game is over");
  checkRoll(position.dice);
  checkRerollsLeft(rules, position.rerollsLeft);
  return state;
}

export function checkRerollsLeft({ rerolls }: Rules, rerollsLeft: number): void {
  if (Number.isInteger(rerollsLeft) && rerollsLeft >= 0 && rerollsLeft <= rerolls) return;
  const counts = Array.from({ length: rerolls + 1 }, (_, count) => String(count));
  throw new InputError(`the rerolls left must be ${listed(counts, "or")}`);
}

/** The same between turns, where the card may also be full. */
export function checkedCardPosition(rules: Rules, position: CardPosition): CardState {
  const given: unknown = position;
  if (typeof given !== "object" || given === null) {
    throw new InputError(`the position must be an object, not ${shownValue(given)}`);
  }
  const unchecked: Partial<Record<keyof CardPosition, unknown>> = given;
  const { upperSubtotal, yahtzeeBoxHolds50 } = unchecked;
  const open = checkedOpenBoxes(rules, unchecked.open);
  if (typeof yahtzeeBoxHolds50 !== "boolean") throw new InputError("yahtzeeBoxHolds50 must be true or false");
  if (yahtzeeBoxHolds50 && !(yahtzeeBit(rules) & ~open)) {
    const why = yahtzeeBit(rules) ? "be open" : "be left out";
    throw new InputError(`the box for five alike cannot ${why} and also hold 50`);
  }
  if (typeof upperSubtotal !== "number") throw new InputError("the upper subtotal must be a number");
  checkSubtotal(rules, open, upperSubtotal);
  return { open, upperSubtotal, yahtzeeBoxHolds50 };
}

function checkedOpenBoxes(rules: Rules, names: unknown): BoxSet {
  if (!Array.isArray(names)) throw new InputError("the open boxes must be a list of names");
  let open = 0;
  for (const name of names) {
    const box = boxNamed(rules, name as string);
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
    const standsForMore = subtotal === rules.upperTarget && fromSubtotalUp > 0n;
    if (fromSubtotalUp & 1n || standsForMore) return;
  }
  const filled = rules.boxes.filter((box, index) => box.section === "upper" && !(open & (1 << index)));
  const reason =
    filled.length === 0
      ? "no upper box is filled"
      : `the filled upper boxes (${filled.map((box) => box.name).join(", ")}) cannot add up to that`;
  throw new InputError(`an upper subtotal of ${subtotal} is impossible: ${reason}`);
}
