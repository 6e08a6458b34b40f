import { GAME_VERSIONS, VANILLA, versionsWith, type GameVersion } from "../editions/editions.ts";
import type { Look } from "../items/item.ts";
import { FREE_TEXT, squeezed } from "../names/item-name.ts";
import type { ParsedPrice } from "../shop/quote.ts";
import { cached } from "../support/cache.ts";
import { isMisplaced, parsedPrice, readGoods, readTagged, wording } from "./item-mention.ts";

type Groups = Partial<Record<string, string>>;

interface Wording {
  /** A word that the sentence must hold, which spares compiling and trying the pattern. */
  readonly cue: string;
  /** As `wording` takes it. */
  readonly source: string;
  /** Whether the item's name is the short one, with no article or count. */
  readonly short?: true;
  readonly terms: (groups: Groups) => Pick<ParsedPrice, "form"> & Partial<ParsedPrice>;
}

const PITCH = "(?:, (?:a real|an excellent|finest|superb|painstakingly|gourmets'|one of a) [a-z]+)?";
const ANSWERS = String.raw`(?:\s*\[[a-z]*\]?(?: \((?<preset>[a-z])\)?)?.*)?`;

/** Before 3.7 a chat has no quotation marks, and in 3.4.3 no capital [price_quote]. */
function chatVersions(item: string): readonly GameVersion[] {
  const [lowerCase, capitalised] = [
    versionsWith(VANILLA, "chat-lower-case"),
    versionsWith(VANILLA, "chat-capitalised"),
  ];
  if (/^[a-z]/.test(item)) return lowerCase;
  return /^\d/.test(item) ? [...lowerCase, ...capitalised] : capitalised;
}

/** Every sentence that states a price, but for those that only end in a priced name [shk.c]. */
const WORDINGS: readonly Wording[] = [
  {
    cue: "you,",
    source:
      String.raw`^"?For you,(?: (?<title>[^;"\d]+?)\s*[;,])?(?: only)? PRICE(?<money> CURRENCY)? ` +
      String.raw`(?:(?<stack>per)|for this|for(?= the contents)) (?<item>.+?)(?:\."?|"\.?)$`,
    short: true,
    terms: ({ title, money }) => ({
      form: "pickup",
      per: "unit",
      angry: title === undefined || title === "scum",
      versions: versionsWith(
        VANILLA,
        title === undefined
          ? "pickup-without-title"
          : money
            ? "pickup-with-currency"
            : "pickup-without-currency",
      ),
    }),
  },
  {
    cue: "offers",
    source:
      String.raw`^(?<shopkeeper>[^"]+?)(?: the invisible shopkeeper)? offers(?<only> only)? GOLD for ` +
      String.raw`(?<item>(?:your|the) .+|that|those)\.(?: Sell (?:it|(?<stack>them))\?${ANSWERS}| Sel\S*)?$`,
    short: true,
    terms: ({ shopkeeper, only, preset }) => ({
      form: "offer",
      direction: "sell",
      shopkeeper: squeezed(shopkeeper ?? ""),
      shortOfCash: only === undefined ? undefined : true,
      versions:
        preset === "n"
          ? versionsWith(VANILLA, "sell-default-no")
          : preset === "y"
            ? versionsWith(VANILLA, "sell-default-yes")
            : GAME_VERSIONS,
    }),
  },
  {
    cue: "accept",
    source: String.raw`^Will you accept MONEY in credit for (?<item>.+)\?${ANSWERS}$`,
    terms: () => ({ form: "credit", direction: "credit" }),
  },
  {
    cue: "list",
    source: String.raw`^The list price of (?<item>.+) is MONEY(?<stack> each)?\.$`,
    short: true,
    terms: () => ({ form: "list-price", per: "unit" }),
  },
  {
    cue: "bought",
    source: String.raw`^You bought (?<item>.+) for GOLD\.$`,
    terms: () => ({ form: "paid" }),
  },
  {
    cue: "paid",
    source: String.raw`^You paid for (?<item>.+) at a cost of GOLD\.$`,
    terms: () => ({ form: "paid" }),
  },
  {
    cue: "gold",
    source: String.raw`^You (?:sold|relinquish) (?<item>.+) (?:for|and receive) GOLD(?: in compensation)?\.$`,
    terms: () => ({ form: "sold", direction: "sell" }),
  },
  {
    cue: "credit.",
    source: String.raw`^You (?:traded|relinquish) (?<item>.+) (?:for|and acquire) MONEY in(?: additional)? credit\.$`,
    terms: () => ({ form: "sold", direction: "credit" }),
  },
  {
    // The bill for a single item is a message. 3.4.3 gives its price twice [dounpaid].
    cue: " - ",
    source: String.raw`^\S - (?<item>.+?)(?: \(unpaid, \d+ zorkmids?\))?\s{2,}MONEY$`,
    terms: () => ({ form: "bill" }),
  },
  // The rest begin with the item. The next three are the deals that reveal its type [shk_names_obj].
  {
    cue: "; ",
    source: String.raw`^(?<first>.+); you (?:bought|paid for) (?:it|them) (?:for|at a cost of) GOLD\.$`,
    terms: () => ({ form: "paid" }),
  },
  {
    cue: "; ",
    source: String.raw`^(?<first>.+); you (?:sold|relinquish) (?:it|them) (?:for|and receive) GOLD(?: in compensation)?\.$`,
    terms: () => ({ form: "sold", direction: "sell" }),
  },
  {
    cue: "; ",
    source: String.raw`^(?<first>.+); you (?:traded|relinquish) (?:it|them) (?:for|and acquire) MONEY in(?: additional)? credit\.$`,
    terms: () => ({ form: "sold", direction: "credit" }),
  },
  {
    cue: "Pay?",
    source: String.raw`^(?<first>.+) for MONEY\. Pay\?${ANSWERS}$`,
    terms: () => ({ form: "bill" }),
  },
  {
    cue: "price",
    source: String.raw`^(?<spoken>")?(?<first>.+), price MONEY(?: each)?${PITCH}[.!]"?$`,
    terms: ({ spoken, first = "" }) => ({
      form: "chat",
      per: "unit",
      versions: spoken ? versionsWith(VANILLA, "chat-quoted") : chatVersions(first),
    }),
  },
  {
    cue: "cost",
    source: String.raw`^(?<first>.+) will cost you MONEY(?<stack> each)?\.$`,
    short: true,
    terms: () => ({ form: "list-price", per: "unit" }),
  },
];

/** An unknown name at the start of a sentence is taken for an item only if it looks like one. */
const NAME_ALONE = /^(?:[Aa]n?|[Tt]he|\d+) (?!- )[\w' -]+$|^[Tt]h(?:at|ose)$/;

const patterns = new Map<string, RegExp>();

function readWording({ source, short, terms }: Wording, sentence: string): ParsedPrice | undefined {
  const pattern = cached(patterns, source, () => wording(source));
  const groups: Groups | undefined = pattern.exec(sentence)?.groups;
  if (!groups || (groups.shopkeeper && FREE_TEXT.test(`${groups.shopkeeper} `))) return undefined;
  const goods = readGoods(groups.item ?? groups.first ?? "", short ? "short" : "full");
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
  return parsedPrice(goods, Object.assign(shown, terms(groups)));
}

/** Sentences that are sure to end in the name of a real item. */
const SHOWS_ITEM = /^(?:You +(?:see|feel) +here|You +drop|[A-Za-z$#] +-) /;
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

export interface SentenceReading {
  readonly terms?: ParsedPrice | undefined;
  /** The item that the sentence shows, priced or not. */
  readonly item?: Look | null | undefined;
}

export function readSentence(sentence: string): SentenceReading {
  for (const each of WORDINGS) {
    const terms = sentence.includes(each.cue) ? readWording(each, sentence) : undefined;
    if (terms) return { terms, item: terms.item };
  }
  const ending = ENDING.exec(sentence);
  const showsItem = SHOWS_ITEM.test(sentence);
  if (!ending || !(showsItem || /[)}]/.test(sentence)) || /^You +read:/.test(sentence)) return {};
  const found = readTagged(sentence.slice(0, ending.index));
  if (!found || !(found.goods.item ?? showsItem)) return {};
  const isCarried = found.letter !== undefined || /^You +drop/.test(sentence);
  const place = isCarried ? "pack" : showsItem ? "floor" : undefined;
  const terms = found.terms && !isMisplaced(found.terms, place) ? found.terms : undefined;
  return { terms, item: showsItem ? found.goods.item : terms?.item };
}
