import { InputError } from "@reckoner/text-io";
import fc from "fast-check";
import { expect, it } from "vitest";
import { VANILLA, editionOf } from "../../src/editions/editions.ts";
import { nameOfLook } from "../../src/names/shown-look.ts";
import { testsFor } from "../../src/uses/item-tests.ts";
import { parseResult } from "../../src/uses/typed-result.ts";

it.each([
  ["oak wand, engraved: the bugs stop moving", "oak", "engrave", "bugs-stop"],
  ["The Oak Wand, engrave: The bugs on the floor stop moving!", "oak", "engrave", "bugs-stop"],
  ["oak, e-test: bugs stop", "oak", "engrave", "bugs-stop"],
  ["oak wand, engraved: nothing", "oak", "engrave", "nothing"],
  ["oak wand engraved bugs speed up", "oak", "engrave", "speed monster"],
  ["oak wand, engraved, bugs slow down", "oak", "engrave", "slow monster"],
  ["ruby ring dropped in a sink: the ring is regurgitated", "ruby", "sink", "slow digestion"],
  ["oak wand, zapped: sleep", "oak", "zap", "sleep"],
  ["ruby ring, sink: water flow stronger", "ruby", "sink", "gain strength"],
  ["ruby, quaffed: Yecch!  This stuff tastes like poison.", "ruby", "quaff", "sickness"],
  ["ruby potion, quaffed: feel better", "ruby", "quaff", "healing"],
  ["ruby potion, dipped unicorn horn: clears", "ruby", "dip-horn", "clears"],
  [
    "dark green potion, a monster drank it: looks much better",
    "dark green",
    "monster-quaff",
    "extra healing",
  ],
  ["kirje, read: maniacal laughter", "KIRJE", "read", "scare monster"],
  ["snow boots, worn: speed up", "snow boots", "wear", "speed boots"],
])("reads %s", (sentence, appearance, test, outcome) => {
  expect(parseResult(sentence)).toMatchObject({ kind: "result", appearance, test, outcome });
});

it("keeps a stated condition, and an object's label", () => {
  expect(parseResult("oak wand, engraved blind: nothing").conditions).toEqual(["blind"]);
  expect(parseResult("gray stone f kicked thump")).toMatchObject({ object: "f", outcome: "thump" });
  expect(parseResult("grey stone F, kicked: slides")).toMatchObject({ kind: "object-result", object: "F" });
});

it.each([
  ["the oak wand is sleep", /write a result as/],
  ["elm wand, engraved: bugs stop", /not an item that can be tested/],
  ["oak wand, eaten: tasty", /no test of "oak wand"; give .*"engraved"/],
  ["oak wand, engraved: bugs", /more than one result/],
  ["oak wand, engraved: the bugs do not stop moving", /not a result of that test/],
  ["ruby, sink: water flow stronger", /may be the ruby potion or the ruby ring/],
  ["opal ring, sink: nothing", /not a result of that test/],
])("refuses %s", (sentence, message) => {
  expect(() => parseResult(sentence)).toThrow(message);
});

it.each([
  ["wand", "oak"],
  ["ring", "opal"],
  ["potion", "ruby"],
  ["scroll", "KIRJE"],
  ["amulet", "oval"],
  ["gem", "gray"],
  ["tool", "horn"],
] as const)("reads back the words of each result of a %s", (itemClass, appearance) => {
  for (const { id, done, outcomes } of testsFor(editionOf(VANILLA), { class: itemClass, appearance })) {
    for (const outcome of outcomes) {
      const result = parseResult(`${nameOfLook(itemClass, appearance)}, ${done}: ${outcome.seen}`);
      expect([result.test, result.outcome]).toEqual([id, outcome.id]);
    }
  }
});

it("gives a result or an InputError for any text", () => {
  const part = fc.oneof(fc.string(), fc.constantFrom("oak wand", "bag", "engraved", "nothing", "bugs stop"));
  fc.assert(
    fc.property(part, part, part, (item, test, words) => {
      try {
        expect(parseResult(`${item}, ${test}: ${words}`).outcome).toBeTypeOf("string");
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1 },
  );
});
