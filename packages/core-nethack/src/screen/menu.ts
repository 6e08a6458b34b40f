// Reads the rows of a menu or a list: the inventory, a pile, a bill, the discoveries.
import { versionsWith, type Family } from "../editions/editions.ts";
import { itemEvents, type GameEvent } from "../messages/events.ts";
import {
  findGoods,
  isMisplaced,
  letterAtEnd,
  priced,
  readGoods,
  readTagged,
  unpriced,
  type Mention,
} from "../messages/item-mention.ts";
import { MONEY, PRICE, wording } from "../messages/wording.ts";
import { FREE_TEXT, hasFreeText, squeezed } from "../names/item-name.ts";
import { isHeading, kindOfList, type ListKind } from "./headings.ts";
import { isFull, nonSpaceCount, placeQuote, spansOf, type Entry, type Piece } from "./pane.ts";

const PAY_ROW = wording(String.raw`(?<=^|\s)${PRICE} Zm, (?<item>.+)$`);
const CHAT_ROW = wording(String.raw`, ${MONEY}(?: each)?$`);
const BILL_ROW = wording(String.raw`(?<=\S)(?<gap> )${MONEY}$`);
const LETTERED = /(?:^| )[A-Za-z$#>*](?: +-|\)) /;

function readPayRow(text: string, family: Family): Mention | undefined {
  const match = text.includes(" Zm,") ? PAY_ROW.exec(text) : null;
  const lead = text.slice(0, match?.index);
  if (!match || FREE_TEXT.test(lead)) return undefined;
  const found = {
    goods: readGoods(match.groups?.item ?? "", family),
    start: match.index,
    letter: letterAtEnd(lead),
  };
  const versions = versionsWith(family, "pay-menu");
  return priced(found, { form: "bill", price: Number(match.groups?.price), versions }, family);
}

function readBareFigure(text: string, kind: ListKind | undefined, family: Family): Mention | undefined {
  const chat = CHAT_ROW.exec(text);
  const match = chat ?? BILL_ROW.exec(text);
  const found = match && findGoods(text.slice(0, match.index), family);
  if (!found) return undefined;
  // A player's own text has no double space.
  const isSure = chat ? kind === "chat" && !found.letter : kind === "bill" || match.groups?.gap !== " ";
  if (!isSure && (!found.goods.item || hasFreeText(found.goods.item))) return undefined;
  const price = Number(match.groups?.price);
  return priced(found, chat ? { form: "chat", price, per: "unit" } : { form: "bill", price }, family);
}

const CUT_TAG = /\((?:unpaid|for sale), \d+ (z[a-z]{0,7})$/;

const narrowed = (row: string): string => row.replace(/ {3,}/g, "  ");

/** A menu cuts off a long row, but the figure is whole if its currency has begun. */
function withTagEnded(row: string): string {
  const currency = CUT_TAG.exec(row)?.[1];
  return currency && "zorkmids".startsWith(currency) ? row + "zorkmids)".slice(currency.length) : row;
}

function readRow(text: string, kind: ListKind | undefined, family: Family): Mention | undefined {
  if (!/[a-z]{2}/.test(text)) return undefined;
  const endsInFigure = /[a-z]/.test(text.slice(-1)) && /\d +[A-Za-z][A-Za-z -]+$/.test(text);
  const read =
    readPayRow(text, family) ??
    (endsInFigure ? readBareFigure(text, kind, family) : undefined) ??
    readTagged(text, family);
  const place = kind === "pack" || kind === "floor" ? kind : undefined;
  return read?.price && isMisplaced(read.price, place) ? unpriced(read) : read;
}

/** The row without the map, in a form that reads the same alone. */
function messageOf(text: string, { start, letter, price }: Mention): string {
  const row = (letter ? `${letter} - ` : "") + squeezed(text.slice(start));
  return price?.form === "bill" && !PAY_ROW.test(row) ? row.replace(BILL_ROW, " $&") : row;
}

/** No name takes more rows than this, in a window that is as wide as it can be. */
const MOST_ROWS = 4;
const WIDTH = 78;
/** In a list that has such a price, no entry ends without a price or "no charge". */
const ALWAYS_PRICED = /\(for sale, |, \d+ zorkmid[a-z ]*$/;

const OPEN_TAG = /\((?:unpaid,|for|for sale,|contents,)?(?: ?\d+)?$/;

/** Whether a row is the rest of an entry. `start` and `own` are what the entry's first row and this one say alone. */
function goesOn(last: string, text: string, start: Mention | undefined, own: Mention | undefined): boolean {
  if (!start && !OPEN_TAG.test(last)) return false;
  if (LETTERED.test(text) || !/\w/.test(text) || !/[a-z]{2}/.test(last) || isHeading(text)) return false;
  if (!start) return true;
  if (!(own?.goods.item ?? own?.price)) return true;
  // The rest of a player's own text may name an item too.
  if (!hasFreeText(start.goods.item)) return false;
  const hasArticle = own.goods.item !== null && /^(?:an?|\d+) /.test(own.goods.text);
  const isEntry = start.letter
    ? hasArticle && /^ *\S \S $/.test(text.slice(0, own.start))
    : (hasArticle && !ALWAYS_PRICED.test(text)) || /^(?: {2}|\* )/.test(text);
  return !isEntry && !/(?:[)}]|no charge)$/.test(last) && isFull(last.slice(start.start), text, WIDTH);
}

/** What an entry says beside its price. A row with no letter and an appearance is one of the discoveries. */
function itemEventsOf({ goods: { item }, letter, price }: Mention, hasHeading: boolean): GameEvent[] {
  if (!item) return [];
  const isDiscovery = item.appearance !== undefined && (item.identity ?? item.called) !== undefined;
  // In the pack, an appearance in brackets is part of the player's name for the type.
  if (isDiscovery && letter !== undefined) return [];
  // A row of a help text or of the encyclopedia may end in an item's name too.
  const isListed = (hasHeading || price !== undefined) && !hasFreeText(item);
  const events = itemEvents(item, isDiscovery || letter !== undefined || isListed);
  if (isDiscovery && item.called !== undefined) {
    events.push({ kind: "called", item, name: item.called, isList: true });
  }
  return events;
}

/** An entry of a list, and the item that it names. */
export interface ListEntry extends Entry {
  readonly mention: Mention;
}

/**
 * Reads the rows of a menu or list. The map may show on their left, and a long one may wrap. Unless they are sure to be
 * a window's, a row that is cut short may be an old message under one.
 */
export function readList(pieces: readonly Piece[], family: Family, isWindow = true): ListEntry[] {
  const texts = pieces.map(({ text }) => narrowed(isWindow ? withTagEnded(text) : text));
  // A lone row has lost its title.
  const kind = kindOfList(texts) ?? (texts.length === 1 ? "chat" : undefined);
  const headings = texts.map(isHeading);
  const mentions = texts.map((text, i) => (headings[i] ? undefined : readRow(text, kind, family)));

  /** The entry that starts at a row, with as many of the next rows as give it a price. */
  const entryAt = (first: number): { read: Mention | undefined; text: string; rows: number } => {
    let text = texts[first] ?? "";
    let entry = { read: mentions[first], text, rows: 1 };
    for (let row = first + 1; row < first + MOST_ROWS; row++) {
      const next = texts[row] ?? "";
      if (!goesOn(texts[row - 1] ?? "", next, mentions[first], mentions[row])) break;
      text = `${text} ${next.trim()}`;
      const read = readRow(text, kind, family);
      const losesItem = entry.read?.price?.item && !read?.price?.item;
      if (read?.price && !losesItem) entry = { read, text, rows: row + 1 - first };
    }
    return entry;
  };

  const entries: ListEntry[] = [];
  for (let at = 0; at < texts.length;) {
    const { read, text, rows } = entryAt(at);
    const own = pieces.slice(at, (at += rows));
    if (!read) continue;
    const events = itemEventsOf(read, headings.includes(true));
    const message = messageOf(text, read);
    if (read.price) {
      const spans = spansOf(own, nonSpaceCount(text.slice(0, read.start)), Infinity);
      events.unshift({ kind: "price", quote: placeQuote(read.price, message, spans) });
    }
    entries.push({ text: message, row: own[0]?.row ?? 0, events, mention: read });
  }
  return entries;
}
