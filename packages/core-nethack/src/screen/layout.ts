import { BORDER, boxedPanes, inventoryColumn, withLines, withoutSideStatus } from "./curses-windows.ts";
import { isHeading, isTitle, readList } from "./menu.ts";
import { readMessages } from "./messages.ts";
import { indentOf, isFull, type Pane, type Piece } from "./pane.ts";
import { FINISHED, OWN_TEXT, withoutMore } from "./paragraph.ts";

const MAP_ROWS = 21;
/** The narrowest terminal, and so the least width at which a message is wrapped. */
const LEAST_WIDTH = 80;
/** The rows that the game's longest message takes at that width, with its --More--. */
const MOST_TTY_ROWS = 5;
/** A row that starts like a message, or like a farlook's "?   a scroll (". */
const PROSE = /^(?:["'*$#] *-? *)?[\wÀ-\u1fff\u3040-\ud7ff].*[A-Za-z]{2}|^\S +[a-z]{1,3} [a-z]{2}.*\(/;
/** The line that opens or closes a block of code in Markdown. */
const FENCE = /^ *```/;
const END_OF_MENU = /(?:^| )\((?:end|\d+ +of +\d+)\)$/;
const END_OF_TEXT = /(?:^| )--More--$/;
const LETTERED = /^ *\S +[-+#] /;
/** A row that starts with a wall, a floor or a corridor. */
const MAP_LIKE = /^ *(?:[|#·▒±]|[-.+]{2})/;

/** Whether a row can be the rest of the message before it. A player's own text may look like a message's end. */
function mayGoOn(before: readonly Piece[], row: number, text: string): boolean {
  const last = before.at(-1);
  if (!last || MAP_LIKE.test(text)) return false;
  if (/^ *(?:Sell \w+\?|Pay\?|\[yn)/.test(text) && /[.?]$/.test(last.text)) return true;
  if (last.row < row - 1 && indentOf(text) > indentOf(last.text) + 2) return false;
  if (!FINISHED.test(last.text) && !last.text.endsWith(">>")) return true;
  const isNamed = before.slice(-2).some((piece) => OWN_TEXT.test(piece.text));
  return isNamed && isFull(last.text, text, LEAST_WIDTH) && /[a-z]{2}/.test(text);
}

/** On a screen with one row for messages, whatever stands below an unanswered prompt is the map. */
const awaitsAnswer = (pieces: readonly Piece[]): boolean =>
  /(?:^ *|\] +)\([yn]\)$/.test(pieces.at(-1)?.text ?? "");

/** The rows from `top` that hold messages. They start at the margin, and end where the map begins. */
function messageArea(rows: readonly string[], top: number, statusRow: number | undefined): Piece[] {
  const margin = statusRow === undefined ? Infinity : indentOf(rows[statusRow] ?? "");
  const mapTop = statusRow === undefined ? undefined : statusRow - MAP_ROWS;
  const isTtyScreen = mapTop === top + 1;
  const pieces: Piece[] = [];
  for (let row = top; row < rows.length && row !== statusRow; row++) {
    const whole = rows[row] ?? "";
    if (whole === "" || FENCE.test(whole)) {
      if (row >= (mapTop ?? Infinity) && FINISHED.test(pieces.at(-1)?.text ?? "")) break;
      continue;
    }
    const border = BORDER.exec(whole)?.index;
    const open = whole.slice(0, border).trimEnd();
    // A message that a window cuts short must not run on into the next one.
    const isCut = open !== "" && border !== undefined && border - open.length < 2 && !FINISHED.test(open);
    if (isCut && row < (mapTop ?? Infinity)) continue;
    const text = withoutMore(open);
    const hasMore = text !== open && open.includes("--More--");
    const indent = indentOf(text);
    const isProse = (row < Math.max(1, mapTop ?? 0) || indent <= margin) && PROSE.test(text.slice(indent));
    const isNew = isProse && !(isTtyScreen && awaitsAnswer(pieces));
    const belongs = text !== "" && (isNew || (indent <= margin + 2 && mayGoOn(pieces, row, text)));
    if (belongs || (hasMore && text === "")) pieces.push({ row, column: 0, text: open });
    if (hasMore || (!belongs && row >= (mapTop ?? 0))) break;
  }
  return pieces;
}

/** Only the tty interface lets a message run over the map, and it shows one at a time. */
function messagePane(pieces: readonly Piece[], statusRow?: number): Pane {
  const last = pieces.at(-1);
  const isOverMap = last !== undefined && last.row >= (statusRow ?? Infinity) - MAP_ROWS;
  const isOneMessage = pieces.length <= MOST_TTY_ROWS && (isOverMap || !!last?.text.includes("--More--"));
  return { passage: readMessages(pieces, LEAST_WIDTH, isOneMessage), isList: false, pieces };
}

const listPane = (pieces: readonly Piece[]): Pane => ({ passage: readList(pieces), isList: true, pieces });

/** The tty interface draws a window from the top down to a last row of its own, over the right of the map. */
function openWindow(rows: readonly string[], top: number, end: number, fallback: readonly Piece[]): Pane {
  const pieces = rows.slice(top).map((text, i) => ({ row: top + i, column: 0, text }));
  const last = pieces.findIndex(({ text }) => END_OF_MENU.test(text) || END_OF_TEXT.test(text));
  if (last > 0) return listPane(pieces.slice(0, last));
  if (pieces.some(({ text }, i) => i < 4 && isHeading(text))) return listPane(pieces.slice(0, end - top));
  const loose = fallback.map((piece) => ({ ...piece, text: withoutMore(piece.text) }));
  return { passage: readList(loose, false), isList: true, pieces: loose };
}

/** What stands at the top of the screen: messages, or a window of the tty interface. */
function topPane(rows: readonly string[], top: number, statusRow: number | undefined): Pane {
  const end = statusRow !== undefined && statusRow > top ? statusRow : rows.length;
  const pieces = messageArea(rows, top, statusRow);
  const first = rows[top] ?? "";
  const hasMenu = (): boolean => rows.some((text) => END_OF_MENU.test(text) || text.includes("* - Total:"));
  const isLettered = LETTERED.test(first) && !FINISHED.test(withoutMore(first));
  if (isHeading(first) || (isLettered && hasMenu())) return openWindow(rows, top, end, pieces);
  const messages = messagePane(pieces, end === statusRow ? statusRow : undefined);
  if (messages.passage.quotes.length > 0) return messages;
  const last = pieces.map(({ text }) => withoutMore(text)).findLast((text) => text !== "");
  const isWindow =
    (last !== undefined && !FINISHED.test(last)) ||
    rows.slice(top, top + 4).some(isTitle) ||
    (/[?:]$/.test(first) && hasMenu());
  return isWindow ? openWindow(rows, top, end, pieces) : messages;
}

/** The curses interface can put the status lines above the map, and the messages below it. */
function openPanes(rows: readonly string[], statusRow: number | undefined): Pane[] {
  const isStatusFirst = statusRow !== undefined && rows.slice(0, statusRow).every((text) => text === "");
  const statusRows = /Dlvl|HP:/.test(rows[(statusRow ?? 0) + 2] ?? "") ? 3 : 2;
  const start = isStatusFirst ? statusRow + statusRows : 0;
  const top = rows.findIndex((text, row) => row >= start && text !== "" && !FENCE.test(text));
  if (top < 0) return [];
  const pane = topPane(rows, top, statusRow);
  const belowMap = start + MAP_ROWS;
  const hasRoomBelow = statusRow !== undefined && (isStatusFirst || statusRow > belowMap + 1);
  const isMapFirst =
    pane.passage.items.length === 0 && !pane.pieces.some(({ text }) => /[a-z][.!?]"?$/.test(text));
  if (!hasRoomBelow || !isMapFirst || !PROSE.test(rows[belowMap]?.trimStart() ?? "")) return [pane];
  return [messagePane(messageArea(rows, belowMap, statusRow))];
}

/** Reads the message area and every window, and leaves the map alone. */
export function readPanes(screen: readonly string[], statusRow: number | undefined): Pane[] {
  const rows = withoutSideStatus(withLines(screen));
  const column = inventoryColumn(rows);
  if (column === undefined) return [...openPanes(rows, statusRow), ...boxedPanes(rows)];
  const left = rows.map((text) => text.slice(0, column).trimEnd());
  const inventory = rows.map((text, row) => ({ row, column, text: text.slice(column) }));
  return [...openPanes(left, statusRow), ...boxedPanes(left), listPane(inventory)];
}
