import { GAME_VERSIONS, VANILLA, versionsWith, type GameVersion } from "../editions/editions.ts";
import {
  FREE_TEXT,
  hasFreeText,
  parseItemName,
  parseShortName,
  squeezed,
  type ItemName,
} from "../names/item-name.ts";
import type { Goods, ParsedPrice } from "../shop/quote.ts";

/** What a wording says beside the item. Unless it says otherwise, the price is a total to buy, in any version. */
export type Particulars = Pick<ParsedPrice, "form" | "price"> & Partial<ParsedPrice>;

/** Every field is spelled out, since spreading objects of many shapes would double the time to read a screen. */
export function parsedPrice(goods: Goods, given: Particulars, letter?: string): ParsedPrice {
  return {
    text: given.text ?? goods.text,
    item: given.item ?? goods.item,
    contents: given.contents ?? goods.contents,
    remembered: goods.remembered,
    form: given.form,
    direction: given.direction ?? "buy",
    price: given.price,
    per: given.per ?? "total",
    versions: given.versions ?? GAME_VERSIONS,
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

/** A hallucinating hero sees any of these [currency]. */
const CURRENCY =
  "(?:zorkmid|Altarian Dollar|Ankh-Morpork Dollar|auric|buckazoid|cirbozoid|credit chit|cubit|" +
  "Flanian Pobble Bead|fretzer|imperial credit|Hong Kong Luna Dollar|kongbuck|nanite|quatloo|simoleon|" +
  "solari|spacebuck|sporebuck|Triganic Pu|woolong)(?:e?s)?";

/** Compiles a wording, in which PRICE, MONEY and GOLD are a figure, bare or with its unit. Any gap may be wide. */
export function wording(source: string): RegExp {
  const pattern = source
    .replace("MONEY", `PRICE ${CURRENCY}`)
    .replace("GOLD", "PRICE (?:gold pieces{0,2}|zorkmids?)")
    .replace("PRICE", String.raw`(?<price>\d{1,9})`)
    .replace("CURRENCY", CURRENCY);
  return new RegExp(pattern.replaceAll(" ", " +"));
}

const RANGE = String.raw`(\d{1,9})(?:-(\d{1,9}))?`;
const REMEMBERED = wording(String.raw` \{(?=buy|sell)(?:buy ${RANGE})?(?: )?(?:sell ${RANGE})?\}$`);
/** A name is never empty, so here the braces are the name. */
const BRACES_AS_NAME = / (?:called|named) \{[^{]*$/;
const CONTENTS_ONLY = /^(?:[Tt]he contents of|your items? in|some items inside) (?:this )?/;
const WITH_CONTENTS = / (?:and its contents|and items? inside|containing \d+ items?)\b/;

const mayHold = (item: ItemName): boolean => item.class === "tool" || item.class === "rock";

function range(least?: string, most = least): readonly [number, number] | undefined {
  return least === undefined ? undefined : [Number(least), Number(most)];
}

/** Reads an item's name with what may surround it. A short name is one with no article or count. */
export function readGoods(shown: string, length: "short" | "full" = "full"): Goods {
  const whole = squeezed(shown);
  const mayRemember = length === "full" && whole.endsWith("}") && !BRACES_AS_NAME.test(whole);
  const memory = mayRemember ? REMEMBERED.exec(whole) : null;
  const text = whole.slice(0, memory?.index);
  const remembered = memory
    ? { buy: range(memory[1], memory[2]), sell: range(memory[3], memory[4]) }
    : undefined;
  const parse = length === "full" ? parseItemName : parseShortName;
  const contents = CONTENTS_ONLY.test(text) ? "only" : WITH_CONTENTS.test(text) ? "included" : undefined;
  const holder = contents && parse(text.replace(CONTENTS_ONLY, "").replace(WITH_CONTENTS, ""));
  if (holder && mayHold(holder)) return { text, item: holder, contents, remembered };
  return { text, item: parse(text) ?? null, contents: undefined, remembered };
}

/** Whether the words after this would have to be a player's own: "a wand named". */
const lacksName = ({ item, text }: Goods): boolean => !item && / (?:called|named)$/.test(text);

/** An article or a count. The discoveries list and the permanent inventory of curses have none. */
const ITEM_START =
  /(?<=^|[ (])(?:(?:[Aa]n?|[Tt]he|your|some|\d+) (?=\S)|(?<=^ ?|\* | {2}|^ ?\S(?:\)| -) )[A-Za-z+-])/g;
/** A name that no version has is taken for an item's only if it is made of words, as the map is not. */
const WORDS =
  /^(?:[Aa]n?|[Tt]he|your|some|\d+)(?: [A-Za-zÀ-\u1fff+-][\wÀ-\u1fff'-]+)+(?: (?:called|named) .+| \([^()]+\))?$/;
const LETTER = /(?:^| )([A-Za-z$#])(?: +[-+#]|\)) +$/;
/** The game's longest name [BUFSZ]. */
const LONGEST_NAME = 256;

export interface Found {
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
export function findGoods(text: string): Found | undefined {
  const freeText = text.search(FREE_TEXT);
  let unknown: Found | undefined;
  ITEM_START.lastIndex = Math.max(0, text.length - LONGEST_NAME);
  for (let match; (match = ITEM_START.exec(text)) && (freeText < 0 || match.index < freeText);) {
    const start = match.index;
    const goods = readGoods(text.slice(start));
    const found = { goods, start, letter: letterAtEnd(text.slice(0, start)) };
    if (goods.item) return found;
    if (WORDS.test(goods.text) && !lacksName(goods)) unknown ??= found;
  }
  return unknown;
}

const TAG = wording(
  String.raw` \((?:(?<tag>unpaid|for sale|contents), )?(?:\d+ aum, )?MONEY(?:, \d+ aum)?\)$`,
);
/** Before 3.6.2 a floor price has no "for sale"; 3.4.3 shows one only on servers that patch it in. */
const TAG_VERSIONS: Readonly<Record<string, readonly GameVersion[]>> = {
  unpaid: GAME_VERSIONS,
  for: versionsWith(VANILLA, "tag-for-sale"),
  contents: versionsWith(VANILLA, "tag-contents"),
  bare: versionsWith(VANILLA, "tag-bare"),
};

/** An item's name in a sentence or a row, and any price that goes with it. */
export interface Mention extends Found {
  readonly terms: ParsedPrice | undefined;
}

export function mention({ goods, start, letter }: Found, offer?: Particulars): Mention {
  return { goods, start, letter, terms: offer && parsedPrice(goods, offer, letter) };
}

/** Reads a text that ends in an item's name, with any price that the game has put after it [doname]. */
export function readTagged(text: string): Mention | undefined {
  const match = text.endsWith(")") ? TAG.exec(text) : null;
  const found = findGoods(text.slice(0, match?.index));
  if (!found) return undefined;
  const { item, remembered } = found.goods;
  if (!match) {
    const direction = remembered?.buy ? "buy" : "sell";
    return mention(
      found,
      remembered && {
        form: "remembered",
        direction,
        price: null,
        per: "unit",
        versions: versionsWith(VANILLA, "remembered-prices"),
      },
    );
  }
  const tag = match.groups?.tag?.split(" ")[0] ?? "bare";
  if (tag === "contents" && !(item && mayHold(item))) return mention(found);
  return mention(found, {
    form: tag === "unpaid" ? "unpaid" : "floor",
    price: Number(match.groups?.price),
    versions: TAG_VERSIONS[tag],
    contents: tag === "contents" ? "only" : undefined,
  });
}
