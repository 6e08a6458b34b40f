// Reads games for the best card from a stream of one roll a line.
import {
  InputError,
  LineSplitter,
  decodeText,
  plural,
  quoted,
  type Chunk,
  type InputWarning,
} from "@reckoner/text-io";
import type { GameDice } from "../rules/dice.ts";
import { DICE_IN_ROLL, FIELD, parseRoll } from "../rules/dice.ts";
import { resolveRules, type RulesChoice } from "../rules/resolve-rules.ts";
import { isHeading, skippedHeading } from "./heading.ts";
import { MAX_LINE_BYTES, checkedChunk } from "./input-text.ts";

export interface ReadingOptions {
  /** The rule set, which says how many rolls make a game: `uva` unless another is named. */
  readonly rules?: RulesChoice | undefined;
  /** Whether a blank line, once the rolls have begun, ends the input. Otherwise it is skipped. */
  readonly stopAtBlank?: boolean | undefined;
  readonly onWarning?: ((warning: InputWarning) => void) | undefined;
}

/** The same, for `checkOptions`. */
export const READING_OPTIONS = { stopAtBlank: "any", onWarning: "function" } as const;

/** Deals with the whole games with which a text starts, as far as they are plain, and says how much that was. */
export type PlainGamesReader = (text: Uint8Array) => { bytes: number; games: number; lines: number };

/** A chunk in which this many lines have led to no plain game is read line by line. */
const MOST_LINES_TO_PLAIN_GAME = 40;
const LF = 10;
const ZERO = 48;
/** For each byte, whether it parts dice. */
const SEPARATOR = Uint8Array.from({ length: 256 }, (_, byte) =>
  Number(' \t,;"'.includes(String.fromCharCode(byte))),
);

/** A shortcut past `parseRoll`. If a line is plainly a roll, in ASCII, this copies its dice to `game` from `to` on. */
function copyPlainRoll(bytes: Uint8Array, start: number, end: number, game: GameDice, to: number): boolean {
  let count = 0;
  let fields = 0;
  let lastDieAt = -2;
  for (let at = start; at < end; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > ZERO && byte <= ZERO + 6 && count < DICE_IN_ROLL) {
      game[to + count++] = byte - ZERO;
      if (at > lastDieAt + 1) fields++;
      lastDieAt = at;
    } else if (!SEPARATOR[byte]) {
      return false;
    }
  }
  return count === DICE_IN_ROLL && (fields === DICE_IN_ROLL || fields === 1);
}

/** Reads games, one roll a line, from a stream. Each game is handed on as soon as its last roll is read. */
export class RollsReader {
  readonly #lines = new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
    if (this.#stopped) return;
    if (copyPlainRoll(bytes, start, end, this.#game, this.#rolls * DICE_IN_ROLL)) this.#countRoll(line);
    else this.#readLine(decodeText(bytes.subarray(start, end), { line }), line);
  });
  readonly #onGame: (game: GameDice) => void;
  readonly #readPlainGames: PlainGamesReader | undefined;
  readonly #options: ReadingOptions;
  readonly #rollsInGame: number;
  readonly #game: GameDice;
  #games = 0;
  #rolls = 0;
  #firstLine = 0;
  #lastLine = 0;
  #stopped = false;

  /** @internal */
  constructor(
    onGame: (game: GameDice) => void,
    options: ReadingOptions = {},
    readPlainGames?: PlainGamesReader,
  ) {
    this.#readPlainGames = readPlainGames;
    this.#onGame = onGame;
    this.#options = options;
    this.#rollsInGame = resolveRules(options.rules ?? "uva").boxes.length;
    this.#game = new Uint8Array(this.#rollsInGame * DICE_IN_ROLL);
  }

  /** Whether a blank line has ended the input, so that there is no use in pushing more. */
  get stopped(): boolean {
    return this.#stopped;
  }

  push(chunk: Chunk): void {
    checkedChunk(chunk);
    try {
      this.#lines.push(typeof chunk === "string" ? chunk : this.#pastPlainGames(chunk));
    } catch (error) {
      // What follows the end is not input, so its lines have no limit.
      if (!this.#stopped) throw error;
    }
  }

  /** Reads up to the end of a game, hands on the plain games that follow, and returns what is left. */
  #pastPlainGames(chunk: Uint8Array): Uint8Array {
    let rest = chunk;
    for (let lines = 0; this.#readPlainGames && lines < MOST_LINES_TO_PLAIN_GAME; lines++) {
      const lineEnd = rest.indexOf(LF) + 1;
      if (lineEnd === 0) break;
      this.#lines.push(rest.subarray(0, lineEnd));
      rest = rest.subarray(lineEnd);
      if (this.#rolls > 0 || this.#stopped) continue;
      const read = this.#readPlainGames(rest);
      rest = rest.subarray(read.bytes);
      this.#games += read.games;
      const lastLine = this.#lines.skip(read.lines);
      if (read.games > 0) this.#lastLine = lastLine;
    }
    return rest;
  }

  /** Call this after the last chunk. It refuses an input with no game, or with rolls left over. */
  end(): void {
    this.#lines.end();
    const count = this.#rolls;
    if (count > 0) {
      throw new InputError(
        `game ${this.#games + 1} is short by ${plural(this.#rollsInGame - count, "roll")}: ` +
          `it starts here and has ${count} of ${this.#rollsInGame}`,
        { line: this.#firstLine, column: 1 },
      );
    }
    if (this.#games === 0) {
      throw new InputError(`there are no rolls here; a game is ${this.#rollsInGame} lines of five dice`);
    }
  }

  #readLine(text: string, line: number): void {
    if (text.search(FIELD) < 0) {
      if (this.#options.stopAtBlank && this.#lastLine > 0) this.#stopped = true;
    } else if (!isHeading(text)) {
      this.#game.set(parseRoll(text, { line }), this.#rolls * DICE_IN_ROLL);
      this.#countRoll(line);
    } else if (this.#rolls === 0) {
      this.#options.onWarning?.(skippedHeading(text, line));
    } else {
      throw new InputError(
        `${quoted(text.trim())} is not a roll, and game ${this.#games + 1} ` +
          `has only ${this.#rolls} of its ${this.#rollsInGame} rolls`,
        { line, column: 1 },
      );
    }
  }

  #countRoll(line: number): void {
    if (this.#rolls === 0) {
      this.#firstLine = line;
    } else if (line > this.#lastLine + 1) {
      const message = `skipped a blank line inside game ${this.#games + 1}, after ${this.#rolls} of its ${this.#rollsInGame} rolls`;
      this.#options.onWarning?.({ line: this.#lastLine + 1, column: 1, message });
    }
    this.#lastLine = line;
    if (++this.#rolls < this.#rollsInGame) return;
    this.#rolls = 0;
    this.#games++;
    this.#onGame(this.#game);
  }
}
