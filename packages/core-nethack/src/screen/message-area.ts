// Reads a stretch of messages: joins the wrapped rows, splits them into sentences, and looks each up in the table.
import type { Family } from "../editions/editions.ts";
import { readSentence } from "../messages/message-table.ts";
import { hasStrangeLabel } from "../names/shown-look.ts";
import type { ParsedPrice, Quote } from "../shop/quote.ts";
import { flattened } from "../support/collection.ts";
import {
  CUT_COLUMN,
  indentOf,
  isFull,
  nonSpaceCount,
  placeQuote,
  quotesIn,
  spansOf,
  type Entry,
  type Piece,
  type Source,
} from "./pane.ts";
import { MOST_ROWS, OWN_TEXT, paragraphs } from "./paragraph.ts";

/** Well above the game's longest message, of 256 characters, since a paste may have widened its gaps. */
const LONGEST_SENTENCE = 600;

const SENTENCE_END = String.raw`[.!?]"?|(?:\] {1,2}\([a-z]\)|\*\])(?: \S)?`;
const STILL_TO_COME = String.raw` |Sell\b|Pay\?|\[|\(|\d+ zorkmids?$`;
/** The gap after a sentence, unless a question or its answers are still to come. */
const GAP = new RegExp(`(?<=${SENTENCE_END}) +(?!${STILL_TO_COME})`, "g");
/** The key that answered a question, as the history shows it. */
const ANSWER = /^(?:\S|<esc>|\d{1,9}\S?)$/;

/**
 * The game squeezes the spaces in a name, so within one only a double space ends a sentence. A pet's name comes with no
 * warning, so `isName` says where a single space may be part of one.
 */
function sentences(text: string, isName: (at: number) => boolean): string[] {
  const found: string[] = [];
  let start = 0;
  GAP.lastIndex = 0;
  for (let gap; (gap = GAP.exec(text));) {
    const sentence = text.slice(start, gap.index);
    const isSingle = gap[0].length === 1 && sentence.length < LONGEST_SENTENCE;
    if (isSingle && (OWN_TEXT.test(sentence) || isName(gap.index))) continue;
    found.push(sentence);
    start = gap.index + gap[0].length;
  }
  found.push(text.slice(start));
  return found;
}

/** A row that is indented further than this was wrapped inside a wide gap. */
const SHORT_INDENT = 8;

/** Joins the rows with spaces, but for none after the row at `cut`. */
function readJoined(pieces: readonly Piece[], cut: number, { family, keepsSpacing }: Source): Entry[] {
  let text = "";
  const rowEnds: number[] = [];
  pieces.forEach((piece, i) => {
    const isWide = indentOf(pieces[i + 1]?.text ?? "") > indentOf(piece.text) + SHORT_INDENT;
    text += piece.text.trim().replace(/ {3,}/g, "  ");
    rowEnds.push(text.length);
    text += i === cut ? "" : isWide ? "  " : " ";
  });
  // One space follows a prompt, but no sentence of the game's goes on from there.
  const endsPrompt = (at: number): boolean => /^[)\]] (?![a-z]{3})/.test(text.slice(at - 1));
  const isName = (at: number): boolean => keepsSpacing && !rowEnds.includes(at) && !endsPrompt(at);

  const row = pieces[0]?.row ?? 0;
  const entries: Entry[] = [];
  let skipped = 0;
  for (const sentence of sentences(text.trimEnd(), isName)) {
    const length = nonSpaceCount(sentence);
    const place = (price: ParsedPrice): Quote =>
      placeQuote(price, sentence, spansOf(pieces, skipped, length));
    const last = entries.at(-1);
    const question = last?.events[0];
    if (last && question?.kind === "prompt" && ANSWER.test(sentence)) {
      entries.splice(-1, 1, { ...last, events: [{ ...question, typed: sentence }, ...last.events.slice(1)] });
    } else if (sentence.length < LONGEST_SENTENCE) {
      entries.push({ text: sentence, row, events: readSentence({ text: sentence, family, place }) });
    }
    skipped += length;
  }
  return entries;
}

const countPrices = (entries: readonly Entry[] = []): number => quotesIn(entries).length;

/** How much of a reading is the game's own wording. */
function sense(entries: readonly Entry[], family: Family): number {
  let points = 0;
  for (const { item, message } of quotesIn(entries)) {
    const isKnown = item && !hasStrangeLabel(item, family);
    points += 1 + Number(isKnown) + Number(/\? +\[yn(?:aq)?\] +\([yn]\)/.test(message));
    if (item?.called !== undefined) points++;
    if (item?.named !== undefined) points++;
  }
  return points;
}

/** A prompt's first row may end at a space or in mid-word, and only the sense tells which. */
function readParagraph(pieces: readonly Piece[], source: Source): Entry[] {
  const wrapped = readJoined(pieces, -1, source);
  const [first, second] = pieces;
  if (!first || !second || !pieces.some((piece) => piece.text.includes("?"))) return wrapped;
  const cut = readJoined(pieces, 0, source);
  const fillsRow =
    first.text.trim().length === CUT_COLUMN && second.text.search(/\S/) <= first.text.search(/\S/);
  return sense(cut, source.family) + (fillsRow ? 0.5 : -0.5) > sense(wrapped, source.family) ? cut : wrapped;
}

/** A paste may have a line of its own just above the message. */
function readBelowTitle(pieces: readonly Piece[], width: number, source: Source): Entry[] {
  const whole = readParagraph(pieces, source);
  const [first, second] = pieces;
  if (!first || !second || countPrices(whole) > 0) return whole;
  if (isFull(first.text, second.text, width) || OWN_TEXT.test(first.text)) return whole;
  const rest = readParagraph(pieces.slice(1), source);
  return countPrices(rest) > 0 ? [...readParagraph([first], source), ...rest] : whole;
}

/** Reads the rows of a message area that is `width` columns wide. */
export function readMessages(
  pieces: readonly Piece[],
  width: number,
  source: Source,
  isOneMessage = false,
): Entry[] {
  const read: Entry[][] = [];
  let before: readonly Piece[] = [];
  for (const group of paragraphs(pieces, width, source.family, isOneMessage)) {
    const alone = readBelowTitle(group, width, source);
    // A sentence may only seem to have ended, inside a player's own text.
    const mayBeRest =
      countPrices(alone) === 0 &&
      before.length < MOST_ROWS &&
      before.some(({ text }) => OWN_TEXT.test(text)) &&
      isFull(before.at(-1)?.text ?? "", group[0]?.text ?? "", width);
    const whole = mayBeRest ? readParagraph([...before, ...group], source) : undefined;
    if (whole && countPrices(whole) > countPrices(read.at(-1))) {
      read.splice(-1, 1, whole);
      before = [...before, ...group];
    } else {
      read.push(alone);
      before = group;
    }
  }
  return flattened(read);
}
