// One turn of a game record:
//
//     [NUMBER.] [roll] DICE { keep DICE|none|same [roll] DICE | reroll DICE get DICE } [stand] BOX [POINTS]
//     [NUMBER.] scored BOX POINTS
//
// Whatever could be read in two ways is refused, since a wrong guess would blame a player for a move never made.
import { InputError, quoted } from "@reckoner/text-io";
import { applyMove, enterDice, keptDice, type Game, type Turn } from "../game/game.ts";
import { boxNamed, faceNamed } from "../rules/box-names.ts";
import { DICE_IN_ROLL, without, type Dice } from "../rules/dice.ts";
import type { Rules } from "../rules/rules.ts";
import { SCORE, fillBox, fillBoxWithoutDice, isBoxWithPoints } from "./box-entry.ts";
import { atPlace } from "./input-text.ts";
import { DASH, DIGIT, DIGITS, KEEP, NUMBER, ROLL, Words } from "./turn-words.ts";

const TURN = /^(turn|round)$/i;
const TURN_NUMBER = /^\d{1,2}[.:)]?$/;
const REROLL = /^re-?roll(ed)?$/i;
const GET = /^(get|gets|got)$/i;
const STAND = /^(stand|stands|stood|stay|stick|stop)$/i;
const SAME = /^same$/i;
const NONE = /^(none|nothing|0)$/i;
const ALL = /^(all|everything)$/i;
const PAIR = /^pair$/i;
const FIVE_DICE = /^\d(\p{Pd}?\d){4}$/u;

/**
 * Plays the turn that is written on a line. It may stop short, after a roll or a keep.
 * After a player's name, a turn without dice needs no "scored" before it.
 */
export function playTurn(before: Game, text: string, line: number, isNamed: boolean = false): Game {
  const words = new Words(text, line);
  if (!words.startsWithPoints) readTurnNumber(words, before.turns.length + 1);
  if (lacksDice(words, isNamed)) return fillBoxWithoutDice(before, words);
  let game = before;
  do {
    words.skip(ROLL);
    const kept = keptDice(game);
    const roll = atPlace(words.place, () => {
      const dice = readRoll(words, kept);
      game = enterDice(game, dice);
      return dice;
    });
    const rerolled = wordsInReroll(words);
    if (rerolled === 0 && !words.skip(KEEP) && !startsUnmarkedKeep(words)) return stand(game, words);
    const place = words.place;
    const keep = atPlace(place, () =>
      rerolled > 0 ? readReroll(words, rerolled, roll) : readKeep(words, roll, kept),
    );
    if (without(roll, keep)?.length === 0) {
      skipRepeats(words, roll);
      if (!startsRoll(words)) return stand(game, words);
    }
    game = atPlace(place, () => applyMove(game, { keep }));
  } while (words.length > 0);
  return game;
}

function lacksDice(words: Words, isNamed: boolean): boolean {
  if (SCORE.test(words.peek())) return true;
  if (!isNamed || startsRoll(words)) return false;
  return words.startsWithPoints || (/\p{L}/u.test(words.peek()) && !/\d{4}/.test(words.peek(1)));
}

/** Whether a line that could be a title is a box with its points. */
export function isScoreAlone(rules: Rules, text: string, isNamed: boolean): boolean {
  const words = new Words(text, 1);
  if (/^scored$/i.test(words.peek())) return true;
  return isNamed && lacksDice(words, isNamed) && isBoxWithPoints(rules, words);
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

/** How many words after "reroll" are the dice picked up, as in "reroll 346 get 256". It is 0 for any other words. */
function wordsInReroll(words: Words): number {
  if (!words.match(0, REROLL)) return 0;
  if (faceNamed(words.peek(1)) !== undefined && (startsRoll(words, 2) || words.match(2, DIGITS))) return 1;
  const groups = words.count(DIGITS, 1);
  if (words.match(1 + groups, GET)) return groups;
  // Without "get", five dice could as well be the roll that came, with its keep left out.
  const [picked, thrown] = [words.peek(1), words.peek(2)];
  const fits = picked.length === thrown.length || thrown.length === DICE_IN_ROLL;
  return groups >= 2 && picked.length < DICE_IN_ROLL && fits && words.count(DIGIT, 1) <= 2 ? 1 : 0;
}

/** The dice that stay when others are picked up. */
function readReroll(words: Words, count: number, roll: Dice): Dice {
  words.skip(REROLL);
  const picked = takeFace(words, roll, "reroll") ?? words.takeDice(count);
  const kept = without(roll, picked);
  if (kept) return kept;
  throw new InputError(`cannot reroll ${picked.join("")} from the roll ${roll.join("")}`);
}

/** All the dice of the face that the next word names, as "sixes" does. */
function takeFace(words: Words, roll: Dice, verb: string): Dice | undefined {
  const face = faceNamed(words.peek());
  if (face === undefined) return undefined;
  const name = words.take(1);
  if (roll.includes(face)) return roll.filter((die) => die === face);
  throw new InputError(`cannot ${verb} ${name} from the roll ${roll.join("")}`);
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

function readKeep(words: Words, roll: Dice, keptBefore: Dice): Dice {
  if (words.skip(NONE) || words.skip(DASH)) return [];
  if (words.skip(ROLL)) {
    words.skip(ALL);
    return [];
  }
  if (words.skip(ALL) || words.skip(STAND)) return roll;
  if (words.skip(SAME)) {
    if (keptBefore.length > 0) return keptBefore;
    throw new InputError('no dice were kept before this roll; write the dice that were kept, or "none"');
  }
  const face = takeFace(words, roll, "keep");
  if (face) return face;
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
  // "reroll all" and "reroll 34 get 25" come after the next roll, and so do not mark its start.
  const picksUp =
    words.match(groups, ROLL, ALL) ||
    (words.match(groups, REROLL) && words.match(groups + 1 + words.count(DIGITS, groups + 1), GET));
  const holdsRoll = groups > 1 && words.count(DIGIT) === 0 && words.match(groups - 1, FIVE_DICE);
  if (ROLL.test(words.peek(groups)) && !picksUp && !holdsRoll) return groups;
  const spaced = words.count(DIGIT);
  if (spaced <= DICE_IN_ROLL) return Math.max(spaced, 1);
  if (!PAIR.test(words.peek(spaced))) return spaced - DICE_IN_ROLL;
  throw new InputError('it is unclear where the kept dice end; write "roll" before the next roll');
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
