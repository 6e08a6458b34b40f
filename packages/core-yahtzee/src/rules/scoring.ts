// What a roll scores in a box, and which boxes it may take.
import { InputError } from "@reckoner/text-io";
import { boxNamed } from "./box-names.ts";
import { FACES, ROLLS, checkRoll, countOf, isFiveAlike, sumOf, type Dice } from "./dice.ts";
import { resolveRules, type RulesChoice } from "./resolve-rules.ts";
import { UPPER_BOXES, type Box, type Pattern, type Rules } from "./rules.ts";

/** A set of boxes: bit N stands for `rules.boxes[N]`. */
export type BoxSet = number;

const UPPER_SET: BoxSet = (1 << UPPER_BOXES) - 1;

export function allBoxes(rules: Rules): BoxSet {
  return (1 << rules.boxes.length) - 1;
}

export function countBoxes(set: BoxSet): number {
  return set === 0 ? 0 : 1 + countBoxes(set & (set - 1));
}

/** It is -1 if house rules leave that box out. */
export function yahtzeeIndex(rules: Rules): number {
  // `findIndex` is many times slower on a frozen list, and this is asked for every roll.
  let index = rules.boxes.length - 1;
  while (index >= 0 && rules.boxes[index]?.name !== "yahtzee") index--;
  return index;
}

/** The set of just the Yahtzee box, which is empty if house rules leave it out. */
export function yahtzeeBit(rules: Rules): BoxSet {
  const index = yahtzeeIndex(rules);
  return index < 0 ? 0 : 1 << index;
}

/** The sum of the highest dice that make a pattern, or undefined if the roll does not show it. */
function matchedSum(pattern: Pattern, roll: Dice): number | undefined {
  if (pattern.kind === "face") return pattern.face * countOf(pattern.face, roll);
  if (pattern.kind === "run") {
    for (let first = FACES.length + 1 - pattern.length; first > 0; first--) {
      let next = first;
      while (next < first + pattern.length && roll.includes(next)) next++;
      if (next === first + pattern.length && pattern.from.includes(first))
        return (pattern.length * (first + next - 1)) / 2;
    }
    return undefined;
  }
  if (pattern.groups.length === 0 || (pattern.orFiveAlike && isFiveAlike(roll))) return sumOf(roll);
  let sum = 0;
  let taken = 0;
  for (const size of pattern.groups) {
    let face: number = FACES.length;
    while (face > 0 && (face === taken || countOf(face, roll) < size)) face--;
    if (face === 0) return undefined;
    sum += size * face;
    taken = face;
  }
  return sum;
}

/** What a roll scores in a box. A joker earns a box's fixed points, whatever its pattern. */
export function boxPoints(box: Box, roll: Dice, joker: boolean = false): number {
  if (joker && typeof box.pays === "number") return box.pays;
  const matched = matchedSum(box.pattern, roll);
  if (matched === undefined) return 0;
  if (box.pays === "matched") return matched;
  return box.pays === "all" ? sumOf(roll) : box.pays;
}

/** What five dice score in a box of an empty card, where nothing is a joker. The rules are `yahtzee` by default. */
export function scoreDice(dice: Dice, box: string, rules: RulesChoice = "yahtzee"): number {
  checkRoll(dice);
  return boxPoints(boxNamed(resolveRules(rules), box), dice);
}

/** The points that a box can hold, rising. A joker adds none: it scores what some other roll would. */
export function possiblePoints(box: Box): number[] {
  return [...new Set(ROLLS.map((roll) => boxPoints(box, roll)))].sort((a, b) => a - b);
}

export function checkPoints(box: Box, points: number): void {
  if (ROLLS.some((roll) => boxPoints(box, roll) === points)) return;
  const possible = inRanges(possiblePoints(box));
  throw new InputError(`${box.label.toLowerCase()} cannot hold ${points}; it can hold ${possible}`);
}

/** Rising numbers as "0, 5 to 30". */
function inRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, i) => (first === lasts[i] ? first : `${first} to ${lasts[i] ?? first}`))
    .join(", ");
}

/** One legal way to write a roll on a card. */
export interface Placement {
  /** The box's index in `rules.boxes`. */
  readonly index: number;
  readonly box: Box;
  readonly points: number;
  /** The bonus for a further Yahtzee, which is the same whichever box is taken. */
  readonly yahtzeeBonus: number;
}

/** What the rules make of a roll, given the open boxes. */
interface Ruling {
  /** Whether it is five alike with the Yahtzee box already filled. */
  readonly further: boolean;
  readonly joker: boolean;
  readonly allowed: BoxSet;
}

export function rulingOn(rules: Rules, open: BoxSet, roll: Dice): Ruling {
  const further = isFiveAlike(roll) && (yahtzeeBit(rules) & ~open) !== 0;
  const ownUpperBox = open & (1 << ((roll[0] ?? 1) - 1));
  const joker = further && rules.joker !== "none" && ownUpperBox === 0;
  const allowed = further && rules.joker === "forced" ? ownUpperBox || open & ~UPPER_SET || open : open;
  return { further, joker, allowed };
}

/** Where a roll may go, in the card's order, and for what. */
export function placements(rules: Rules, open: BoxSet, yahtzeeBoxHolds50: boolean, roll: Dice): Placement[] {
  const { further, joker, allowed } = rulingOn(rules, open, roll);
  const yahtzeeBonus = further && yahtzeeBoxHolds50 ? rules.yahtzeeBonus : 0;
  return rules.boxes.flatMap((box, index) =>
    allowed & (1 << index) ? [{ index, box, points: boxPoints(box, roll, joker), yahtzeeBonus }] : [],
  );
}
