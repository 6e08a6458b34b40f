// The words of a turn that say which dice stay between two rolls: those kept, or those picked up.
import { InputError } from "@reckoner/text-io";
import { faceNamed } from "../rules/box-names.ts";
import { DICE_IN_ROLL, countOf, without, type Dice } from "../rules/dice.ts";
import { atPlace } from "../text/input-text.ts";
import { ALL, DASH, DIGIT, DIGITS, FIVE_DICE, KEEP, PAIR, ROLL, STAND, type Words } from "./turn-words.ts";

const REROLL = /^(re-?roll(ed)?|rr|drop(ped)?|discard(ed)?)$/i;
const GET = /^(get|gets|got)$/i;
const ARROW = /[>→]\s*$/u;
const SAME = /^(same|ditto)$/i;
const NONE = /^(none|nothing|0)$/i;
const REST = /^(rest|others?)$/i;
const COUNT_OF_WORD = new Map(Object.entries({ one: 1, two: 2, both: 2, pair: 2, three: 3, four: 4 }));

/** Reads what stays of a roll, or nothing if the next words do not say. `keptBefore` stayed for this roll. */
export function readKept(words: Words, roll: Dice, keptBefore: Dice): Dice | undefined {
  const picked = wordsPickedUp(words);
  if (picked > 0) return atPlace(words.place, () => readPickedUp(words, picked, roll));
  if (!words.skip(KEEP) && !startsUnmarkedKeep(words)) return undefined;
  return atPlace(words.place, () => {
    const kept = readKeep(words, roll, keptBefore);
    skipTheRest(words, roll, kept);
    return kept;
  });
}

/** How many words after "reroll" are the dice picked up, as in "reroll 346 get 256". It is 0 for any other words. */
function wordsPickedUp(words: Words): number {
  if (!words.match(0, REROLL)) return 0;
  if (faceNamed(words.peek(1)) !== undefined && (words.startsRoll(2) || words.match(2, DIGITS))) return 1;
  const groups = words.count(DIGITS, 1);
  if (words.match(1 + groups, GET) || (words.match(1 + groups, ROLL) && !words.match(0, ROLL))) return groups;
  const [picked, thrown] = [words.peek(1), words.peek(2)];
  if (words.count(DIGIT, 1) > 2) {
    for (let count = 1; count < Math.min(groups, DICE_IN_ROLL); count++) {
      if (ARROW.test(words.textBefore(1 + count))) return count;
    }
    return 0;
  }
  // Without "get", five dice could as well be the roll that came, with its keep left out.
  const fits = picked.length === thrown.length || thrown.length === DICE_IN_ROLL;
  return groups >= 2 && picked.length < DICE_IN_ROLL && fits ? 1 : 0;
}

/** The dice that stay when others are picked up. */
function readPickedUp(words: Words, count: number, roll: Dice): Dice {
  words.skip(REROLL);
  const picked = takeFaces(words, roll, "reroll") ?? words.takeDice(count);
  // A sheet's next roll is marked already.
  if (words.match(0, GET, ROLL)) words.skip(GET);
  const kept = without(roll, picked);
  if (kept) return kept;
  throw new InputError(`cannot reroll ${picked.join("")} from the roll ${roll.join("")}`);
}

/** How many words are the dice of a "reroll 346 get". In "reroll 11256 2 get" they are a roll and a keep, so none are. */
function wordsRestated(words: Words, ahead: number): number {
  const groups = words.count(DIGITS, ahead + 1);
  const isHandful = groups === 1 || (groups <= DICE_IN_ROLL && words.count(DIGIT, ahead + 1) === groups);
  return words.match(ahead, REROLL) && isHandful && words.match(ahead + 1 + groups, GET) ? groups : 0;
}

/** After a keep, "reroll the rest" and "reroll 346 get" say the same again. */
function skipTheRest(words: Words, roll: Dice, kept: Dice): void {
  if (words.match(0, ROLL, REST)) words.take(2);
  const groups = wordsRestated(words, 0);
  if (groups === 0) return;
  const left = readPickedUp(words, groups, roll);
  if (without(left, kept)?.length !== 0)
    throw new InputError("the dice kept and those rerolled are not the whole roll");
}

/** The dice that the next words name by their faces: "sixes", "two 1s", "1s and 6s". */
function takeFaces(words: Words, roll: Dice, verb: string): Dice | undefined {
  const dice: number[] = [];
  for (;;) {
    const stated =
      COUNT_OF_WORD.get(words.peek().toLowerCase()) ??
      (words.match(0, DIGIT) ? Number(words.peek()) : undefined);
    const countWords = stated === undefined ? 0 : 1 + Number(words.match(1, /^of$/i));
    const face = faceNamed(words.peek(countWords));
    // A face that no dice follow is the box.
    const isBox = (dice.length > 0 || stated !== undefined) && !words.hasDiceFrom(countWords + 1);
    if (face === undefined || dice.includes(face) || isBox) return dice.length > 0 ? dice : undefined;
    const name = words.take(countWords + 1);
    const count = stated ?? countOf(face, roll);
    if (count === 0 || count > countOf(face, roll)) {
      throw new InputError(`cannot ${verb} ${name} from the roll ${roll.join("")}`);
    }
    dice.push(...Array<number>(count).fill(face));
  }
}

/** The word "keep" may be left out between two whole rolls, as in "11346 11 11256", and before "reroll all". */
function startsUnmarkedKeep(words: Words): boolean {
  const next = words.peek();
  if (ROLL.test(next)) return ALL.test(words.peek(1));
  if (SAME.test(next)) return true;
  const isKeep = NONE.test(next) || (DIGITS.test(next) && !FIVE_DICE.test(next));
  const after = Math.max(words.count(DIGIT), 1);
  return isKeep && FIVE_DICE.test(words.peek(ROLL.test(words.peek(after)) ? after + 1 : after));
}

function readKeep(words: Words, roll: Dice, keptBefore: Dice): Dice {
  if (words.skip(NONE) || words.skip(DASH)) return [];
  if (words.skip(ROLL)) {
    words.skip(ALL);
    if (words.match(0, GET, ROLL)) words.skip(GET);
    return [];
  }
  if (words.skip(ALL) || words.skip(STAND)) return roll;
  if (words.skip(SAME)) {
    if (keptBefore.length > 0) return keptBefore;
    throw new InputError('no dice were kept before this roll; write the dice that were kept, or "none"');
  }
  const adds = words.textBefore().endsWith(" +");
  const named = takeKept(words, roll);
  return adds ? withEarlier(named, keptBefore, roll) : named;
}

function takeKept(words: Words, roll: Dice): Dice {
  const faces = takeFaces(words, roll, "keep");
  if (faces) return faces;
  refuseRange(words.peek(), roll);
  return words.takeDice(wordsInKeep(words));
}

/** "keep +2" adds to the dice that stayed before. "keep +112" may list those again, if the roll has no others like them. */
function withEarlier(named: Dice, keptBefore: Dice, roll: Dice): Dice {
  const together = [...keptBefore, ...named];
  const listsThemAgain = !without(roll, together) && without(named, keptBefore);
  return listsThemAgain ? named : together;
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
  const picksUp = words.match(groups, ROLL, ALL) || wordsRestated(words, groups) > 0;
  const holdsRoll = groups > 1 && words.count(DIGIT) === 0 && words.match(groups - 1, FIVE_DICE);
  if (ROLL.test(words.peek(groups)) && !picksUp && !holdsRoll) return groups;
  const spaced = words.count(DIGIT);
  if (spaced <= DICE_IN_ROLL) return Math.max(spaced, 1);
  if (!PAIR.test(words.peek(spaced))) return spaced - DICE_IN_ROLL;
  throw new InputError('it is unclear where the kept dice end; write "roll" before the next roll');
}
