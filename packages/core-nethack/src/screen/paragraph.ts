// Tells where a message ends, and groups the rows over which one is wrapped.
import type { Family } from "../editions/editions.ts";
import { labelsIn } from "../names/lexicon.ts";
import { isFull, type Piece } from "./pane.ts";

/** The end of a sentence, or of a prompt with any answer to it. Little of a prompt may be left for its last row. */
export const FINISHED = /(?:[.!?]"?|(?:(?:\] +\([a-z]|^ *\(?[yn]?)\)|\? +\[[^\]]*\*\])(?: \S)?)$/;
/** The end of a message that has no full stop: a farlook, a bare prompt, a bill, or the history's rule. */
const UNSTOPPED = /[)\]>]$| {2}\d+ [A-Za-z -]+$|^-+$/;
const STARTS_MESSAGE = /^(?:"?(?:[A-Z][a-z'-]|A [a-z]|\d+ [a-z]{2})|"[A-Z]|\S - |\S {2,}[a-z])/;
/** What follows is the player's own text, or an engraving. */
export const OWN_TEXT = /\b(?:called|named)(?: |$)|(?:reads?|words): "/;
const ENDS_PROMPT = /^(?:Sell\b|Pay\?|\[)/;
/** What the game's own "--More--" follows: the end of a message or of a price, or a row of plain words. */
const MESSAGE_END = /[.!?")}]$|\d {1,2}zorkmids?(?: each)?$/;
const PLAIN_WORDS = /(?:^|\d )[A-Za-z -]*$/;
/** No message takes more rows than this, even in a narrow window. */
export const MOST_ROWS = 12;

/** A row without the prompt for a key that ends it, or the map to the right of that. */
export function withoutMore(text: string): string {
  if (text.endsWith(">>")) return text.slice(0, -">>".length).trimEnd();
  if (!text.includes("--More--")) return text;
  const before = text.slice(0, text.lastIndexOf("--More--")).trimEnd();
  const isPrompt = MESSAGE_END.test(before) || (PLAIN_WORDS.test(before) && !OWN_TEXT.test(before));
  return isPrompt ? before : text;
}

/** Whether a row goes on from the one before it, in a window of this width. */
function goesOn(last: string, text: string, width: number, isOneMessage: boolean): boolean {
  if (ENDS_PROMPT.test(text)) return true;
  const mayWrap = isFull(last, text, width);
  const isFinished = FINISHED.test(last);
  if (mayWrap && isOneMessage) return true;
  if (!STARTS_MESSAGE.test(text)) return mayWrap || !isFinished;
  // Pasted text may have been wrapped anew, and a figure or a currency may then look like a start.
  const isShort = !mayWrap && !/^\d/.test(text) && !/\d$/.test(last);
  return !(isFinished || isShort || UNSTOPPED.test(last));
}

/** Groups the rows that hold one run of wrapped text. */
export function paragraphs(
  pieces: readonly Piece[],
  width: number,
  family: Family,
  isOneMessage: boolean,
): Piece[][] {
  const groups: Piece[][] = [];
  let group: Piece[] = [];
  let last = "";
  for (const piece of pieces) {
    const text = withoutMore(piece.text);
    const words = text.trimStart();
    if (words === "") continue;
    if (group.length === 0 || group.length === MOST_ROWS || !goesOn(last, words, width, isOneMessage)) {
      group = [];
      groups.push(group);
    }
    const isSplit = piece === pieces.at(-1) && piece.text.endsWith(">>");
    group.push({ row: piece.row, column: piece.column, text: isSplit ? withLabelEnded(text, family) : text });
    last = words;
  }
  return groups;
}

const OPEN_LABEL = /(?:for this|per|for your) scrolls? labeled ([A-Z][A-Z\d ]*)$/;

/** A curses window of one row shows a long message in parts. The start of a scroll's label often tells the rest. */
function withLabelEnded(text: string, family: Family): string {
  const start = OPEN_LABEL.exec(text)?.[1];
  if (start === undefined) return text;
  const labels = labelsIn(family);
  const [label, another] = labels.filter((each) => each.startsWith(start));
  if (label === undefined || another !== undefined) return text;
  return `${text}${label.slice(start.length)}.${text.includes('"For you,') ? '"' : ""}`;
}
