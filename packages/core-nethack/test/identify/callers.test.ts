import { expect, test } from "vitest";
import {
  GAME_VERSIONS,
  ITEM_CLASSES,
  InputError,
  VARIANTS,
  describeGame,
  identifyScreen,
  lookUpPrice,
  nameScroll,
  priceChart,
  variantInfo,
} from "../../src/index.ts";
import { asked, screen } from "../shopping.ts";

const SCREEN = screen(asked("tin wand", 500));
const PRICE = { item: "wand", buy: 500 };
const wrong = (value: unknown) => value as never;

test.each<[RegExp, () => unknown]>([
  [/a screen must be/, () => identifyScreen(wrong(7))],
  [/a screen must be/, () => nameScroll(wrong(null))],
  [/the context must be/, () => identifyScreen(SCREEN, wrong("3.6"))],
  [/the context must be/, () => priceChart("wand", wrong(["3.6"]))],
  [/did you mean "variant"/, () => identifyScreen(SCREEN, wrong({ varient: "evilhack" }))],
  [/did you mean "race"/, () => identifyScreen(SCREEN, wrong({ variant: "evilhack", Race: "elf" }))],
  [/the variant is "dnethack"/, () => priceChart("wand", wrong({ variant: "dnethack" }))],
  [/race is "troll"/, () => lookUpPrice(PRICE, { variant: "evilhack", race: "troll" })],
  [/blackMarket is "yes"/, () => lookUpPrice(PRICE, wrong({ variant: "slashem", blackMarket: "yes" }))],
  [/the typed price must be/, () => lookUpPrice(wrong("wand"))],
  [/did you mean "count"/, () => lookUpPrice(wrong({ ...PRICE, counts: 2 }))],
  [/variant is in the typed price/, () => lookUpPrice(wrong({ ...PRICE, variant: "slashem" }))],
  [/an item must be/, () => priceChart(wrong(PRICE))],
  [/the variant is undefined/, () => variantInfo(wrong(undefined))],
  [/the game needs "versions"/, () => describeGame(wrong({}))],
])("a wrong call is refused: %s", (message, call) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test.each([{ trace: true }, { rule: 1 }, { race: 7, role: {} }, { variant: null }, { variant: "vanilla" }])(
  "%j changes nothing in vanilla",
  (extra) => {
    expect(identifyScreen(SCREEN, wrong(extra))).toEqual(identifyScreen(SCREEN));
  },
);

test("one object may be both the typed price and the context", () => {
  const both = { ...PRICE, variant: "xnethack", charisma: 12, dupe: false } as const;
  expect(lookUpPrice(both, both).candidates.map(({ identity }) => identity)).toEqual(["death"]);
});

test("no write to an answer or a list changes the next answer", () => {
  const answers = () => [identifyScreen(SCREEN), priceChart("wand"), variantInfo("evilhack")];
  const before = JSON.stringify(answers());
  function empty(value: unknown) {
    if (typeof value !== "object" || value === null) return;
    Object.values(value).forEach(empty);
    if (Array.isArray(value) && !Object.isFrozen(value)) value.length = 0;
  }
  empty(answers());
  expect(JSON.stringify(answers())).toBe(before);
  expect([GAME_VERSIONS, VARIANTS, ITEM_CLASSES].map(Object.isFrozen)).toEqual([true, true, true]);
});

test("a reason's parts are its text", () => {
  const [first] = lookUpPrice({ item: "wand", buy: 889 }, { version: "3.6", dupe: false }).candidates;
  expect(first?.reason).toBe("500, with the unidentified surcharge, at Charisma 8-10");
  expect(first?.reasonParts).toEqual([
    { kind: "cost", text: "500" },
    { kind: "markups", text: "with the unidentified surcharge" },
    { kind: "charisma", text: "at Charisma 8-10" },
  ]);
});
