// The judge: pairs games with answers as both stream in, and reports each wrong answer.
import {
  InputError,
  LineSplitter,
  checkType,
  shownValue,
  decodeText,
  plural,
  quoted,
  type Chunk,
  type InputWarning,
} from "@reckoner/text-io";
import { finderFor, type ScoringOptions } from "../hindsight/best-card.ts";
import type { CardFinder } from "../hindsight/card-finder.ts";
import { FIELD, isFiveAlike, rollsOf, type GameDice } from "../rules/dice.ts";
import { isHeading, skippedHeading } from "../text/heading.ts";
import { MAX_LINE_BYTES, checkedChunk, checkedText } from "../text/input-text.ts";
import { READING_OPTIONS, RollsReader, type ReadingOptions } from "../text/rolls-reader.ts";
import { faultIn, type CardFault } from "./card-fault.ts";

/** The two texts that the judge reads. */
export type JudgeInput = "games" | "answers";

export interface JudgeOptions extends ScoringOptions, Pick<ReadingOptions, "stopAtBlank"> {
  readonly onWarning?: ((warning: InputWarning, input: JudgeInput) => void) | undefined;
}

/** A wrong answer. One `missing` or `extra` fault stands for all the games or answers that have no partner. */
export interface AnswerFault extends Omit<CardFault, "kind"> {
  readonly kind: CardFault["kind"] | "missing" | "extra";
  /** The game's number, from 1. */
  readonly game: number;
  /** The answer's line. For missing answers, it is the line after the last. */
  readonly line: number;
  /** Present if the answer is right under the other reading of five alike in a full house. */
  readonly acceptedWith?: { readonly fiveIsFullHouse: boolean };
}

export interface Verdict {
  readonly accepted: boolean;
  readonly games: number;
  /** How many games have a best card for an answer. */
  readonly right: number;
}

function checkInput(input: unknown): void {
  if (input === "games" || input === "answers") return;
  throw new InputError(`the input must be "games" or "answers", not ${shownValue(input)}`);
}

interface Answer {
  readonly fields: readonly string[];
  readonly line: number;
}

/**
 * Judges answers, one card a line, against games. Both come in chunks. Push to the input that `wants` names,
 * and neither runs far ahead of the other, so memory stays flat.
 */
export class Judge {
  readonly #finder: CardFinder;
  readonly #otherReading: ScoringOptions & { readonly fiveIsFullHouse: boolean };
  readonly #onFault: (fault: AnswerFault) => void;
  readonly #onWarning: JudgeOptions["onWarning"];
  readonly #readers: { readonly games: RollsReader; readonly answers: LineSplitter };
  readonly #ended = { games: false, answers: false };
  readonly #counts = { games: 0, answers: 0, right: 0 };
  /** What has been read and still waits for its partner. */
  readonly #games: GameDice[] = [];
  readonly #answers: Answer[] = [];
  #lastAnswerLine = 0;
  #firstExtraLine: number | undefined;

  constructor(onFault: (fault: AnswerFault) => void, options: JudgeOptions = {}) {
    checkType("onFault", onFault, "function");
    this.#finder = finderFor(options, READING_OPTIONS);
    this.#otherReading = { rules: options.rules, fiveIsFullHouse: !options.fiveIsFullHouse };
    this.#onFault = onFault;
    this.#onWarning = options.onWarning;
    this.#readers = {
      games: new RollsReader((game) => this.#games.push(game.slice()), {
        ...options,
        onWarning: (warning) => options.onWarning?.(warning, "games"),
      }),
      answers: new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
        this.#readAnswer(decodeText(bytes.subarray(start, end), { line }), line);
      }),
    };
  }

  /** The input to go on with, or undefined once both have ended. */
  get wants(): JudgeInput | undefined {
    if (this.#ended.games) return this.#ended.answers ? undefined : "answers";
    return this.#ended.answers || this.#games.length === 0 ? "games" : "answers";
  }

  /** It is final once both inputs have ended. */
  get verdict(): Verdict {
    const { games, answers, right } = this.#counts;
    return { accepted: this.wants === undefined && right === games && answers === games, games, right };
  }

  push(input: JudgeInput, chunk: Chunk): void {
    checkInput(input);
    this.#readers[input].push(checkedChunk(chunk));
    if (input === "games" && this.#readers.games.stopped) this.end(input);
    this.#pairUp();
  }

  end(input: JudgeInput): void {
    checkInput(input);
    if (this.#ended[input]) return;
    this.#readers[input].end();
    if (input === "answers" && this.#lastAnswerLine === 0) {
      throw new InputError("there are no answers here; give one card a line, as score prints them");
    }
    this.#ended[input] = true;
    this.#pairUp();
    if (this.wants === undefined) this.#reportUnpaired();
  }

  #readAnswer(text: string, line: number): void {
    const fields = text.match(FIELD);
    if (!fields) return;
    if (this.#lastAnswerLine === 0 && isHeading(text)) {
      this.#onWarning?.(skippedHeading(text, line), "answers");
      return;
    }
    this.#answers.push({ fields, line });
    this.#lastAnswerLine = line;
  }

  #pairUp(): void {
    const counts = this.#counts;
    const games = this.#games.splice(0, this.#ended.answers ? Infinity : this.#answers.length);
    const answers = this.#answers.splice(0, this.#ended.games ? Infinity : games.length);
    games.forEach((game, at) => {
      const answer = answers[at];
      if (answer) this.#judge(game, answer, counts.games + at + 1);
    });
    this.#firstExtraLine ??= answers[games.length]?.line;
    counts.games += games.length;
    counts.answers += answers.length;
  }

  #judge(dice: GameDice, { fields, line }: Answer, game: number): void {
    const odd = fields.find((field) => !/^-?\d{1,9}$/.test(field));
    const fault: CardFault | undefined =
      odd === undefined
        ? faultIn(fields.map(Number), dice, this.#finder)
        : { kind: "malformed", message: `not a card: ${quoted(odd)} is not a whole number of points` };
    if (!fault) {
      this.#counts.right++;
      return;
    }
    const mayDiffer = fault.kind !== "malformed" && rollsOf(dice).some(isFiveAlike);
    const isReading = mayDiffer && !faultIn(fields.map(Number), dice, finderFor(this.#otherReading));
    const { fiveIsFullHouse } = this.#otherReading;
    this.#onFault({ game, line, ...fault, ...(isReading && { acceptedWith: { fiveIsFullHouse } }) });
  }

  #reportUnpaired(): void {
    const { games, answers } = this.#counts;
    const tally = `${plural(answers, "answer")} for ${plural(games, "game")}`;
    if (this.#firstExtraLine !== undefined) {
      this.#onFault({
        game: games + 1,
        line: this.#firstExtraLine,
        kind: "extra",
        message: `no such game: ${tally}`,
      });
    } else if (answers < games) {
      this.#onFault({
        game: answers + 1,
        line: this.#lastAnswerLine + 1,
        kind: "missing",
        message: `no answer: ${tally}`,
      });
    }
  }
}

/** Judges a text of answers against a text of games. Any best card is accepted, however it breaks ties. */
export function checkAnswers(
  games: string,
  answers: string,
  options: JudgeOptions = {},
): Verdict & { readonly faults: readonly AnswerFault[] } {
  const faults: AnswerFault[] = [];
  const judge = new Judge((fault) => faults.push(fault), options);
  for (const [input, text] of [
    ["games", games],
    ["answers", answers],
  ] as const) {
    judge.push(input, checkedText(text));
    judge.end(input);
  }
  return { ...judge.verdict, faults };
}
