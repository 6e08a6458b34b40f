import { describe, expect, it } from "vitest";
import { BLIND_USES, TEST_NOTES } from "../../src/advice/harm-table.ts";
import { VANILLA } from "../../src/editions/editions.ts";
import {
  conclude,
  emptyNotebook,
  stateResult,
  testChoices,
  whichCouldBe,
  type ItemClass,
} from "../../src/index.ts";
import { catalogue } from "../../src/items/catalogue.ts";
import { asked, entryOf, notebookOf, scroll } from "../shopping.ts";

describe("the best test", () => {
  it("says what each result would mean", () => {
    const { test } = entryOf(notebookOf(["", "!oak is cold or sleep"]), "oak");
    expect(test).toMatchObject({
      action: "engrave with it",
      summary: "tells sleep from cold",
      usesItUp: false,
    });
    expect(test?.results).toEqual([
      { seen: "the bugs stop moving", identities: ["sleep"], probability: expect.closeTo(50 / 90) as number },
      {
        seen: "ice cubes drop from the wand",
        identities: ["cold"],
        probability: expect.closeTo(40 / 90) as number,
      },
    ]);
  });

  it.each([
    ["ruby potion is booze or fruit juice", "dip an amethyst into it"],
    ["ruby potion is blindness or gain energy", "dip a unicorn horn into it"],
    ["ruby potion is healing or sleeping", "dip poisoned darts or arrows into it"],
    ["ruby ring is conflict or teleport control", "drop it down a sink"],
    ["ruby potion is paralysis or gain level", undefined],
    ["oak is sleep or death", undefined],
    ["KIRJE is fire or identify", undefined],
  ])("for %j is %j", (fact, action) => {
    expect(conclude(notebookOf(["", `!${fact}`])).appearances[0]?.test?.action).toBe(action);
  });

  it("is one that the version has", () => {
    const actionIn = (version?: "5.0") =>
      entryOf(notebookOf(["x\n", "!ruby potion is paralysis or gain level"], { version }), "ruby").test
        ?.action;
    expect([actionIn("5.0"), actionIn()]).toEqual(["pour it into a sink", undefined]);
  });

  it("is not one that was made, unless that was made badly", () => {
    const after = (result: string) => entryOf(notebookOf(["", `!oak wand, ${result}`]), "oak").test?.action;
    expect(after("engraved: nothing happens to the old text")).toBeUndefined();
    expect(after("engraved: nothing happens")).toBe("engrave with it");
    expect(after("engraved blind: nothing happens to the old text")).toBe("engrave with it");
  });

  it("allows that silence in 3.4.3 may be an empty wand", () => {
    const { test } = entryOf(notebookOf(["", "!oak is probing or cold"], { version: "3.4.3" }), "oak");
    expect(test?.results.map(({ identities }) => identities)).toEqual([["cold"], ["cold", "probing"]]);
  });
});

describe("harm", () => {
  it("adds up the candidates that do it, and names them", () => {
    const { harm } = entryOf(notebookOf(["", "!ruby potion is paralysis, gain level or acid"]), "ruby");
    expect(harm).toMatchObject({ action: "drinking it", summary: "paralysis or acid" });
    expect(harm?.probability).toBeCloseTo((42 + 10) / (42 + 20 + 10));
  });

  it("is null for a harmless or a settled item", () => {
    const notebook = notebookOf([asked(scroll("KIRJE"), 80), "!THARR is amnesia"]);
    expect(conclude(notebook).appearances.map(({ harm }) => harm)).toEqual([null, null]);
  });

  it("has tables that name only real items", () => {
    const namesIn = (itemClass?: string) =>
      VANILLA.editions.flatMap((edition) =>
        catalogue(edition, itemClass as ItemClass).items.map(({ name }) => name),
      );
    for (const [itemClass, { effects }] of Object.entries(BLIND_USES)) {
      expect(namesIn(itemClass)).toEqual(expect.arrayContaining(Object.keys(effects)));
    }
    const noted = Object.values(TEST_NOTES).flatMap(({ effects }) => Object.keys(effects ?? {}));
    expect(namesIn()).toEqual(expect.arrayContaining(noted));
  });
});

it("offers only results that can be stated, and that something gives", () => {
  const looks = [
    scroll("KIRJE"),
    "ruby potion",
    "opal ring",
    "oak wand",
    "oval amulet",
    "pair of snow boots",
    "gray stone",
    "bag",
  ];
  const game = conclude(notebookOf(looks.map((look) => asked(look, 1))));
  for (const entry of game.appearances) {
    const results = testChoices(entry, game).flatMap((test) => test.results);
    expect(results.length, entry.item).toBeGreaterThan(1);
    for (const { result } of results)
      expect(conclude(stateResult(emptyNotebook(), result)).conflicts).toEqual([]);
  }
});

describe("which items could be", () => {
  const steps = [
    asked(scroll("KIRJE"), 100),
    asked(scroll("THARR"), 50),
    asked("oak wand", 100),
    "!TEMOV is scare or fire",
  ];
  const { appearances } = conclude(notebookOf(steps));
  const itemsFor = (name: string) => whichCouldBe(appearances, name).matches.map(({ item }) => item);

  it.each(["scare monster", "a Scroll of scare monster?", "scare"])("%j, likeliest first", (name) => {
    expect(itemsFor(name)).toEqual([scroll("TEMOV"), scroll("KIRJE")]);
  });

  it("looks in every class, unless the name gives one", () => {
    expect(itemsFor("light")).toEqual([scroll("THARR"), "oak wand"]);
    expect(itemsFor("wand of light")).toEqual(["oak wand"]);
  });

  it("tells no match from no such thing", () => {
    expect(whichCouldBe(appearances, "magic lamp")).toEqual({ types: ["magic lamp"], matches: [] });
    expect(() => itemsFor("scarf monster")).toThrow(/nothing unidentified can be "scarf monster"/);
  });
});
