// One turn of a game record:
//
//     [NUMBER.] [roll] DICE { keep DICE|none|same [roll] DICE | reroll DICE get DICE } [stand] BOX [POINTS]
//     [NUMBER.] scored BOX POINTS
//
// Whatever could be read in two ways is refused, since a wrong guess would blame a player for a move never made.
import { InputError, quoted } from "@reckoner/text-io";
import { applyMove, enterDice, keptDice, type Game, type Turn } from "../game/game.ts";
import { boxNamed, isBoxName } from "../rules/box-names.ts";
import { DICE_IN_ROLL, without, type Dice } from "../rules/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { atPlace } from "../text/input-text.ts";
import { SCORE, fillBox, fillBoxWithoutDice, isBoxWithPoints } from "./box-entry.ts";
import { readKept } from "./keep-words.ts";
import { ALL, DIGIT, DIGITS, KEEP, NUMBER, PAIR, ROLL, STAND, Words } from "./turn-words.ts";

const TURN = /^(turn|round|t)$/i;
const TURN_NUMBER = /^\d{1,2}[.:)]?$/;

/**
 * Plays the turn that is written on a line. It may stop short, after a roll or a keep.
 * If it `mayLackDice`, a box and its points need no "scored" before them.
 */
export function playTurn(before: Game, text: string, line: number, mayLackDice: boolean = false): Game {
  try {
    return playWords(before, new Words(text, line), mayLackDice);
  } catch (error) {
    // Where the dice do not bear out that "keep +2" adds to an earlier keep, the plus is mere punctuation.
    if (!(error instanceof InputError) || !text.includes(" +")) throw error;
    try {
      return playWords(before, new Words(text.replaceAll(" +", "  "), line), mayLackDice);
    } catch (second) {
      throw second instanceof InputError ? error : second;
    }
  }
}

function playWords(before: Game, words: Words, mayLackDice: boolean): Game {
  if (!words.startsWithPoints) readTurnNumber(words, before.turns.length + 1);
  if (lacksDice(words, mayLackDice)) return fillBoxWithoutDice(before, words);
  let game = before;
  do {
    words.skip(ROLL);
    const kept = keptDice(game);
    const roll = atPlace(words.place, () => {
      const dice = readRoll(words, kept);
      game = enterDice(game, dice);
      return dice;
    });
    const place = words.placeAfter(KEEP);
    const keep = readKept(words, roll, kept);
    if (!keep) return stand(game, words);
    if (without(roll, keep)?.length === 0) {
      skipRepeats(words, roll);
      if (!words.startsRoll()) return stand(game, words);
    }
    game = atPlace(place, () => applyMove(game, { keep }));
  } while (words.length > 0);
  return game;
}

function lacksDice(words: Words, mayLackDice: boolean): boolean {
  if (SCORE.test(words.peek())) return true;
  if (!mayLackDice || words.startsRoll()) return false;
  return words.startsWithPoints || (/\p{L}/u.test(words.peek()) && !/\d{4}/.test(words.peek(1)));
}

/** Whether a line is a box with its points, as "Chance 20" is. Above a game that could also be a title. */
export function isScoreAlone(rules: Rules, text: string): boolean {
  const words = new Words(text, 1);
  return lacksDice(words, true) && isBoxWithPoints(rules, words);
}

/** Whether a line starts like "scored sixes 18", which no title does. */
export function isMarkedScore(text: string): boolean {
  const words = new Words(text, 1);
  return words.skip(/^scored$/i) && (isBoxName(words.peek()) || words.startsWithPoints);
}

/** A sheet with a column for each roll may show again a roll that was kept whole. */
function skipRepeats(words: Words, roll: Dice): void {
  const isRoll = (word: string): boolean => Array.from(word).sort().join("") === roll.toSorted().join("");
  for (;;) {
    const marked = ROLL.test(words.peek()) || KEEP.test(words.peek());
    const next = words.peek(Number(marked));
    if (!isRoll(next) && !(KEEP.test(words.peek()) && ALL.test(next))) return;
    words.take(marked ? 2 : 1);
  }
}

function stand(game: Game, words: Words): Game {
  words.skip(STAND);
  return fillBox(game, words);
}

function readTurnNumber(words: Words, turn: number): void {
  const isMarked = words.skip(TURN) || !NUMBER.test(words.peek()) || words.startsRoll(1);
  if (!isMarked || !TURN_NUMBER.test(words.peek())) return;
  const place = words.place;
  const stated = parseInt(words.take(1), 10);
  if (stated === turn) return;
  throw new InputError(`this is turn ${turn}, not ${stated}; write every turn, in the order played`, place);
}

/** A roll is all five dice, or only those that were thrown. */
function readRoll(words: Words, kept: Dice): Dice {
  if (!DIGITS.test(words.peek())) {
    const found = words.length > 0 ? quoted(words.peek()) : "the end of the line";
    throw new InputError(`expected a roll such as 11346, but found ${found}`);
  }
  const thrown = DICE_IN_ROLL - kept.length;
  const spaced = words.count(DIGIT);
  const endsInPair = spaced <= DICE_IN_ROLL && PAIR.test(words.peek(spaced));
  if (endsInPair && words.peek(spaced - 1) === "2" && spaced === thrown + 1) {
    throw new InputError('the last 2 could be a die or part of the box; write "one pair" or "two pairs"');
  }
  const dice = words.takeDice(Math.min(Math.max(spaced, 1), DICE_IN_ROLL));
  if (dice.length === thrown) return [...kept, ...dice];
  if (dice.length === DICE_IN_ROLL || kept.length === 0) return dice;
  throw new InputError(`after keeping ${kept.join("")}, write all five dice or just the ${thrown} thrown`);
}

export function formatTurn(rules: Rules, { rolls, keeps, filled }: Turn): string {
  const steps = rolls.map((dice, roll) => {
    const keep = keeps[roll];
    return keep ? `${dice.join("")} keep ${keep.join("") || "none"}` : dice.join("");
  });
  const end = filled ? ` ${boxNamed(rules, filled.box).label.toLowerCase()} ${filled.points}` : "";
  if (rolls.length > 0) return steps.join(" roll ") + end;
  return `scored${end}${filled?.yahtzeeBonus ? ` bonus ${filled.yahtzeeBonus}` : ""}`;
}
