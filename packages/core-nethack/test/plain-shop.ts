// Deals any item, prices it forward, and words the price in each of the ways that the game does.
import fc from "fast-check";
import { VANILLA, editionOf } from "../src/editions/editions.ts";
import { GAME_VERSIONS, ITEM_CLASSES, type GameVersion } from "../src/index.ts";
import { catalogue } from "../src/items/catalogue.ts";
import type { Item } from "../src/items/item.ts";
import { asked, offered, type Haggle } from "./pricing/plain-prices.ts";
import { cursesList, cursesMessages, ttyList, ttyMessage, ttyPrompt } from "./screen/plain-screen.ts";

const isSince = (version: GameVersion, first: GameVersion) =>
  GAME_VERSIONS.indexOf(version) >= GAME_VERSIONS.indexOf(first);

/** Things that a player might type, most of them meant to pass for a price or for the game's own words. */
export const OWN_TEXTS = [
  "x",
  "ZEL 60/80",
  "maybe identify?",
  "bad. Sell it",
  "Drop Me. Now!",
  "a ruby potion",
  "only 20 for this",
  "price 7 zorkmids",
  "x, price 7 zorkmids",
  "x, 7 zorkmids each",
  "7 Zm, a lamp",
  "x for 7 gold pieces",
  "x for 7 zorkmids. Pay? no",
  "x (unpaid, 7 zorkmids) ok",
  "x (for sale, 7 zorkmids) ok",
  "x. You bought a lamp for 7 gold pieces",
  'x." "For you, sir; only 7 for this lamp',
  "x. Al offers 7 gold pieces for your lamp",
  "x; you sold it for 7 gold pieces",
  "Ch:3",
  "Wands",
  "Things that are here:",
  "свиток 巻物",
];

/** The game shortens the name in a longer prompt. */
const LONGEST_PROMPT = 138;
const PAIRED = ["boots", "gloves"];
const STACKING = /^(?:scroll|potion|gem)$|candle|arrow|dagger/;
const GLASS_AS: Record<string, number> = {
  red: 3500,
  white: 800,
  blue: 1500,
  green: 300,
  black: 850,
  yellow: 700,
  orange: 200,
  violet: 400,
  "yellowish brown": 900,
};

function unknownItems(version: GameVersion, itemClass: Item["class"]) {
  const { items, groups } = catalogue(editionOf(VANILLA, version), itemClass);
  return items.flatMap((item) => {
    const looks = groups.get(item.shuffleGroup ?? "")?.appearances ?? item.appearances;
    return looks.length > 0 ? [{ item, looks }] : [];
  });
}

const ownText = fc.oneof(fc.constant(undefined), fc.constant(undefined), fc.constantFrom(...OWN_TEXTS));
const pick = <Value>(values: readonly Value[], index: number) => values[index % values.length] as Value;

export const deals = fc
  .record({
    version: fc.constantFrom(...GAME_VERSIONS),
    itemClass: fc.constantFrom(...ITEM_CLASSES),
    itemIndex: fc.nat(),
    lookIndex: fc.nat(),
    charisma: fc.integer({ min: 3, max: 25 }),
    dupe: fc.boolean(),
    angry: fc.boolean(),
    unlucky: fc.boolean(),
    count: fc.constantFrom(1, 1, 2, 3, 7, 12),
    enchantment: fc.integer({ min: -3, max: 7 }),
    isSpoilt: fc.boolean(),
    adjective: fc.constantFrom("", "", "uncursed ", "cursed greased "),
    called: ownText,
    named: ownText,
    shopkeeper: fc.constantFrom("It", "Ga'er", "Y-Fenni", "Sgurr na Ciche", "Annootok", "Kinojevis"),
    title: fc.constantFrom("good sir", "esteemed hiril", "most renowned and sacred dark lady"),
    curses: fc.constantFrom(0, 0, 0, 80, 80, 38, 90),
  })
  .map(({ itemClass, itemIndex, lookIndex, ...rest }) => {
    const { item, looks } = pick(unknownItems(rest.version, itemClass), itemIndex);
    // Where old messages stay up, a name that holds a whole sentence can be wrapped just like two messages.
    const endsSentence = /[.!?]"? /.test(`${rest.called ?? ""} ${rest.named ?? ""}`);
    return {
      ...rest,
      item,
      look: pick(looks, lookIndex),
      count: STACKING.test(item.class) || STACKING.test(item.name) ? rest.count : 1,
      called: item.name.includes("Yendor") ? undefined : rest.called,
      curses: isSince(rest.version, "3.6") && !endsSentence ? rest.curses : 0,
    };
  });

export type Deal = typeof deals extends fc.Arbitrary<infer Value> ? Value : never;

function armorNoun({ item, look, version }: Deal) {
  if (!isSince(version, "3.7")) return item.trait === "suit" ? "armor" : (item.trait ?? "");
  if (item.trait === "helmet") return /leather|conical/.test(look) ? "hat" : "helm";
  if (item.trait === "suit") return "mail";
  return /apron|shoes|silver shield/.exec(look)?.[0] ?? item.trait ?? "";
}

function nounOf(deal: Deal) {
  const { item, look } = deal;
  if (item.class === "armor") return armorNoun(deal);
  if (item.class === "gem") return item.trait === "stone" ? "stone" : "gem";
  if (item.trait === "novel") return deal.called === undefined ? "book" : "novel";
  return item.class === "tool" || item.class === "weapon" ? look : item.class;
}

function shortName(deal: Deal, count = deal.count) {
  const { item, look, called, named } = deal;
  const s = count > 1 ? "s" : "";
  const isWhole = ["armor", "tool", "weapon"].includes(item.class) || look.includes("Yendor");
  let name = isWhole ? look + s : `${look} ${nounOf(deal)}${s}`;
  if (item.shuffleGroup === "scroll") name = `scroll${s} labeled ${look}`;
  if (called !== undefined) name = `${nounOf(deal)}${s} called ${called}`;
  if (PAIRED.includes(item.trait ?? "")) name = `pair of ${name}`;
  return named === undefined ? name : `${name} named ${named}`;
}

function fullName(deal: Deal) {
  const isWater = deal.item.trait === "water";
  const isBurnt = deal.item.trait === "candle" && deal.isSpoilt;
  const name = (isWater ? "" : deal.adjective) + (isBurnt ? "partly used " : "") + shortName(deal);
  return `${deal.count > 1 ? deal.count : /^[aeiou]/i.test(name) ? "an" : "a"} ${name}`;
}

function valueOf({ item, enchantment, isSpoilt }: Deal) {
  if (item.class === "armor" || item.class === "weapon") return item.cost + 10 * Math.max(0, enchantment);
  if (isSpoilt && (item.class === "wand" || item.trait === "water")) return 0;
  return isSpoilt && item.trait === "candle" ? item.cost / 2 : item.cost;
}

function unitPrice(deal: Deal) {
  if (deal.item.trait !== "glass") return asked(valueOf(deal), deal);
  return asked(GLASS_AS[deal.look] ?? 0, { ...deal, unlucky: false });
}

/** 0 if there is no offer. */
function offer(deal: Deal) {
  const { item, count, version } = deal;
  const haggle: Haggle = item.class === "gem" ? { ...deal, unlucky: false } : deal;
  if (item.trait === "candle" && deal.isSpoilt) return 0;
  if (item.trait !== "gem" && item.trait !== "glass") return offered(count * valueOf(deal), haggle);
  const token = count * (3 + (deal.charisma % 6));
  return version.startsWith("3.6") ? offered(token, haggle) : token;
}

const money = (figure: number, unit = "zorkmid") => `${figure} ${unit}${figure === 1 ? "" : "s"}`;
const gold = (figure: number) => money(figure, "gold piece");
const capital = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** Every screen on which a deal's price may be shown, by the name of its form. */
export function screensOf(deal: Deal): Record<string, { price: number; screen: string } | false> {
  const { version, count, charisma, curses, angry, shopkeeper } = deal;
  const [short, full, unit, cash] = [shortName(deal), fullName(deal), unitPrice(deal), offer(deal)];
  const total = count * unit;
  const credit = Math.floor((cash * 9) / 10) + Number(cash === 1);
  const [each, it] = count > 1 ? [" each", "them"] : ["", "it"];
  const old = ["What do you want to drop? [$a-f or ?*]", `You drop ${full}.`];

  const say = (price: number, text: string) =>
    price > 0 && {
      price,
      screen: curses ? cursesMessages([...old, text], curses, charisma) : ttyMessage(text, charisma),
    };
  const ask = (price: number, text: string) =>
    curses
      ? say(price, text)
      : price > 0 &&
        text.length <= LONGEST_PROMPT && {
          price,
          screen: ttyPrompt(text, isSince(version, "3.6"), charisma),
        };
  const list = (price: number, ...lines: string[]) => ({
    price,
    screen: curses ? cursesList(lines, charisma) : ttyList(lines, "--More--", charisma),
  });
  const menu = (price: number, title: string, row: string) => ({
    price,
    screen: curses
      ? cursesList([title, "", ` a) ${row}`], charisma)
      : ttyList([title, "", `a - ${row}`], "(end)", charisma),
  });

  const [isOld, isNew] = [version === "3.4.3", isSince(version, "3.7")];
  const scum = isOld ? "scum ; only" : isNew && deal.isSpoilt ? "" : "scum;";
  const greeting = `"For you, ${angry ? scum : `${deal.title}; only`}`.trimEnd();
  const onFloor = `${full} (${version === "3.6.0" ? "" : "for sale, "}${money(total)})`;
  const unpaid = `${full} (unpaid, ${money(total)})`;
  const pitch = `${isOld ? full : capital(full)}, price ${money(unit)}${each}, superb craftsmanship!`;
  const billRow = (text: string) => `${text.padEnd(49)} ${money(total).replace(/\d+/, (n) => n.padStart(6))}`;
  const sell = `for your ${short}.  Sell ${it}? [ynaq] (${isNew ? "n" : "y"})`;
  return {
    pickup: say(
      unit,
      `${greeting} ${isOld ? unit : money(unit)} ${count > 1 ? "per" : "for this"} ${shortName(deal, 1)}."`,
    ),
    listPrice: say(unit, `The list price of the ${short} is ${money(unit)}${each}.`),
    willCost: say(unit, `The ${short} will cost you ${money(unit)}${each}.`),
    added: say(total, `f - ${unpaid}.`),
    lifted: say(total, `You have a little trouble lifting f - ${unpaid}.`),
    dropped: say(total, `You drop ${unpaid}.`),
    seeHere: !isOld && say(total, `You see here ${onFloor}.`),
    farlook: isSince(version, "3.6") && say(total, `?        a useful item (${onFloor})`),
    pile: !isOld && list(total, "Things that are here:", "a dart (no charge)", onFloor),
    pickupMenu: !isOld && menu(total, "Pick up what?", onFloor),
    dropMenu: menu(total, "What would you like to drop?", unpaid),
    chat: say(unit, isNew ? `"${pitch}"` : pitch),
    chatPile: list(unit, "Fine goods for sale:", "", `${full}, ${money(unit)}${each}`, "a dart, no charge"),
    oneUnpaid: full.length < 45 && total < 100_000 && say(total, billRow(`q - ${isOld ? unpaid : full}`)),
    usedUp: list(
      total,
      "Unpaid articles already used up:",
      "",
      billRow(`x - ${full}`),
      "",
      billRow("* - Total:"),
    ),
    pay: ask(total, `${capital(full)} for ${money(total)}.  Pay? [yn] (n)`),
    payMenu: isNew && menu(total, "Pay for which items?", ` ${total} Zm, ${full}`),
    bought: say(total, `You bought ${full} for ${gold(total)}.`),
    paid: say(total, `You paid for ${full} at a cost of ${gold(total)}.`),
    offer: ask(cash, `${shopkeeper} offers ${gold(cash)} ${sell}`),
    purse: ask(cash - 1, `${shopkeeper} offers only ${gold(cash - 1)} ${sell}`),
    credit: ask(credit, `Will you accept ${money(credit)} in credit for ${full}? [ynaq] (y)`),
    sold: say(cash, `You sold ${full} for ${gold(cash)}.`),
    traded: say(credit, `You traded ${full} for ${money(credit)} in additional credit.`),
    revealed: say(cash, `${capital(full)}; you sold ${it} for ${gold(cash)}.`),
  };
}
