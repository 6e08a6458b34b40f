// The candidates for a price that the player types.
import { InputError, checkOptions, listed, quoted } from "@reckoner/text-io";
import { VARIANT_FAMILIES, editionsOf, familyOf, type Family } from "../editions/editions.ts";
import { NOUNS } from "../items/catalogue.ts";
import { ITEM_CLASSES, type ItemClass, type Look } from "../items/item.ts";
import { parseItemName, type ItemName } from "../names/item-name.ts";
import { lexiconOf } from "../names/lexicon.ts";
import { checkContext, checkWholeNumber, type Context } from "../shop/context.ts";
import type { Quote } from "../shop/quote.ts";
import { identify, type Identification } from "./identification.ts";

/** A price that the player types. It is for the whole stack, and either `buy` or `sell` is given. */
export interface TypedPrice {
  /** A class or its symbol, an appearance, or a name as the game shows it: "scroll", "?", "oak", "wand oak", "ruby potion". */
  readonly item: string;
  readonly buy?: number | undefined;
  readonly sell?: number | undefined;
  readonly count?: number | undefined;
}

const MAX_FIGURE = 999_999_999;
const MAX_NAME_LENGTH = 256;
const SYMBOLS = '?!=/+"[)(*';

/** A class beside an appearance or an identity, in either order: "scroll kirje", "wand oak", "fire wand". */
function findBesideClass(words: string, family: Family): ItemName | undefined {
  const isSaid = (look: Look, own: string | undefined): boolean =>
    own !== undefined &&
    [`${look.class} ${own}`, `${own} ${look.class}`].some((name) => name.toLowerCase() === words);
  const looks = [...lexiconOf(family).values()];
  const look =
    looks.find((each) => isSaid(each, each.appearance)) ?? looks.find((each) => isSaid(each, each.identity));
  return look && { ...look, count: 1 };
}

/** Reads what a player types for an item, in either case. */
export function parseTypedItem(typed: string, family: Family): ItemName {
  if (typeof typed !== "string" || typed.length > MAX_NAME_LENGTH) {
    throw new InputError(`an item must be given as text of up to ${MAX_NAME_LENGTH} characters`);
  }
  const text = typed.trim().replace(/\s+/g, " ");
  const word = text.toLowerCase().replace("armour", "armor").replace("grey", "gray");
  const itemClass: ItemClass | undefined = ITEM_CLASSES.find((name, i) =>
    [name, `${name}s`, SYMBOLS[i]].includes(word),
  );
  if (itemClass) return { class: itemClass, count: 1 };
  const noun = Object.entries(NOUNS).find(([name]) => word === name || word === `${name}s`);
  if (noun) return { class: noun[1][0], noun: noun[0], count: 1 };

  const looks = [...lexiconOf(family)].filter(([, look]) => look.appearance?.toLowerCase() === word);
  const [first] = looks;
  if (looks.some(([, look]) => look.class !== first?.[1].class)) {
    throw new InputError(
      `${quoted(text)} is the look of several things; give ${listed(
        looks.map(([name]) => quoted(name)),
        "or",
      )}`,
    );
  }
  const name = first
    ? { ...first[1], count: 1 }
    : (parseItemName(text, family) ?? parseItemName(word, family) ?? findBesideClass(word, family));
  if (name) return name;
  const others = family.variant ? [] : VARIANT_FAMILIES.filter((other) => parseItemName(word, other));
  if (others.length > 0) {
    const titles = listed(others.map(({ title }) => title));
    throw new InputError(`${quoted(text)} is not an item in NetHack, but is in ${titles}; give the variant`);
  }
  throw new InputError(
    `${quoted(text)} is not an item; give a class, such as "scroll", or a look, such as "ruby potion"`,
  );
}

/** Ignoring either of these could rule out the true item. One object may serve as both arguments. */
function checkNothingIsMisplaced(typed: Context, context: Context): void {
  for (const field of ["variant", "angry"] as const) {
    if (!typed[field] || context[field] !== undefined) continue;
    throw new InputError(
      `${field} is in the typed price; give it in the context, which is the second argument`,
    );
  }
}

/** The candidates for a price that the player types. */
export function lookUpPrice(typed: TypedPrice, context: Context = {}): Identification {
  const { version, variant, charisma, dupe, angry = false, ...facts } = checkContext(context);
  checkOptions("the typed price", typed, { item: "any", buy: "any", sell: "any", count: "any" });
  checkNothingIsMisplaced(typed as Context, context);
  const { item, buy, sell, count } = typed;
  const family = familyOf(variant);
  const name = parseTypedItem(item, family);
  const price = buy ?? sell;
  if (price === undefined || (buy !== undefined && sell !== undefined)) {
    throw new InputError("give either a price to buy or an offer to sell");
  }
  checkWholeNumber("the price", price, 1, MAX_FIGURE);
  if (count !== undefined) checkWholeNumber("the count", count, 1, MAX_FIGURE);
  const quote: Quote = {
    text: item.trim(),
    item: { ...name, count: count ?? name.count },
    // A player may leave out the words for erosion, as the list price does.
    form: buy === undefined ? "offer" : variant ? "list-price" : "floor",
    direction: buy === undefined ? "sell" : "buy",
    price,
    per: "total",
    versions: family.versions,
    message: "",
    spans: [],
  };
  return identify(quote, {
    editions: editionsOf(family, version ? [version] : family.versions),
    charisma,
    dupe,
    angry,
    facts,
  });
}
