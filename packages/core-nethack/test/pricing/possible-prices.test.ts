import { expect, test } from "vitest";
import { editionOf, familyOf } from "../../src/editions/editions.ts";
import { catalogue } from "../../src/items/catalogue.ts";
import { pricings, pricingsNear } from "../../src/pricing/possible-prices.ts";
import { markupOdds } from "../../src/shop/markup.ts";

const edition = editionOf(familyOf("evilhack"));
const NAMES = ["speed boots", "long sword", "wishing", "water", "magic lamp", "dart"];
const items = catalogue(edition).items.filter(({ name }) => NAMES.includes(name));

test.each([true, false])("the prices near a figure hold every one that gives it (buying: %s)", (buying) => {
  expect(items).toHaveLength(NAMES.length);
  const markups = markupOdds(edition, {}, 7).filter((_, index) => index % 6 === 0);
  for (const item of items) {
    const transaction = { name: { class: item.class, count: 1, unseen: true }, buying, shortName: true };
    for (const [markup] of markups) {
      const state = { edition, charisma: 7, dupe: false, angry: false, markup };
      const all = pricings(item, transaction, state, true);
      for (const figure of new Set(all.map(({ total }) => total(1)))) {
        const near = pricingsNear(item, transaction, state, true, ({ total }) => total(1) - figure);
        const giving = (some: typeof all) =>
          some.filter(({ total }) => total(1) === figure).map(({ scenario }) => scenario);
        expect(giving(near)).toEqual(giving(all));
      }
    }
  }
});
