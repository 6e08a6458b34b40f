// The windows of the curses interface: boxes, the status at the side, and the permanent inventory.
import { isClassHeading, isHeading } from "./headings.ts";
import { readMessages } from "./message-area.ts";
import { historyPane, type Pane, type Piece, type Source } from "./pane.ts";
import { FINISHED, withoutMore } from "./paragraph.ts";
import { STATUS_ROWS } from "./status.ts";
import { windowPane } from "./window.ts";

/** A side or a corner of a curses window. */
export const BORDER = /[│║┌┐└┘╔╗╚╝]/;

/** The top of a curses window where the terminal has no line-drawing characters, or has lost them. */
const PLAIN_BOX_TOP = /\+-{12,}\+|lq{12,}k/g;
const PLAIN_SIDES = ["||", "xx"];
const PLAIN_BOTTOMS = ["++", "mj"];

/** Draws the sides of such windows as lines. */
export function withLines(rows: readonly string[]): readonly string[] {
  const drawn = [...rows];
  rows.forEach((text, top) => {
    if (!text.includes("+---") && !text.includes("lqqq")) return;
    for (const { 0: edge, index: left } of text.matchAll(PLAIN_BOX_TOP)) {
      const right = left + edge.length - 1;
      const endsOf = (row = ""): string => row.charAt(left) + row.charAt(right);
      const draw = (row: number, start: string, end: string): void => {
        const old = drawn[row] ?? "";
        drawn[row] = old.slice(0, left) + start + old.slice(left + 1, right) + end + old.slice(right + 1);
      };
      let row = top + 1;
      while (PLAIN_SIDES.includes(endsOf(rows[row]))) draw(row++, "│", "│");
      if (row === top + 1) continue;
      draw(top, "┌", "┐");
      if (PLAIN_BOTTOMS.includes(endsOf(rows[row]))) draw(row, "└", "┘");
    }
  });
  return drawn;
}

const CELL = /(?<=[│║])[^│║┌┐└┘╔╗╚╝]+(?=[│║┌┐└┘╔╗╚╝])/g;
const BOXED_WORD = /[│║][^│║]{0,8}[A-Za-z]{3}/;
const WORDS = /[A-Za-z]{2},? .*?[a-z]{2}/;
/** The floor of a room, with line-drawing characters and without. */
const FLOOR = /·|~~/;

/** A row's share of a box, with the distance to the next border. */
type Cell = Piece & { readonly width: number };

/** A prompt whose default answer has wrapped to the next row. */
const OPEN_PROMPT = /\? +\[[a-z]+\]$/;

/** The rule between two turns in the history, and the foot of a long one. */
const HISTORY_MARK = /^-{3}$|\(Page \d+ of \d+\)/;

function readBox(box: readonly Cell[], source: Source): Pane {
  const pieces = box.map(({ row, column, text }) => ({ row, column, text: withoutMore(text) }));
  const isMenu = pieces.some(({ text }) => isHeading(text) || /^ ?\S\) /.test(text));
  const isList = isMenu || !pieces.some(({ text }) => FINISHED.test(text) || OPEN_PROMPT.test(text));
  if (isList) return windowPane(pieces, source.family);
  const width = Math.max(...box.map((cell) => cell.width));
  // A message that another window cuts short must not run on into the next one.
  const written = box.filter(
    (cell) => cell.text !== "" && (cell.width === width || FINISHED.test(cell.text)),
  );
  const entries = readMessages(written, width, source);
  const isHistory = pieces.some(({ text }) => HISTORY_MARK.test(text));
  return isHistory ? historyPane(entries, pieces) : { kind: "messages", entries, pieces: box };
}

/** A room has a box too, but it has a floor, and words only by chance. */
function isWindow(box: readonly Cell[]): boolean {
  const hasWords = box.some(({ text }) => WORDS.test(text) && !FLOOR.test(text));
  const isStatus =
    box.some(({ text }) => STATUS_ROWS[0].test(text)) &&
    box.some(({ text }) => /HP:|Hitpoints|Power/.test(text));
  return hasWords && !isStatus && !box.some(({ text }) => text.includes("··"));
}

const TOP_CORNER = /[┌╔┐╗]/g;

/** Whether words run up to the left side of a window that lies over them, and so may have lost their end. */
function isCutShort({ column, text, width }: Cell, leftSides: ReadonlySet<number>): boolean {
  return leftSides.has(column + width) && width - text.length < 2 && !FINISHED.test(text);
}

/** The curses interface draws a box round each window. */
export function boxedPanes(rows: readonly string[], wordRows: readonly number[], source: Source): Pane[] {
  if (!wordRows.some((row) => BOXED_WORD.test(rows[row] ?? ""))) return [];
  const boxes: Cell[][] = [];
  const byColumn = new Map<number, Cell[]>();
  const leftSides = new Set<number>();
  rows.forEach((whole, row) => {
    for (const { 0: corner, index } of whole.matchAll(TOP_CORNER)) {
      if ("┌╔".includes(corner)) leftSides.add(index);
      else leftSides.delete(index);
    }
    for (const { 0: text, index: column } of whole.matchAll(CELL)) {
      let box = byColumn.get(column);
      if (box?.at(-1)?.row !== row - 1) {
        box = [];
        byColumn.set(column, box);
        // What shows to the right of a window is only the ends of the messages beneath it.
        const isBesideWindow = /[┐╗]/.test(rows[row - 1]?.charAt(column - 1) ?? "");
        if (!isBesideWindow) boxes.push(box);
      }
      const cell = { row, column, text: text.trimEnd(), width: text.length };
      box.push(isCutShort(cell, leftSides) ? { ...cell, text: "" } : cell);
    }
  });
  return boxes.filter(isWindow).map((box) => readBox(box, source));
}

const SIDE_STATUS_WIDTH = 26;
/** On a narrow terminal the permanent inventory takes the map's right side, but never more than its half. */
const LEAST_INVENTORY_COLUMN = 40;

/** Whether words fill the window's top row and are not the hero's title, as when the status is typed below a message. */
const isMessage = (cell: string): boolean =>
  cell.length === SIDE_STATUS_WIDTH && !/ {2}| the [A-Z]/.test(cell);

/** Blanks out a status window that stands beside the map with no box round it. */
export function withoutSideStatus(rows: readonly string[], wordRows: readonly number[]): readonly string[] {
  const row = wordRows.find((each) => rows[each]?.includes("Charisma     :"));
  if (row === undefined) return rows;
  const text = rows[row] ?? "";
  const left = text.indexOf("Charisma     :");
  if (!rows[row - 1]?.startsWith("Wisdom  ", left) || BORDER.test(text.charAt(left - 1))) return rows;
  const top = rows.find((each) => each !== "") ?? "";
  if (isMessage(top.slice(left, left + SIDE_STATUS_WIDTH))) return rows;
  const blank = " ".repeat(SIDE_STATUS_WIDTH);
  return rows.map((each) => (each.slice(0, left) + blank + each.slice(left + blank.length)).trimEnd());
}

/** The column at which a permanent inventory stands to the right of the map, if it has no box round it. */
export function inventoryColumn(rows: readonly string[]): number | undefined {
  const headsList = (column: number): boolean => rows.some((text) => isClassHeading(text.slice(column)));
  const tried = new Set<number>();
  for (const text of rows) {
    for (let at = LEAST_INVENTORY_COLUMN; (at = text.indexOf(") ", at + 1)) > 0;) {
      const column = at - 1;
      if (tried.has(column) || BORDER.test(text.slice(column))) continue;
      if (/[A-Za-z$]/.test(text.charAt(column)) && headsList(column)) return column;
      tried.add(column);
    }
  }
  return undefined;
}
