/** What curses shows in place of "--More--". */
const MORE = ">>";
/** NetHack's longest message is 255 characters, which fills at most four rows. */
const MOST_PIECES = 4;

function join(pieces: readonly string[]): string {
  return pieces.reduce((text, piece) => text + (/[.!?]"?$/.test(text) ? "  " : " ") + piece);
}

/** Rejoins a curses message that a one-row window shows piece by piece, each but the last ending in ">>". */
export class Spill {
  #row = 0;
  #heads: string[] = [];
  #tail: string | undefined;

  /** The row that the spilt message is on, until that message has gone. */
  get row(): number | undefined {
    return this.#heads.length > 0 ? this.#row : undefined;
  }

  /** Takes a row just before ">>" is drawn on it, since that overwrites the end of a full row. */
  pause(row: number, text: string): void {
    if (text.endsWith(">")) return;
    const goesOn = row === this.#row && text.startsWith(this.#tail ?? "");
    this.#heads = [...(goesOn ? this.#heads : []), text].slice(-MOST_PIECES);
    this.#row = row;
    this.#tail = undefined;
  }

  /** Puts the whole message so far in place of its latest piece. */
  mend(rows: string[]): void {
    const head = this.#heads.at(-1);
    const text = rows[this.#row] ?? "";
    if (head === undefined) return;
    if (this.#tail === undefined && (text === "" || text === head || text.endsWith(MORE))) {
      rows[this.#row] = join(this.#heads);
    } else if (text.startsWith(this.#tail ?? "") && rows[this.#row - 1] !== head) {
      rows[this.#row] = join([...this.#heads, (this.#tail = text)]);
    } else {
      // The message has gone, or the window has several rows and scrolled, which keeps the head in view.
      this.#heads = [];
    }
  }
}
