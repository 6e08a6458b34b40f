import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, conclude, emptyNotebook, parseFact, stateFact, stateSentence } from "../../src/index.ts";
import { asked, identitiesOf, notebookOf } from "../shopping.ts";

describe("facts", () => {
  it.each([
    ["KIRJE is teleportation", "scroll", "KIRJE", "teleportation", true],
    ["the oak wand is not digging", "wand", "oak", "digging", false],
    ['  The scroll labeled "zelgo mer" isn’t a scroll of fire. ', "scroll", "ZELGO MER", "fire", false],
    ["snow boots are speed", "armor", "snow boots", "speed boots", true],
    ["KIRJE is tele", "scroll", "KIRJE", "teleportation", true],
    ["zelgo is ench. arm.", "scroll", "ZELGO MER", "enchant armor", true],
    ["KIR is ID", "scroll", "KIRJE", "identify", true],
    ["the opera cloak is MR", "armor", "opera cloak", "cloak of magic resistance", true],
    ["old gloves are GoP", "armor", "old gloves", "gauntlets of power", true],
    ["ruby is para", "potion", "ruby", "paralysis", true],
    ["the opal ring is polymorph", "ring", "opal", "polymorph", true],
    ["ruby = healing", "potion", "ruby", "healing", true],
    ["oval != life saving", "amulet", "oval", "amulet of life saving", false],
  ])("reads %j", (sentence, itemClass, appearance, identity, holds) => {
    expect(parseFact(sentence)).toEqual({ class: itemClass, appearance, identity, holds });
  });

  it.each([
    ["KIRJE", /write a fact as/],
    ["the lamp is magic", /not a shuffled appearance/],
    ["KIRJE is teleporting", /did you mean teleportation\?/],
    ["the opal ring is tele", /"tele" may be teleportation or teleport control; say which/],
    ["the ruby potion is heal", /may be healing, extra healing or full healing/],
    ["KIRJE is t", /cannot be "t"/],
    ["VEL is fire or cold", /cannot be "cold"/],
    ["ELA is fire or", /cannot be/],
    ["ruby is booze or conflict", /no one kind of item/],
    ["the oak wand is not", /write a fact as/],
    ["oak is fire or not", /write a fact as/],
    ["PRA is", /write a fact as/],
    ["ruby is levitation", /may be the ruby potion or the ruby ring; say which/],
  ])("refuses %j", (sentence, message) => {
    expect(() => parseFact(sentence)).toThrow(message);
  });

  it("refuses a pair that is never dealt", () => {
    const fact = { class: "wand", appearance: "KIRJE", identity: "death", holds: true } as const;
    expect(() => stateFact(emptyNotebook(), fact)).toThrow(InputError);
  });
});

describe("a choice", () => {
  it.each([
    "the oak wand is death or wishing",
    "oak is either wish or a wand of death",
    "oak = death/wishing",
  ])("%j leaves those two, under one id", (sentence) => {
    const notebook = notebookOf([`!${sentence}`, "!oak is wishing or death"]);
    expect(identitiesOf(notebook, "oak")).toEqual(["death", "wishing"]);
    expect(notebook.evidence).toHaveLength(1);
  });

  it.each(["oak is not fire, cold, or sleep", "oak is neither fire nor cold nor sleep"])(
    "%j rules out each",
    (sentence) => {
      expect(identitiesOf(notebookOf([asked("oak wand", 175), `!${sentence}`]), "oak")).toEqual([
        "lightning",
      ]);
    },
  );

  it("takes part in elimination, and is worded whole", () => {
    const notebook = notebookOf(["!oak is death or wishing", "!tin is death"]);
    expect(identitiesOf(notebook, "oak")).toEqual(["wishing"]);
    expect(conclude(notebook).evidence[0]?.text).toBe("you stated: the oak wand is death or wishing");
  });

  it("can tell which class a look is of", () => {
    expect(parseFact("ruby is levitation or booze")).toMatchObject({
      class: "potion",
      alternatives: ["booze"],
    });
  });
});

it("gives any sentence a notebook that concludes, or an InputError", () => {
  const words =
    "the oak wand ruby KIR is not or , / : = tele death fire engraved kicked gray stone nothing . neither __proto__";
  const word = fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...words.split(" ")) }, fc.string());
  fc.assert(
    fc.property(
      fc.constantFrom("", "oak is ", "oak, engraved: "),
      fc.array(word, { maxLength: 4 }),
      (start, rest) => {
        try {
          expect(conclude(stateSentence(emptyNotebook(), start + rest.join(" "))).appearances).toHaveLength(
            1,
          );
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      },
    ),
    { numRuns: 200 },
  );
});
