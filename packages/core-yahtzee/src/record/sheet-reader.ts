// Reads the rows of a score sheet under its header, and hands their turns to the builder.
import { InputError, quoted } from "@reckoner/text-io";
import type { Game } from "../game/game.ts";
import { enterScore } from "../game/score-entry.ts";
import { isBoxName } from "../rules/box-names.ts";
import { formatRules, parseRules, rulesOf } from "../rules/resolve-rules.ts";
import { rulesCalled } from "../rules/rules.ts";
import { skippedHeading } from "../text/heading.ts";
import { atPlace } from "../text/input-text.ts";
import { HAS_ROLL, indexAfter, rowAt, rowsFrom, type Cell, type Row } from "./csv-row.ts";
import { IgnoredColumns } from "./player-column.ts";
import type { RecordBuilder } from "./record-builder.ts";
import { isGameHeading, sumOn, withoutComment } from "./record-lines.ts";
import {
  DICE_KINDS,
  hasColumn,
  hasOnlyLastRolls,
  spelled,
  type Column,
  type ColumnKind,
  type SheetHeader,
} from "./sheet-header.ts";
import { SheetTurn } from "./sheet-turn.ts";
import { playTurn } from "./turn-line.ts";

const STATEMENT = /^\W*(house )?(rules?|players)\b/i;
const SPREADSHEET_ERROR = /^(#(N\/A|[A-Z/0]+[!?])|NaN)$/;
/** A cell of these columns may start with "#", and is then no comment. */
const FREE_TEXT: readonly ColumnKind[] = ["game", "player", "aside", "unknown"];

/** The turn's last roll says what it scored. Whatever came before that is not known, so none of it can be weighed. */
function withoutLastDice(before: Game, after: Game): Game {
  const filled = after.turns.at(-1)?.filled;
  if (!filled || rulesOf(before).rerolls === 0) return after;
  return enterScore(before, filled.box, filled.points, filled.yahtzeeBonus);
}

/** The cell that says that a row is a sum. A spreadsheet's total row has no box, though it may add up even the dice. */
function sumLabelOf(turn: SheetTurn): (Cell & Column) | undefined {
  const isLabel = ({ text }: Cell): boolean => sumOn(text) !== undefined;
  if (!turn.get("box")) {
    const beside = turn.all("game", "player", "turn", "date", "unknown").find(isLabel);
    if (beside) return beside;
  }
  const hasRoll = turn.all("turn", "unknown", ...DICE_KINDS).some(({ text }) => HAS_ROLL.test(text));
  return hasRoll ? undefined : turn.all("turn", "box", ...DICE_KINDS).find(isLabel);
}

export class SheetReader {
  readonly #header: SheetHeader;
  readonly #headerRow: Row;
  readonly #record: RecordBuilder;
  /** A cell that is left empty, or merged with the one above, holds what that one does. */
  readonly #above = { game: [] as string[], player: "", date: "" };
  /** The ways to number turns that every row so far has fitted. */
  #numberings: ("player" | "game" | "sheet")[] = ["player", "game", "sheet"];
  #turns = 0;
  readonly #ignored = new IgnoredColumns();

  /** `player` is whose turns these are, until a row says. */
  constructor(header: SheetHeader, headerRow: Row, record: RecordBuilder, player: string) {
    this.#above.player = player;
    this.#header = header;
    this.#headerRow = headerRow;
    this.#record = record;
  }

  /** Reads the turn that starts at `lines[at]`, and returns the index of what follows; or nothing, if it is no row. */
  read(lines: readonly string[], at: number): number | undefined {
    const row = rowAt(lines, at, this.#header.delimiter);
    if (/^\s*#/.test(lines[at] ?? "") && !(row && this.#startsWithFreeText(row))) return undefined;
    if (!row) throw new InputError("a quote opens on this line and is never closed");
    if (!this.#isRow(row)) return undefined;
    const rows = this.#rowsOfTurn(lines, row);
    const turn = new SheetTurn(this.#header, rows);
    const next = indexAfter(rows.at(-1) ?? row);
    if (this.#readSum(turn, row.line)) return next;
    if (!this.#linesUp(row) && this.#readAsLine(row)) return next;
    // A row that is cut short has its box in the wrong column, and must not pass for a blank one.
    const isShort = row.cells.length < this.#header.columns.length;
    if (turn.isBlank) return isShort && HAS_ROLL.test(row.text) ? undefined : next;
    try {
      this.#addTurn(turn, row.line);
    } catch (error) {
      if (!(error instanceof InputError) || rows.length > 1 || !this.#readAsLine(row)) throw error;
    }
    return next;
  }

  end(): void {
    const { text, line } = this.#headerRow;
    // A header that no row has fitted was only a heading.
    if (this.#turns === 0) this.#record.warn(skippedHeading(text, line));
    if (this.#has("player")) return;
    for (const message of this.#ignored.warnings()) this.#record.warn({ line, message });
  }

  #has(...kinds: ColumnKind[]): boolean {
    return hasColumn(this.#header.columns, ...kinds);
  }

  #startsWithFreeText({ cells, text }: Row): boolean {
    const { columns } = this.#header;
    const isFree = FREE_TEXT.some((kind) => kind === columns[0]?.kind);
    return isFree && cells.length === columns.length && (HAS_ROLL.test(text) || !this.#has(...DICE_KINDS));
  }

  /** A lone cell is a title or a plain line, unless it is the number of a turn or the name of a box not yet played. */
  #isRow({ cells, text }: Row): boolean {
    const filled = cells.filter(({ text }) => text !== "");
    const [lone] = filled;
    if (!lone || cells.length === 1) return false;
    const isTitle = isGameHeading(filled.map((cell) => cell.text).join(" ")) || STATEMENT.test(text);
    if (filled.length > 1) return !isTitle || HAS_ROLL.test(text) || this.#hasBoxInPlace(cells);
    return (
      !isTitle && (/^\d\d?$/.test(lone.text) || this.#header.columns[cells.indexOf(lone)]?.kind === "box")
    );
  }

  #hasBoxInPlace(cells: readonly Cell[]): boolean {
    return isBoxName(cells[this.#header.columns.findIndex(({ kind }) => kind === "box")]?.text ?? "");
  }

  /** Whether a row's cells stand under their headings. */
  #linesUp({ cells }: Row): boolean {
    const { columns } = this.#header;
    const hasStrayDice = columns.some(
      ({ kind }, index) => kind === "unknown" && /^[1-6]{1,5}$/.test(cells[index]?.text ?? ""),
    );
    return !hasStrayDice && (cells.length === columns.length || this.#hasBoxInPlace(cells));
  }

  /** A row that leaves out its empty cells does not line up with the header, but may read well as a plain line. */
  #readAsLine({ text, line }: Row): boolean {
    // On a line, dice that were picked up would pass for dice that were kept.
    if (this.#has("game", "player", "pickUp")) return false;
    try {
      this.#record.addTurn("", line, (game) => playTurn(game, withoutComment(text), line));
      return true;
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  }

  /** In a sheet with room for one roll in a row, a turn goes on until its box, or while the roll's number rises. */
  #rowsOfTurn(lines: readonly string[], first: Row): Row[] {
    const rows = [first];
    const isRollPerRow = this.#has("keep", "pickUp") && this.#header.columns.every(({ step }) => step === 0);
    if (!isRollPerRow || this.#has("lastRoll")) return rows;
    for (const row of rowsFrom(lines, indexAfter(first), this.#header.delimiter)) {
      const [turn, next] = [new SheetTurn(this.#header, rows), new SheetTurn(this.#header, [row])];
      const isAnother = (["game", "player", "turn"] as const).some(
        (kind) => next.get(kind) && next.get(kind)?.text !== turn.get(kind)?.text,
      );
      const number = next.get("rollNumber");
      const goesOn = number ? number.text === String(rows.length + 1) : !turn.get("box");
      const hasRerollLeft = rows.length <= this.#record.rules.rerolls;
      if (!turn.hasDice || !next.hasDice || isAnother || !goesOn || !hasRerollLeft) break;
      rows.push(row);
    }
    return rows;
  }

  /** Returns false unless the row sums others up. */
  #readSum(turn: SheetTurn, line: number): boolean {
    const label = sumLabelOf(turn);
    const sum = label && sumOn(label.text);
    if (!sum) return false;
    const player = label.kind === "player" ? undefined : turn.get("player")?.text;
    const figure = (turn.get("points") ?? turn.get("total"))?.text ?? "";
    if (/^\d+$/.test(figure))
      this.#record.checkSum(player ?? this.#above.player, sum.kind, Number(figure), line);
    return true;
  }

  #addTurn(turn: SheetTurn, line: number): void {
    const isLastRollOnly = hasOnlyLastRolls(this.#header.columns);
    if (this.#turns === 0) {
      this.#warnOfGuessedPlayers();
      if (this.#record.rules.rerolls > 0) this.#warnOfLoneRoll(isLastRollOnly);
    }
    this.#turns++;
    this.#ignored.seeTurn(turn.all("unknown"));
    const game = this.#turnToGame(turn, line);
    this.#above.player = turn.get("player")?.text ?? this.#above.player;
    const play = (before: Game): Game => {
      this.#checkTurnNumber(turn, before.turns.length + 1);
      const after = turn.asLine((words) => playTurn(before, words, line));
      return isLastRollOnly ? withoutLastDice(before, after) : after;
    };
    this.#record.addTurn(this.#above.player, line, play, game);
  }

  #warnOfGuessedPlayers(): void {
    const column = this.#header.columns.find(({ kind }) => kind === "player");
    if (!column || spelled(column.heading).kind === "player") return;
    const message = `the column ${quoted(column.heading)} is taken to say who played; if it does not, head it "Notes"`;
    this.#record.warn({ line: this.#headerRow.line, message });
  }

  /** A sheet with room for one roll a turn most likely holds the last, and nobody should be blamed for standing on it. */
  #warnOfLoneRoll(isLast: boolean): void {
    const { line } = this.#headerRow;
    const dice = this.#header.columns.filter(({ kind }) => DICE_KINDS.includes(kind));
    if (isLast) {
      this.#record.warn({
        line,
        message: "this sheet has only last rolls, so its scores are reviewed, and not its moves",
      });
    } else if (
      dice.length > 0 &&
      dice.every(({ kind, step }) => (kind === "roll" || kind === "die") && step === 0)
    ) {
      const message =
        'each turn has one roll here, which is taken as its first; if it is the last, head one column "Final dice"';
      this.#record.warn({ line, message });
    }
  }

  /** Tells the builder which game a row is of, and returns the game's label, if the sheet has those. */
  #turnToGame(turn: SheetTurn, line: number): string | undefined {
    const [record, above] = [this.#record, this.#above];
    const cell = turn.get("rules");
    // "Game" may also say which game was played, though any may be called Yahtzee.
    const called = rulesCalled(turn.get("game")?.text ?? "");
    const implied = called?.name === "yahtzee" || called?.name === record.rules.name ? undefined : called;
    const rules = cell ? atPlace(cell, () => parseRules(cell.text)) : implied;
    if (rules && formatRules(rules) !== formatRules(record.rules)) record.stateRules(rules, line);

    const lost = turn.all("game", "player").find(({ text }) => SPREADSHEET_ERROR.test(text));
    if (lost) throw new InputError(`${lost.text} is a spreadsheet's error; mend this cell`, lost);
    if (turn.get("game") && above.game.length === 0 && this.#turns > 1 && !record.isBetweenGames) {
      throw new InputError(
        "the rows above this do not say which game they are of; fill that in",
        turn.get("game"),
      );
    }
    // Both "Match" and "Game" may have a column.
    this.#header.columns.forEach((column, index) => {
      const own = turn.all("game").find(({ heading }) => heading === column.heading);
      if (own) above.game[index] = own.text;
    });
    const label = above.game.length > 0 ? JSON.stringify(above.game) : undefined;
    if (label !== undefined) record.turnToGame(label);

    const date = turn.get("date")?.text ?? above.date;
    if (date !== above.date || statedTurn(turn) === 1) record.markGap();
    above.date = date;
    return label;
  }

  /** Turns are numbered for each player, or straight through the game or the sheet. */
  #checkTurnNumber(turn: SheetTurn, number: number): void {
    const cell = turn.get("turn");
    if (!cell) return;
    const counts = { player: number, game: this.#record.turnsInGame + 1, sheet: this.#turns };
    const fitting = this.#numberings.filter((numbering) => counts[numbering] === statedTurn(turn));
    if (fitting.length === 0) {
      const expected = counts[this.#numberings[0] ?? "player"];
      throw new InputError(
        `this is turn ${expected}, not ${cell.text}; write every turn, in the order played`,
        cell,
      );
    }
    this.#numberings = fitting;
  }
}

function statedTurn(turn: SheetTurn): number {
  return Number(/\d+/.exec(turn.get("turn")?.text ?? "")?.[0]);
}
