import { VANILLA, versionsWith } from "../editions/editions.ts";
import type { Look } from "../items/item.ts";
import { FREE_TEXT, hasFreeText, squeezed } from "../names/item-name.ts";
import type { Quote } from "../shop/quote.ts";
import {
  findGoods,
  isMisplaced,
  letterAtEnd,
  mention,
  readGoods,
  readTagged,
  wording,
  type Mention,
} from "./item-mention.ts";
import { isFull, nonSpaceCount, placeQuote, spansOf, type Passage, type Piece } from "./pane.ts";

const FLOOR_TITLE = String.raw`(?:(?:Other t|T)hings that (?:are|you feel) here:|Pick (?:up|\d+ of) what\?)`;
const TITLE = wording(
  String.raw`(?:${FLOOR_TITLE}|Fine goods for sale:|Unpaid articles already used up:|(?:Take out|Put in) what\?|` +
    String.raw`Pay for which items\?|Contents of [^:]{1,99}:|Discoveries(?:,[a-z\s]{1,99})?)$`,
);
const CLASS_HEADING = wording(
  String.raw`(?:^|\s)(?:Coins|Amulets|Weapons|Armor|Comestibles|Scrolls|Spellbooks|Potions|Rings|Wands|Tools|` +
    String.raw`Gems(?:/Stones)?|Boulders/Statues|Iron balls|Chains|Bagged/Boxed items)(?: \('.'\))?$`,
);

const says = (text: string, words: RegExp): boolean => words.test(text) && !FREE_TEXT.test(` ${text}`);
export const isTitle = (text: string): boolean => says(text, TITLE);
export const isHeading = (text: string): boolean => says(text, TITLE) || says(text, CLASS_HEADING);

const PAY_ROW = wording(String.raw`(?<=^|\s)PRICE Zm, (?<item>.+)$`);
const CHAT_ROW = wording(String.raw`, MONEY(?: each)?$`);
const BILL_ROW = wording(String.raw`(?<=\S)(?<gap> )MONEY$`);
const LETTERED = /(?:^| )[A-Za-z$#>*](?: +-|\)) /;

type Kind = "chat" | "bill" | "floor" | "pack";

/** How each kind of list gives itself away. It decides which words at the end of a row may be a price. */
const KINDS: readonly (readonly [Kind, RegExp])[] = [
  ["chat", wording("Fine goods for sale:$")],
  ["bill", wording(String.raw`Unpaid [A-Za-z/\s]+:?$|\* - Total:`)],
  ["floor", wording(`${FLOOR_TITLE}$`)],
  ["pack", wording(String.raw`\((?:being worn|weapon in|wielded|unpaid,)`)],
];

function readPayRow(text: string): Mention | undefined {
  const match = text.includes(" Zm,") ? PAY_ROW.exec(text) : null;
  const lead = text.slice(0, match?.index);
  if (!match || FREE_TEXT.test(lead)) return undefined;
  const found = { goods: readGoods(match.groups?.item ?? ""), start: match.index, letter: letterAtEnd(lead) };
  return mention(found, {
    form: "bill",
    price: Number(match.groups?.price),
    versions: versionsWith(VANILLA, "pay-menu"),
  });
}

function readBareFigure(text: string, kind: Kind | undefined): Mention | undefined {
  const chat = CHAT_ROW.exec(text);
  const match = chat ?? BILL_ROW.exec(text);
  const found = match && findGoods(text.slice(0, match.index));
  if (!found) return undefined;
  // A player's own text has no double space.
  const isSure = chat ? kind === "chat" && !found.letter : kind === "bill" || match.groups?.gap !== " ";
  if (!isSure && (!found.goods.item || hasFreeText(found.goods.item))) return undefined;
  const price = Number(match.groups?.price);
  return mention(found, chat ? { form: "chat", price, per: "unit" } : { form: "bill", price });
}

const CUT_TAG = /\((?:unpaid|for sale), \d+ (z[a-z]{0,7})$/;

const narrowed = (row: string): string => row.replace(/ {3,}/g, "  ");

/** A menu cuts off a long row, but the figure is whole if its currency has begun. */
function withTagEnded(row: string): string {
  const currency = CUT_TAG.exec(row)?.[1];
  return currency && "zorkmids".startsWith(currency) ? row + "zorkmids)".slice(currency.length) : row;
}

function readRow(text: string, kind: Kind | undefined): Mention | undefined {
  if (!/[a-z]{2}/.test(text)) return undefined;
  const endsInFigure = /[a-z]$/.test(text) && /\d +[A-Za-z][A-Za-z -]+$/.test(text);
  const read =
    readPayRow(text) ?? (endsInFigure ? readBareFigure(text, kind) : undefined) ?? readTagged(text);
  const place = kind === "pack" || kind === "floor" ? kind : undefined;
  return read?.terms && isMisplaced(read.terms, place) ? mention(read) : read;
}

/** The row without the map, in a form that reads the same alone. */
function messageOf(text: string, { start, letter, terms }: Mention): string {
  const row = (letter ? `${letter} - ` : "") + squeezed(text.slice(start));
  return terms?.form === "bill" && !PAY_ROW.test(row) ? row.replace(BILL_ROW, " $&") : row;
}

/** No name takes more rows than this, in a window that is as wide as it can be. */
const MOST_ROWS = 4;
const WIDTH = 78;
/** In a list that has such a price, no entry ends without a price or "no charge". */
const ALWAYS_PRICED = /\(for sale, |, \d+ zorkmid[a-z ]*$/;

/** Whether a row is the rest of an entry. `start` and `own` are what the entry's first row and this one say alone. */
function goesOn(last: string, text: string, start: Mention | undefined, own: Mention | undefined): boolean {
  if (!/\w/.test(text) || !/[a-z]{2}/.test(last) || LETTERED.test(text) || isHeading(text)) return false;
  if (!start) return /\((?:unpaid,|for|for sale,|contents,)?(?: ?\d+)?$/.test(last);
  if (!(own?.goods.item ?? own?.terms)) return true;
  // The rest of a player's own text may name an item too.
  if (!hasFreeText(start.goods.item)) return false;
  const hasArticle = own.goods.item !== null && /^(?:an?|\d+) /.test(own.goods.text);
  const isEntry = start.letter
    ? hasArticle && /^ *\S \S $/.test(text.slice(0, own.start))
    : (hasArticle && !ALWAYS_PRICED.test(text)) || /^(?: {2}|\* )/.test(text);
  return !isEntry && !/(?:[)}]|no charge)$/.test(last) && isFull(last.slice(start.start), text, WIDTH);
}

/**
 * Reads the rows of a menu or list. The map may show on their left, and a long one may wrap. Unless they are sure to be
 * a window's, a row that is cut short may be an old message under one.
 */
export function readList(pieces: readonly Piece[], isWindow = true): Passage {
  const texts = pieces.map(({ text }) => narrowed(isWindow ? withTagEnded(text) : text));
  // A lone row has lost its title.
  const kind =
    KINDS.find(([, sign]) => texts.some((text) => says(text, sign)))?.[0] ??
    (texts.length === 1 ? "chat" : undefined);
  const mentions = texts.map((text) => (isHeading(text) ? undefined : readRow(text, kind)));

  /** The entry that starts at a row, with as many of the next rows as give it a price. */
  const entryAt = (first: number): { read: Mention | undefined; text: string; rows: number } => {
    let text = texts[first] ?? "";
    let entry = { read: mentions[first], text, rows: 1 };
    for (let row = first + 1; row < first + MOST_ROWS; row++) {
      const next = texts[row] ?? "";
      if (!goesOn(texts[row - 1] ?? "", next, mentions[first], mentions[row])) break;
      text = `${text} ${next.trim()}`;
      const read = readRow(text, kind);
      const losesItem = entry.read?.terms?.item && !read?.terms?.item;
      if (read?.terms && !losesItem) entry = { read, text, rows: row + 1 - first };
    }
    return entry;
  };

  const quotes: Quote[] = [];
  const items: Look[] = [];
  for (let row = 0; row < texts.length;) {
    const { read, text, rows } = entryAt(row);
    if (read?.goods.item) items.push(read.goods.item);
    if (read?.terms) {
      const spans = spansOf(
        pieces.slice(row, row + rows),
        nonSpaceCount(text.slice(0, read.start)),
        Infinity,
      );
      quotes.push(placeQuote(read.terms, messageOf(text, read), spans));
    }
    row += rows;
  }
  return { quotes, items };
}
