// Reads a record from the top: decides what each line is, and hands its turns to the builder.
import { InputError, quoted } from "@reckoner/text-io";
import { skippedHeading } from "../text/heading.ts";
import { atPlace } from "../text/input-text.ts";
import { readCardGrid } from "./card-grid.ts";
import { HAS_ROLL, headingsAt, indexAfter } from "./csv-row.ts";
import type { RecordBuilder } from "./record-builder.ts";
import { isBlank, isGameHeading, isRoundHeading, isTitle, sumOn, withoutComment } from "./record-lines.ts";
import { nameOn, playersOn } from "./player-names.ts";
import { rulesAt, skippedTitle } from "./rules-line.ts";
import { sheetHeaderOf } from "./sheet-header.ts";
import { SheetReader } from "./sheet-reader.ts";
import { readTurnGrid } from "./turn-grid.ts";
import { isMarkedScore, isScoreAlone, playTurn } from "./turn-line.ts";

const FIRST_TURN = /^\W*(?:turn|round)?\W*1\b(?![\s,;-]*\d\b)/i;
/** Players may have any names, even those of columns. */
const LIST_OF_PLAYERS = /^players \p{L}/u;
const ADVICE_ON_SCORE = '; if it is a turn, write "scored" before it';

export class RecordReader {
  readonly #lines: readonly string[];
  readonly #record: RecordBuilder;
  #sheet: SheetReader | undefined;
  /** The listed player whose name last stood on a line by itself, as a heading over their turns. */
  #player = "";

  constructor(lines: readonly string[], record: RecordBuilder) {
    this.#lines = lines;
    this.#record = record;
  }

  read(): void {
    let at = 0;
    while (at < this.#lines.length) at = atPlace({ line: at + 1 }, () => this.#readFrom(at));
    this.#sheet?.end();
  }

  /** Each way reads what starts at an index, and gives the index of what follows; or nothing, to leave it to the next. */
  #readFrom(at: number): number {
    return (
      this.#readTable(at) ?? this.#sheet?.read(this.#lines, at) ?? this.#readRules(at) ?? this.#readLine(at)
    );
  }

  #readTable(at: number): number | undefined {
    const [lines, record] = [this.#lines, this.#record];
    const headings = LIST_OF_PLAYERS.test(lines[at] ?? "") ? [] : headingsAt(lines, at);
    for (const heading of headings) {
      const header = sheetHeaderOf(heading);
      if (!header) continue;
      this.#sheet?.end();
      this.#sheet = new SheetReader(header, heading, record, this.#player);
      record.markGap();
      return indexAfter(heading);
    }
    // A sheet's own rows also name boxes.
    for (const heading of this.#sheet || !record.isBetweenGames ? [] : headings) {
      const next = readCardGrid(lines, heading, record) ?? readTurnGrid(lines, heading, record);
      if (next !== undefined) return next;
    }
    return undefined;
  }

  #readRules(at: number): number | undefined {
    const isNamed = nameOn(this.#lines[at] ?? "", this.#record.names)?.isListed;
    const stated = isNamed ? undefined : rulesAt(this.#lines, at);
    if (!stated) return undefined;
    this.#record.stateRules(stated.rules, at + 1);
    return at + stated.lineCount;
  }

  #readLine(at: number): number {
    const [content, line] = [withoutComment(this.#lines[at] ?? ""), at + 1];
    if (isBlank(content)) this.#record.markGap();
    else if (!this.#readStatement(content, line)) this.#readTurnOrTitle(content, line);
    return at + 1;
  }

  /** Returns false unless the line gives a sum, the players, a round's number, or whose turns follow. */
  #readStatement(content: string, line: number): boolean {
    const record = this.#record;
    const named = nameOn(content, record.names);
    const sum = sumOn(named?.rest ?? content);
    if (
      sum?.points !== undefined &&
      record.checkSum(named?.name ?? this.#player, sum.kind, sum.points, line)
    ) {
      return true;
    }
    const players = named ? undefined : playersOn(content);
    if (players) {
      record.listPlayers(players);
      this.#player = "";
      return true;
    }
    const player = record.listedName(content.replace(/[:,;]/g, " ").trim());
    if (player !== undefined) this.#player = player;
    return player !== undefined || (isRoundHeading(content) && !record.isBetweenGames);
  }

  #readTurnOrTitle(content: string, line: number): void {
    const record = this.#record;
    const named = nameOn(content, record.names);
    const { name, rest } = named ?? { name: this.#player, rest: content };
    const startsGame = isGameHeading(content);
    if (startsGame && !named) record.markNewGame();
    const looksLikeScore = isScoreAlone(record.rules, rest);
    const isScore = isMarkedScore(rest) || (looksLikeScore && (name !== "" || !this.#isScoreATitle(line)));
    const isHeading = (startsGame || isTitle(content)) && !isScore && !(named?.isListed && /\d/.test(rest));
    if (isHeading && record.isBetweenGames) {
      record.markGap();
      record.warn(
        looksLikeScore
          ? skippedHeading(content, line, ADVICE_ON_SCORE)
          : skippedTitle(content, line, record.rules),
      );
      return;
    }
    if (isHeading && !/\d/.test(content)) {
      throw new InputError(
        `${quoted(content.trim())} is not a turn, and the game is not over; start a note with #, ` +
          'a new game with "Game 2", and a player\'s turn with a name and a colon',
        { line, column: 1 },
      );
    }
    if (FIRST_TURN.test(rest)) record.markGap();
    record.addTurn(name, line, (game) => playTurn(game, rest, line, name !== "" || isScore));
  }

  /** Whether the next turn below a line has dice, or undefined if there is none. */
  #hasDiceBelow(line: number): boolean | undefined {
    for (let at = line; at < this.#lines.length; at++) {
      const content = withoutComment(this.#lines[at] ?? "");
      if (HAS_ROLL.test(content)) return true;
      if (isScoreAlone(this.#record.rules, content)) return false;
    }
    return undefined;
  }

  /** Between games, a bare "Chance 20" or "Yahtzee 50" is a title above turns with dice, and after the last game. */
  #isScoreATitle(line: number): boolean {
    return this.#record.isBetweenGames && (this.#hasDiceBelow(line) ?? this.#record.hasGames);
  }
}
