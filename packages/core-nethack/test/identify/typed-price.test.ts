import { expect, test } from "vitest";
import { GAME_VERSIONS, ITEM_CLASSES, InputError, lookUpPrice, priceChart } from "../../src/index.ts";
import { asked, offered } from "../pricing/plain-prices.ts";

const PLAIN = { version: "3.6", charisma: 12, dupe: false } as const;

test.each([
  ["wand", 500, ["wishing", "death"]],
  ["/", 500, ["wishing", "death"]],
  ["Oak", 500, ["wishing", "death"]],
  ["grey stone", 45, ["touchstone"]],
  ["lamp", 50, ["magic lamp"]],
  ["kirje", 20, ["identify"]],
  ["scroll KIRJE", 20, ["identify"]],
  ["kirje scroll", 20, ["identify"]],
  ["scroll NR 9", 20, ["identify"]],
  ["wand oak", 500, ["wishing", "death"]],
  ["wand death", 500, ["death"]],
  ["ring ruby", 300, ["conflict", "teleport control", "polymorph", "polymorph control"]],
  ["scrolls", 60, ["enchant weapon", "blank paper"]],
])("%s at %i", (item, buy, identities) => {
  expect(lookUpPrice({ item, buy }, PLAIN).candidates.map(({ identity }) => identity)).toEqual(identities);
});

test("an offer for a stack is rounded once, for the whole of it", () => {
  const { candidates } = lookUpPrice({ item: "KIRJE", sell: 23, count: 3 }, PLAIN);
  expect(candidates).toMatchObject([{ identity: "identify", reason: "20, with the lowball" }]);
});

test.each([
  [{ item: "ruby", buy: 100 }, /give "ruby potion" or "ruby ring"/],
  [{ item: "spoon", buy: 100 }, /"spoon" is not an item/],
  [{ item: "wand KIRJE", buy: 100 }, /"wand KIRJE" is not an item/],
  [{ item: "wand" }, /give either/],
  [{ item: "wand", buy: 1, sell: 1 }, /give either/],
  [{ item: "wand", buy: 1.5 }, /whole number/],
  [{ item: "wand", buy: 1, count: 0 }, /the count is 0/],
])("%j is refused", (typed, cause) => {
  expect(() => lookUpPrice(typed)).toThrow(InputError);
  expect(() => lookUpPrice(typed)).toThrow(cause);
});

test("the worked examples of both roundings", () => {
  const asks = (version: "3.4.3" | "3.6", charisma: number, cost: number) =>
    priceChart("scroll", { version, charisma }).rows.find((row) => row.cost === cost);
  expect(asks("3.4.3", 9, 80)?.buy).toEqual([[106, 141, 188]]);
  expect(asks("3.6", 9, 80)?.buy).toEqual([[107, 142, 190]]);
  expect(asks("3.4.3", 18, 20)).toMatchObject({ buy: [[14, 18, 23]], sell: [10, 8, 6, 5] });
  expect(asks("3.6", 18, 20)).toMatchObject({ buy: [[13, 18, 24]], sell: [10, 8, 7, 5] });
});

test.each(GAME_VERSIONS)("each chart of %s has the plain twin's figures", (version) => {
  for (const itemClass of ITEM_CLASSES.filter((each) => each !== "gem")) {
    for (const charisma of [5, 6, 10, 11, 17, 18, 19]) {
      for (const { cost, buy, sell } of priceChart(itemClass, { version, charisma, dupe: true }).rows) {
        const haggles = [false, true].map((unlucky) => ({
          version,
          charisma,
          dupe: true,
          angry: false,
          unlucky,
        }));
        expect(buy).toEqual([[...new Set(haggles.map((haggle) => asked(cost, haggle)))]]);
        expect(sell).toEqual([...new Set(haggles.map((haggle) => offered(cost, haggle)))].filter(Boolean));
      }
    }
  }
});
