// Rejoins a message that curses shows in pieces.
import type { Family } from "../editions/editions.ts";
import { hasStrangeLabel } from "../names/shown-look.ts";
import { inventoryColumn } from "../screen/curses-windows.ts";
import { LEAST_WIDTH } from "../screen/pane.ts";
import { PAUSE_AFTER_TYPING } from "../screen/player-text.ts";
import { readScreen } from "../screen/screen.ts";

/** What curses shows in place of "--More--". */
const MORE = ">>";
/** NetHack's longest message is 255 characters, which fills at most four rows. */
const MOST_PIECES = 4;
/** In 3.6, ">>" starts this far from the window's edge at most, and hides the end of a longer piece [curses_block]. */
const ROOM_FOR_MORE = 3;
/** What it may have hidden. A digit cannot be guessed. */
const GUESSES = ["", ...Array.from('.?,;)]"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ')];

function join(pieces: readonly string[]): string {
  return pieces.reduce((text, piece) => text + (/[.!?]"?$/.test(text) ? "  " : " ") + piece);
}

/** How many prices a text gives for items that the game has. */
function countPrices(text: string, family: Family): number {
  return readScreen(text, { family }).quotes.filter(({ item }) => item && !hasStrangeLabel(item, family))
    .length;
}

/** Joins the pieces, with whatever hidden character makes sense of them. */
function restore(pieces: readonly string[], fullLength: number, family: Family): string {
  const full = pieces.findLastIndex((piece) => piece.length === fullLength);
  const piece = pieces[full];
  if (piece === undefined) return join(pieces);
  const guesses = /\d$/.test(piece) ? ["…"] : GUESSES;
  return guesses
    .map((guess) => join(pieces.with(full, piece + guess)))
    .map((text) => ({ text, prices: countPrices(text, family) }))
    .reduce((best, next) => (next.prices > best.prices ? next : best)).text;
}

/** Rejoins a curses message that a one-row window shows piece by piece, each but the last ending in ">>". */
export class SplitMessage {
  #row = 0;
  #heads: string[] = [];
  /** The last piece, once it has been shown. */
  #tail: string | undefined;
  #inventoryColumn: number | undefined;

  /** Whether a split message is on the screen. */
  get isOpen(): boolean {
    return this.#heads.length > 0;
  }

  /** The length of a piece that fills the row. */
  get #fullLength(): number {
    return (this.#inventoryColumn ?? LEAST_WIDTH) - ROOM_FOR_MORE;
  }

  /** Takes each look at the screen in turn, and puts the whole message so far in place of its latest piece. */
  mended(shown: readonly string[], family: Family): readonly string[] {
    if (!this.isOpen && !shown.some((text) => text.includes(MORE))) return shown;
    if (!this.isOpen) this.#inventoryColumn = inventoryColumn(shown);
    const rows = shown.map((text) => text.slice(0, this.#inventoryColumn).trimEnd());
    this.#mend(rows, family);
    return this.#heads.length > 0 ? rows : shown;
  }

  /** The rows below those. A mended message needs the room of a permanent inventory, which is left out meanwhile. */
  below(rows: readonly string[]): readonly string[] {
    return this.isOpen ? rows.map((text) => text.slice(0, this.#inventoryColumn)) : rows;
  }

  #mend(rows: string[], family: Family): void {
    const paused = rows.findIndex((text) => text.endsWith(MORE) && !text.startsWith(" "));
    if (PAUSE_AFTER_TYPING.test(rows[paused] ?? "")) this.#heads = [];
    else if (paused >= 0) this.#pause(paused, rows[paused]?.slice(0, -MORE.length).trimEnd() ?? "");
    const head = this.#heads.at(-1);
    if (head === undefined) return;

    const text = rows[this.#row] ?? "";
    // A window of several rows scrolls, which keeps the head in view.
    const hasScrolled = rows[this.#row - 1]?.startsWith(head);
    if (hasScrolled || !text.startsWith(this.#tail ?? "")) {
      this.#heads = [];
      return;
    }
    if (paused < 0 && text !== "" && !text.startsWith(head)) this.#tail = text;
    const pieces = this.#tail === undefined ? this.#heads : [...this.#heads, this.#tail];
    const pause = paused === this.#row ? MORE : "";
    if (pieces.length > 1 || head.length === this.#fullLength) {
      rows[this.#row] = restore(pieces, this.#fullLength, family) + pause;
    }
  }

  #pause(row: number, piece: string): void {
    const goesOn = row === this.#row && piece.startsWith(this.#tail?.slice(0, this.#fullLength) ?? "");
    const earlier = goesOn ? this.#heads : [];
    this.#heads = earlier.at(-1) === piece ? earlier : [...earlier, piece].slice(-MOST_PIECES);
    this.#row = row;
    this.#tail = undefined;
  }
}
