import type { Look } from "../items/item.ts";
import type { ParsedPrice, Quote, Span } from "../shop/quote.ts";

/** A row's share of the message area or of a window. */
export interface Piece {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** What some pieces say. */
export interface Passage {
  readonly quotes: readonly Quote[];
  /** The items that they show, priced or not. */
  readonly items: readonly Look[];
}

/** Text that the game wrote, as opposed to the map. */
export interface Pane {
  readonly passage: Passage;
  readonly isList: boolean;
  readonly pieces: readonly Piece[];
}

export const indentOf = (text: string): number => text.search(/\S|$/);

/** The game keeps up to this many columns of a row free, for a prompt or a menu letter. */
const SLACK = 8;

/** Whether a row may have been wrapped, since the first word of the next would hardly fit on it. */
export function isFull(text: string, next: string, width: number): boolean {
  return text.trim().length + 1 + next.trimStart().search(/ |$/) >= width - SLACK;
}

export function nonSpaceCount(text: string): number {
  let ink = 0;
  for (let at = 0; at < text.length; at++) if (text[at] !== " ") ink++;
  return ink;
}

export function placeQuote(terms: ParsedPrice, message: string, spans: readonly Span[]): Quote {
  return Object.assign(terms, { message, spans });
}

/** Where a stretch of the pieces' joined text lies. It is measured in characters other than spaces. */
export function spansOf(pieces: readonly Piece[], inkBefore: number, ink: number): Span[] {
  const spans: Span[] = [];
  let seen = 0;
  for (const { row, column, text } of pieces) {
    let start = -1;
    let end = -1;
    for (let at = 0; at < text.length && seen < inkBefore + ink; at++) {
      if (text[at] === " " || seen++ < inkBefore) continue;
      if (start < 0) start = at;
      end = at + 1;
    }
    if (start >= 0) spans.push({ row, start: column + start, end: column + end });
  }
  return spans;
}

export function joined(passages: readonly Passage[]): Passage {
  const quotes: Quote[] = [];
  const items: Look[] = [];
  for (const passage of passages) {
    quotes.push(...passage.quotes);
    items.push(...passage.items);
  }
  return { quotes, items };
}
