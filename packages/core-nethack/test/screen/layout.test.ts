import { expect, test } from "vitest";
import { inspectScreen } from "../../src/index.ts";
import { captured } from "../examples.ts";
import {
  blankMap,
  cursesList,
  cursesMessages,
  statusLines,
  ttyList,
  ttyMessage,
  ttyPrompt,
} from "./plain-screen.ts";

const pricesOn = (screen: string) =>
  inspectScreen(screen).items.map((found) => [found.appearance, found.price]);

const POTION = ["emerald", 67];
const BOOTS = [null, 16];
const OFFER = ["NR 9", 50];
const FARLOOK = ["KERNOD WEL", 133];

test.each([
  ["curses-boxed-inventory", 9, [OFFER, BOOTS, POTION]],
  ["curses-history", null, [POTION, FARLOOK, BOOTS]],
  ["curses-menu-over-messages", 9, [POTION]],
  ["curses-messages-below", 9, [POTION, OFFER]],
  ["curses-narrow-messages", 9, [POTION, OFFER, BOOTS, FARLOOK]],
  ["curses-popup", 9, [OFFER, POTION]],
  ["curses-status-above", 9, [POTION, OFFER]],
  ["curses-status-left", 9, [BOOTS, FARLOOK]],
  ["curses-status-right", 9, [FARLOOK, BOOTS, POTION]],
  ["tty-history", null, [POTION, OFFER, BOOTS, FARLOOK]],
  ["tty-wide-bill", 9, [BOOTS, POTION]],
])("the real game's %s gives each price once", (name, charisma, prices) => {
  expect(pricesOn(captured(name))).toEqual(prices);
  expect(inspectScreen(captured(name))).toMatchObject({ charisma, warnings: [] });
});

const ATTRIBUTES = "St:18/** Dx:11 Co:18 In:13 Wi:16 Ch:17";

test.each([
  [`Agent the Digger  ${ATTRIBUTES}  Lawful S:10\nDlvl:1  $:0  HP:9(9) Pw:1(1) AC:6  Exp:1`, 17, null, 3],
  [`[Agent the Rambler     ] ${ATTRIBUTES}\nNeutral $:0 HP:9(9) Pw:1(1) AC:6 Xp:1\nDlvl:1 T:5`, 17, true, 3],
  [`Agent the Traveler  ${ATTRIBUTES} Neutral\nDlvl:1 $:0 HP:9(9) Pw:1(1) AC:6 Xp:14/80000`, 17, true, 5],
  [`Agent the Traveler  ${ATTRIBUTES} Neutral\nDlvl:1 $:0 HP:9(9) Pw:1(1) AC:6 Xp:15/160000`, 17, null, 5],
  [`Al the Rambler the Digger  ${ATTRIBUTES} Neutral\nDlvl:1 $:0 HP:9(9) Pw:1(1) AC:6 HD:4`, 17, null, 5],
  [`Agent the Digger  ${ATTRIBUTES} Neutral\nDlvl:1 $:0 HP:9(9) Pw:1(1) AC:6 Xp:1      5.0.0`, 17, null, 1],
  ["Wisdom       :  8\nCharisma     :  9", 9, null, 5],
  // A menu covers the end of each line.
  [
    "Agent the Digger  St:9 Dx:11 Co:18 In:13 Wi:16 Ch:1 a lamp\nDlvl:1 $:0 HP:9(9) Xp:1 (end)",
    null,
    null,
    5,
  ],
  ["Agent the Digger  St:9 Dx:11 Co:18 In:13 Wi:16 Ch: 4 darts", null, null, 5],
])("the status lines %j", (lines, charisma, dupe, versions) => {
  const inspection = inspectScreen(`\n\n${lines}`);
  expect(inspection).toMatchObject({ charisma, dupe });
  expect(inspection.versions).toHaveLength(versions);
});

test("the spans of a wrapped quote cover its words", () => {
  const quote = '"For you, most gracious lady; only 133 zorkmids for this scroll labeled VAS CORP BET MANI."';
  const { rows, items } = inspectScreen(ttyMessage(quote));
  const parts = items[0]?.spans.map(({ row, start, end }) => rows[row]?.slice(start, end));
  expect(parts).toHaveLength(2);
  expect(parts?.join(" ")).toBe(quote);
});

test("a list's long row may wrap within its price", () => {
  const row = "12 cursed greased scrolls labeled MAPIRO MAHAMA DIROMAT (for sale, 324000 zorkmids)";
  const lines = ["Other things that are here:", row, "a lamp (for sale, 13 zorkmids)"];
  for (const screen of [ttyList(lines, "--More--"), cursesList(lines)]) {
    expect(pricesOn(screen)).toEqual([
      ["MAPIRO MAHAMA DIROMAT", 324_000],
      ["lamp", 13],
    ]);
  }
});

test("a menu's row that is cut off is read only if its figure is whole", () => {
  const menu = (end: string) => ` Pick up what?\n\n a - a lamp named x (for sale, ${end}\n (end)`;
  expect(pricesOn(menu("13 zork"))).toEqual([["lamp", 13]]);
  expect(inspectScreen(menu("13"))).toMatchObject({ items: [], warnings: [{ line: 3 }] });
});

test("a row without a price does not take the next row's", () => {
  const long = `a ruby potion named ${"x".repeat(55)}`;
  const screen = ttyList(["Things that are here:", long, "a lamp (13 zorkmids)"], "--More--");
  expect(pricesOn(screen)).toEqual([["lamp", 13]]);
});

test("a menu may reach down beside the status lines", () => {
  const left = ["", ...blankMap(), ...statusLines(10)];
  const menu = [
    "Tools",
    ...Array<string>(21).fill("a - a lamp"),
    "b - a horn (unpaid, 20 zorkmids)",
    "(end)",
  ];
  expect(pricesOn(menu.map((row, i) => (left[i] ?? "").padEnd(85) + row).join("\n"))).toEqual([["horn", 20]]);
});

test("a bill for one item does not run on into the map", () => {
  const rows = ["q - a lamp                   13 zorkmids", "", " -------", " |.....|", ...statusLines(10)];
  expect(pricesOn(rows.join("\n"))).toEqual([["lamp", 13]]);
});

test("the first part of a long curses message is enough for a scroll, and for nothing else", () => {
  const start = '"For you, most gracious lady; only 133 zorkmids for this';
  expect(pricesOn(`${start} scroll labeled KERNOD>>`)).toEqual([["KERNOD WEL", 133]]);
  expect(inspectScreen(`${start} ruby>>`)).toMatchObject({ items: [], warnings: [{ line: 1, column: 2 }] });
});

test("a name that seems to end a sentence at the end of a row does not lose its price", () => {
  const message = `You see here a lamp named ${"x".repeat(43)}. Drop Me! (for sale, 13 zorkmids).`;
  expect(pricesOn(cursesMessages([message], 80))).toEqual([["lamp", 13]]);
});

test.each([true, false])("a prompt is read wherever it breaks (cut in mid-word: %s)", (isCut) => {
  for (let length = 1; length < 50; length++) {
    const item = `${"1".repeat(1 + (length % 2))}2 ${"very ".repeat(length % 9)}runed daggers`;
    const named = `A lamp named ${"x".repeat(20 + length)}`;
    for (const [name, look] of [
      [item, "runed dagger"],
      [named, "lamp"],
      [item.replace("runed", "cursed rusty greased runed"), "runed dagger"],
    ]) {
      for (const price of [13, 133, 1333, 13_333]) {
        const screen = ttyPrompt(`${name ?? ""} for ${price} zorkmids.  Pay? [yn] (n)`, isCut);
        expect(pricesOn(screen), screen).toEqual([[look, price]]);
      }
    }
  }
});

test("a prompt ends with its default, even alone on a row", () => {
  const offer = "Adjama offers 33 gold pieces for your scroll labeled READ ME.  Sell it? [ynaq]";
  expect(pricesOn([offer, "(y)", " [B.", ...statusLines(10)].join("\n"))).toEqual([["READ ME", 33]]);
});

test("a message that a menu cuts short does not take the next one's price", () => {
  const rows = [
    "┌───────────────────────────┌──────────────┐──────────────────────────────┐",
    "│You see here an oval amulet│Weapons       │ amulet (for sale, 9 zorkmids).│",
    "│You see here a ruby potion └──────────────┘                               │",
    `│${"You see here a lamp (for sale, 13 zorkmids).".padEnd(74)}│`,
  ];
  expect(pricesOn(rows.join("\n"))).toEqual([["lamp", 13]]);
});

test("nor does one with no box round it", () => {
  const rows = [
    "You see here 2 food rations (for┌─────────┐",
    "You see here a tin (for sale, 8 │Coins    │",
    '"For you, esteemed lady; only 8 │Weapons  │',
    "M - a tin (unpaid, 8 zorkmids). └─────────┘",
  ];
  const { items } = inspectScreen([...rows, ...blankMap(), ...statusLines(10)].join("\n"));
  expect(items).toMatchObject([{ item: "a tin", count: 1, price: 8 }]);
});

test("a prompt in a popup is read when its default answer wraps", () => {
  const prompt = "Possogroenoe offers 100 gold pieces for your dull spellbook.  Sell it? [ynaq] ";
  const rows = [`┌${"─".repeat(78)}┐`, `│${prompt}│`, `│${"(n)".padEnd(78)}│`, `└${"─".repeat(78)}┘`];
  expect(pricesOn(rows.join("\n"))).toEqual([["dull", 100]]);
});

test("the map's first row adds no price to a prompt", () => {
  const message = "Ga'er offers 13 gold pieces for your lamp.  Sell it? [ynaq] (y)";
  const map = blankMap().with(0, "You see here a horn (for sale, 20 zorkmids).");
  expect(pricesOn([message, ...map, ...statusLines(10)].join("\n"))).toEqual([["lamp", 13]]);
});

test("words in a room are not a window", () => {
  const room = [
    "",
    "  ┌────────────────┐",
    "  │····@···········│",
    "  │lamp {buy 13-18}│",
    "  └────────────────┘",
  ];
  expect(pricesOn([...room, ...statusLines(10)].join("\n"))).toEqual([]);
});

test.each(["{buy 7}", "--More--", "2 x --More--"])("the name %j does not lose its price", (name) => {
  expect(pricesOn(`You bought a lamp named ${name} for 13 gold pieces.`)).toEqual([["lamp", 13]]);
});

test("a row below a pay menu does not spoil its last item", () => {
  expect(pricesOn("Pay for which items?\n\na - 13 Zm, a lamp\nCh:10")).toEqual([["lamp", 13]]);
});

test.each([
  "St:12 Ch:18",
  "Agent the Digger Ch:18 Lawful",
  "Strength     : 12\nWisdom       : 12\nCharisma     : 18",
])("the status may be typed as %j", (status) => {
  const inspection = inspectScreen(`You see here a lamp (for sale, 33 zorkmids).\n\n${status}`);
  expect(inspection).toMatchObject({ charisma: 18, items: [{ name: "magic lamp" }] });
});

test.each([
  ['"For you, good sir, only 107 zorkmids for this scroll labeled KIRJE."', 107, 1],
  ['"For you, good sir; only 107 zorkmids for this scroll labeled KIRJE"', 107, 1],
  ['"For you, good sir; only 107 zorkmids for this scroll labelled KIRJE".', 107, 1],
  ["Ga'er offers 40 zorkmids for your scroll labeled KIRJE.  Sell it?", 40, 1],
  ["Ga'er offers 120 gold pieces for your 3 scrolls labeled KIRJE.  Sell them?", 120, 3],
])("a slip in typing %j does no harm", (message, price, count) => {
  const inspection = inspectScreen(message, { charisma: 10 });
  expect(inspection).toMatchObject({ items: [{ appearance: "KIRJE", price, count }], warnings: [] });
});
