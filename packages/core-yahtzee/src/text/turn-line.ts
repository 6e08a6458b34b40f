// One turn of a game record:
//
//     [NUMBER.] [roll] DICE { keep DICE|none [roll] DICE } [score] BOX [POINTS]
//
// Whatever could be read in two ways is refused, since a wrong guess would blame a player for a move never made.
import { InputError, quoted, type Place } from "@reckoner/text-io";
import { applyMove, enterDice, keptDice, scorecardOf, type Game, type Turn } from "../game/game.ts";
import { boxNamed, faceNamed } from "../rules/box-names.ts";
import { DICE_IN_ROLL, without, type Dice } from "../rules/dice.ts";
import { rulesOf } from "../rules/resolve-rules.ts";
import type { Rules } from "../rules/rules.ts";
import { DASH, DIGIT, DIGITS, KEEP, Words } from "./turn-words.ts";

const TURN = /^(turn|round)$/i;
const TURN_NUMBER = /^\d{1,2}[.:)]?$/;
const ROLL = /^(r|roll|rolled|reroll|rerolled|throw|threw|got)$/i;
const SCORE = /^(score|scored|take|took)$/i;
const SCRATCH = /^(scratch|scratched|zero)$/i;
const NONE = /^(none|nothing|0)$/i;
const ALL = /^all$/i;
const PAIR = /^pair$/i;
const FIVE_DICE = /^\d(\p{Pd}?\d){4}$/u;
const NUMBER = /^\d+$/;

/** Does `work`, and gives a place to any input error that has none. */
export function atPlace<Result>(place: Place, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const unplaced = error instanceof InputError && error.line === undefined;
    throw unplaced ? new InputError(error.message, place) : error;
  }
}

/** Plays the turn that is written on a line. It may stop short, after a roll or a keep. */
export function playTurn(before: Game, text: string, line: number): Game {
  const words = new Words(text, line);
  readTurnNumber(words, before.turns.length + 1);
  let game = before;
  do {
    words.skip(ROLL);
    const roll = atPlace(words.place, () => {
      const dice = readRoll(words, keptDice(game));
      game = enterDice(game, dice);
      return dice;
    });
    if (!words.skip(KEEP) && !startsUnmarkedKeep(words)) return fillBox(game, words);
    const place = words.place;
    const keep = atPlace(place, () => readKeep(words, roll));
    const stands = without(roll, keep)?.length === 0 && !startsRoll(words);
    if (stands) return fillBox(game, words);
    game = atPlace(place, () => applyMove(game, { keep }));
  } while (words.length > 0);
  return game;
}

function startsRoll(words: Words, ahead: number = 0): boolean {
  return ROLL.test(words.peek(ahead)) || FIVE_DICE.test(words.peek(ahead));
}

function readTurnNumber(words: Words, turn: number): void {
  const isMarked = words.skip(TURN) || !NUMBER.test(words.peek()) || startsRoll(words, 1);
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

/** The word "keep" may be left out between two whole rolls, as in "11346 11 11256", and before "reroll all". */
function startsUnmarkedKeep(words: Words): boolean {
  const next = words.peek();
  if (ROLL.test(next)) return ALL.test(words.peek(1));
  const isKeep = NONE.test(next) || (DIGITS.test(next) && !FIVE_DICE.test(next));
  const after = Math.max(words.count(DIGIT), 1);
  return isKeep && FIVE_DICE.test(words.peek(ROLL.test(words.peek(after)) ? after + 1 : after));
}

function readKeep(words: Words, roll: Dice): Dice {
  if (words.skip(NONE) || words.skip(DASH)) return [];
  if (words.skip(ROLL)) {
    words.skip(ALL);
    return [];
  }
  if (words.skip(ALL)) return roll;
  const face = faceNamed(words.peek());
  if (face !== undefined) {
    const name = words.take(1);
    if (roll.includes(face)) return roll.filter((die) => die === face);
    throw new InputError(`cannot keep ${name} from the roll ${roll.join("")}`);
  }
  refuseRange(words.peek(), roll);
  return words.takeDice(wordsInKeep(words));
}

/** "2-5" is two dice, unless the roll shows the whole run. */
function refuseRange(word: string, roll: Dice): void {
  if (!/^\d\p{Pd}\d$/u.test(word)) return;
  const [low, high] = [Number(word[0]), Number(word[2])];
  const run = [...new Set(roll)].filter((face) => face >= low && face <= high).sort();
  if (run.length <= 2 || run.length <= high - low) return;
  throw new InputError(`${word} could be two dice or a run; write ${low}${high} or ${run.join("")}`);
}

/** Where the kept dice end. The word "roll" tells, or else the spacing, or else that a roll has five dice. */
function wordsInKeep(words: Words): number {
  const groups = words.count(DIGITS);
  if (groups === 0) throw new InputError('write the dice that were kept, or "none"');
  if (ROLL.test(words.peek(groups))) return groups;
  const spaced = words.count(DIGIT);
  if (spaced <= DICE_IN_ROLL) return Math.max(spaced, 1);
  if (!PAIR.test(words.peek(spaced))) return spaced - DICE_IN_ROLL;
  throw new InputError('it is unclear where the kept dice end; write "roll" before the next roll');
}

function fillBox(game: Game, words: Words): Game {
  if (words.length === 0) return game;
  words.skip(SCORE);
  const isScratched = words.skip(SCRATCH);
  const place = words.place;
  const box = atPlace(place, () => boxNamed(rulesOf(game), readBoxName(words)));
  const after = atPlace(place, () => applyMove(game, { score: box.name }));
  const { points = 0, yahtzeeBonus = 0 } = after.turns.at(-1)?.filled ?? {};
  const scores = `this roll scores ${points} in ${box.label.toLowerCase()}`;
  if (isScratched && points > 0) throw new InputError(`${scores}, not 0`, place);
  // Beside its points, a turn may show its Yahtzee bonus and the running total.
  const { total } = scorecardOf(after);
  const figures = [points, total, ...(yahtzeeBonus > 0 ? [yahtzeeBonus, points + yahtzeeBonus] : [])];
  while (words.length > 0) {
    const figurePlace = words.place;
    const stated = words.take(1);
    if (figures.includes(Number(stated))) continue;
    throw new InputError(
      `${scores} and brings the total to ${total}; ${quoted(stated)} is neither`,
      figurePlace,
    );
  }
  return after;
}

/** The rest of the line, less the figures at its end. */
function readBoxName(words: Words): string {
  const next = words.peek();
  if (words.length === 0) throw new InputError("expected a box, but found the end of the line");
  if (ROLL.test(next) || (DIGITS.test(next) && !DIGIT.test(next))) {
    throw new InputError('expected "keep" or a box; before each reroll write the dice kept, or "keep none"');
  }
  let length = words.length;
  while (length > 0 && NUMBER.test(words.peek(length - 1))) length--;
  if (length > 0) return words.take(length);
  throw new InputError(`${next} could be a die or a box; write an upper box like 6s or sixes`);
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
