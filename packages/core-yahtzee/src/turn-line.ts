// One turn of a game record:
//
//     [NUMBER.] [roll] DICE { keep DICE|none [roll] DICE } [score] BOX [POINTS]
import { InputError, quoted, splitFields, type Field, type Place } from "@reckoner/text-io";
import { boxNamed } from "./box-names.ts";
import { DICE_IN_ROLL, parseDice, without, type Dice } from "./dice.ts";
import { applyMove, enterDice, keptDice, type Game, type Turn } from "./game.ts";
import type { Rules } from "./rules.ts";

/** A `k` or an `r` may be written against its dice. The digit of "3 of a kind" or "2 pairs" is not a die. */
const WORD = /[kr](?=\d)|[345]\s+(?:of|kind|alike)\b|2\s+pairs\b|[^\s,;"]+/gi;
const TURN_NUMBER = /^\d{1,2}[.:)]$/;
const DIGITS = /^\d+$/;
const DIGIT = /^\d$/;
const KEEP = /^(k|keep|hold)$/i;
const ROLL = /^(r|roll)$/i;
const SCORE = /^score$/i;
const NONE = /^(none|-)$/i;
const ALL = /^all$/i;

/** Does `work`, and gives a place to any input error that has none. */
export function atPlace<Result>(place: Place, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof InputError && error.line === undefined
      ? new InputError(error.message, place)
      : error;
  }
}

/** The words of a line that are still to be read. */
class Words {
  readonly left: Field[];
  readonly #line: number;
  readonly #end: number;

  constructor(text: string, line: number) {
    this.left = splitFields(text, WORD);
    this.#line = line;
    this.#end = Array.from(text.trimEnd()).length + 1;
  }

  get place(): Place {
    return { line: this.#line, column: this.left[0]?.column ?? this.#end };
  }

  /** Reads the next word only if it matches. */
  skip(pattern: RegExp): boolean {
    return this.count(pattern) > 0 && this.left.shift() !== undefined;
  }

  /** How many words in a row match, from the next on. */
  count(pattern: RegExp): number {
    const other = this.left.findIndex(({ text }) => !pattern.test(text));
    return other < 0 ? this.left.length : other;
  }

  dice(words: number): Dice {
    return this.left
      .splice(0, words)
      .flatMap(({ text, column }) => parseDice(text, { line: this.#line, column }));
  }
}

/** Plays the turn that is written on a line. It may stop short, after a roll or a keep. */
export function playTurn(before: Game, text: string, line: number): Game {
  const words = new Words(text, line);
  words.skip(TURN_NUMBER);
  let game = before;
  for (;;) {
    words.skip(ROLL);
    const rollPlace = words.place;
    const dice = readRoll(words, keptDice(game));
    game = atPlace(rollPlace, () => enterDice(game, dice));
    if (!words.skip(KEEP)) break;
    const keepPlace = words.place;
    const keep = readKeep(words, dice);
    const stands = without(dice, keep)?.length === 0 && words.count(ROLL) + words.count(/^\d{5}$/) === 0;
    if (stands) break;
    game = atPlace(keepPlace, () => applyMove(game, { keep }));
    if (words.left.length === 0) break;
  }
  return words.left.length === 0 ? game : fillBox(game, words);
}

/** A roll is all five dice, or only those that were thrown. */
function readRoll(words: Words, kept: Dice): Dice {
  const [next] = words.left;
  if (!next || !DIGITS.test(next.text)) {
    const found = next ? quoted(next.text) : "the end of the line";
    throw new InputError(`expected a roll such as 11346, but found ${found}`, words.place);
  }
  const thrown = DICE_IN_ROLL - kept.length;
  const spaced = words.count(DIGIT);
  const [digit, word] = words.left.slice(thrown).map(({ text }) => text.toLowerCase());
  if (spaced === thrown + 1 && spaced <= DICE_IN_ROLL && digit === "2" && word === "pair") {
    throw new InputError(
      'this 2 could be a die or part of the box; write "one pair" or "two pairs"',
      words.place,
    );
  }
  const dice = words.dice(Math.min(Math.max(spaced, 1), DICE_IN_ROLL));
  return dice.length === thrown ? [...kept, ...dice] : dice;
}

function readKeep(words: Words, roll: Dice): Dice {
  if (words.skip(NONE) || words.count(ROLL) > 0) return [];
  if (words.skip(ALL)) return roll;
  const groups = words.count(DIGITS);
  if (groups === 0) throw new InputError('write the dice that were kept, or "none"', words.place);
  const [first = 0, second = 0] = words.left.slice(0, groups).map(({ text }) => text.length);
  // Without the word "roll", the kept dice end where a group of the right size for a roll begins.
  const rollFollows = second === DICE_IN_ROLL || first + second === DICE_IN_ROLL;
  const place = words.place;
  const keep = words.dice(rollFollows || first > 1 ? 1 : groups);
  if (keep.length <= DICE_IN_ROLL) return keep;
  throw new InputError('this keeps more than five dice; write "roll" before the next roll', place);
}

function fillBox(game: Game, words: Words): Game {
  words.skip(SCORE);
  const place = words.place;
  if (words.count(ROLL) + words.count(/^\d{2,}$/) > 0) {
    throw new InputError(
      'expected "keep" or a box; before each reroll write the dice kept, or "keep none"',
      place,
    );
  }
  const stated =
    words.left.length > 1 && DIGITS.test(words.left.at(-1)?.text ?? "") ? words.left.pop() : undefined;
  const name = words.left.map(({ text }) => text).join(" ");
  const after = atPlace(place, () => applyMove(game, { score: name }));
  const { points = 0, yahtzeeBonus = 0 } = after.turns.at(-1)?.filled ?? {};
  if (!stated || [points, points + yahtzeeBonus].includes(Number(stated.text))) return after;
  throw new InputError(`this roll scores ${points} in ${name}, not ${quoted(stated.text)}`, {
    line: place.line,
    column: stated.column,
  });
}

export function formatTurn(rules: Rules, { rolls, keeps, filled }: Turn): string {
  const steps = rolls.map((dice, roll) => {
    const keep = keeps[roll];
    return keep ? `${dice.join("")} keep ${keep.join("") || "none"}` : dice.join("");
  });
  const end = filled ? ` ${boxNamed(rules, filled.box).label.toLowerCase()} ${filled.points}` : "";
  return steps.join(" roll ") + end;
}
