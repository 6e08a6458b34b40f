// Cuts a line of a game record into words. Players part them in many ways, so most punctuation counts as a space.
import { splitFields, type Field, type Place } from "@reckoner/text-io";
import { parseDice, type Dice } from "../rules/dice.ts";

export const KEEP = /^(k|keeps?|keeping|kept|holds?|holding|held|saved?)$/i;
export const ROLL = /^(r|rolls?|rolled|re-?roll|re-?rolled|throw|threw|get|gets|got)$/i;
export const NUMBER = /^\d+$/;
export const DASH = /^\p{Pd}+$/u;
/** Digits that are run together or joined by dashes. */
export const DIGITS = /^\d(\p{Pd}?\d)*$/u;
export const DIGIT = /^\d$/;
export const FIVE_DICE = /^\d(\p{Pd}?\d){4}$/u;
export const STAND = /^(stand|stands|stood|stay|stick|stop)$/i;
export const ALL = /^(all|everything)$/i;
export const PAIR = /^pair$/i;

const WORD_KINDS = [
  // A turn's number: "3." or "3)".
  /(?=\d)(?<=^[\s"]*)\d{1,2}[.:)](?!\d\.)/u,
  // The start of a box's name, whose digit is no die: "3 of a kind", "2 pairs", "2-pair".
  /[345][\s\p{Pd}]+(?:of|oak|kind|alike)\b|2\s+pairs\b|2\p{Pd}pairs?\b/u,
  // A short form, "3k" or "6's", but not the "6r" of "k6r1234".
  /\d['’]?(?![kr]\d)\p{L}+/u,
  // Dice or points: "1-1-3-4-6" or "11346".
  /\d(?:\p{Pd}\d(?!\d))+|\d+/u,
  // The "on" of "on es" is no filler.
  /on[\s\p{Pd}_.]+e\p{L}*/u,
  /re-roll(?:ed)?|\p{L}+|\p{Pd}+>?|\S/u,
];
const WORD = new RegExp(WORD_KINDS.map(({ source }) => source).join("|"), "giu");
const FILLER = /^([.,;:!"_*•/|()[\]=+&>→]|\p{Pd}+>?|then|and|the|for|in|into|on|as|points?|pts?|total)$/iu;

/** What follows a number that is a box's points, as in "24 in sixes". */
const AFTER_POINTS = /^(in|into|on|as|for|points?|pts?)$/i;

const ROLL_AHEAD = /(?=\W*(?:[1-6]\W?){5})/.source;
/** Labels that only count the rolls: the "1st" of "1st roll", and the "2:" of "Roll 2: 11256" or "R2: 11256". */
const ROLL_LABEL = new RegExp(
  `\\b(?:1st|2nd|3rd|first|second|third)(?= (?:roll|throw))|(?<=\\b(?:roll ?|throw ?|r))\\d:${ROLL_AHEAD}`,
  "gi",
);

/** The words of a line that are still to be read. */
export class Words {
  readonly #characters: string[];
  readonly #line: number;
  readonly #left: Field[] = [];
  readonly #points = new Set<Field>();

  constructor(text: string, line: number) {
    this.#characters = Array.from(text.trimEnd());
    this.#line = line;
    const unlabelled = text.replace(ROLL_LABEL, (label) => " ".repeat(label.length));
    for (const word of splitFields(unlabelled, WORD)) {
      const last = this.#left.at(-1);
      if (last && NUMBER.test(last.text) && AFTER_POINTS.test(word.text)) this.#points.add(last);
      const keepsNone = DASH.test(word.text) && KEEP.test(last?.text ?? "");
      if (keepsNone || !FILLER.test(word.text)) this.#left.push(word);
    }
  }

  get length(): number {
    return this.#left.length;
  }

  /** Where the next word starts. */
  get place(): Place {
    return { line: this.#line, column: this.#left[0]?.column ?? this.#characters.length + 1 };
  }

  /** Where the next word starts, or the one after it if the next matches. */
  placeAfter(pattern: RegExp): Place {
    const word = this.#left[Number(this.match(0, pattern))];
    return { line: this.#line, column: word?.column ?? this.#characters.length + 1 };
  }

  /** The line up to the next word, or up to the one that many further on, with its punctuation. */
  textBefore(ahead: number = 0): string {
    return this.#characters.slice(0, (this.#left[ahead]?.column ?? 1) - 1).join("");
  }

  startsRoll(ahead: number = 0): boolean {
    return this.match(ahead, ROLL) || this.match(ahead, FIVE_DICE);
  }

  /** Whether dice come, from that many words on. Figures that end the line are points. */
  hasDiceFrom(ahead: number): boolean {
    const rest = this.#left.slice(ahead).map(({ text }) => text);
    const first = rest.findIndex((text) => ROLL.test(text) || DIGITS.test(text));
    const isNoFigure = (text: string): boolean =>
      FIVE_DICE.test(text) || (/\p{L}/u.test(text) && !/^bonus$/i.test(text));
    return first >= 0 && rest.slice(first).some(isNoFigure);
  }

  /** Whether the next words are points and then their box, as in "24 in sixes". */
  get startsWithPoints(): boolean {
    const [first] = this.#left;
    return (
      first !== undefined && this.#points.has(first) && /\p{L}/u.test(this.peek(1)) && !this.match(1, ROLL)
    );
  }

  /** The next word, or the one that many further on. It is empty past the end of the line. */
  peek(ahead: number = 0): string {
    return this.#left[ahead]?.text ?? "";
  }

  /** How many words in a row match, from the next on or from that many further. */
  count(pattern: RegExp, ahead: number = 0): number {
    let count = 0;
    while (pattern.test(this.peek(ahead + count))) count++;
    return count;
  }

  /** Whether the words from that many further on match these patterns, one each. */
  match(ahead: number, ...patterns: RegExp[]): boolean {
    return patterns.every((pattern, index) => pattern.test(this.peek(ahead + index)));
  }

  /** Reads the next word only if it matches. */
  skip(pattern: RegExp): boolean {
    const matches = pattern.test(this.peek());
    if (matches) this.#left.shift();
    return matches;
  }

  /** Reads that many words, and returns them as they were written. */
  take(count: number): string {
    const taken = this.#left.splice(0, count);
    const [first, last] = [taken[0], taken.at(-1)];
    if (!first || !last) return "";
    return this.#characters.slice(first.column - 1, last.column - 1).join("") + last.text;
  }

  /** Reads that many words as dice. */
  takeDice(count: number): Dice {
    const taken = this.#left.splice(0, count);
    return taken.flatMap(({ text, column }) =>
      parseDice(text.replace(/\p{Pd}/gu, " "), { line: this.#line, column }),
    );
  }
}
