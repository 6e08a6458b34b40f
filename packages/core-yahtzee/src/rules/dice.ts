// Dice: reading and checking them, and the handfuls and keeps that they make.
import {
  InputError,
  checkType,
  plural,
  quoted,
  shownValue,
  splitFields,
  type Place,
} from "@reckoner/text-io";

/** Faces from 1 to 6, in any order. A roll has five. */
export type Dice = readonly number[];

/** Under all rules. */
export const DICE_IN_ROLL = 5;
export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** A die or a figure on a line. Spreadsheets put quotes around cells, so those part fields too. */
export const FIELD = /[^\s,;"]+/g;

/** The text with a digit for each of ⚀ to ⚅, and for each full-width digit. */
export function withDieDigits(text: string): string {
  return text
    .replace(/[⚀-⚅][\ufe0e\ufe0f]?/g, (die) => String(die.charCodeAt(0) - "⚀".charCodeAt(0) + 1))
    .replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
}

/**
 * Reads dice that are parted by spaces, commas or semicolons, or else all run together.
 * `place` is where `text` starts, so that an error can point at the faulty die.
 */
export function parseDice(typed: string, { line, column = 1 }: Place = {}): number[] {
  const text = withDieDigits(typed);
  const fields = splitFields(text, FIELD);
  const runTogether = fields.length === 1 && /^\d+$/.test(fields[0]?.text ?? "");
  return (runTogether ? splitFields(text, /\d/g) : fields).map((field) => {
    if (/^[1-6]$/.test(field.text)) return Number(field.text);
    throw new InputError(`${quoted(field.text)} is not a die; a die is a digit from 1 to 6`, {
      line,
      column: column + field.column - 1,
    });
  });
}

/** Reads a typed roll: five dice, as `parseDice` takes them. */
export function parseRoll(text: string, place: Place = {}): number[] {
  checkType("the roll", text, "string");
  // `lines.map(parseRoll)` passes an index, which does no harm.
  if ((place as Place | null) === null) throw new InputError("the place must be an object, not null");
  const dice = parseDice(text, place);
  if (dice.length === DICE_IN_ROLL) return dice;
  throw wrongCount(dice, { line: place.line, column: place.column ?? 1 });
}

/** Refuses anything but a list of faces. */
export function checkDice(dice: unknown, place?: Place): asserts dice is Dice {
  if (!Array.isArray(dice)) throw new InputError("dice must be a list of numbers from 1 to 6", place);
  for (const die of dice as unknown[]) {
    if (FACES.some((face) => face === die)) continue;
    throw new InputError(`${shownValue(die)} is not a die; a die is a number from 1 to 6`, place);
  }
}

/** Refuses anything but a list of five faces. */
export function checkRoll(dice: unknown, place?: Place): asserts dice is Dice {
  checkDice(dice, place);
  if (dice.length !== DICE_IN_ROLL) throw wrongCount(dice, place);
}

function wrongCount(dice: Dice, place?: Place): InputError {
  return new InputError(`this roll has ${plural(dice.length, "die", "dice")}; a roll has 5`, place);
}

/** `random` is like `Math.random`. */
export function randomDie(random: () => number): number {
  const drawn: unknown = random();
  if (typeof drawn === "number" && drawn >= 0 && drawn < 1) return 1 + Math.floor(FACES.length * drawn);
  throw new InputError(
    `random must return a number from 0 up to but not including 1, not ${shownValue(drawn)}`,
  );
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function countOf(face: number, dice: Dice): number {
  let count = 0;
  for (let at = dice.indexOf(face); at >= 0; at = dice.indexOf(face, at + 1)) count++;
  return count;
}

export function isFiveAlike(roll: Dice): boolean {
  return roll.every((die) => die === roll[0]);
}

/** Every different handful of `count` dice, each in rising order. Five dice make 252. */
export function handfuls(count: number): Dice[] {
  if (count === 0) return [[]];
  return handfuls(count - 1).flatMap((dice) =>
    FACES.slice((dice.at(-1) ?? 1) - 1).map((face) => [...dice, face]),
  );
}

/** The 252 different rolls. */
export const ROLLS: readonly Dice[] = handfuls(DICE_IN_ROLL);
export const FIVE_ALIKE_ROLLS: readonly Dice[] = ROLLS.filter(isFiveAlike);

/** What is left of `dice` without `taken`, or undefined if they do not hold it. */
export function without(dice: Dice, taken: Dice): Dice | undefined {
  const left = [...dice];
  for (const die of taken) {
    if (!left.includes(die)) return undefined;
    left.splice(left.indexOf(die), 1);
  }
  return left;
}

/** Every different way to keep up to four dice of a roll, each in rising order, the largest first. */
export function keepsFrom(roll: Dice): Dice[] {
  let keeps: Dice[] = [[]];
  for (const face of FACES) {
    let grown = keeps;
    for (let count = countOf(face, roll); count > 0; count--) {
      grown = grown.map((keep) => [...keep, face]);
      keeps = keeps.concat(grown);
    }
  }
  return keeps.filter((keep) => keep.length < DICE_IN_ROLL).sort((a, b) => b.length - a.length);
}

/** All the dice of a game, roll after roll. */
export type GameDice = Uint8Array;

export function rollsOf(game: GameDice): Dice[] {
  const rolls: Dice[] = [];
  for (let at = 0; at < game.length; at += DICE_IN_ROLL) {
    rolls.push([game[at] ?? 0, game[at + 1] ?? 0, game[at + 2] ?? 0, game[at + 3] ?? 0, game[at + 4] ?? 0]);
  }
  return rolls;
}
