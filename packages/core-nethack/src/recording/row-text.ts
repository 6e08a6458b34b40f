// The emulator builds a row's text one character at a time, and most rows that are asked for have not changed.
// Its interface cannot say which have, so this compares the cells behind it. That is why its version is pinned.
import type xterm from "@xterm/headless";

/** A cell is three numbers: its character, and its two colours. */
const CELL_SIZE = 3;
/** The flag of a cell whose characters are kept elsewhere. */
const IS_COMBINED = 1 << 21;

const cellsOf = (line: xterm.IBufferLine): Uint32Array =>
  (line as unknown as { _line: { _data: Uint32Array } })._line._data;

/** The text of one row of a terminal, built anew only when its characters have changed. */
export class RowText {
  #characters = new Int32Array();
  #text = "";

  /** Without the blanks at its end. */
  read(line: xterm.IBufferLine): string {
    if (this.#takeCells(cellsOf(line), line.length)) this.#text = line.translateToString(true).trimEnd();
    return this.#text;
  }

  /** Answers whether any character may have changed. */
  #takeCells(cells: Uint32Array, width: number): boolean {
    let hasChanged = this.#characters.length !== width;
    if (hasChanged) this.#characters = new Int32Array(width);
    const characters = this.#characters;
    for (let column = 0; column < width; column++) {
      const character = cells[column * CELL_SIZE] ?? 0;
      if (character === characters[column] && (character & IS_COMBINED) === 0) continue;
      characters[column] = character;
      hasChanged = true;
    }
    return hasChanged;
  }
}
