// A row of a score sheet, put into the words of a turn's line, so that one grammar reads both.
import { InputError, quoted } from "@reckoner/text-io";
import type { Column, ColumnKind, SheetHeader } from "./sheet-header.ts";

interface Cell extends Column {
  readonly text: string;
  /** Where it starts on its line. */
  readonly column: number;
}

/** A piece of the turn's line, and where on the row it comes from. */
interface Piece {
  readonly text: string;
  readonly column: number;
}

const EMPTY = /^(\p{Pd}*|n\/?a)$/iu;
/** A spreadsheet may write a whole number as 25.0, or guard its text with an apostrophe or as ="11346". */
const NUMBER_DRESS = /^'|^=(?=")|(?<=^\d+)[.,]0+$/g;
const OWN_KEYWORD = /^(keep|kept|hold|held|k(?![a-z])|re-?roll)/i;
const FIVE_DICE = /^\W*([1-6]\W*){5}$/;
const SUM =
  /^\W*(?:(grand |final )?total|final score|(?:upper |lower )?(?:section )?(?:sub-?total|total|sum|bonus))\W*$/i;

const sorted = (dice: string): string => (dice.match(/\d/g) ?? []).sort().join("");

export class SheetRow {
  readonly #cells: readonly Cell[];
  readonly #line: number;

  constructor({ columns }: SheetHeader, texts: readonly string[], row: string, line: number) {
    let from = 0;
    this.#line = line;
    this.#cells = columns.flatMap((column, index) => {
      const raw = texts[index]?.trim() ?? "";
      const start = Math.max(row.indexOf(raw, from), from);
      from = start + raw.length;
      const text = column.kind === "game" || column.kind === "turn" ? raw : raw.replace(/\s#.*/s, "");
      const cell = {
        ...column,
        text: text.replace(NUMBER_DRESS, ""),
        column: Array.from(row.slice(0, start)).length + 1,
      };
      return EMPTY.test(cell.text) ? [] : [cell];
    });
  }

  /** What the column of a kind holds, unless it is absent or empty. */
  get(kind: ColumnKind): Piece | undefined {
    return this.#cells.find((cell) => cell.kind === kind);
  }

  #all(...kinds: ColumnKind[]): Cell[] {
    return this.#cells.filter(({ kind }) => kinds.includes(kind));
  }

  /** A row with no dice and no box is no turn, whatever was filled in ahead of time. */
  get isBlank(): boolean {
    return this.#all("roll", "lastRoll", "die", "keep", "box").length === 0;
  }

  /** For a row that sums others up, the game's total if it gives that, or else null. For a turn, undefined. */
  get sum(): number | null | undefined {
    const labelled = this.#all("game", "turn", "roll", "lastRoll", "die", "keep", "box");
    const label = labelled.find(({ text }) => SUM.test(text))?.text;
    if (label === undefined) return undefined;
    const figure = (this.get("points") ?? this.get("total"))?.text ?? "";
    return /^\W*(grand|final|total)/i.test(label) && /^\d+$/.test(figure) ? Number(figure) : null;
  }

  /** Refuses a roll in a column whose heading is not known, since leaving it out would change the turn. */
  refuseStrayDice(): void {
    const stray = this.#all("unknown").find(({ text }) => FIVE_DICE.test(text));
    if (!stray) return;
    throw new InputError(
      `these look like dice, but the column ${quoted(stray.heading)} is not known; head it like "Roll 2", or "Notes"`,
      { line: this.#line, column: stray.column },
    );
  }

  /** Gives `read` the turn as one line, and moves the place of any error to the cell at fault. */
  asTurnLine<Result>(header: SheetHeader, read: (text: string) => Result): Result {
    const pieces = [...this.#dicePieces(header), ...this.#scorePieces()];
    try {
      return read(pieces.map(({ text }) => text).join(" "));
    } catch (error) {
      if (!(error instanceof InputError) || error.column === undefined) throw error;
      let left = error.column;
      const piece = pieces.find(({ text }) => (left -= Array.from(text).length + 1) <= 0) ?? pieces.at(-1);
      throw new InputError(error.message, { line: this.#line, column: piece?.column });
    }
  }

  #rolls(): Piece[] {
    const rolls: Piece[] = [];
    for (const { kind, step, text, column, heading } of this.#all("roll", "die")) {
      const before = rolls[step];
      if (step < 0 || step > 20 || (before && kind === "roll")) {
        throw new InputError(`the column ${quoted(heading)} is out of step; number the rolls from 1`, {
          line: this.#line,
          column,
        });
      }
      rolls[step] = before ? { ...before, text: before.text + text } : { text, column };
    }
    const last = this.get("lastRoll");
    const lastKeep = Math.max(-1, ...this.#all("keep").map(({ step }) => step));
    const repeats =
      sorted(rolls.at(-1)?.text ?? "") === sorted(last?.text ?? "") && lastKeep < rolls.length - 1;
    return last && !repeats ? [...rolls, last] : rolls;
  }

  #dicePieces({ columns }: SheetHeader): Piece[] {
    const rolls = this.#rolls();
    const keeps = this.#all("keep");
    const pieces: Piece[] = [];
    const refuse = (message: string, { column }: Piece): InputError =>
      new InputError(message, { line: this.#line, column });
    for (let step = 0; step < rolls.length; step++) {
      const [roll, next] = [rolls[step], rolls[step + 1]];
      if (!roll)
        throw refuse(
          `roll ${step + 1} is empty, but a later one is not`,
          rolls.at(-1) ?? { text: "", column: 1 },
        );
      pieces.push({ text: "roll", column: roll.column }, roll);
      const keep = keeps.find((cell) => cell.step === step);
      if (keep && (next || !/^(0|none|nothing|x)$/i.test(keep.text))) {
        pieces.push(OWN_KEYWORD.test(keep.text) ? keep : { ...keep, text: `keep ${keep.text}` });
      } else if (next) {
        if (!columns.some((column) => column.kind === "keep" && column.step === step)) {
          throw refuse(
            `two rolls do not tell which dice were kept between them; add a column "Keep ${step + 1}"`,
            next,
          );
        }
        if (next.text === roll.text) {
          throw refuse(
            'this roll repeats the last, with no keep between; write "all" or "none" as the keep',
            next,
          );
        }
        pieces.push({ text: "keep none", column: next.column });
      }
    }
    const idle = keeps.find(
      ({ step, text }) => step >= rolls.length && !/^(0|none|nothing|x|all)$/i.test(text),
    );
    if (idle) throw refuse("these dice are kept from a roll that is not there", idle);
    return pieces;
  }

  #scorePieces(): Piece[] {
    const box = this.get("box");
    if (!box) return [];
    // A cell that holds just a face can only mean its upper box.
    const name = /^[1-6]$/.test(box.text) ? `${box.text}s` : box.text;
    const bonus = this.get("bonus");
    const figures = [
      this.get("points"),
      bonus && { ...bonus, text: `bonus ${bonus.text}` },
      this.get("total"),
    ];
    return [{ ...box, text: `scored ${name}` }, ...figures.filter((piece) => piece !== undefined)];
  }
}
