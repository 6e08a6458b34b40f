import fc from "fast-check";
import { expect, test } from "vitest";
import { editionOf, familyOf } from "../../src/editions/editions.ts";
import {
  VARIANTS,
  conclude,
  emptyNotebook,
  identifyScreen,
  noteScreen,
  type Context,
} from "../../src/index.ts";
import { catalogue } from "../../src/items/catalogue.ts";
import { RACES, SHOPKEEPER_RACES, asked, offered, type Sale } from "./plain-variant-prices.ts";

const ROLES = {
  evilhack: ["Druid"],
  xnethack: ["Monk"],
  unnethack: ["Monk", "Convict"],
  slashem: ["Yeoman", "Rogue", "Barbarian"],
};
const FACTS = ["charisma", "dupe", "intelligence", "race", "role", "shopkeeperRace", "blackMarket"] as const;
const index = fc.nat(999);
const pick = <Value>(values: readonly Value[], at: number) => values[at % values.length] as Value;
const degree = fc.constantFrom(0, 0, 1, 2, 3);

const scenes = fc.record({
  variant: fc.constantFrom(...VARIANTS),
  group: fc.constantFrom("scroll", "potion", "ring", "wand", "spellbook", "amulet"),
  picks: fc.tuple(index, index, index, index),
  charisma: fc.integer({ min: 3, max: 25 }),
  intelligence: fc.integer({ min: 3, max: 25 }),
  race: fc.constantFrom(...RACES),
  shopkeeperRace: fc.constantFrom(...SHOPKEEPER_RACES),
  flags: fc.record({
    dupe: fc.boolean(),
    angry: fc.boolean(),
    surcharge: fc.boolean(),
    lowball: fc.boolean(),
    blackMarket: fc.boolean(),
  }),
  erodeproof: fc.boolean(),
  erosion: fc.tuple(degree, degree),
  isSilver: fc.boolean(),
  isCalled: fc.boolean(),
  count: fc.integer({ min: 1, max: 3 }),
  told: fc.subarray([...FACTS]),
});

/** Prices a shuffled item, and words the price in one of the ways that the game does. */
function staged(scene: typeof scenes extends fc.Arbitrary<infer Scene> ? Scene : never) {
  const { variant, group, picks } = scene;
  const { items = [], appearances = [] } = catalogue(editionOf(familyOf(variant))).groups.get(group) ?? {};
  const [item, look] = [pick(items, picks[0]), pick(appearances, picks[1])];
  const erodes = ["ring", "wand", "amulet"].includes(group);
  const isSilver = scene.isSilver && group === "amulet" && /evil|xnet/.test(variant);
  const isDiluted = group === "potion" && scene.erosion[0] === 1;
  const sale: Sale = {
    ...scene,
    ...scene.flags,
    cost: item.cost,
    count: ["scroll", "potion"].includes(group) ? scene.count : 1,
    role: pick(ROLES[variant], picks[2]),
    erodeproof: erodes && scene.erodeproof,
    erosion: erodes ? scene.erosion : [Number(isDiluted), 0],
    material: isSilver ? [30, variant === "evilhack" ? 15 : 10] : [1, 1],
  };
  const named = (s: string) =>
    `${isDiluted ? "diluted " : ""}${isSilver ? "silver " : ""}` +
    (scene.isCalled
      ? `${group}${s} called x`
      : group === "scroll"
        ? `scroll${s} labeled ${look}`
        : `${look} ${group}${s}`);
  const worn = (erodes ? scene.erosion : []).map((own, i) =>
    own ? `${["", "", "very ", "thoroughly "][own] ?? ""}${i ? "corroded" : "rusty"} ` : "",
  );
  const short = named(sale.count > 1 ? "s" : "");
  const full = `${sale.count > 1 ? sale.count : "a"} ${worn.join("")}${short}`;
  const [unit, offer] = [asked(sale), offered(sale)];
  const money = variant === "slashem" ? "" : " zorkmids";
  const forms = [
    `"For you, ${sale.angry ? "scum;" : "good sir; only"} ${unit}${money} ${sale.count > 1 ? "per" : "for this"} ${named("")}."`,
    `f - ${full} (unpaid, ${unit * sale.count} zorkmids).`,
    `${full} for ${unit * sale.count} zorkmids.  Pay? [yn] (n)`,
    `${full}, price ${unit} zorkmids${sale.count > 1 ? " each" : ""}.`,
    `Ga'er offers ${offer} gold pieces for your ${short}.  Sell ${sale.count > 1 ? "them" : "it"}?`,
    `Will you accept ${offer === 1 ? 1 : Math.floor(0.9 * offer + 1e-9)} zorkmids in credit for ${full}?`,
  ];
  const told = Object.fromEntries(scene.told.map((fact) => [fact, sale[fact]]));
  const context: Context = { variant, angry: sale.angry, ...told };
  return { message: pick(forms, picks[3]), context, identity: item.name };
}

test("in any variant, form and condition, and whatever is told, an item is among its candidates", () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const { message, context, identity } = staged(scene);
      const [found] = identifyScreen(message, context);
      expect(
        found?.candidates.map((candidate) => candidate.identity),
        message,
      ).toContain(identity);
    }),
    { seed: 18, numRuns: 150 },
  );
});

test("so it is in a notebook", () => {
  fc.assert(
    fc.property(scenes, (scene) => {
      const { message, context, identity } = staged(scene);
      const [entry] = conclude(noteScreen(emptyNotebook(), message, context)).appearances;
      expect(
        entry?.candidates.map((candidate) => candidate.identity),
        message,
      ).toContain(identity);
    }),
    { seed: 19, numRuns: 50 },
  );
});
