// One turn of a score sheet, put into the words of a turn's line, so that one grammar reads both.
import { InputError, quoted } from "@reckoner/text-io";
import { IS_ROLL, type Cell, type Row } from "./csv-row.ts";
import { DICE_KINDS, type Column, type ColumnKind, type SheetHeader } from "./sheet-header.ts";
import { DASH } from "./turn-words.ts";

type Filled = Cell & Column;

const EMPTY = /^(\p{Pd}*|n\/?a)$/iu;
const COMMENT = /\s#.*/s;
/** In a roll's cell, or in a keep's that no roll follows, these say that the turn had ended. */
const UNUSED = /^(0|none|nothing|[x×/]|\[\s*\]|\(\s*\))$/i;
const DITTO = /^(["”〃]|'{1,2}|ditto)$/i;
/** Dice as a list, or as a number with its thousands marked: "[1, 1, 3, 4, 6]", "11,346". */
const LISTED_DICE = /^[\d\s,.;'’"()[\]]+$/;
/** A keep that shows each die in its place: "11xx6", "11_ _ _". */
const KEPT_IN_PLACE = /^([1-6x_.]\s?){5}$/i;
const OWN_KEYWORD = /^(keep|kept|hold|held|k(?![a-z])|re-?roll)/i;
/** No rules allow more rolls in a turn. */
const MOST_STEPS = 20;

const sorted = (dice: string): string => (dice.match(/\d/g) ?? []).sort().join("");

/** A cell's text as a turn's line would have it. It is empty if the cell says nothing. */
function wording(kind: ColumnKind, written: string): string {
  if (kind === "points" && DASH.test(written)) return written;
  if (EMPTY.test(written)) return "";
  if (!DICE_KINDS.includes(kind)) return kind === "box" ? written.replace(COMMENT, "") : written;
  const text = written.replace(COMMENT, "");
  if (kind !== "keep" && UNUSED.test(text)) return "";
  if (kind === "keep" && DITTO.test(text)) return "same";
  const isDice = LISTED_DICE.test(text) || (kind === "keep" && KEPT_IN_PLACE.test(text));
  return isDice ? text.replace(/\D/g, "") || "none" : text;
}

/** The piece that stands at a column of the line that the pieces make, or else the last. */
function pieceAt(pieces: readonly Cell[], column: number): Cell | undefined {
  let end = 0;
  for (const piece of pieces) {
    end += Array.from(piece.text).length + 1;
    if (column <= end) return piece;
  }
  return pieces.at(-1);
}

export class SheetTurn {
  readonly #columns: readonly Column[];
  readonly #cells: readonly Filled[];

  /** A sheet with a row for each roll has several rows to a turn. */
  constructor({ columns }: SheetHeader, rows: readonly Row[]) {
    this.#columns = columns;
    this.#cells = rows.flatMap(({ cells }, rollsBefore) =>
      columns.flatMap((column, index) => {
        const cell = cells[index];
        const text = wording(column.kind, cell?.text ?? "");
        return cell && text !== "" ? [{ ...column, ...cell, text, step: column.step + rollsBefore }] : [];
      }),
    );
  }

  /** The cells of these kinds that are not empty. */
  all(...kinds: ColumnKind[]): Filled[] {
    return this.#cells.filter(({ kind }) => kinds.includes(kind));
  }

  /** Of several, the last row's comes first. */
  get(kind: ColumnKind): Cell | undefined {
    return this.all(kind).toSorted((a, b) => b.line - a.line)[0];
  }

  get hasDice(): boolean {
    return this.all(...DICE_KINDS).length > 0;
  }

  /** A row with no dice and no score is no turn, whatever was filled in ahead of time. */
  get isBlank(): boolean {
    return !this.hasDice && !(this.get("box") && (this.get("points") ?? this.get("total")));
  }

  /** Gives `read` the turn as one line, and moves the place of any error to the cell at fault. */
  asLine<Result>(read: (text: string) => Result): Result {
    this.#refuseWhatWouldBeLost();
    const pieces = [...this.#dicePieces(), ...this.#scorePieces()];
    try {
      return read(pieces.map(({ text }) => text).join(" "));
    } catch (error) {
      if (!(error instanceof InputError) || error.column === undefined) throw error;
      throw new InputError(error.message, pieceAt(pieces, error.column));
    }
  }

  #refuseWhatWouldBeLost(): void {
    const stray = this.all("unknown").find(({ text }) => IS_ROLL.test(text));
    if (stray) {
      const column = quoted(stray.heading);
      throw new InputError(
        `these look like dice, but the column ${column} is not known; head it like "Roll 2", or "Notes"`,
        stray,
      );
    }
    const [box, second] = this.all("box");
    if (box && second?.line === box.line) {
      throw new InputError(
        'this row fills two boxes; give each turn a row, and add a column "Player"',
        second,
      );
    }
  }

  /** By step. One that the turn skips is a hole. */
  #rolls(): (Cell | undefined)[] {
    const rolls: (Cell | undefined)[] = [];
    for (const cell of this.all("roll", "die")) {
      const before = rolls[cell.step];
      if (cell.step < 0 || cell.step > MOST_STEPS || (before && cell.kind === "roll")) {
        throw new InputError(
          `the column ${quoted(cell.heading)} is out of step; number the rolls from 1`,
          cell,
        );
      }
      rolls[cell.step] = before ? { ...before, text: before.text + cell.text } : cell;
    }
    const last = this.get("lastRoll");
    const isKeptFrom = this.all("keep", "pickUp").some(({ step }) => step >= rolls.length - 1);
    const repeats = !isKeptFrom && sorted(rolls.at(-1)?.text ?? "") === sorted(last?.text ?? "");
    return last && !repeats ? [...rolls, last] : rolls;
  }

  #dicePieces(): Cell[] {
    const rolls = this.#rolls();
    const idle = this.all("keep", "pickUp").find(
      ({ step, text }) => step >= rolls.length && !UNUSED.test(text) && !/^all$/i.test(text),
    );
    if (idle) throw new InputError("these dice are kept from a roll that is not there", idle);
    return Array.from(rolls).flatMap((roll, step) => {
      if (!roll) throw new InputError(`roll ${step + 1} is empty, but a later one is not`, rolls.at(-1));
      return [{ ...roll, text: "roll" }, roll, ...this.#keepPieces(step, roll, rolls[step + 1])];
    });
  }

  /** What was done between a roll and the next. */
  #keepPieces(step: number, roll: Cell, next: Cell | undefined): Cell[] {
    const [keep, pickUp] = (["keep", "pickUp"] as const).map((kind) =>
      this.all(kind).find((cell) => cell.step === step),
    );
    if (keep) {
      if (!next && pickUp && /[1-6]/.test(pickUp.text)) {
        throw new InputError(
          "these dice are picked up for a roll that is not there; add it, or empty this cell",
          pickUp,
        );
      }
      if (!next && UNUSED.test(keep.text)) return [];
      if (!next && this.get("box") && /^\d{1,4}$/.test(keep.text)) {
        throw new InputError(
          "these dice are kept for a roll that is not there; add it, or empty this cell",
          keep,
        );
      }
      if (!/[\p{L}\d]/u.test(keep.text)) {
        throw new InputError(`${quoted(keep.text)} is unclear; write the dice kept, "all" or "none"`, keep);
      }
      const kept = OWN_KEYWORD.test(keep.text) ? keep : { ...keep, text: `keep ${keep.text}` };
      // A sheet may show both the dice kept and those picked up, which must then agree.
      const showsBoth = next && pickUp && /^[1-6]+$/.test(keep.text) && /^[1-6]+$/.test(pickUp.text);
      return showsBoth ? [kept, { ...pickUp, text: `reroll ${pickUp.text} get` }] : [kept];
    }
    if (pickUp) return [{ ...pickUp, text: `reroll ${pickUp.text}${next ? " get" : ""}` }];
    if (!next) return [];
    const ownStep = roll.line === next.line ? step : 0;
    if (!this.#columns.some((column) => column.kind === "keep" && column.step === ownStep)) {
      throw new InputError(
        `two rolls do not tell which dice were kept between them; add a column "Keep ${step + 1}"`,
        next,
      );
    }
    if (next.text === roll.text) {
      throw new InputError(
        'this roll repeats the last, with no keep between; write "all" or "none" as the keep',
        next,
      );
    }
    return [{ ...next, text: "keep none" }];
  }

  #scorePieces(): Cell[] {
    const [box, points, bonus, total] = (["box", "points", "bonus", "total"] as const).map((kind) =>
      this.get(kind),
    );
    if (!box) return [];
    if (!points && !this.hasDice) throw new InputError("a turn without dice needs its points", box);
    // A cell that holds just a face can only mean its upper box.
    const name = /^[1-6]$/.test(box.text) ? `${box.text}s` : box.text;
    const isCrossedOut = points && !this.hasDice && DASH.test(points.text);
    const figures = [
      isCrossedOut ? { ...points, text: "0" } : points,
      bonus && { ...bonus, text: `bonus ${bonus.text}` },
      total,
    ];
    return [{ ...box, text: `scored ${name}` }, ...figures.filter((piece) => piece !== undefined)];
  }
}
