import { GAME_VERSIONS, since } from "./game-version.ts";
import { FREE_TEXT, hasFreeText } from "./item-name.ts";
import type { Look } from "./item.ts";
import { inkIn, spansOf, type Passage, type Piece } from "./passage.ts";
import { findGoods, readGoods, readTagged, wording, type Quote, type Terms } from "./quote.ts";

const TITLE =
  /(?:Things that (?:are|you feel) here:|Fine goods for sale:|Unpaid articles already used up:|(?:Pick up|Take out|Put in) what\?|Pay for which items\?|(?:^| )Contents of [^:]*:|Discoveries(?:, [a-z ]+)?)$/;
const CLASS_HEADING =
  /(?:^| )(?:Unpaid )?(?:Coins|Amulets|Weapons|Armor|Comestibles|Scrolls|Spellbooks|Potions|Rings|Wands|Tools|Gems(?:\/Stones)?|Boulders\/Statues|Iron balls|Chains|Bagged\/Boxed items)(?: +\('.'\))?$/;

export const isTitle = (text: string): boolean => TITLE.test(text) && !FREE_TEXT.test(text);
export const isHeading = (text: string): boolean =>
  isTitle(text) || (CLASS_HEADING.test(text) && !FREE_TEXT.test(text));

const PAY_ROW = wording(String.raw`(?<=^|\s)PRICE Zm, (?<item>.+)$`);
const CHAT_ROW = wording(String.raw`, MONEY(?: each)?$`);
const BILL_ROW = wording(String.raw`(?<=\S)(?<gap> )MONEY$`);
const LETTERED = /(?:^| )[A-Za-z$#>*](?: -|\)) /;

/** The lists whose rows end in a bare figure. Elsewhere such a figure may be part of a name. */
interface Kind {
  readonly isChat: boolean;
  readonly isBill: boolean;
}

interface RowReading {
  readonly start: number;
  readonly item: Look | null;
  readonly terms?: Terms | undefined;
}

function readPayRow(text: string): RowReading | undefined {
  const match = text.includes(" Zm,") ? PAY_ROW.exec(text) : null;
  if (!match || FREE_TEXT.test(text.slice(0, match.index))) return undefined;
  const goods = readGoods(match.groups?.item ?? "");
  const price = Number(match.groups?.price);
  const terms: Terms = {
    ...goods,
    form: "bill",
    direction: "buy",
    price,
    per: "total",
    versions: since("3.7"),
  };
  return { start: match.index, item: goods.item, terms };
}

function readBareFigure(text: string, kind: Kind): RowReading | undefined {
  const chat = CHAT_ROW.exec(text);
  const match = chat ?? BILL_ROW.exec(text);
  const found = match && findGoods(text.slice(0, match.index));
  if (!found) return undefined;
  const { start, ...goods } = found;
  const isSure = chat ? kind.isChat : kind.isBill || (match.groups?.gap ?? "").length > 1;
  if (!isSure && (!goods.item || hasFreeText(goods.item))) return undefined;
  const terms: Terms = {
    ...goods,
    form: chat ? "chat" : "bill",
    direction: "buy",
    price: Number(match.groups?.price),
    per: chat ? "unit" : "total",
    versions: GAME_VERSIONS,
  };
  return { start, item: goods.item, terms };
}

function readRow(row: string, kind: Kind): RowReading | undefined {
  if (!/[a-z]{2}/.test(row)) return undefined;
  const text = row.replace(/ {3,}/g, "  ");
  const reading =
    readPayRow(text) ??
    (/\d +[A-Za-z -]+$/.test(text) ? readBareFigure(text, kind) : undefined) ??
    readTagged(text);
  return reading && { ...reading, start: inkIn(text.slice(0, reading.start)) };
}

/** Reads the rows of a menu or list. The map may show on their left, and a long one may wrap. */
export function readList(pieces: readonly Piece[]): Passage {
  const kind: Kind = {
    isChat: pieces.some(({ text }) => text.endsWith("Fine goods for sale:")),
    isBill: pieces.some(
      ({ text }) => /Unpaid [A-Za-z/ ]+:?$|\* - Total:/.test(text) && !FREE_TEXT.test(text),
    ),
  };
  const quotes: Quote[] = [];
  const items: Look[] = [];
  for (let i = 0; i < pieces.length; i++) {
    let rows = pieces.slice(i, i + 2);
    const [text = "", next = ""] = rows.map((piece) => piece.text);
    if (isHeading(text)) continue;
    let reading = readRow(text, kind);
    // A row with no letter or item of its own is the end of the one before.
    const mayWrap = reading !== undefined && /\w/.test(next) && !LETTERED.test(next) && !isHeading(next);
    const alone = mayWrap ? readRow(next, kind) : undefined;
    const whole =
      mayWrap && !(alone?.item ?? alone?.terms) ? readRow(`${text} ${next.trim()}`, kind) : undefined;
    if (whole?.terms) {
      reading = whole;
      i++;
    } else {
      rows = rows.slice(0, 1);
    }
    if (reading?.item) items.push(reading.item);
    if (!reading?.terms) continue;
    const spans = spansOf(rows, reading.start, Infinity);
    const message = spans.map((span, n) => rows[n]?.text.slice(span.start - rows[n].column)).join(" ");
    quotes.push({ ...reading.terms, message: message.replace(/ {2,}/g, " "), spans });
  }
  return { quotes, items };
}
