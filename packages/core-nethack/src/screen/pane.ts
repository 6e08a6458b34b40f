// A pane is one stretch of text on a screen: the messages, or a window. This is its shape, and where its words lie.
import type { Family } from "../editions/editions.ts";
import type { GameEvent } from "../messages/events.ts";
import type { ParsedPrice, Quote, Span } from "../shop/quote.ts";

/** What holds for the whole of the screen that is being read. */
export interface Source {
  readonly family: Family;
  /** Its spaces are as the game drew them, so two stand between sentences. One is then part of a name. */
  readonly keepsSpacing: boolean;
}

/** A row's share of the message area or of a window. */
export interface Piece {
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

/** One sentence, prompt or entry of a list, with the row on which its paragraph starts. */
export interface Entry {
  /** Its words, without anything that was typed. */
  readonly text: string;
  readonly row: number;
  readonly events: readonly GameEvent[];
}

/** Text that the game wrote, as opposed to the map. */
export interface Pane {
  readonly kind: "messages" | "history" | "list";
  readonly entries: readonly Entry[];
  readonly pieces: readonly Piece[];
}

export function eventsIn(entries: readonly Entry[]): GameEvent[] {
  const events: GameEvent[] = [];
  for (const entry of entries) for (const event of entry.events) events.push(event);
  return events;
}

export function quotesIn(entries: readonly Entry[]): Quote[] {
  const quotes: Quote[] = [];
  for (const { events } of entries) {
    for (const event of events) if (event.kind === "price") quotes.push(event.quote);
  }
  return quotes;
}

export function historyPane(entries: readonly Entry[], pieces: readonly Piece[]): Pane {
  const marked = entries.map((entry) => ({
    ...entry,
    events: entry.events.map((event) => ({ ...event, isHistory: true })),
  }));
  return { kind: "history", entries: marked, pieces };
}

/** Whether a pane holds messages from several turns, as the curses window does. */
export const isScrolling = ({ kind, entries }: Pane): boolean =>
  kind === "messages" && entries[0]?.row !== entries.at(-1)?.row;

export const indentOf = (text: string): number => text.search(/\S|$/);

/** The narrowest terminal, and so the least width at which a message is wrapped. */
export const LEAST_WIDTH = 80;
/** The tty interface cuts typed text after this column, in mid-word, and from 3.6.2 a prompt too [show_topl]. */
export const CUT_COLUMN = 79;
export const MAP_ROWS = 21;
/** The game keeps up to this many columns of a row free, for a prompt or a menu letter. */
const SLACK = 8;

/** Whether a row may have been wrapped, since the first word of the next would hardly fit on it. */
export function isFull(text: string, next: string, width: number): boolean {
  return text.trim().length + 1 + next.trimStart().search(/ |$/) >= width - SLACK;
}

export function nonSpaceCount(text: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] !== " ") count++;
  return count;
}

export function placeQuote(price: ParsedPrice, message: string, spans: readonly Span[]): Quote {
  return Object.assign(price, { message, spans });
}

/** Where a stretch of the pieces' joined text lies. It is measured in characters other than spaces. */
export function spansOf(pieces: readonly Piece[], skipped: number, length: number): Span[] {
  const spans: Span[] = [];
  let seen = 0;
  for (const { row, column, text } of pieces) {
    let start = -1;
    let end = -1;
    for (let at = 0; at < text.length && seen < skipped + length; at++) {
      if (text[at] === " " || seen++ < skipped) continue;
      if (start < 0) start = at;
      end = at + 1;
    }
    if (start >= 0) spans.push({ row, start: column + start, end: column + end });
  }
  return spans;
}
