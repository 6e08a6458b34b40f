// Takes an item's name apart.
import { VANILLA, type Family } from "../editions/editions.ts";
import { NOUNS } from "../items/catalogue.ts";
import type { Look } from "../items/item.ts";
import { anyOf } from "../support/any-of.ts";
import { memoizedWith } from "../support/cache.ts";
import { lexiconOf } from "./lexicon.ts";
import { PROPERTIES, readCondition, variantAdjective, type ItemCondition } from "./variant-words.ts";

/** An item's name, taken apart. */
export interface ItemName extends Look, ItemCondition {
  /** Null for a stack whose size is not shown. */
  readonly count: number | null;
  readonly called?: string | undefined;
  readonly named?: string | undefined;
  readonly buc?: "blessed" | "uncursed" | "cursed" | undefined;
  readonly enchantment?: number | undefined;
  /** A candle is partly used, or food partly eaten. */
  readonly used?: boolean | undefined;
  readonly lit?: boolean | undefined;
  readonly empty?: boolean | undefined;
}

type Draft = Partial<ItemName>;

/** From here to its end, a name is the player's own text. */
export const FREE_TEXT = / (?:called|named) /;

const QUANTITY = /^(?:([Aa]n?|[Tt]he|[Yy]our)|([1-9]\d{0,8})|([Ss]ome)) /;
/** The words before a name that tell nothing of its price. */
const PLAIN_ADJECTIVE = anyOf(
  ...["unpaid", "greased", "poisoned", "diluted", "moist", "wet", "historic", "next", "(?:pairs?|sets?) of"],
  ...["(?:un)?locked", "unlockable", "broken", "trapped"],
  ...["very", "thoroughly", "rusty", "burnt", "cracked", "corroded", "rotted"],
  ...["fixed", "tempered", "(?:rust|corrode|fire|rot)proof"],
);
const BLESSING = "(blessed|uncursed|cursed)";
const ENCHANTMENT = String.raw`([+-]\d{1,3})`;
const PARTLY_USED = "(partly (?:used|eaten))";
const ADJECTIVE = new RegExp(`^${anyOf(BLESSING, ENCHANTMENT, PARTLY_USED, "(empty)", PLAIN_ADJECTIVE)} `);

/** The first words of what says how an item is worn or held. */
const USE = anyOf(
  ...["being", "on (?:left|right)", "weapon in", "wielded", "tethered", "alternate", "with your"],
  ...["in quiver", "quivered", "at the ready", "attached", "chained", "embedded", "in use", "armed"],
  ...["laid by", "merged to", "keyed to", "fermenting", "inactive", "finishing"],
);
const CHARGES = String.raw`-?\d+:-?\d+`;
const CANDLES = String.raw`[^()]* candles?\b[^()]*`;
const WEIGHT = String.raw`\d+ aum`;
/** What may follow a name in brackets. */
const STATE = new RegExp(
  String.raw` \(${anyOf(CHARGES, "(lit)", String.raw`${USE}\b[^()]*`, CANDLES, WEIGHT)}\)$`,
);
/** The discoveries list ends a row with the appearance. */
const DISCOVERED = /^(.+) \(([^()]+)\)$/;
const LABELED = /^scroll(s?) labell?ed ([^(){},]+)$/;
const MONSTER = String.raw`[\w' -]+`;
const OF_MONSTER = `(?:[a-z -]+ )??(tin|statue|figurine)(s?) of ${MONSTER}`;
const AFTER_MONSTER = `${MONSTER} (corpse|egg|tin)(s?)`;
const GLOB = "(?:small|medium|large) (glob of [a-z ]+)";
const KIND_OF_REMAINS = /tin|statue|figurine|corpse|egg|glob/;
/** Names that hold a monster's. */
const REMAINS = new RegExp(`^(?!.* - )${anyOf(OF_MONSTER, AFTER_MONSTER, GLOB)}$`);
const MAY_BE_PLURAL = /s$|s of |teeth$/;
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/s( of .*)$/, "$1"],
  [/s$/, ""],
  [/es$/, ""],
  [/ies$/, "y"],
  [/ves$/, "f"],
  [/ves$/, "fe"],
  [/teeth$/, "tooth"],
];

/** With single spaces between its words, and none around them. */
export function squeezed(text: string): string {
  return (text.includes("  ") ? text.replace(/ {2,}/g, " ") : text).trim();
}

/** A Samurai's discoveries list gives the English after the Japanese: "koto [harp]". */
function withoutEnglish(text: string): string {
  if (!text.includes("[")) return text;
  return text.replace(/^([a-z -]+?) \[[a-z ]+\]/, (whole, word: string) =>
    FREE_TEXT.test(`${word} `) ? whole : word,
  );
}

const WIDER_NOUNS = new Map(
  Object.entries({ hat: "helmet", helm: "helmet", shoes: "boots", gauntlets: "gloves", bracers: "shield" }),
);

function lookUp(words: string, called: boolean, family: Family): Draft | undefined {
  // A variant may pick these words by an object's material, so there they tell less.
  const wider = called && family.variant ? WIDER_NOUNS.get(words) : undefined;
  if (wider) return { class: "armor", noun: wider };
  if (called && Object.hasOwn(NOUNS, words)) return { class: NOUNS[words]?.[0], noun: words };
  if (called && words === "novel") return { class: "spellbook", noun: "book" };
  return lexiconOf(family).get(words);
}

/** Reads a name that has no article or adjective. A plural has a null count. */
function readType(words: string, called: boolean, family: Family): Draft | undefined {
  const labeled = LABELED.exec(words);
  if (labeled) return { class: "scroll", appearance: labeled[2], count: labeled[1] ? null : 1 };
  const type = lookUp(words, called, family);
  if (type || !MAY_BE_PLURAL.test(words)) return type;
  for (const [ending, singular] of PLURALS) {
    const stack = ending.test(words) && lookUp(words.replace(ending, singular), called, family);
    if (stack) return { ...stack, count: null };
  }
  return undefined;
}

function readRemains(words: string, family: Family): Draft | undefined {
  const match = KIND_OF_REMAINS.test(words) && REMAINS.exec(words);
  const type = match && lexiconOf(family).get(match[1] ?? match[3] ?? match[5] ?? "");
  return type ? { ...type, count: (match[2] ?? match[4]) ? null : 1 } : undefined;
}

/** A name's own words, then what the player has called the type and named the item. */
function splitName(text: string): { head: string; called?: string; named?: string; lit?: true } {
  const marker = FREE_TEXT.exec(text);
  const start = marker ? marker.index + marker[0].length : 0;
  let rest = text.slice(start);
  let lit: true | undefined;
  for (let state; rest.endsWith(")") && (state = STATE.exec(rest)); rest = rest.slice(0, state.index)) {
    if (state[1]) lit = true;
  }
  if (!marker) return { head: rest, lit };
  const head = text.slice(0, marker.index);
  if (marker[0] === " named ") return { head, named: rest, lit };
  const [called, ...named] = rest.split(" named ");
  return { head, called, named: named.length > 0 ? named.join(" named ") : undefined, lit };
}

function readName(text: string, family: Family): ItemName | undefined {
  const { head, called, named, lit } = splitName(text);
  const quantity = QUANTITY.exec(head);
  let words = head.slice(quantity?.[0].length);
  let type, buc, enchantment, used, empty;
  while (!(type = readType(words, called !== undefined, family))) {
    const adjective = ADJECTIVE.exec(words) ?? (family.variant && variantAdjective(words, family));
    if (!adjective) break;
    if (adjective[1]) buc = adjective[1] as ItemName["buc"];
    if (adjective[2]) enchantment = Number(adjective[2]);
    if (adjective[3]) used = true;
    if (adjective[4]) empty = true;
    words = words.slice(adjective[0]?.length);
  }
  if (!type && family.editions[0].rules.pricesCondition) {
    const bare = readType(words.replace(PROPERTIES, ""), called !== undefined, family);
    if (bare?.class === "armor" || bare?.class === "weapon") type = bare;
  }
  type ??= readRemains(words, family);
  if (!type?.class) return undefined;
  const { identity, appearance, noun, unseen } = type;
  const count = quantity?.[2] ? Number(quantity[2]) : quantity?.[3] || type.count === null ? null : 1;
  const name = {
    class: type.class,
    identity,
    appearance,
    noun,
    unseen,
    count,
    called,
    named: named ?? type.named,
    buc,
    enchantment,
    used,
    lit,
    empty,
  };
  return family.variant ? { ...name, ...readCondition(head.slice(0, -words.length), family) } : name;
}

/** Reads "scroll of light (KIRJE)" or "potion called x (ruby)". */
function readDiscovery(text: string, family: Family): ItemName | undefined {
  const [, type, shown] = DISCOVERED.exec(text) ?? [];
  const name = type === undefined ? undefined : readName(withoutEnglish(type), family);
  if (!name || shown === undefined) return undefined;
  const forms = [
    shown,
    `${shown} ${name.class}`,
    `${shown} stone`,
    `${shown} book`,
    `scroll labeled ${shown}`,
  ];
  const look = forms
    .map((form) => lexiconOf(family).get(form))
    .find((entry) => entry?.class === name.class && entry.appearance !== undefined);
  // Only a class's own word is followed by an appearance: "wand called x (oak)", but not "oak wand named x (tin)".
  if (!look || name.named !== undefined || (name.appearance !== undefined && !/^koto\b/.test(text)))
    return undefined;
  const { identity, called } = name;
  return { class: look.class, identity, appearance: look.appearance, count: 1, called };
}

const readItemName = memoizedWith((text, family: Family): ItemName | null => {
  const words = squeezed(text);
  // The discoveries list has no articles, so "a wand called x (oak)" is the player's text.
  const discovery = words.endsWith(")") && !QUANTITY.test(words) ? readDiscovery(words, family) : undefined;
  return discovery ?? readName(withoutEnglish(words), family) ?? null;
});

/**
 * Takes apart an item's name, with or without its article, count and adjectives [xname, doname], or a row of the
 * discoveries list [obj_typename]. Undefined if it is no item's name.
 */
export function parseItemName(text: string, family: Family = VANILLA): ItemName | undefined {
  return readItemName(text, family) ?? undefined;
}

/** As `parseItemName`, for the name that a quote or an offer uses. A player who types it may add the count. */
export function parseShortName(text: string, family: Family = VANILLA): ItemName | undefined {
  return readName(squeezed(text).replace(/^your (?=\d)/, ""), family);
}

export function hasFreeText(name: ItemName | null): boolean {
  return name !== null && (name.called ?? name.named) !== undefined;
}
