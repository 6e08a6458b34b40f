import { expect, test } from "vitest";
import { VANILLA, editionOf } from "../../src/editions/editions.ts";
import { itemsWithLook } from "../../src/items/catalogue.ts";
import { scenariosForPrice } from "../../src/pricing/match-price.ts";
import { pricedAlike, shortlist } from "../../src/pricing/price-index.ts";
import { readScreen } from "../../src/screen/screen.ts";

const FIGURES = [...Array.from({ length: 140 }, (_, i) => i + 1), 200, 267, 400, 533, 800, 4667];

test.each([
  "You see here a scroll labeled KIRJE (for sale, 1 zorkmids).",
  "You see here 2 uncursed clear potions (for sale, 1 zorkmids).",
  "You see here a partly used candle (for sale, 1 zorkmids).",
  "You see here a red gem (for sale, 1 zorkmids).",
  "You see here a bag (for sale, 1 zorkmids).",
  "Ga'er offers 1 gold pieces for your pair of snow boots.  Sell it?",
  "Ga'er offers 1 gold pieces for your oak wand.  Sell it?",
])("the shortlist keeps all that a full search finds, for any figure in %j", (message) => {
  const [read] = readScreen(message).quotes;
  if (!read?.item) throw new Error("no item was read");
  let dropped = 0;
  for (const version of ["3.4.3", "5.0"] as const) {
    const conditions = { edition: editionOf(VANILLA, version), charisma: 10, dupe: false, angry: false };
    const lots = pricedAlike(itemsWithLook(editionOf(VANILLA, version), read.item));
    for (const price of FIGURES) {
      const quote = { ...read, price };
      const kept = shortlist(quote, lots, conditions);
      const others = lots.filter((lot) => !kept.includes(lot)).flat();
      expect(others.flatMap((item) => scenariosForPrice(quote, item, conditions))).toEqual([]);
      dropped += others.length;
    }
  }
  expect(dropped).toBeGreaterThan(0);
});
