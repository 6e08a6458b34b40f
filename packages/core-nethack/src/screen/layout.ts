// Divides a screen into the messages, the windows and the map, and reads all but the map.
import type { Family } from "../editions/editions.ts";
import { BORDER, boxedPanes, inventoryColumn, withoutSideStatus } from "./curses-windows.ts";
import { isHeading, isTitle } from "./headings.ts";
import { readList } from "./menu.ts";
import { readMessages } from "./message-area.ts";
import {
  LEAST_WIDTH,
  MAP_ROWS,
  eventsIn,
  historyPane,
  indentOf,
  isFull,
  quotesIn,
  type Pane,
  type Piece,
  type Source,
} from "./pane.ts";
import { FINISHED, OWN_TEXT, withoutMore } from "./paragraph.ts";
import type { TypedPrompt } from "./player-text.ts";
import { windowPane } from "./window.ts";

/** The rows that the game's longest message takes at that width, with its --More--. */
const MOST_TTY_ROWS = 5;
/** A row that starts like a message, or like a farlook's "?   a scroll (". */
const PROSE = /^(?:["'*$#] *-? *)?[\wÀ-\u1fff\u3040-\ud7ff].*[A-Za-z]{2}|^\S +[a-z]{1,3} [a-z]{2}.*\(/;
/** The line that opens or closes a block of code in Markdown. */
const FENCE = /^ *```/;
const END_OF_MENU = /(?:^| )\((?:end|\d+ +of +\d+)\)$/;
const END_OF_TEXT = /(?:^| )--More--$/;
const HISTORY_TITLE = /(?<=^| )Message +History$/;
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
function messagePane(pieces: readonly Piece[], source: Source, statusRow?: number): Pane {
  const last = pieces.at(-1);
  const isOverMap = last !== undefined && last.row >= (statusRow ?? Infinity) - MAP_ROWS;
  const hasMore = !!last?.text.includes("--More--");
  // A later page of the history has no title, and ends as every window that fills the screen does.
  const isHistory =
    hasMore && (pieces.length > MOST_TTY_ROWS || (last?.text === " --More--" && pieces[0]?.text[0] !== " "));
  if (isHistory) return readHistory(pieces, source);
  const isOneMessage = pieces.length <= MOST_TTY_ROWS && (isOverMap || hasMore);
  return { kind: "messages", entries: readMessages(pieces, LEAST_WIDTH, source, isOneMessage), pieces };
}

/** The game squeezes the spaces of a line that it wraps there. */
function readHistory(pieces: readonly Piece[], source: Source): Pane {
  return historyPane(readMessages(pieces, LEAST_WIDTH, { ...source, keepsSpacing: false }), pieces);
}

/** The history of the tty interface, if its title is at the top. It may stand over the right of the map. */
function titledHistory(rows: readonly string[], top: number, source: Source): Pane | undefined {
  const title = rows[top] ?? "";
  const column = title.endsWith("History") ? title.search(HISTORY_TITLE) : -1;
  if (column < 0 || OWN_TEXT.test(title)) return undefined;
  const pieces = rows
    .slice(top + 1)
    .map((text, i) => ({ row: top + 1 + i, column, text: text.slice(column) }));
  const end = pieces.findIndex(({ text }) => /^ ?--More--/.test(text));
  return readHistory(end < 0 ? pieces : pieces.slice(0, end), source);
}

/** Rows that were taken for messages, read as a list that has lost its window. */
function looseList(messages: Pane, family: Family): Pane {
  const pieces = messages.pieces.map((piece) => ({ ...piece, text: withoutMore(piece.text) }));
  return { kind: "list", entries: readList(pieces, family, false), pieces };
}

/** The tty interface draws a window from the top down to a last row of its own, over the right of the map. */
function openWindow(
  rows: readonly string[],
  top: number,
  end: number,
  messages: () => Pane,
  source: Source,
): Pane {
  const { family } = source;
  const pieces = rows.slice(top).map((text, i) => ({ row: top + i, column: 0, text }));
  const last = pieces.findIndex(({ text }) => END_OF_MENU.test(text) || END_OF_TEXT.test(text));
  const hasHeading = pieces.some(({ text }, i) => i < 4 && isHeading(text));
  const isMenu = END_OF_MENU.test(pieces[last]?.text ?? "");
  const rest = last > 0 ? pieces.slice(0, last) : hasHeading ? pieces.slice(0, end - top) : undefined;
  const pane = rest ? windowPane(rest, family, pieces[last]?.text) : looseList(messages(), family);
  // Not every message ends as a sentence does.
  const hasItems = eventsIn(pane.entries).some(({ kind }) => kind === "item" || kind === "price");
  return hasItems || hasHeading || isMenu || messages().entries.length === 0 ? pane : messages();
}

/** What stands at the top of the screen: messages, or a window of the tty interface. */
function topPane(rows: readonly string[], top: number, statusRow: number | undefined, source: Source): Pane {
  const history = titledHistory(rows, top, source);
  if (history) return history;
  const end = statusRow !== undefined && statusRow > top ? statusRow : rows.length;
  const first = rows[top] ?? "";
  const hasMenu = (): boolean => rows.some((text) => END_OF_MENU.test(text) || text.includes("* - Total:"));
  const isLettered = LETTERED.test(first) && !FINISHED.test(withoutMore(first));
  const asMessages = (): Pane =>
    messagePane(messageArea(rows, top, statusRow), source, end === statusRow ? statusRow : undefined);
  if (isHeading(first) || (isLettered && hasMenu())) return openWindow(rows, top, end, asMessages, source);
  const messages = asMessages();
  const { pieces } = messages;
  if (quotesIn(messages.entries).length > 0) return messages;
  const last = pieces.map(({ text }) => withoutMore(text)).findLast((text) => text !== "");
  const isWindow =
    (last !== undefined && !FINISHED.test(last)) ||
    rows.slice(top, top + 4).some(isTitle) ||
    ((/[?:]$/.test(first) || pieces.length === 0) && hasMenu());
  return isWindow ? openWindow(rows, top, end, () => messages, source) : messages;
}

/** The curses interface can put the status lines above the map, and the messages below it. */
function openPanes(rows: readonly string[], statusRow: number | undefined, source: Source): Pane[] {
  const isStatusFirst = statusRow !== undefined && rows.slice(0, statusRow).every((text) => text === "");
  const belowStatus = (row: number): number => row + (/Dlvl|HP:/.test(rows[row + 2] ?? "") ? 3 : 2);
  const start = isStatusFirst ? belowStatus(statusRow) : 0;
  const top = rows.findIndex((text, row) => row >= start && text !== "" && !FENCE.test(text));
  if (top < 0) return [];
  const pane = topPane(rows, top, statusRow, source);
  const belowMap = start + MAP_ROWS;
  const hasRoomBelow = statusRow !== undefined && (isStatusFirst || statusRow > belowMap + 1);
  if (!hasRoomBelow) return [pane];
  const isMapFirst =
    !eventsIn(pane.entries).some(({ kind }) => kind === "item") &&
    !pane.pieces.some(({ text }) => /[a-z][.!?]"?$/.test(text));
  if (!isMapFirst || !PROSE.test(rows[belowMap]?.trimStart() ?? "")) return [pane];
  return [messagePane(messageArea(rows, belowMap, statusRow), source)];
}

/** Reads the message area and every window, and leaves the map alone. */
export function readPanes(
  screen: readonly string[],
  wordRows: readonly number[],
  statusRow: number | undefined,
  source: Source,
): Pane[] {
  const rows = withoutSideStatus(screen, wordRows);
  const column = inventoryColumn(rows);
  if (column === undefined)
    return [...openPanes(rows, statusRow, source), ...boxedPanes(rows, wordRows, source)];
  const left = rows.map((text) => text.slice(0, column).trimEnd());
  const inventory = rows.map((text, row) => ({ row, column, text: text.slice(column) }));
  return [
    ...openPanes(left, statusRow, source),
    ...boxedPanes(left, wordRows, source),
    windowPane(inventory, source.family),
  ];
}

/** Puts each prompt that was taken off the screen back among the messages where it stood, or in a pane of its own. */
export function withPrompts(panes: readonly Pane[], prompts: readonly TypedPrompt[]): readonly Pane[] {
  return prompts.reduce((all, prompt): readonly Pane[] => {
    const { row, column } = prompt;
    const isBeside = (piece: Piece): boolean => Math.abs(piece.row - row) <= 1 && piece.column <= column;
    const index = all.findLastIndex(({ kind, pieces }) => kind !== "list" && pieces.some(isBeside));
    const pane = all[index];
    const piece = { row, column, text: prompt.isPaused ? `${prompt.text}>>` : prompt.text };
    if (!pane) return [...all, { kind: "messages", entries: [prompt], pieces: [piece] }];
    const [own = prompt] = pane.kind === "history" ? historyPane([prompt], []).entries : [];
    const entries = [...pane.entries, own].sort((a, b) => a.row - b.row);
    return all.with(index, {
      ...pane,
      entries,
      pieces: [...pane.pieces, piece].sort((a, b) => a.row - b.row),
    });
  }, panes);
}
