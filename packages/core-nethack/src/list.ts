import { since } from "./game-version.ts";
import { FREE_TEXT, hasFreeText, squeezed } from "./item-name.ts";
import type { Look } from "./item.ts";
import { inkIn, quoteOf, spansOf, type Passage, type Piece } from "./passage.ts";
import {
  findGoods,
  isMisplaced,
  letterAtEnd,
  mention,
  readGoods,
  readTagged,
  wording,
  type Mention,
  type Quote,
} from "./quote.ts";

const FLOOR_TITLE = "(?:Things that (?:are|you feel) here:|Pick up what\\?)";
const TITLE = wording(
  String.raw`(?:${FLOOR_TITLE}|Fine goods for sale:|Unpaid articles already used up:|(?:Take out|Put in) what\?|` +
    String.raw`Pay for which items\?|Contents of [^:]{1,99}:|Discoveries(?:,[a-z\s]{1,99})?)$`,
);
const CLASS_HEADING = wording(
  String.raw`(?:^|\s)(?:Coins|Amulets|Weapons|Armor|Comestibles|Scrolls|Spellbooks|Potions|Rings|Wands|Tools|` +
    String.raw`Gems(?:/Stones)?|Boulders/Statues|Iron balls|Chains|Bagged/Boxed items)(?: \('.'\))?$`,
);

const says = (text: string, words: RegExp): boolean => words.test(text) && !FREE_TEXT.test(text);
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
  return mention(found, { form: "bill", price: Number(match.groups?.price), versions: since("3.7") });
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

const narrowed = (row: string): string => row.replace(/ {3,}/g, "  ");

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

/** Reads the rows of a menu or list. The map may show on their left, and a long one may wrap. */
export function readList(pieces: readonly Piece[]): Passage {
  const texts = pieces.map((piece) => narrowed(piece.text));
  // A lone row has lost its title.
  const kind =
    KINDS.find(([, sign]) => texts.some((text) => says(text, sign)))?.[0] ??
    (texts.length === 1 ? "chat" : undefined);
  const headings = texts.map(isHeading);
  const mentions = texts.map((text, i) => (headings[i] ? undefined : readRow(text, kind)));
  const quotes: Quote[] = [];
  const items: Look[] = [];
  mentions.forEach((alone, i) => {
    if (!alone) return;
    // A row with no letter or item of its own is the end of the one before.
    const next = texts[i + 1] ?? "";
    const mayWrap = !(mentions[i + 1]?.goods.item ?? mentions[i + 1]?.terms) && !headings[i + 1];
    const both = `${texts[i] ?? ""} ${next.trim()}`;
    const whole = mayWrap && /\w/.test(next) && !LETTERED.test(next) ? readRow(both, kind) : undefined;
    const [read, text, rows] = whole?.terms ? [whole, both, 2] : [alone, texts[i] ?? "", 1];
    if (read.goods.item) items.push(read.goods.item);
    if (!read.terms) return;
    const spans = spansOf(pieces.slice(i, i + rows), inkIn(text.slice(0, read.start)), Infinity);
    quotes.push(quoteOf(read.terms, messageOf(text, read), spans));
  });
  return { quotes, items };
}
