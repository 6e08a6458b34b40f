import { hasAppearance, isLabeled } from "./catalogue.ts";
import { NEWEST_VERSION } from "./game-version.ts";
import { FREE_TEXT } from "./item-name.ts";
import { inkIn, joined, quoteOf, spansOf, type Passage, type Piece } from "./passage.ts";
import type { Quote } from "./quote.ts";
import { readSentence } from "./sentence.ts";

/** The end of a sentence, or of a prompt with any answer to it. */
export const FINISHED = /(?:[.!?]"?|\] +\([a-z]\)(?: \S)?)$/;
const STARTS_MESSAGE = /^(?:["A-Z][a-z]|"[A-Z\d]|\S - )/;
/** From 3.6.2 the tty interface cuts a prompt after this column, in mid-word [show_topl]. */
const CUT_COLUMN = 79;
/** A row that is shorter than this, with the next word added, was not wrapped. */
const WRAP_COLUMN = 72;
/** The game's longest message is 256 characters, and one of them spans at most this many rows. */
const LONGEST_SENTENCE = 600;
const MOST_ROWS = 12;

/** Groups the rows that hold one run of wrapped text. */
function paragraphs(pieces: readonly Piece[], isOneMessage: boolean): Piece[][] {
  const groups: Piece[][] = [];
  let group: Piece[] = [];
  let last = "";
  for (const piece of pieces) {
    const text = piece.text.trimStart();
    const wraps =
      last.length + 1 + text.search(/ |$/) >= WRAP_COLUMN && (isOneMessage || !STARTS_MESSAGE.test(text));
    const goesOn = !FINISHED.test(last) || wraps || /^(?:Sell|Pay\?|\[)/.test(text);
    if (group.length === 0 || group.length === MOST_ROWS || !goesOn) groups.push((group = []));
    group.push(piece);
    last = text;
  }
  return groups;
}

/** The gap after a sentence, unless a question or its answers are still to come. */
const GAP = /(?<=[.!?]"?|\] {1,2}\([a-z]\)(?: \S)?) +(?! |Sell\b|Pay\?|\[|\()/g;
const OWN_TEXT = new RegExp(`${FREE_TEXT.source}|read: "`);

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

/** Joins the rows with spaces, but for none after the row at `cut`. */
function readJoined(pieces: readonly Piece[], cut: number): Passage {
  const text = pieces.map((piece, i) => piece.text.trim() + (i === cut ? "" : " ")).join("");
  const quotes: Quote[] = [];
  const items = [];
  let inkBefore = 0;
  for (const message of sentences(text.trimEnd().replace(/ {3,}/g, "  "))) {
    const { terms, item } = message.length < LONGEST_SENTENCE ? readSentence(message) : {};
    const ink = inkIn(message);
    if (terms) quotes.push(quoteOf(terms, message, spansOf(pieces, inkBefore, ink)));
    if (item) items.push(item);
    inkBefore += ink;
  }
  return { quotes, items };
}

/** How much of a reading is the game's own wording. */
function sense({ quotes }: Passage): number {
  let points = 0;
  for (const { item, message } of quotes) {
    const isKnown =
      item && (!isLabeled(item) || hasAppearance(NEWEST_VERSION, "scroll", item.appearance ?? ""));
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

/** Reads the rows of a message area. `isOneMessage` says that they end in the tty interface's --More--. */
export function readMessages(pieces: readonly Piece[], isOneMessage: boolean): Passage {
  const passages = paragraphs(pieces, isOneMessage).map(readParagraph);
  return joined(passages);
}
