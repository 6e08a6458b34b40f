import { hasStrangeLabel } from "../names/shown-look.ts";
import type { Quote } from "../shop/quote.ts";
import {
  indentOf,
  isFull,
  joined,
  nonSpaceCount,
  placeQuote,
  spansOf,
  type Passage,
  type Piece,
} from "./pane.ts";
import { MOST_ROWS, OWN_TEXT, paragraphs } from "./paragraph.ts";
import { readSentence } from "./price-messages.ts";

/** From 3.6.2 the tty interface cuts a prompt after this column, in mid-word [show_topl]. */
const CUT_COLUMN = 79;
/** Well above the game's longest message, of 256 characters, since a paste may have widened its gaps. */
const LONGEST_SENTENCE = 600;

/** The gap after a sentence, unless a question or its answers are still to come. */
const GAP = /(?<=[.!?]"?|\] {1,2}\([a-z]\)(?: \S)?) +(?! |Sell\b|Pay\?|\[|\(|\d+ zorkmids?$)/g;

/** The game squeezes the spaces in a player's own text, so within that only a double space ends a sentence. */
function sentences(text: string): string[] {
  const found: string[] = [];
  let start = 0;
  for (const gap of text.matchAll(GAP)) {
    const sentence = text.slice(start, gap.index);
    if (gap[0].length === 1 && sentence.length < LONGEST_SENTENCE && OWN_TEXT.test(sentence)) continue;
    found.push(sentence);
    start = gap.index + gap[0].length;
  }
  return [...found, text.slice(start)];
}

/** A row that is indented further than this was wrapped inside a wide gap. */
const SHORT_INDENT = 8;

/** Joins the rows with spaces, but for none after the row at `cut`. */
function readJoined(pieces: readonly Piece[], cut: number): Passage {
  const gapAfter = (piece: Piece, i: number): string =>
    i === cut ? "" : indentOf(pieces[i + 1]?.text ?? "") > indentOf(piece.text) + SHORT_INDENT ? "  " : " ";
  const text = pieces.map((piece, i) => piece.text.trim() + gapAfter(piece, i)).join("");
  const quotes: Quote[] = [];
  const items = [];
  let inkBefore = 0;
  for (const message of sentences(text.trimEnd().replace(/ {3,}/g, "  "))) {
    const { terms, item } = message.length < LONGEST_SENTENCE ? readSentence(message) : {};
    const ink = nonSpaceCount(message);
    if (terms) quotes.push(placeQuote(terms, message, spansOf(pieces, inkBefore, ink)));
    if (item) items.push(item);
    inkBefore += ink;
  }
  return { quotes, items };
}

/** How much of a reading is the game's own wording. */
function sense({ quotes }: Passage): number {
  let points = 0;
  for (const { item, message } of quotes) {
    const isKnown = item && !hasStrangeLabel(item);
    points += 1 + Number(isKnown) + Number(/\? +\[yn(?:aq)?\] +\([yn]\)/.test(message));
    if (item?.called !== undefined) points++;
    if (item?.named !== undefined) points++;
  }
  return points;
}

/** A prompt's first row may end at a space or in mid-word, and only the sense tells which. */
function readParagraph(pieces: readonly Piece[]): Passage {
  const wrapped = readJoined(pieces, -1);
  const [first, second] = pieces;
  if (!first || !second || !pieces.some((piece) => piece.text.includes("?"))) return wrapped;
  const cut = readJoined(pieces, 0);
  const fillsRow =
    first.text.trim().length === CUT_COLUMN && second.text.search(/\S/) <= first.text.search(/\S/);
  return sense(cut) + (fillsRow ? 0.5 : -0.5) > sense(wrapped) ? cut : wrapped;
}

/** A paste may have a line of its own just above the message. */
function readBelowTitle(pieces: readonly Piece[], width: number): Passage {
  const whole = readParagraph(pieces);
  const [first, second] = pieces;
  if (whole.quotes.length > 0 || !first || !second) return whole;
  if (isFull(first.text, second.text, width) || OWN_TEXT.test(first.text)) return whole;
  const rest = readParagraph(pieces.slice(1));
  return rest.quotes.length > 0 ? rest : whole;
}

/** Reads the rows of a message area that is `width` columns wide. */
export function readMessages(pieces: readonly Piece[], width: number, isOneMessage = false): Passage {
  const passages: Passage[] = [];
  let before: readonly Piece[] = [];
  for (const group of paragraphs(pieces, width, isOneMessage)) {
    const alone = readBelowTitle(group, width);
    // A sentence may only seem to have ended, inside a player's own text.
    const mayBeRest =
      alone.quotes.length === 0 &&
      before.length < MOST_ROWS &&
      before.some(({ text }) => OWN_TEXT.test(text)) &&
      isFull(before.at(-1)?.text ?? "", group[0]?.text ?? "", width);
    const whole = mayBeRest ? readParagraph([...before, ...group]) : undefined;
    if (whole && whole.quotes.length > (passages.at(-1)?.quotes.length ?? 0)) {
      passages.splice(-1, 1, whole);
      before = [...before, ...group];
    } else {
      passages.push(alone);
      before = group;
    }
  }
  return joined(passages);
}
