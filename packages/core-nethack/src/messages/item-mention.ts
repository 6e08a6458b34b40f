// Finds an item's name at the end of a sentence or a row, with the price that the game may have put after it.
import type { Wording } from "../editions/edition.ts";
import { versionsWith, type Family } from "../editions/editions.ts";
import {
  FREE_TEXT,
  hasFreeText,
  parseItemName,
  parseShortName,
  squeezed,
  type ItemName,
} from "../names/item-name.ts";
import type { Goods, ParsedPrice } from "../shop/quote.ts";
import { MONEY, wording } from "./wording.ts";

/** What a wording says beside the item. Unless it says otherwise, the price is a total to buy, in any version. */
type Particulars = Pick<ParsedPrice, "form" | "price"> & Partial<ParsedPrice>;

/** Every field is spelled out, since spreading objects of many shapes would double the time to read a screen. */
export function parsedPrice(goods: Goods, given: Particulars, family: Family, letter?: string): ParsedPrice {
  return {
    text: given.text ?? goods.text,
    item: given.item ?? goods.item,
    contents: given.contents ?? goods.contents,
    remembered: goods.remembered,
    weight: given.weight ?? goods.weight,
    form: given.form,
    direction: given.direction ?? "buy",
    price: given.price,
    per: given.per ?? "total",
    versions: given.versions ?? family.versions,
    letter,
    shopkeeper: given.shopkeeper,
    shortOfCash: given.shortOfCash,
    angry: given.angry,
  };
}

/** Nothing in the pack is for sale and nothing on the floor is unpaid, so such words end a player's own text. */
export function isMisplaced(
  { item, form, contents }: ParsedPrice,
  place: "pack" | "floor" | undefined,
): boolean {
  if (!hasFreeText(item) || contents === "only") return false;
  return place === "pack" ? form === "floor" : place === "floor" && form === "unpaid";
}

const RANGE = String.raw`(\d{1,9})(?:-(\d{1,9}))?`;
const REMEMBERED = wording(String.raw` \{(?=buy|sell)(?:buy ${RANGE})?(?: )?(?:sell ${RANGE})?\}$`);
/** A name is never empty, so here the braces are the name. */
const BRACES_AS_NAME = / (?:called|named) \{[^{]*$/;
/** Some variants, and wizard mode, add the weight of the stack. */
const WEIGHT = / +(?:\{(\d{1,9})\}|\((\d{1,9}) +aum\))$/;
const CONTENTS_ONLY = /^(?:[Tt]he contents of|your items? in|some items inside) (?:this )?/;
const WITH_CONTENTS = / (?:and its contents|and items? inside|containing \d+ items?)\b/;

const mayHold = (item: ItemName): boolean => item.class === "tool" || item.class === "rock";

function withoutWeight(text: string): { text: string; weight: number | undefined } {
  const match = text.endsWith("}") || text.endsWith("m)") ? WEIGHT.exec(text) : null;
  const isName = !match || / (?:called|named)$/.test(text.slice(0, match.index));
  if (isName) return { text, weight: undefined };
  return { text: text.slice(0, match.index), weight: Number(match[1] ?? match[2]) };
}

function range(least?: string, most = least): readonly [number, number] | undefined {
  return least === undefined ? undefined : [Number(least), Number(most)];
}

/** Reads an item's name with what may surround it. A short name is one with no article or count. */
export function readGoods(shown: string, family: Family, length: "short" | "full" = "full"): Goods {
  const { text: whole, weight } = withoutWeight(squeezed(shown));
  const mayRemember = length === "full" && whole.endsWith("}") && !BRACES_AS_NAME.test(whole);
  const memory = mayRemember ? REMEMBERED.exec(whole) : null;
  const text = whole.slice(0, memory?.index);
  const remembered = memory
    ? { buy: range(memory[1], memory[2]), sell: range(memory[3], memory[4]) }
    : undefined;
  const parse = length === "full" ? parseItemName : parseShortName;
  const contents = CONTENTS_ONLY.test(text) ? "only" : WITH_CONTENTS.test(text) ? "included" : undefined;
  const holder = contents && parse(text.replace(CONTENTS_ONLY, "").replace(WITH_CONTENTS, ""), family);
  if (holder && mayHold(holder)) return { text, item: holder, contents, remembered, weight };
  return { text, item: parse(text, family) ?? null, contents: undefined, remembered, weight };
}

/** Whether the words after this would have to be a player's own: "a wand named". */
const lacksName = ({ item, text }: Goods): boolean => !item && / (?:called|named)$/.test(text);

const ARTICLE = String.raw`(?:[Aa]n?|[Tt]he|your|some|\d+)`;
const WORD = String.raw`[A-Za-zÀ-\u1fff+-][\wÀ-\u1fff'-]+`;
/** The discoveries list and the permanent inventory of curses have no articles. */
const BARE_START = String.raw`(?<=^ ?|\* | {2}|^ ?\S(?:\)| -) )[A-Za-z+-]`;
const ITEM_START = new RegExp(String.raw`(?<=^|[ (])(?:${ARTICLE} (?=\S)|${BARE_START})`, "g");
/** A name that no version has is taken for an item's only if it is made of words, as the map is not. */
const WORDS = new RegExp(String.raw`^${ARTICLE}(?: ${WORD})+(?: (?:called|named) .+| \([^()]+\))?$`);
const LETTER = /(?:^| )([A-Za-z$#])(?: +[-+#]|\)) +$/;
/** The game's longest name [BUFSZ]. */
const LONGEST_NAME = 256;

interface Found {
  readonly goods: Goods;
  /** Where the name starts, and the inventory or menu letter before it. */
  readonly start: number;
  readonly letter: string | undefined;
}

/** The menu or inventory letter that ends a text: "a - ", "a) ". */
export const letterAtEnd = (text: string): string | undefined => LETTER.exec(text.slice(-12))?.[1];

/**
 * Finds the item whose name ends a text, after whatever words or map come before it. The leftmost wins, so an
 * item that a player's own text mentions is never taken.
 */
export function findGoods(text: string, family: Family): Found | undefined {
  const freeText = text.search(FREE_TEXT);
  const foundAt = (start: number, goods: Goods): Found => ({
    goods,
    start,
    letter: letterAtEnd(text.slice(0, start)),
  });
  let unknown: Found | undefined;
  ITEM_START.lastIndex = Math.max(0, text.length - LONGEST_NAME);
  for (let match; (match = ITEM_START.exec(text)) && (freeText < 0 || match.index < freeText);) {
    const start = match.index;
    const goods = readGoods(text.slice(start), family);
    if (goods.item) return foundAt(start, goods);
    if (!unknown && WORDS.test(goods.text) && !lacksName(goods)) unknown = foundAt(start, goods);
  }
  return unknown;
}

const TAG = wording(
  String.raw` \((?:(?<tag>unpaid|for sale|contents), )?(?:(?<before>\d+) aum, )?${MONEY}(?:, (?<after>\d+) aum)?\)$`,
);
/** Before 3.6.2 a floor price has no "for sale"; 3.4.3 shows one only on servers that patch it in. */
const TAG_WORDINGS: Readonly<Record<string, Wording>> = {
  for: "tag-for-sale",
  contents: "tag-contents",
  bare: "tag-bare",
};

/** An item's name in a sentence or a row, and any price that goes with it. */
export interface Mention extends Found {
  readonly price: ParsedPrice | undefined;
}

export const unpriced = ({ goods, start, letter }: Found): Mention => ({
  goods,
  start,
  letter,
  price: undefined,
});

export function priced({ goods, start, letter }: Found, given: Particulars, family: Family): Mention {
  return { goods, start, letter, price: parsedPrice(goods, given, family, letter) };
}

function readUntagged(text: string, family: Family): Mention | undefined {
  const found = findGoods(text, family);
  const remembered = found?.goods.remembered;
  if (!remembered) return found && unpriced(found);
  const direction = remembered.buy ? "buy" : "sell";
  const versions = versionsWith(family, "remembered-prices");
  return priced(found, { form: "remembered", direction, price: null, per: "unit", versions }, family);
}

/** Reads a text that ends in an item's name, with any price that the game has put after it [doname]. */
export function readTagged(whole: string, family: Family): Mention | undefined {
  const { text, weight } = withoutWeight(whole);
  const match = text.endsWith(")") ? TAG.exec(text) : null;
  if (!match) return readUntagged(whole, family);
  const found = findGoods(text.slice(0, match.index), family);
  if (!found) return undefined;
  const { item } = found.goods;
  const { tag: words = "bare", price, before, after = before } = match.groups ?? {};
  const [tag = ""] = words.split(" ");
  if (tag === "contents" && !(item && mayHold(item))) return unpriced(found);
  const given: Particulars = {
    form: tag === "unpaid" ? "unpaid" : "floor",
    price: Number(price),
    versions: TAG_WORDINGS[tag] && versionsWith(family, TAG_WORDINGS[tag]),
    contents: tag === "contents" ? "only" : undefined,
    weight: after === undefined ? weight : Number(after),
  };
  return priced(found, given, family);
}
