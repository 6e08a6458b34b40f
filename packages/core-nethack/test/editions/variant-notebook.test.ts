import { describe, expect, test } from "vitest";
import {
  conclude,
  emptyNotebook,
  formatNotebook,
  hasGameEvidence,
  inspectScreen,
  noteScreen,
  parseNotebook,
  stateGame,
  stateSentence,
  statedGame,
  testChoices,
  type Notebook,
} from "../../src/index.ts";
import { drawn, watched } from "../observe/playing.ts";
import { asked, costsOf, entryOf, identitiesOf, offered, scroll } from "../shopping.ts";
import { REAL_SCREENS, evilStatus, identities, screenWith } from "./variant-games.ts";

/** Notes messages of EvilHack, and passes the notebook through its file. */
function inEvilHack(messages: string[], start = emptyNotebook(), place?: string): Notebook {
  const screens = messages.map((message) => screenWith(message, evilStatus(place)));
  const notebook = screens.reduce((book, screen) => noteScreen(book, screen, { dupe: false }), start);
  return parseNotebook(formatNotebook(notebook));
}

const racesOf = (notebook: Notebook) => conclude(notebook).shopkeepers?.[0]?.races.map(({ race }) => race);
const KIRJE_OFFER = offered(scroll("KIRJE"), 50);

describe("shopkeepers' races", () => {
  test("a real shop's prices together show a gnome", () => {
    const screens = REAL_SCREENS.filter(({ context }) => context.shopkeeperRace === "gnome");
    const notebook = screens.reduce((book, { screen }) => noteScreen(book, screen), emptyNotebook());
    const [shopkeeper] = conclude(notebook).shopkeepers ?? [];
    expect(shopkeeper?.title).toBe("Skibbereen on Dlvl 3");
    expect(shopkeeper?.races[0]).toEqual({ race: "gnome", probability: expect.closeTo(1, 1) as number });
  });

  test("the hero's race is asked first, then the shopkeeper's, and each answer narrows the item", () => {
    const open = inEvilHack([KIRJE_OFFER]);
    expect(conclude(open).question).toMatch(/^what is the hero's race\?/);
    const asElf = stateSentence(open, "I am an elf");
    expect(conclude(asElf).question).toMatch(/^what race is Akalapi on Dlvl 3\?/);
    expect(costsOf(asElf, "KIRJE")).toEqual([80, 100, 200, 300]);

    const answered = stateSentence(asElf, "akalapi is an orc");
    expect([costsOf(answered, "KIRJE"), conclude(answered).question]).toEqual([[300], null]);
    expect(costsOf(stateSentence(answered, "Akalapi on Dlvl 3 is human"), "KIRJE")).toEqual([100]);
    expect(() => stateSentence(asElf, "Akalapi is a troll")).toThrow(
      /the race is "troll"; for EvilHack, give/,
    );
  });

  test("the greeting and farlook answer both", () => {
    const notebook = inEvilHack([
      "Hello Val, welcome to EvilHack!  You are a chaotic female elven Ranger.",
      KIRJE_OFFER,
      "o        an orc (peaceful Akalapi the orcish shopkeeper)",
    ]);
    expect([racesOf(notebook), costsOf(notebook, "KIRJE")]).toEqual([["orc"], [300]]);
  });

  test("so does the offer for a known item", () => {
    const asElf = stateGame(emptyNotebook(), { variant: "evilhack", race: "elf" });
    const notebook = inEvilHack([KIRJE_OFFER, offered("scroll of genocide", 50)], asElf);
    expect([racesOf(notebook), costsOf(notebook, "KIRJE")]).toEqual([["orc"], [300]]);
  });

  test("Mine Town shows no depth, so it is not taken for the level before", () => {
    const notebook = inEvilHack([offered("tin wand", 50, "Izchak")], inEvilHack([KIRJE_OFFER]), "Mine Town");
    expect(conclude(notebook).shopkeepers?.map(({ title }) => title)).toEqual([
      "Akalapi on Dlvl 3",
      "Izchak",
    ]);
  });
});

test("a price that was noted before the variant was known is weighed in the variant", () => {
  const vanilla = noteScreen(emptyNotebook(), screenWith(asked("tin wand", 500)), { dupe: false });
  expect(identitiesOf(vanilla, "tin")).toEqual(["death", "wishing"]);
  const stated = stateGame(vanilla, { variant: "xnethack" });
  expect([statedGame(stated), identitiesOf(stated, "tin")]).toEqual([{ variant: "xnethack" }, ["death"]]);
  expect(identitiesOf(stateGame(stated, {}), "tin")).toEqual(["death", "wishing"]);
});

test("choosing a variant begins no game", () => {
  expect(hasGameEvidence(stateGame(emptyNotebook(), { variant: "evilhack", race: "elf" }))).toBe(false);
});

test("a fact may name a variant's own looks and items", () => {
  const fact = "the gooey potion is not booze";
  expect(() => stateSentence(emptyNotebook(), fact)).toThrow(/not a shuffled appearance/);
  const notebook = stateGame(emptyNotebook(), { variant: "unnethack" });
  expect(identitiesOf(stateSentence(notebook, fact), "gooey")).not.toContain("booze");
  expect(identitiesOf(stateSentence(notebook, "KIRJE is flood"), "KIRJE")).toEqual(["flood"]);
});

describe("uses teach nothing in a variant", () => {
  const ENGRAVE = [
    "f - a tin wand.",
    "What do you want to write with? [- f or ?*] f",
    "The bugs on the floor stop moving!",
  ];
  const RESULT = "tin wand, engraved: the bugs stop moving";
  const kindsAfter = async (game: string) => {
    const greeting = `Hello Val, welcome to ${game}!  You are a neutral human Valkyrie.`;
    const { notebook } = await watched([greeting, ...ENGRAVE].map((message) => drawn(message)));
    return notebook.evidence
      .map(({ kind }) => kind)
      .filter((kind) => kind === "result" || kind === "finding");
  };

  test("whether or not its prices are known", async () => {
    expect(await kindsAfter("NetHack")).toHaveLength(1);
    expect(await kindsAfter("xNetHack")).toEqual([]);
    expect(await kindsAfter("SporkHack")).toEqual([]);
  });

  test("so none is advised or taken, and an earlier one is set aside", () => {
    const notebook = stateGame(stateSentence(emptyNotebook(), RESULT), { variant: "slashem" });
    const entry = entryOf(notebook, "tin");
    expect(identities(entry)).toContain("wishing");
    expect([entry.test, entry.harm, testChoices(entry, conclude(notebook))]).toEqual([null, null, []]);
    expect(() => stateSentence(notebook, RESULT)).toThrow(/what items do in Slash'EM is not known/);
  });
});

test.each(["Sell", "Sel", "Se", "S"])("an offer whose question Slash'EM cuts to %s... is read", (rest) => {
  const screen = screenWith([
    "One-eyed Sam the black marketeer offers 150 gold pieces for your scroll labeled",
    `XIXAXA XOXAXA XUXAXA.  ${rest}... [ynaq] (y)`,
  ]);
  expect(identities(inspectScreen(screen, { variant: "slashem" }).items[0])).toContain("genocide");
});
