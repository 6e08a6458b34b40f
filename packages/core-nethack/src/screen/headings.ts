// The titles and headings by which a list gives itself away.
import { wording } from "../messages/wording.ts";
import { FREE_TEXT } from "../names/item-name.ts";
import { anyOf } from "../support/any-of.ts";

const FLOOR_TITLE = anyOf(
  "(?:Other t|T)hings that (?:are|you feel) here:",
  String.raw`Pick (?:up|\d+ of) what\?`,
);
const CHAT_TITLE = "Fine goods for sale:";
const DEBUG_TITLE = "Debug Identify";
const OTHER_TITLES = [
  String.raw`${DEBUG_TITLE}(?: -- [a-z\s]{1,99})?`,
  "Unpaid articles already used up:",
  String.raw`(?:Take out|Put in) what\?`,
  String.raw`Pay for which items\?`,
  "Contents of [^:]{1,99}:",
  String.raw`Discoveries(?:,[a-z\s]{1,99})?`,
];
const TITLE = wording(`${anyOf(FLOOR_TITLE, CHAT_TITLE, ...OTHER_TITLES)}$`);

const CLASS_NAMES = [
  ...["Coins", "Amulets", "Weapons", "Armor", "Comestibles", "Scrolls", "Spellbooks", "Potions", "Rings"],
  ...["Wands", "Tools", "Gems(?:/Stones)?", "Boulders/Statues", "Iron balls", "Chains", "Bagged/Boxed items"],
];
const CLASS_HEADING = wording(String.raw`(?:^|\s)${anyOf(...CLASS_NAMES)}(?: \('.'\))?$`);

/** A pattern for the words that make a recording look at a list, where its rows may have none of a message's. */
export const LIST_CUES = String.raw`Discoveries|${DEBUG_TITLE}|\d Zm, `;

const says = (text: string, words: RegExp): boolean => words.test(text) && !FREE_TEXT.test(` ${text}`);
export const isTitle = (text: string): boolean => says(text, TITLE);
/** Whether it is such a heading from its first character on. */
export const isClassHeading = (text: string): boolean =>
  /^\S/.test(text) && CLASS_HEADING.exec(text)?.index === 0;
export const isHeading = (text: string): boolean => says(text, TITLE) || says(text, CLASS_HEADING);

/** In wizard mode, this menu gives the true names of items that the hero has not identified. */
export const isDebugIdentify = (title = ""): boolean => title.includes(DEBUG_TITLE);

/** The kind decides which words at the end of a row may be a price. */
export type ListKind = "chat" | "bill" | "floor" | "pack";

const SIGNS: readonly (readonly [ListKind, RegExp])[] = [
  ["chat", wording(`${CHAT_TITLE}$`)],
  ["bill", wording(String.raw`Unpaid [A-Za-z/\s]+:?$|\* - Total:`)],
  ["floor", wording(`${FLOOR_TITLE}$`)],
  ["pack", wording(String.raw`\((?:being worn|weapon in|wielded|unpaid,)`)],
];

export function kindOfList(rows: readonly string[]): ListKind | undefined {
  return SIGNS.find(([, sign]) => rows.some((text) => says(text, sign)))?.[0];
}
