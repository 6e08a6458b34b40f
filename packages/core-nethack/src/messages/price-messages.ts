// The messages that state a price [shk.c], and those that end in an item's name, which may carry one [doname].
import { versionsWith, type Family, type GameVersion } from "../editions/editions.ts";
import { FREE_TEXT, hasFreeText, squeezed } from "../names/item-name.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import { anyOf } from "../support/any-of.ts";
import { itemEvents, type GameEvent } from "./events.ts";
import { isMisplaced, parsedPrice, readGoods, readTagged } from "./item-mention.ts";
import {
  ANSWERS,
  CURRENCY,
  GOLD,
  MONEY,
  PRICE,
  wording,
  type Groups,
  type Message,
  type Sentence,
} from "./wording.ts";

type Particulars = Pick<ParsedPrice, "form"> & Partial<ParsedPrice>;

interface PriceMessage {
  readonly cue: string;
  readonly word: string;
  /** The group `item` is the item's name, or `first` where that starts the sentence. */
  readonly pattern: string;
  /** Whether the item's name is the short one, with no article or count. */
  readonly short?: true;
  readonly says: Particulars | ((groups: Groups, family: Family) => Particulars);
  /** Whether a monster's name, in some other message, could have given these words. */
  readonly mayBeName?: (groups: Groups) => boolean;
}

const ITEM = "(?<item>.+)";
const FIRST = "(?<first>.+)";
const EACH = "(?<stack> each)?";
const IT = "(?:it|them)";
const TITLE = String.raw`(?: (?<title>[^;"\d]+?)\s*[;,])?`;
const PER_OR_FOR = anyOf("(?<stack>per)", "for this", "for(?= the contents)");
const SHOPKEEPER = '(?<shopkeeper>[^"]+?)(?: the invisible shopkeeper| the (?:invisible )?black marketeer)?';
const WARES = "(?<item>(?:your|the) .+|that|those)";
const SELL_WHAT = String.raw`Sell (?:it|(?<stack>them))\?`;
/** 3.4.3 cuts a long question short [yn_function]. */
const SELL_CUT = String.raw`${anyOf("S", "Se", "Sel", "Sell", "Sell t?")}\.\.\.`;
const SELL_IT = String.raw`(?<question> ${anyOf(SELL_WHAT, SELL_CUT)}${ANSWERS}| Sel\S*)?`;
const FOR_GOLD = String.raw`(?:for|and receive) ${GOLD}(?: in compensation)?\.$`;
const FOR_CREDIT = String.raw`(?:for|and acquire) ${MONEY} in(?: additional)? credit\.$`;
const PRAISE = anyOf("a real", "an excellent", "finest", "superb", "painstakingly", "gourmets'", "one of a");

const GOLD_CUE = String.raw`(?:for|receive|of) \d+ gold|zorkmid`;
const PAID = { form: "paid" } as const;
const SOLD = { form: "sold", direction: "sell" } as const;
const TRADED = { form: "sold", direction: "credit" } as const;
const LIST_PRICE = { form: "list-price", per: "unit" } as const;

/** A shopkeeper's name starts no sentence of the game's, and has no small word but as in "Sgurr na Ciche". */
const PROPER_NAME = /^(?!You|The )[A-Z][^ .!?]*(?: +(?:[a-z]{2} +)?[A-Z][^ .!?]*)*$/;
/** A question may be followed by its answer, and by the map, but not by the rest of a sentence. */
const goesOn = ({ after = "" }: Groups): boolean => /^[.!,']|^ [a-z]{3,}\b/.test(after);

function pickup({ title, money }: Groups, family: Family): Particulars {
  const withTitle = money ? "pickup-with-currency" : "pickup-without-currency";
  const isInsult = title !== undefined && !title.includes(" ");
  const mayBeDislike = isInsult && versionsWith(family, "insults-by-race").length > 0;
  return {
    form: "pickup",
    per: "unit",
    angry: mayBeDislike ? undefined : title === undefined || title === "scum",
    versions: versionsWith(family, title === undefined ? "pickup-without-title" : withTitle),
  };
}

function offer({ shopkeeper = "", only, preset }: Groups, family: Family): Particulars {
  const byDefault = preset === "n" ? "sell-default-no" : "sell-default-yes";
  return {
    form: "offer",
    direction: "sell",
    shopkeeper: squeezed(shopkeeper),
    shortOfCash: only === undefined ? undefined : true,
    versions: preset === "n" || preset === "y" ? versionsWith(family, byDefault) : family.versions,
  };
}

/** Before 3.7 a chat has no quotation marks, and in 3.4.3 no capital [price_quote]. */
function chatVersions({ spoken, first = "" }: Groups, family: Family): readonly GameVersion[] {
  if (spoken) return versionsWith(family, "chat-quoted");
  const lowerCase = versionsWith(family, "chat-lower-case");
  const capitalised = versionsWith(family, "chat-capitalised");
  if (/^[a-z]/.test(first)) return lowerCase;
  return /^\d/.test(first) ? [...lowerCase, ...capitalised] : capitalised;
}

const STATED_PRICES: readonly PriceMessage[] = [
  {
    cue: "For you",
    word: "you,",
    pattern: String.raw`^"?For you,${TITLE}(?: only)? ${PRICE}(?<money> ${CURRENCY})? ${PER_OR_FOR} (?<item>.+?)(?:\."?|"\.?)$`,
    short: true,
    says: pickup,
  },
  {
    cue: "offers",
    word: "offers",
    pattern: String.raw`^${SHOPKEEPER} offers(?<only> only)? ${GOLD} for ${WARES}\.${SELL_IT}$`,
    short: true,
    says: offer,
    mayBeName: (groups) =>
      groups.question === undefined
        ? !PROPER_NAME.test(groups.shopkeeper ?? "") || FREE_TEXT.test(groups.item ?? "")
        : goesOn(groups) || /^You/.test(groups.shopkeeper ?? ""),
  },
  {
    cue: "in credit",
    word: "accept",
    pattern: String.raw`^Will you accept ${MONEY} in credit for ${ITEM}\?${ANSWERS}$`,
    says: { form: "credit", direction: "credit" },
    mayBeName: goesOn,
  },
  {
    cue: "price ",
    word: "list",
    pattern: String.raw`^The list price of ${ITEM} is ${MONEY}${EACH}\.$`,
    short: true,
    says: LIST_PRICE,
  },
  { cue: GOLD_CUE, word: "bought", pattern: String.raw`^You bought ${ITEM} for ${GOLD}\.$`, says: PAID },
  {
    cue: GOLD_CUE,
    word: "paid",
    pattern: String.raw`^You paid for ${ITEM} at a cost of ${GOLD}\.$`,
    says: PAID,
  },
  { cue: GOLD_CUE, word: "You", pattern: `^You (?:sold|relinquish) ${ITEM} ${FOR_GOLD}`, says: SOLD },
  {
    cue: String.raw`credit\.`,
    word: "credit",
    pattern: `^You (?:traded|relinquish) ${ITEM} ${FOR_CREDIT}`,
    says: TRADED,
  },
  {
    // The bill for a single item is a message. 3.4.3 gives its price twice [dounpaid].
    cue: String.raw`zorkmid|\s\s\d+ [A-Za-z]`,
    word: "-",
    pattern: String.raw`^\S - (?<item>.+?)(?: \(unpaid, \d+ zorkmids?\))?\s{2,}${MONEY}$`,
    says: { form: "bill" },
  },
  // The rest begin with the item. The next three are the deals that reveal its type [shk_names_obj].
  {
    cue: GOLD_CUE,
    word: ";",
    pattern: String.raw`^${FIRST}; you (?:bought|paid for) ${IT} (?:for|at a cost of) ${GOLD}\.$`,
    says: PAID,
  },
  { cue: GOLD_CUE, word: ";", pattern: `^${FIRST}; you (?:sold|relinquish) ${IT} ${FOR_GOLD}`, says: SOLD },
  {
    cue: String.raw`credit\.`,
    word: ";",
    pattern: `^${FIRST}; you (?:traded|relinquish) ${IT} ${FOR_CREDIT}`,
    says: TRADED,
  },
  {
    cue: String.raw`Pay\?`,
    word: "Pay?",
    pattern: String.raw`^${FIRST} for ${MONEY}\. Pay\?${ANSWERS}$`,
    says: { form: "bill" },
    mayBeName: goesOn,
  },
  {
    cue: "price ",
    word: "price",
    pattern: `^(?<spoken>")?${FIRST}, price ${MONEY}(?: each)?(?:, ${PRAISE} [a-z]+)?[.!]"?$`,
    says: (groups, family) => ({ form: "chat", per: "unit", versions: chatVersions(groups, family) }),
  },
  {
    cue: " cost ",
    word: "will",
    pattern: String.raw`^${FIRST} will cost you ${MONEY}${EACH}\.$`,
    short: true,
    says: LIST_PRICE,
  },
];

/** An unknown name at the start of a sentence is taken for an item only if it looks like one. */
const NAME_ALONE = /^(?:[Aa]n?|[Tt]he|\d+) (?!- )[\w' -]+$|^[Tt]h(?:at|ose)$/;

function readStated(message: PriceMessage, groups: Groups, sentence: Sentence): GameEvent[] | undefined {
  const { short, says } = message;
  const { family } = sentence;
  if (groups.shopkeeper && FREE_TEXT.test(`${groups.shopkeeper} `)) return undefined;
  const goods = readGoods(groups.item ?? groups.first ?? "", family, short ? "short" : "full");
  const { item, text } = goods;
  if (!item && groups.first && (!NAME_ALONE.test(text) || FREE_TEXT.test(`${text} `))) return undefined;
  // "Sell them?" also follows one container with its contents.
  const isStack =
    groups.stack === "per" || (groups.stack !== undefined && item?.class !== "tool" && !goods.contents);
  const shown = {
    price: Number(groups.price),
    item: isStack && item?.count === 1 ? { ...item, count: null } : item,
    text: short && !goods.contents ? text.replace(/^(?:your|[Tt]he) /, "") : text,
  };
  const particulars = Object.assign(shown, typeof says === "function" ? says(groups, family) : says);
  const quote = sentence.place(parsedPrice(goods, particulars, family));
  const mayBeName = message.mayBeName?.(groups) ?? false;
  return [{ kind: "price", quote, mayBeName }, ...itemEvents(quote.item, !mayBeName && !hasFreeText(item))];
}

const LIFTING = "(?:You have [a-z ]{4,20} (?:trouble|difficulty) [a-z]+ing )?";
/** Sentences that are sure to end in the name of a real item. */
const SHOWS_ITEM = wording(`^${anyOf("You (?:see|feel) here", "You drop", `${LIFTING}[A-Za-z$#] -`)} `);
/** The other starts after which the game gives an item's full name. After any other, it may be a pet's. */
const MAY_SHOW_ITEM = wording(
  `^${anyOf("You (?:put|are|were|have|now|read|feel)", "There (?:is|are)", "Continue", String.raw`\S`)} `,
);
/** What may follow an item's name. */
const ENDING = new RegExp(
  [
    String.raw`(?<=[)}]) +into +the +[a-z ]{3,20}\.$`,
    String.raw`(?: +\(\d+ +in +total\))?\.$`,
    // A question about it, and the bracket that closes a farlook.
    String.raw`(?<=[)}])(?: +here, +loot +it)?\? +\[[yn#aq]+\] +\([a-z]\)(?: \S)?$`,
    String.raw`(?<=[)}])\)(?: \[seen: [^\]]*\])?$`,
  ].join("|"),
);

function readNamed(sentence: Sentence): GameEvent[] | undefined {
  const { text, family } = sentence;
  const showsItem = SHOWS_ITEM.test(text);
  const ending = showsItem || /[)}]/.test(text) ? ENDING.exec(text) : null;
  const found = ending && readTagged(text.slice(0, ending.index), family);
  if (!found || !(found.goods.item ?? showsItem)) return undefined;
  const { goods, letter } = found;
  const isDrop = /^You +drop/.test(text);
  const place = letter !== undefined || isDrop ? "pack" : showsItem ? "floor" : undefined;
  const price = found.price && !isMisplaced(found.price, place) ? found.price : undefined;
  const { item } = goods;
  const mayBeName = !showsItem && !MAY_SHOW_ITEM.test(text);
  const events = showsItem || price ? itemEvents(item, !mayBeName && !hasFreeText(item)) : [];
  if (price) events.unshift({ kind: "price", quote: sentence.place(price), mayBeName });
  if (item && isDrop) events.push({ kind: "drop", item });
  if (item && showsItem && letter !== undefined) {
    events.unshift({ kind: "inventory", letter, item, text: text.slice(found.start, -1), isList: false });
  }
  return events;
}

export const PRICE_MESSAGES: readonly Message[] = STATED_PRICES.map((message) => ({
  cue: message.cue,
  word: message.word,
  pattern: message.pattern,
  read: (groups, sentence) => readStated(message, groups, sentence),
}));

export const NAMED_ITEM: Message = {
  cue: String.raw`zorkmid|for sale|unpaid|\{buy|\{sell|You drop`,
  isAlwaysTried: true,
  read: (_, sentence) => readNamed(sentence),
};
