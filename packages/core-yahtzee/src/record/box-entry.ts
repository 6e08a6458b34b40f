// The end of a turn's line, which says where the turn was scored:
//
//     [score] [scratch] BOX [POINTS|x] [bonus POINTS] [TOTAL]     or     [score] POINTS in BOX [TOTAL]
import { InputError, quoted } from "@reckoner/text-io";
import { applyMove, scorecardOf, type Game } from "../game/game.ts";
import { enterScore } from "../game/score-entry.ts";
import { boxNamed, isBoxName } from "../rules/box-names.ts";
import { rulesOf } from "../rules/resolve-rules.ts";
import type { Box, Rules } from "../rules/rules.ts";
import { possiblePoints } from "../rules/scoring.ts";
import { atPlace } from "../text/input-text.ts";
import { DIGIT, DIGITS, NUMBER, ROLL, type Words } from "./turn-words.ts";

export const SCORE = /^(score|scored|take|took|put)$/i;
const CROSS = /^[x×✗✘]$/i;
const SCRATCH = /^(scratch(ed)?|cross(ed)?|strike|struck|zero|nil|[x×✗✘])$/i;
const OUT = /^(out|off)$/i;
const TWO_FIGURES = /^\d\d$/;
/** A short name, perhaps with its points, and then punctuation and more words. */
const BOX_AND_NOTE = /^(.{1,30}?)(?: \d+)? ?[,;(/]+ ?(\p{L}.*)/su;
const BONUS = /^bonus$/i;

/** A number on the line, or a word that stands for 0. */
interface Figure {
  readonly value: number;
  readonly text: string;
  readonly place: Words["place"];
}

interface Entry {
  readonly box: Box;
  readonly place: Words["place"];
  /** The box's points, where the line says that this is what they are. */
  readonly points: Figure | undefined;
  readonly bonus: Figure | undefined;
  /** The other numbers: any of the points, the Yahtzee bonus, their sum and the running total. */
  readonly figures: readonly Figure[];
}

function takeFigure(words: Words): Figure {
  const { place } = words;
  const text = words.take(1);
  return { value: SCRATCH.test(text) ? 0 : Number(text), text, place };
}

/** The rest of the line, less the figures at its end. */
function readBoxName(words: Words): string {
  const next = words.peek();
  if (words.length === 0) throw new InputError("expected a box, but found the end of the line");
  if (ROLL.test(next) || (DIGITS.test(next) && !DIGIT.test(next))) {
    throw new InputError('expected "keep" or a box; before each reroll write the dice kept, or "keep none"');
  }
  let length = words.length;
  while (length > 0 && (NUMBER.test(words.peek(length - 1)) || isBonusAt(words, length - 1))) length--;
  // The x of "3 x" is no cross: that is three of a kind.
  const endsName = length === 2 && words.match(1, CROSS) && isBoxName(next + words.peek(1));
  if (length > 1 && SCRATCH.test(words.peek(length - 1)) && !endsName) length--;
  if (length > 0) return refuseNote(words.take(length));
  throw new InputError(`${next} could be a die or a box; write an upper box like 6s or sixes`);
}

/** A remark after the box is not skipped, since it might be a second turn or a correction. */
function refuseNote(name: string): string {
  const [, box = "", note] = BOX_AND_NOTE.exec(name) ?? [];
  if (note === undefined || !isBoxName(box) || isBoxName(name)) return name;
  throw new InputError(
    `${quoted(note)} follows the box; put # before a note, and each turn on a line of its own`,
  );
}

function isBonusAt(words: Words, ahead: number): boolean {
  return ahead > 0 && BONUS.test(words.peek(ahead)) && NUMBER.test(words.peek(ahead + 1));
}

function readEntry(rules: Rules, words: Words): Entry {
  words.skip(SCORE);
  const scratch = SCRATCH.test(words.peek()) ? takeFigure(words) : undefined;
  if (scratch) words.skip(OUT);
  const hasLeading = words.startsWithPoints || (words.match(0, TWO_FIGURES) && isBoxName(words.peek(1)));
  const leading = !scratch && hasLeading ? takeFigure(words) : undefined;
  const { place } = words;
  const box = atPlace(place, () => boxNamed(rules, readBoxName(words)));
  const cross = SCRATCH.test(words.peek()) ? takeFigure(words) : undefined;
  const figures: Figure[] = [];
  let bonus: Figure | undefined;
  while (words.length > 0) {
    if (words.skip(BONUS)) bonus = takeFigure(words);
    else figures.push(takeFigure(words));
  }
  return { box, place, points: cross ?? leading ?? (scratch && { ...scratch, place }), bonus, figures };
}

/** Refuses any figure of an entry that the turn just played does not bear out. */
function checkFigures(after: Game, entry: Entry, scores: string): Game {
  const { points = 0, yahtzeeBonus = 0 } = after.turns.at(-1)?.filled ?? {};
  const scored = `${scores} ${points} in ${entry.box.label.toLowerCase()}`;
  if (entry.points && entry.points.value !== points) {
    throw new InputError(`${scored}, not ${entry.points.value}`, entry.points.place);
  }
  if (entry.bonus && entry.bonus.value !== yahtzeeBonus) {
    throw new InputError(
      `this turn's Yahtzee bonus is ${yahtzeeBonus}, not ${entry.bonus.text}`,
      entry.bonus.place,
    );
  }
  const { total } = scorecardOf(after);
  const right = [points, total, ...(yahtzeeBonus > 0 ? [yahtzeeBonus, points + yahtzeeBonus] : [])];
  const wrong = entry.figures.find(({ value }) => !right.includes(value));
  if (!wrong) return after;
  throw new InputError(
    `${scored} and brings the total to ${total}; ${quoted(wrong.text)} is neither`,
    wrong.place,
  );
}

/** Fills the box that the rest of the line names, if there is any rest, with the dice that lie on the table. */
export function fillBox(game: Game, words: Words): Game {
  if (words.length === 0) return game;
  const entry = readEntry(rulesOf(game), words);
  const after = atPlace(entry.place, () => applyMove(game, { score: entry.box.name }));
  return checkFigures(after, entry, "this roll scores");
}

/** Plays a turn of which the line gives just the box and its points. */
export function fillBoxWithoutDice(game: Game, words: Words): Game {
  const entry = readEntry(rulesOf(game), words);
  const points = entry.points ?? entry.figures[0];
  if (!points) throw new InputError("a turn without dice needs its points, like sixes 18", entry.place);
  const after = atPlace(entry.place, () =>
    enterScore(game, entry.box.name, points.value, entry.bonus?.value),
  );
  return checkFigures(after, entry, "this turn scores");
}

function hasFigureAndBox(words: Words): boolean {
  const all = Array.from({ length: words.length }, (_, ahead) => words.peek(ahead));
  return (
    all.some((word) => NUMBER.test(word) || SCRATCH.test(word)) &&
    all.some((word, at) => isBoxName(word) || isBoxName(word + words.peek(at + 1)))
  );
}

/** Whether words are a box and a number. "Yahtzee 2026" is not: that is a title. */
export function isBoxWithPoints(rules: Rules, words: Words): boolean {
  // Most titles are told by this, which is far quicker than an error.
  if (!hasFigureAndBox(words)) return false;
  try {
    const { box, points, figures } = readEntry(rules, words);
    const figure = points ?? figures[0];
    return figure !== undefined && (box.name !== "yahtzee" || possiblePoints(box).includes(figure.value));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
