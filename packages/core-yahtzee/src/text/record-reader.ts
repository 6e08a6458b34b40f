// Reads a record line by line: decides what each line is, and hands its turns to the builder.
import { InputError, type InputWarning } from "@reckoner/text-io";
import { scorecardOf, type Game } from "../game/game.ts";
import { withDieDigits } from "../rules/dice.ts";
import { formatRules, parseRules } from "../rules/resolve-rules.ts";
import { skippedHeading } from "./heading.ts";
import { atPlace } from "./input-text.ts";
import type { RecordBuilder, RecordedGame } from "./record-builder.ts";
import { isGameHeading, isTitle, nameOn, playersOn, rulesOn, totalOn } from "./record-lines.ts";
import { cellsOf, sheetHeaderOn, type SheetHeader } from "./sheet-header.ts";
import { SheetRow } from "./sheet-row.ts";
import { isScoreAlone, playTurn } from "./turn-line.ts";

const COMMENT = /#.*/s;
/** Nothing, or a spreadsheet's empty row, or a line drawn across the page. */
const BLANK = /^[\s\p{P}|=+`~]*$/u;
const FIRST_TURN = /^\W*(?:turn|round)?\W*1\b(?![\s,;-]*\d\b)/i;
/** A quoted cell, such as a note, may run over this many lines. */
const MOST_LINES_IN_ROW = 20;

/** A sheet that is being read. */
interface Sheet {
  readonly header: SheetHeader;
  /** The warning to give if no row turns out to fit the header. */
  unused: InputWarning | undefined;
  /** A cell that is left empty, or merged with the one above, holds what that one does. */
  game: string | undefined;
  player: string;
  rows: number;
}

class RecordReader {
  readonly #record: RecordBuilder;
  readonly #warn: (warning: InputWarning) => void;
  #sheet: Sheet | undefined;

  constructor(record: RecordBuilder, warn: (warning: InputWarning) => void) {
    this.#record = record;
    this.#warn = warn;
  }

  read(lines: readonly string[]): RecordedGame[] {
    for (let at = 0; at < lines.length; at++) {
      const line = at + 1;
      const [text, cells, length] = this.#rowAt(lines, at);
      atPlace({ line }, () => {
        if (!this.#readHeader(text, line) && !(cells && this.#readRow(text, cells, line)))
          this.#readLine(text, line);
      });
      at += length - 1;
    }
    this.#leaveSheet();
    return this.#record.finish();
  }

  /** The text that starts at a line, its cells if it is a row of a sheet, and how many lines it takes. */
  #rowAt(lines: readonly string[], at: number): [string, string[] | undefined, number] {
    const first = lines[at] ?? "";
    if (!this.#sheet || /^\s*#/.test(first)) return [first, undefined, 1];
    for (let length = 1; length <= MOST_LINES_IN_ROW; length++) {
      const text = lines.slice(at, at + length).join("\n");
      const cells = cellsOf(text, this.#sheet.header.delimiter);
      if (!cells) continue;
      // A lone cell is a title or a plain line, unless it is the number of a turn not yet played.
      const filled = cells.filter((cell) => cell.trim() !== "");
      const isRow = filled.length > 1 || (cells.length > 1 && /^\s*\d\d?\s*$/.test(filled[0] ?? ""));
      return [text, isRow ? cells : undefined, length];
    }
    throw new InputError("a quote opens on this line and is never closed", { line: at + 1 });
  }

  #readHeader(text: string, line: number): boolean {
    // Players may have any names, even those of columns.
    const header = /^players \p{L}/u.test(text) ? undefined : sheetHeaderOn(text);
    if (!header) return false;
    this.#leaveSheet();
    this.#sheet = { header, unused: skippedHeading(text, line), game: undefined, player: "", rows: 0 };
    this.#record.markGap();
    return true;
  }

  #leaveSheet(): void {
    if (this.#sheet?.unused) this.#warn(this.#sheet.unused);
  }

  /** Returns false if the line is no row of the sheet after all. */
  #readRow(text: string, cells: readonly string[], line: number): boolean {
    const sheet = this.#sheet;
    if (!sheet || /^\W*(rules?|players)\b(?!\W*[,;\t|]\W*\d)/i.test(text) || isGameHeading(cells.join(" ")))
      return false;
    const row = new SheetRow(sheet.header, cells, text, line);
    const { sum } = row;
    if (sum === undefined && !row.isBlank && this.#tryAsLine(sheet.header, cells, text, line)) return true;
    sheet.unused = undefined;
    sheet.player = row.get("player")?.text ?? sheet.player;
    if (sum !== undefined || row.isBlank) {
      if (typeof sum === "number") this.#checkTotal(sheet.player, sum, line);
      // A row that is cut short has its box in the wrong column, and must not pass for a blank one.
      return sum !== undefined || cells.length >= sheet.header.columns.length || !/\d{5}/.test(text);
    }
    row.refuseStrayDice();
    sheet.game = row.get("game")?.text ?? sheet.game;
    this.#stateRowRules(row, line);
    if (sheet.game !== undefined) this.#record.turnToGame(sheet.game);
    const number = row.get("turn");
    const stated = Number(/\d+/.exec(number?.text ?? "")?.[0]);
    if (stated === 1) this.#record.markGap();
    sheet.rows++;
    const play = (game: Game): Game => {
      const turn = game.turns.length + 1;
      // Turns are numbered for each player, or straight through the sheet.
      if (number && stated !== turn && stated !== sheet.rows) {
        throw new InputError(
          `this is turn ${turn}, not ${number.text}; write every turn, in the order played`,
          { line, column: number.column },
        );
      }
      return row.asTurnLine(sheet.header, (words) => playTurn(game, words, line));
    };
    this.#record.addTurn(sheet.player, line, play, sheet.game);
    return true;
  }

  /** A row that leaves out its empty cells does not line up with the header, but may read well as a plain line. */
  #tryAsLine({ columns }: SheetHeader, cells: readonly string[], text: string, line: number): boolean {
    const box = columns.findIndex(({ kind }) => kind === "box");
    const fits = cells.length === columns.length || /\p{L}/u.test(cells[box] ?? "");
    const hasStrayDice = columns.some(
      ({ kind }, at) => kind === "unknown" && /^[1-6]{1,5}$/.test(cells[at] ?? ""),
    );
    if ((fits && !hasStrayDice) || columns.some(({ kind }) => kind === "game" || kind === "player"))
      return false;
    try {
      this.#readTurn("", text.replace(COMMENT, ""), line);
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  #stateRowRules(row: SheetRow, line: number): void {
    const cell = row.get("rules");
    if (!cell) return;
    const rules = atPlace({ line, column: cell.column }, () => parseRules(cell.text));
    if (formatRules(rules) !== formatRules(this.#record.rules)) this.#record.stateRules(rules, line);
  }

  #readLine(text: string, line: number): void {
    const record = this.#record;
    const content = text.replace(COMMENT, "");
    if (BLANK.test(content)) return record.markGap();
    const { name, rest } = nameOn(content, record.names) ?? { name: "", rest: content };
    const total = totalOn(rest);
    if (total !== undefined && this.#checkTotal(name, total, line)) return;
    if (name === "") {
      const rules = rulesOn(content, line);
      if (rules) return record.stateRules(rules, line);
      const players = playersOn(content);
      if (players) return record.listPlayers(players);
      if (isGameHeading(content)) record.markNewGame();
    }
    const isListed = name !== "" && record.names.length > 0 && /\d/.test(rest) && record.names.includes(name);
    const isHeading = isGameHeading(content) || isTitle(content);
    if (record.isBetweenGames && isHeading && !isListed && !isScoreAlone(record.rules, rest, name !== "")) {
      record.markGap();
      this.#warn(skippedHeading(content, line));
    } else {
      this.#readTurn(name, rest, line);
    }
  }

  #readTurn(name: string, text: string, line: number): void {
    if (FIRST_TURN.test(text)) this.#record.markGap();
    this.#record.addTurn(name, line, (game) => playTurn(game, text, line, name !== ""));
  }

  /** Returns false if the player has no card to hold the total against. */
  #checkTotal(name: string, stated: number, line: number): boolean {
    const game = this.#record.gameOf(name);
    if (!game) return false;
    const { total } = scorecardOf(game);
    if (total !== stated) this.#warn({ line, message: `the card adds up to ${total}, not this` });
    this.#record.markGap();
    return true;
  }
}

export function readRecord(
  lines: readonly string[],
  record: RecordBuilder,
  warn: (warning: InputWarning) => void,
): RecordedGame[] {
  return new RecordReader(record, warn).read(lines.map(withDieDigits));
}
