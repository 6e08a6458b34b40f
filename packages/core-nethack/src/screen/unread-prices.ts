// Warns of what looks like a price and was not read as one.
import type { InputWarning } from "@reckoner/text-io";
import { quotesIn, type Pane } from "./pane.ts";
import { OWN_TEXT } from "./paragraph.ts";

const PRICE_WORDS = new RegExp(
  [
    ...["For you,", "list price of", String.raw`offers (?:only )?\d`, String.raw`, price \d`],
    String.raw`\((?:for sale|unpaid), \d`,
    String.raw`\{(?:buy|sell) \d`,
    String.raw`\d zorkmid(?:s?\. +Pay|s? in credit for)`,
  ].join("|"),
);
/** A row of a menu that ends within the figure. */
const CUT_OFF = / [-+#] .*\((?:for sale|unpaid), \d+$/;
const MESSAGE = "this looks like a price, but is cut short, reworded or out of place; give the whole message";

/** Warns of each row that seems to hold a price, and gave none. */
export function unreadPrices(
  rows: readonly string[],
  wordRows: readonly number[],
  panes: readonly Pane[],
): InputWarning[] {
  const warnings: InputWarning[] = [];
  const read = new Set<number>();
  for (const { entries } of panes) {
    for (const { spans } of quotesIn(entries)) spans.forEach((span) => read.add(span.row));
  }
  for (const row of wordRows) {
    const text = rows[row] ?? "";
    const at = read.has(row) ? -1 : text.search(PRICE_WORDS);
    if (at < 0 || isUnderList(row, at, panes)) continue;
    if (OWN_TEXT.test(`${rows[row - 1] ?? ""} ${text.slice(0, at)}`) && !CUT_OFF.test(text)) continue;
    warnings.push({ line: row + 1, column: at + 1, message: MESSAGE });
  }
  return warnings;
}

/** An old message that a curses window partly hides is no fault of the input. */
function isUnderList(row: number, at: number, panes: readonly Pane[]): boolean {
  const beside = (pane: Pane): boolean =>
    pane.kind === "list" && pane.pieces.some((piece) => Math.abs(piece.row - row) <= 1 && piece.column > at);
  return panes.some(beside);
}
