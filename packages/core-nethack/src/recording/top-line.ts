// Most of what a game says stands alone on the top line, and is said again and again: each step onto a ware repeats
// its price. Such a message needs nothing of the screen but the status, and is read only once.
import { BORDER } from "../screen/curses-windows.ts";
import { LEAST_WIDTH, MAP_ROWS, isFull } from "../screen/pane.ts";
import { FINISHED, OWN_TEXT, withoutMore } from "../screen/paragraph.ts";
import type { ReadOptions } from "../screen/screen.ts";
import type { Status } from "../screen/status.ts";
import { readAnyVariant, type VariantReading } from "../screen/read-any-variant.ts";
import { cached, memoized } from "../support/cache.ts";

/** Where the status starts if there is one row for messages, as in the tty interface. */
export const STATUS_BELOW_MAP = MAP_ROWS + 1;
/** A window's title, and the blank row under it. */
const TITLE_ROWS = 2;
const MOST_KEPT = 2000;
/** The figures that change from turn to turn. They tell nothing of the version or the variant. */
const FIGURES = /[:(/]-?\d+/g;

/** Whether a row ends a message. */
export const isFinished = memoized((row) => FINISHED.test(withoutMore(row)));

/** Whether the rows are one whole message that has wrapped. A player's own text may only seem to have ended. */
export function isWrappedMessage(rows: readonly string[]): boolean {
  const isPlain = (text: string, i: number): boolean =>
    !BORDER.test(text) && !OWN_TEXT.test(text) && (i === 0 || isFull(rows[i - 1] ?? "", text, LEAST_WIDTH));
  return /^\S/.test(rows[0] ?? "") && isFinished(rows.at(-1) ?? "") && rows.every(isPlain);
}

/** Whether all is blank below the first row, and for further than under a window's title. */
export function isLoneRow(rows: readonly string[]): boolean {
  return rows.length > TITLE_ROWS && rows.every((text, i) => i === 0 || text === "");
}

export class TopLineReader {
  readonly #readings = new Map<string, VariantReading>();

  /** The reading's own status may be that of another turn. */
  read(message: readonly string[], status: Status, options: ReadOptions): VariantReading {
    const { rank, rows: statusRows = [] } = status;
    const statusShape = statusRows.slice(1).join().replace(FIGURES, "");
    const key = `${options.family?.title ?? ""} ${rank ?? ""} ${statusShape}\n${message.join("\n")}`;
    if (this.#readings.size >= MOST_KEPT) this.#readings.clear();
    return cached(this.#readings, key, () => {
      const map = Array<string>(message.length === 1 ? 1 : STATUS_BELOW_MAP - message.length).fill("");
      return readAnyVariant([...message, ...map, ...statusRows], options);
    });
  }
}
