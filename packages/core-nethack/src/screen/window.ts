// A menu or a text window as a whole: its title, and whether it shows the pack.
import type { Family } from "../editions/editions.ts";
import type { GameEvent, WindowRow } from "../messages/events.ts";
import { isDebugIdentify, isHeading, isTitle } from "./headings.ts";
import { readList, type ListEntry } from "./menu.ts";
import { CUT_COLUMN, type Entry, type Pane, type Piece } from "./pane.ts";

const LETTERED = /^(\S)(?: [-+#]|\)) (.*)/;
const CURSES_ROW = /^ ?\S\) /;
const CURSES_FOOT = /\(Page (?<page>\d+) of \d+\)/;
const FOOT = /(?:\((?:end|(?<page>\d+) +of +\d+)\)|--More--)$/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

function windowRow(text: string): WindowRow {
  const [, letter, rest = text] = LETTERED.exec(text) ?? [];
  return { letter, text: rest };
}

function withInventory(entry: ListEntry): Entry {
  const { letter, goods } = entry.mention;
  if (letter === undefined || !goods.item) return entry;
  const text = entry.text.slice(`${letter} - `.length);
  return {
    ...entry,
    events: [{ kind: "inventory", letter, item: goods.item, text, isList: true }, ...entry.events],
  };
}

/** A fruit may have any name, even an identified type's, but it is listed among the food. */
function withoutFruit(entries: readonly ListEntry[], pieces: readonly Piece[]): readonly ListEntry[] {
  const food = pieces.find(({ text }) => text.includes("Comestibles") && isHeading(text))?.row;
  if (food === undefined) return entries;
  const end = pieces.find(({ row, text }) => row > food && isHeading(text))?.row ?? Infinity;
  const isFruit = ({ row, mention }: ListEntry): boolean =>
    row > food && row < end && (mention.goods.item?.class ?? "food") !== "food";
  return entries.filter((entry) => !isFruit(entry));
}

/** Curses cuts a row at the terminal's edge, and "ring of polymorph" may be all that is left of "polymorph control". */
function withoutCutNames(entries: readonly ListEntry[], pieces: readonly Piece[]): readonly ListEntry[] {
  const cursesRows = pieces.filter(({ text }) => CURSES_ROW.test(text));
  if (cursesRows.length === 0) return entries;
  const endOf = ({ column, text }: Piece): number => column + text.length;
  const edge = Math.max(CUT_COLUMN, ...pieces.map(endOf));
  const cutRows = cursesRows
    .filter((piece) => endOf(piece) >= edge - 1 && !piece.text.endsWith(")"))
    .map(({ row }) => row);
  return entries.filter(({ row, mention }) => mention.price !== undefined || !cutRows.includes(row));
}

/** `foot` is the last row of a tty window, which starts at the window's left edge. */
export function windowPane(pieces: readonly Piece[], family: Family, foot = ""): Pane {
  const entries = withoutCutNames(withoutFruit(readList(pieces, family), pieces), pieces);
  const end = FOOT.exec(foot);
  const left = Math.max(0, (end?.index ?? 0) - 1);
  const texts = pieces.map(({ text }) => text.slice(left).trim()).filter((text) => text !== "");
  const rows = texts.map(windowRow);
  const [first = ""] = texts;
  const hasTitle = isTitle(first) || !(isHeading(first) || LETTERED.test(first) || first === "");
  const title = hasTitle ? first : undefined;

  const letters = entries.map(({ mention }) => mention.letter ?? "").join("");
  // Other menus have no title on a later page either, but start its letters afresh.
  const mayBeOtherMenu = Number(end?.groups?.page) > 1 && LETTERS.startsWith(letters);
  const isBill = texts.some((text) => text.includes("- Total:"));
  const isPack =
    letters !== "" && !mayBeOtherMenu && !isBill && (title ?? "Inventory").startsWith("Inventory");
  const isLaterPage = Number((end ?? CURSES_FOOT.exec(texts.at(-1) ?? ""))?.groups?.page) > 1;
  const ownRows = hasTitle ? rows.slice(1) : rows;
  const window: GameEvent = { kind: "window", title, isPack, isLaterPage, rows: ownRows };
  const opening = { text: texts.join("\n"), row: pieces[0]?.row ?? 0, events: [window] };
  if (isDebugIdentify(title)) return { kind: "list", entries: [opening], pieces };
  return { kind: "list", entries: [opening, ...(isPack ? entries.map(withInventory) : entries)], pieces };
}
