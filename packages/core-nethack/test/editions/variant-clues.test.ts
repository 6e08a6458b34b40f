import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { conclude, emptyNotebook, inspectScreen, noteScreen } from "../../src/index.ts";
import { replayRecording } from "../../src/recording.ts";
import { drawn, realPlay, watched } from "../observe/playing.ts";
import { ttyList } from "../screen/plain-screen.ts";
import { asked, offered, scroll } from "../shopping.ts";
import { REAL_SCREENS, VANILLA_STATUS, evilStatus, identities, screenWith } from "./variant-games.ts";

const WAND = asked("tin wand", 500);
const greeting = (game: string) => `Hello Val, welcome to ${game}!  You are a neutral human Valkyrie.`;
const warningsOf = (screen: string) => inspectScreen(screen).warnings.map(({ message }) => message);
const aboutVariant = (screen: string) => warningsOf(screen).filter((each) => /prices (?:are|of)/.test(each));

describe("the real games' screens", () => {
  test.each(REAL_SCREENS)("$id is $identity, whatever is told", ({ variant, context, identity, screen }) => {
    for (const told of [{ variant }, { variant, ...context }]) {
      const { items, warnings } = inspectScreen(screen, told);
      expect(identities(items[0])).toContain(identity);
      expect(warnings).toEqual([]);
    }
    const knownByStatus = variant === "evilhack" || variant === "unnethack";
    expect(knownByStatus ? [variant] : [variant, undefined]).toContain(inspectScreen(screen).variant);
  });

  test("a recording of EvilHack is known by its greeting, and the hexagonal wand can be nothing", async () => {
    const found = conclude(await replayRecording(realPlay("evilhack-wand-of-nothing.ttyrec")));
    expect(found).toMatchObject({
      variant: "evilhack",
      warnings: ["this is EvilHack, by its greeting, so its prices are used"],
      conflicts: [],
    });
    const wand = found.appearances.find(({ appearance }) => appearance === "hexagonal");
    expect(identities(wand)).toEqual(["nothing", "death", "wishing"]);
  });
});

test.each([
  ["evilhack", "EvilHack, copyright 2018-2026 by Keith Simpson - a NetHack 3.6.x variant,"],
  ["xnethack", "xNetHack, Copyright 2026, based on NetHack, Copyright 1985-2026"],
  ["unnethack", "UnNetHack 6, Copyright 2009-2025"],
  ["slashem", "This is SuperLotsoAddedStuffHack-Extended Magic 1997-2017"],
  ["xnethack", screenWith(greeting("xNetHack"))],
  ["slashem", screenWith("Konnichi wa Val, the human Samurai, welcome back to SlashEM!--More--")],
  ["slashem", screenWith("Unix Slash'EM Alpha Version 0.0.8E0F2 - last build Sat Feb 10 17:49:08 2024.")],
  ["evilhack", screenWith(WAND, evilStatus("Mine Town"))],
  ["unnethack", screenWith(WAND, "The Gnomish Mines:5 $:0 HP:16(16) Pw:2(2) AC:6 Exp:1")],
  ["xnethack", screenWith(asked(scroll("EGULED EL IOM SERPA"), 100))],
  ["evilhack", ttyList(["Discoveries", "", "Scrolls", "  scroll of light (GILCHEX FRONUTS)"], "(end)")],
])("a sure clue chooses %s, and the answer says so (%#)", (variant, screen) => {
  expect(inspectScreen(screen).variant).toBe(variant);
  expect(warningsOf(screen)).toEqual([expect.stringMatching(/^this is .*, so its prices are used$/)]);
  expect(conclude(noteScreen(emptyNotebook(), screen)).variant).toBe(variant);
});

test.each([
  ["dNetHack", "dNethack, Copyright 2012-2014"],
  ["FIQHack", screenWith(greeting("FIQHack"))],
  ["SlashTHEM", screenWith(asked(scroll("HOYO HOYO"), 100))],
  ["Hack'EM", screenWith(WAND, "Dlvl:3 $:0 HP:16(16) Pw:2(2) AC:6 MC:0 Xp:1")],
  ["GruntHack", "GruntHack"],
  ["SporkHack", "SporkHack, copyright 2007"],
  ["SpliceHack", screenWith(asked(scroll("NYEHEHE"), 100))],
  ["GnollHack", screenWith(WAND, "Dlvl:3 $:0 HP:16(16) MP:2(2) AC:6 MC:1/5% MS:12 XL:1")],
  ["NewHack", screenWith(greeting("NewHack"))],
  ['"SNORK FRAZ"', screenWith(asked(scroll("SNORK FRAZ"), 100))],
  ["UnNetHack", screenWith(asked("gooey potion", 100))],
  ["UnNetHack", ttyList(["Potions", "f - a gooey potion"], "(end)")],
  ["EvilHack or xNetHack", screenWith(asked("silver square amulet", 450))],
  ["weight", screenWith("f - a tin wand (unpaid, 500 zorkmids) {7}.")],
  ["weight", ttyList(["Wands", "f - a tin wand (7 aum)"], "(end)")],
  ["weight", screenWith(WAND, `${VANILLA_STATUS} Wt:262/750`)],
  ['"Gravedigger"', screenWith(WAND, VANILLA_STATUS, "Val the Gravedigger")],
  ["One-eyed Sam", screenWith(offered("tin wand", 250, "One-eyed Sam"))],
])("any other clue leaves vanilla's prices, with a warning that names %s (%#)", (name, screen) => {
  expect(inspectScreen(screen).variant).toBeUndefined();
  expect(aboutVariant(screen)).toEqual([expect.stringContaining(name)]);
  expect(conclude(noteScreen(emptyNotebook(), screen)).warnings).toEqual(aboutVariant(screen));
});

test.each([
  screenWith("You see here a scroll labeled ZLORFIK?."),
  ttyList(["Scrolls", "f - a scroll labeled HAPAX LEGOMENO"], "(end)"),
  ttyList(["Do what with the scroll labeled ZLORFIK?", "", "d - Drop this item"], "(end)"),
])("a vanilla label that is cut short, or ends a question, is no clue (%#)", (screen) => {
  expect(aboutVariant(screen)).toEqual([]);
});

test("a variant that is given is followed, with a warning if the screen is another's", () => {
  const { variant, warnings } = inspectScreen(screenWith(WAND, evilStatus()), { variant: "slashem" });
  expect(variant).toBe("slashem");
  expect(warnings[0]?.message).toMatch(/^this is EvilHack, by its status line, but the prices of Slash'EM/);
});

test("a new game in one recording is not taken for the last one's variant", async () => {
  const opening = "\x1b[2J\x1b[HNetHack, Copyright 1985-2023\r\n";
  const output = [drawn(greeting("xNetHack")), drawn(WAND), opening, drawn(greeting("NetHack")), drawn(WAND)];
  const { games } = await watched(output);
  expect(games.map((game) => conclude(game).variant)).toEqual(["xnethack", undefined]);
});

describe("the player's own text is no clue", () => {
  // prettier-ignore
  const CLUES = [
    "EvilHack", "GruntHack", "SpliceHack", "EvilHack, copyright 2018", "xNetHack, Copyright 2026",
    "x, welcome to EvilHack!", "x, welcome to EvilHack", "Hello x, welcome to SlashEM!", "EvilHack Version 0.9.3",
    "AC:6 MC:0 TH:5", "Blackmarket $:0", "Gehennom:30", "Wt:1/2", "One-eyed Sam", "KARSUS", "GILCHEX FRONUTS",
    "scroll labeled KARSUS", "a gooey potion", "{20}", "x (7 aum)", "the Gravedigger",
  ];
  const wrapped = (text: string) => text.match(/\S.{0,78}(?= |$)/g) ?? [];
  const PLACES: Record<string, (name: string) => string> = {
    "the status line": (name) => screenWith(WAND, VANILLA_STATUS, `${name.slice(0, 16)} the Stripling`),
    "a status line under a menu": (name) =>
      screenWith("", VANILLA_STATUS, `${name.slice(0, 16)} the Stripling`).replace(/ {2}St:.*/, ""),
    "the greeting": (name) => screenWith(wrapped(greeting("NetHack").replace("Val", name))),
    "a restored game's greeting": (name) =>
      screenWith(wrapped(`Velkommen ${name}, the lawful female dwarven Valkyrie, welcome back to NetHack!`)),
    "a pet that acts": (name) => `${name} bites the newt.`,
    "a pet that dies": (name) => screenWith(`You kill poor ${name}!`),
    "a pet in the history": (name) => `${"You hear a door open.\n".repeat(22)}You swap places with ${name}.`,
    "an item's name": (name) => screenWith(wrapped(asked(`tin wand named ${name}`, 500))),
    "a type's name": (name) => screenWith(wrapped(offered(`scroll called ${name}`, 50))),
    "a name in the pack": (name) => ttyList(["Wands", `f - a tin wand named ${name}`], "(end)"),
    "an engraving": (name) =>
      screenWith(wrapped(`Something is written here in the dust.  You read: "${name}".`)),
    "a wish": (name) => screenWith(`For what do you wish? ${name}`),
    "a name being typed": (name) => screenWith(`Call a scroll labeled KIRJE: ${name}`),
  };

  test.each(Object.entries(PLACES))("in %s", (_, place) => {
    expect(CLUES.filter((clue) => aboutVariant(place(clue)).length > 0)).toEqual([]);
  });

  test("and no mixture of clues and noise throws", () => {
    const row = fc.array(fc.oneof(fc.constantFrom(...CLUES, WAND), fc.string({ maxLength: 6 })), {
      maxLength: 4,
    });
    const screens = fc.array(
      row.map((words) => words.join(" ")),
      { maxLength: 26 },
    );
    fc.assert(
      fc.property(screens, (rows) => {
        expect(() => conclude(noteScreen(emptyNotebook(), rows.join("\n")))).not.toThrow();
      }),
      { seed: 18, numRuns: 100 },
    );
  });
});
