import { isHeading, isTitle, readList } from "./list.ts";
import { FINISHED, readMessages } from "./messages.ts";
import type { Passage, Piece } from "./passage.ts";

/** Text that the game wrote, as opposed to the map. */
export interface Pane {
  readonly passage: Passage;
  readonly isList: boolean;
  readonly pieces: readonly Piece[];
}

/** Rows above the status lines on the smallest terminal. */
const ROWS_ABOVE_STATUS = 22;
const BORDER = /[│║┌┐└┘╔╗╚╝]/;
const PROSE = /^(?:["'*$#] *-? *)?[\wÀ-\u1fff\u3040-\ud7ff].*[A-Za-z]{2}|^\S {2,}[a-z].*\(/;
const MORE = /(?<=^|[.!?")}] *|^ +)--More--(?!.*--More--).*|>>$/;
const END_OF_MENU = /(?:^| )\((?:end|\d+ +of +\d+)\)$/;
const withoutMore = (text: string): string =>
  text.includes("--More--") || text.endsWith(">>") ? text.replace(MORE, "").trimEnd() : text;
const indentOf = (text: string): number => text.search(/\S|$/);

/** The rows at the top that hold messages. They start at the margin, and end where the map begins. */
function messageArea(
  rows: readonly string[],
  top: number,
  statusRow: number | undefined,
): [Piece[], boolean] {
  const margin = statusRow === undefined ? Infinity : indentOf(rows[statusRow] ?? "");
  const pieces: Piece[] = [];
  let isFinished = true;
  for (let row = top; row < rows.length && row !== statusRow; row++) {
    const whole = rows[row] ?? "";
    if (whole === "" || /^ *```/.test(whole)) {
      const isMap = statusRow !== undefined && row > statusRow - ROWS_ABOVE_STATUS;
      if (isMap && isFinished && pieces.length > 0) break;
      continue;
    }
    const open = whole.slice(0, BORDER.exec(whole)?.index).trimEnd();
    const text = withoutMore(open);
    const indent = indentOf(text);
    const goesOn = !isFinished || /^ *\[yn/.test(text);
    const belongs = goesOn
      ? indent <= margin + 2
      : (row === 0 || indent <= margin) && PROSE.test(text.slice(indent));
    if (belongs && text !== "") pieces.push({ row, column: 0, text });
    if (open.includes("--More--") && text !== open) return [pieces, true];
    if (!belongs || text === "") break;
    isFinished = FINISHED.test(text) || text !== open;
  }
  return [pieces, false];
}

/** The tty interface draws a window from the top down to a last row of its own, over the right of the map. */
function openWindow(rows: readonly string[], top: number, end: number, fallback: readonly Piece[]): Pane {
  const pieces = rows.slice(top, end).map((text, i) => ({ row: top + i, column: 0, text }));
  const last = pieces.findIndex(({ text }) => END_OF_MENU.test(text) || /(?:^| )--More--$/.test(text));
  const isHeaded = pieces.some(({ text }, i) => i < 4 && isHeading(text));
  const shown = last >= 0 ? pieces.slice(0, last) : isHeaded ? pieces : fallback;
  return { passage: readList(shown), isList: true, pieces: shown };
}

function topPane(rows: readonly string[], statusRow: number | undefined): Pane {
  const isText = (text: string): boolean => text !== "" && !/^ *```/.test(text);
  let top = Math.max(0, rows.findIndex(isText));
  // The curses interface can put the status lines first.
  if (top === statusRow) top += /Dlvl|HP:/.test(rows[top + 2] ?? "") ? 3 : 2;
  const end = statusRow !== undefined && statusRow > top ? statusRow : rows.length;
  const [pieces, isOneMessage] = messageArea(rows, top, statusRow);
  const first = rows[top] ?? "";
  const isMenu = /^ *\S +[-+#] /.test(first) && rows.some((text) => END_OF_MENU.test(text));
  if (isHeading(first) || isMenu) return openWindow(rows, top, end, pieces);
  const messages: Pane = { passage: readMessages(pieces, isOneMessage), isList: false, pieces };
  const hasTitle = (): boolean => rows.slice(top, top + 4).some(isTitle);
  const isSentence = pieces.length === 0 || FINISHED.test(pieces.at(-1)?.text ?? "");
  if (messages.passage.quotes.length > 0 || (isSentence && !hasTitle())) return messages;
  return openWindow(rows, top, end, pieces);
}

/** The top of a curses window where the terminal has no line-drawing characters, or has lost them. */
const PLAIN_BOX_TOP = /\+-{12,}\+|lq{12,}k/g;

/** Draws the sides of such windows as lines. */
function withLines(rows: readonly string[]): readonly string[] {
  const drawn = [...rows];
  rows.forEach((text, top) => {
    if (!text.includes("-+") && !text.includes("qk")) return;
    for (const { 0: edge, index: left } of text.matchAll(PLAIN_BOX_TOP)) {
      const right = left + edge.length - 1;
      const isSide = (row = ""): boolean => /^(?:\|\||xx)$/.test(row.charAt(left) + row.charAt(right));
      const draw = (row: number, start: string, end: string, old = drawn[row] ?? ""): void => {
        drawn[row] = old.slice(0, left) + start + old.slice(left + 1, right) + end + old.slice(right + 1);
      };
      if (isSide(rows[top + 1])) draw(top, "┌", "┐");
      for (let row = top + 1; isSide(rows[row]); row++) draw(row, "│", "│");
    }
  });
  return drawn;
}

const CELL = /(?<=[│║])[^│║┌┐└┘╔╗╚╝]+(?=[│║┌┐└┘╔╗╚╝])/g;
const WORDS = /[A-Za-z]{2}.* .*[a-z]{2}/;

/** The curses interface draws a box round each window. A room has a box too, but holds no words. */
function boxedPanes(rows: readonly string[]): Pane[] {
  if (!rows.some((text) => /[│║][^│║]{0,8}[A-Za-z]{3}/.test(text))) return [];
  const boxes: Piece[][] = [];
  const open = new Map<number, Piece[]>();
  rows.forEach((whole, row) => {
    for (const { 0: text, index: column } of whole.matchAll(CELL)) {
      let box = open.get(column);
      if (!box || box.at(-1)?.row !== row - 1) {
        open.set(column, (box = []));
        boxes.push(box);
      }
      box.push({ row, column, text: text.trimEnd() });
    }
  });
  return boxes
    .filter((box) => box.some(({ text }) => WORDS.test(text) && !text.includes("·")))
    .map((box) => {
      const pieces = box.map((piece) => ({
        row: piece.row,
        column: piece.column,
        text: withoutMore(piece.text),
      }));
      const isMenu = pieces.some(({ text }) => isHeading(text) || /^ ?\S\) /.test(text));
      const isList = isMenu || !pieces.some(({ text }) => FINISHED.test(text));
      const written = pieces.filter(({ text }) => text !== "");
      return { passage: isList ? readList(pieces) : readMessages(written, false), isList, pieces };
    });
}

/** Reads the message area and every window, and leaves the map alone. */
export function readPanes(screen: readonly string[], statusRow: number | undefined): Pane[] {
  const rows = withLines(screen);
  return [topPane(rows, statusRow), ...boxedPanes(rows)];
}
