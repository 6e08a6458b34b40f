// The dice in the player's hand: which are held, and what has been entered of a roll made at the table.
//
// A player may enter just the dice that were rolled, or all five. With 555 held, "55" is both a whole roll and the
// start of "55556". So the shorter reading is only shown, and enters the game with the player's next act.
import {
  DICE_IN_ROLL,
  InputError,
  parseRoll,
  positionOf,
  type Dice,
  type Game,
} from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import { attempt } from "../../parts/outcome.ts";
import { keptPlaces, rollAround } from "./rolling.ts";
import type { Play } from "./stored.ts";

export type Hand = Pick<Play, "held" | "typed"> & { readonly game: Game };

export function heldPlaces({ game, held }: Hand): number[] {
  return (positionOf(game) && held) ?? keptPlaces(game);
}

function heldDice(hand: Hand): number[] {
  const places = heldPlaces(hand);
  return positionOf(hand.game)?.dice.filter((_, place) => places.includes(place)) ?? [];
}

/** How many dice there are to roll. */
export function freeDice(hand: Hand): number {
  return positionOf(hand.game)?.rerollsLeft === 0 ? 0 : DICE_IN_ROLL - heldPlaces(hand).length;
}

/** Rolls the dice that are not held, or takes the five `entered`. */
export function rolled(hand: Hand, entered?: Dice): Hand {
  const held = heldPlaces(hand);
  return { game: rollAround(hand.game, held, entered), held, typed: "" };
}

function facesIn(typed: string): number[] {
  const digits = typed.replace(/[\s,;]/g, "");
  // Padded, a roll that is still short can have its faces checked.
  return parseRoll(digits.padEnd(DICE_IN_ROLL, "1")).slice(0, digits.length);
}

/** The faces entered so far. Throws an `InputError` if they can be the start of neither reading. */
export function enteredFaces(hand: Hand): number[] {
  const faces = facesIn(hand.typed);
  const free = freeDice(hand);
  if (faces.length <= free || newAmong(faces, heldDice(hand)).length <= free) return faces;
  throw new InputError(
    `enter the ${plural(free, "die", "dice")} that you rolled, or all five with the held ${heldDice(hand).join(" ")} among them`,
  );
}

/** What is left of `faces` once each held die has been matched with one. */
function newAmong(faces: Dice, held: Dice): number[] {
  const unmatched = [...held];
  return faces.filter((face) => {
    const at = unmatched.indexOf(face);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}

/** Takes what was entered as a roll, if it is a whole one in either reading. */
export function withEntry(hand: Hand): Hand {
  const faces = attempt(() => enteredFaces(hand)).value ?? [];
  const free = freeDice(hand);
  if (free === 0) return hand;
  if (faces.length === DICE_IN_ROLL) return rolled(hand, faces);
  return faces.length === free ? rolled(hand, [...heldDice(hand), ...faces]) : hand;
}

export function typeDice(hand: Hand, typed: string): Hand {
  const next = { game: hand.game, held: hand.held, typed };
  const { value: faces } = attempt(() => enteredFaces(next));
  if (faces) return faces.length === DICE_IN_ROLL ? withEntry(next) : next;
  return typedOn(hand, typed) ?? next;
}

/** A die that fits neither reading begins the next roll, if the roll before it was whole and can be read only one way. */
function typedOn(hand: Hand, typed: string): Hand | undefined {
  const faces = attempt(() => facesIn(typed)).value;
  const free = freeDice(hand);
  const first = faces?.slice(0, free) ?? [];
  const isOneMore = typed.slice(0, -1) === hand.typed;
  if (!faces || !isOneMore || free === 0 || newAmong(first, heldDice(hand)).length < free) return undefined;
  const after = withEntry({ ...hand, typed: first.join("") });
  return freeDice(after) > 0 ? typeDice(after, faces.slice(free).join("")) : undefined;
}

/** The five dice to draw. While a roll is being entered, those that are still to come are blank. */
export function diceOnShow(hand: Hand): (number | undefined)[] {
  const dice = positionOf(withEntry(hand).game)?.dice;
  const faces = attempt(() => enteredFaces(hand)).value ?? [];
  const isPartial = faces.length > 0 && withEntry(hand) === hand;
  const fresh = faces.length > freeDice(hand) ? newAmong(faces, heldDice(hand)) : faces;
  const held = heldPlaces(hand);
  return Array.from({ length: DICE_IN_ROLL }, (_, place) =>
    isPartial && !held.includes(place) ? fresh.shift() : dice?.[place],
  );
}
