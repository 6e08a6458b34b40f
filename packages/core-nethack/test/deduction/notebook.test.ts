import { describe, expect, it } from "vitest";
import {
  InputError,
  conclude,
  inspectWithNotebook,
  mergeNotebooks,
  noteScreen,
  retract,
} from "../../src/index.ts";
import { asked, costsOf, entryOf, identitiesOf, notebookOf, offered, screen, scroll } from "../shopping.ts";

const KIRJE = scroll("KIRJE");
const ZELGO = scroll("ZELGO MER");
const ANY_DUPE = { version: "3.6" } as const;

describe("elimination", () => {
  it("makes the other wand at 500 wishing, once one is stated to be death", () => {
    const priced = notebookOf([asked("pine wand", 500), asked("glass wand", 500)]);
    expect(identitiesOf(priced, "glass")).toEqual(["death", "wishing"]);
    const stated = notebookOf(["!the pine wand is death"], {}, priced);
    expect(entryOf(stated, "glass").candidates).toEqual([{ identity: "wishing", cost: 500, probability: 1 }]);
  });

  it("lets only one label be the scroll of enchant weapon", () => {
    expect(costsOf(notebookOf([asked(KIRJE, 80)]), "KIRJE")).toEqual([60, 80]);
    expect(costsOf(notebookOf([asked(KIRJE, 80), asked(ZELGO, 60)]), "KIRJE")).toEqual([80]);
  });

  it("gives two identities to the two labels that can be nothing else", () => {
    const steps = [asked(ZELGO, 107), asked(scroll("THARR"), 107), asked(KIRJE, 80)];
    expect(identitiesOf(notebookOf(steps), "KIRJE")).toEqual(["enchant weapon"]);
  });

  it("takes a fact of what an item is not", () => {
    expect(identitiesOf(notebookOf([asked(KIRJE, 107), "!KIRJE is not remove curse"]), "KIRJE")).toEqual([
      "enchant armor",
    ]);
  });

  it("weighs one figure afresh for each look that it is asked for", () => {
    const notebook = notebookOf([asked("lamp", 50), asked("horn", 50), asked("ruby potion", 50)]);
    expect(identitiesOf(notebook, "lamp")).toEqual(["magic lamp"]);
    expect(costsOf(notebook, "horn")).toEqual([50]);
    expect(identitiesOf(notebook, "horn")).toContain("frost horn");
    expect(identitiesOf(notebook, "ruby")).toContain("booze");
  });

  it("does not deal lamps, bags or gray stones", () => {
    const steps = [
      asked("lamp", 10),
      asked("lamp", 50),
      asked("bag", 2),
      asked("gray stone", 60),
      asked("gray stone", 45),
    ];
    const { appearances, conflicts } = conclude(notebookOf(steps));
    expect(conflicts).toEqual([]);
    expect(appearances.map(({ item, candidates }) => [item, candidates[0]?.identity])).toEqual([
      ["lamp", "oil lamp"],
      ["lamp", "magic lamp"],
      ["bag", "sack"],
      ["gray stone", "luckstone"],
      ["gray stone", "touchstone"],
    ]);
  });

  it("lets a label that the game lacks rule nothing out", () => {
    const notebook = notebookOf([asked(KIRJE, 20), asked(scroll("KIRJF"), 20)]);
    expect(conclude(notebook).conflicts).toEqual([]);
    expect(identitiesOf(notebook, "KIRJE")).toEqual(["identify"]);
  });
});

describe("what prices share", () => {
  const lowballed = offered(ZELGO, 8);
  const doubtful = offered(KIRJE, 30);

  it("carries a shopkeeper's lowball from one offer to the next, from 3.6.1", () => {
    expect(costsOf(notebookOf([doubtful]), "KIRJE")).toEqual([60, 80]);
    expect(costsOf(notebookOf([lowballed, doubtful]), "KIRJE")).toEqual([80]);
    expect(costsOf(notebookOf([offered(ZELGO, 10), doubtful]), "KIRJE")).toEqual([60]);
    expect(costsOf(notebookOf([offered("pine wand", 250), doubtful]), "KIRJE")).toEqual([60]);
  });

  it("does not carry it in older versions, or to another shopkeeper or level", () => {
    for (const version of ["3.4.3", "3.6.0"] as const) {
      expect(costsOf(notebookOf([lowballed, doubtful], { version, dupe: false }), "KIRJE")).toEqual([60, 80]);
    }
    expect(costsOf(notebookOf([lowballed, offered(KIRJE, 30, "Annootok")]), "KIRJE")).toEqual([60, 80]);
    expect(costsOf(notebookOf([lowballed, screen(doubtful, { level: 4 })]), "KIRJE")).toEqual([60, 80]);
  });

  it("learns from a known item's offer that the hero is a dupe", () => {
    const chanceOf300 = (steps: string[]) =>
      entryOf(notebookOf(steps, ANY_DUPE), "KIRJE")
        .candidates.filter(({ cost }) => cost === 300)
        .reduce((sum, { probability }) => sum + probability, 0);
    expect(chanceOf300([offered(KIRJE, 100)])).toBeLessThan(0.2);
    expect(chanceOf300([offered("food ration", 15), offered(KIRJE, 100)])).toBeGreaterThan(0.7);
  });

  it("counts one object's price once, however often and in whatever form it is shown", () => {
    const pickup = `"For you, good sir; only 80 zorkmids for this ${KIRJE}."`;
    const again = [
      asked(KIRJE, 80),
      pickup,
      `f - a ${KIRJE} (unpaid, 80 zorkmids).`,
      asked(KIRJE, 80),
      pickup,
    ];
    expect(entryOf(notebookOf(again), "KIRJE")).toEqual(entryOf(notebookOf([asked(KIRJE, 80)]), "KIRJE"));
  });

  it("takes a sale for the offer that it accepts, though that was all the shopkeeper had", () => {
    const offer = `Akalapi offers only 10 gold pieces for your ${KIRJE}.  Sell it?`;
    const sold = notebookOf([offer, `You sold a ${KIRJE} for 10 gold pieces.`]);
    expect(entryOf(sold, "KIRJE")).toEqual(entryOf(notebookOf([offer]), "KIRJE"));
  });

  it("allows dupe to change, even within a shop", () => {
    const notebook = notebookOf([offered(KIRJE, 150), offered(KIRJE, 100)], ANY_DUPE);
    expect(conclude(notebook).conflicts).toEqual([]);
    expect(costsOf(notebook, "KIRJE")).toEqual([300]);
  });

  it("allows for the anger markup on a level where a shopkeeper got angry", () => {
    expect(costsOf(notebookOf(["Akalapi gets angry!", asked(KIRJE, 134)]), "KIRJE")).toEqual([100]);
  });
});

describe("what screens teach", () => {
  const identified = "g - a scroll of remove curse.";

  it("rules out a type that was identified before the item was seen, but not after", () => {
    expect(identitiesOf(notebookOf([identified, asked(KIRJE, 107)]), "KIRJE")).toEqual(["enchant armor"]);
    expect(identitiesOf(notebookOf([asked(KIRJE, 107), identified]), "KIRJE")).toContain("remove curse");
  });

  it("forgets identified types on amnesia", () => {
    const steps = [identified, "Who was that Maud person anyway?", asked(KIRJE, 107)];
    expect(identitiesOf(notebookOf(steps), "KIRJE")).toContain("remove curse");
  });

  it("reads the discoveries list", () => {
    const list = "Discoveries\n\nScrolls\n  scroll of remove curse (ZELGO MER)\n--More--";
    const notebook = notebookOf([asked(KIRJE, 107), list]);
    expect(identitiesOf(notebook, "ZELGO MER")).toEqual(["remove curse"]);
    expect(identitiesOf(notebook, "KIRJE")).toEqual(["enchant armor"]);
  });

  it("uses the last Charisma seen when a menu covers it", () => {
    const menu = `Things that are here:\na ${KIRJE} (for sale, 100 zorkmids)\n--More--`;
    expect(costsOf(notebookOf([screen("", { charisma: 4 }), menu]), "KIRJE")).toEqual([50]);
    expect(costsOf(notebookOf([screen("", { charisma: 19 }), menu]), "KIRJE")).toEqual([200]);
  });

  it("puts the screen before what the player says", () => {
    const tourist = screen(asked(KIRJE, 400), { rank: "Rambler" });
    expect(
      entryOf(notebookOf([tourist], { version: "3.6", charisma: 4, dupe: false }), "KIRJE").evidence,
    ).toMatchObject([{ text: expect.stringContaining("Ch 12, dupe]") as string }]);
  });

  it("is corrected by the same screen with another context", () => {
    const first = notebookOf([offered(KIRJE, 100)], { version: "3.6", dupe: true });
    expect(costsOf(first, "KIRJE")).toEqual([300]);
    expect(costsOf(notebookOf([offered(KIRJE, 100)], { dupe: false }, first), "KIRJE")).toEqual([200]);
    expect(costsOf(notebookOf([offered(KIRJE, 100)], {}, first), "KIRJE")).toEqual([200, 300]);
  });

  it.each([
    ["NetHack, Copyright 1985-2003\n         By Stichting Mathematisch Centrum", ["3.4.3"]],
    ["NetHack, Copyright 1985-2015\n         Version 3.6.0 Unix, built Dec  7 2015.", ["3.6.0"]],
    ["Unix NetHack Version 3.6.6 - last build Thu Mar 23 10:00:00 2023.", ["3.6"]],
    [`"For you, good sir; only 80 for this ${KIRJE}."`, ["3.4.3"]],
    [`${offered(KIRJE, 30)} [ynaq] (n)`, ["3.7", "5.0"]],
  ])("learns the version from %j", (text, versions) => {
    expect(conclude(notebookOf([text], {})).versions).toEqual(versions);
  });

  it("follows a type that is called by its suggested name", () => {
    const first = notebookOf([asked(KIRJE, 80)]);
    const called = `scroll called ${entryOf(first, "KIRJE").name}`;
    expect(costsOf(notebookOf([offered(called, 40)], undefined, first), "KIRJE")).toEqual([80]);
    expect(conclude(notebookOf([asked("pair of gloves called riding 50", 50)])).appearances).toMatchObject([
      { appearance: "riding gloves" },
    ]);
    expect(conclude(notebookOf([asked("scroll called junk", 80)])).appearances).toMatchObject([
      { appearance: null, item: "scroll called junk" },
    ]);
  });
});

describe("advice", () => {
  it("says which price would settle a doubt", () => {
    expect(entryOf(notebookOf([offered(ZELGO, 10), asked(KIRJE, 80)]), "KIRJE").advice).toBe(
      "an offer here, from Akalapi, would tell 60 from 80: 30 means 60, 40 means 80",
    );
    expect(entryOf(notebookOf([asked(KIRJE, 80)]), "KIRJE").advice).toBe(
      "an offer may tell 60 from 80: 23 means 60, 40 means 80",
    );
  });

  it("has none where no price can help", () => {
    expect(entryOf(notebookOf([asked(KIRJE, 300)]), "KIRJE").advice).toBeNull();
  });
});

describe("conflicts", () => {
  const sound = notebookOf([asked(KIRJE, 20), asked("pine wand", 500), asked(ZELGO, 60)]);

  it("names only the evidence in conflict, spares the rest, and ends with a retraction", () => {
    const wrong = notebookOf(["!THARR is identify"], {}, sound);
    const [conflict, another] = conclude(wrong).conflicts;
    expect(another).toBeUndefined();
    expect(conflict?.evidence.map(({ text }) => text)).toEqual([
      `${asked(KIRJE, 20)} [Dlvl 3, Ch 12, no dupe]`,
      "you stated: the scroll labeled THARR is identify",
    ]);
    expect(identitiesOf(wrong, "ZELGO MER")).toEqual(["enchant weapon"]);
    expect(identitiesOf(wrong, "KIRJE")).toContain("identify");
    expect(conclude(retract(wrong, conflict?.evidence[1]?.id ?? ""))).toEqual(conclude(sound));
  });

  it("finds one that takes three prices", () => {
    const [conflict] = conclude(
      notebookOf(["pine", "glass", "tin"].map((look) => asked(`${look} wand`, 500))),
    ).conflicts;
    expect(conflict?.evidence).toHaveLength(3);
  });

  it("says what would explain a price", () => {
    const messageOf = (price: number) => conclude(notebookOf([asked(KIRJE, price)])).conflicts[0]?.message;
    expect(messageOf(134)).toBe("nothing fits this, unless the shopkeeper was angry");
    expect(messageOf(26)).toBe("nothing fits this, unless this is 3.4.3");
    expect(messageOf(9999)).toBe("nothing fits this");
  });

  it("does not blame anger for what only another version explains", () => {
    // Only 5.0 has a wand of stasis, and only 3.4.3 has a leather spellbook.
    const steps = ["!the oak wand is stasis", "!the leather spellbook is dig"];
    const { conflicts } = conclude(notebookOf(steps, {}));
    expect(conflicts.map(({ message }) => message)).toEqual(["nothing fits this, unless this is 3.4.3"]);
  });

  it("reports a stated version that the game contradicts", () => {
    const { conflicts } = conclude(notebookOf(["NetHack, Copyright 1985-2003\n"], { version: "5.0" }));
    expect(conflicts).toMatchObject([{ message: "these name different versions" }]);
  });

  it("refuses an id that is not there", () => {
    expect(() => retract(sound, "nothing")).toThrow(InputError);
  });
});

it("merges two notebooks, and once is enough", () => {
  const [first, second] = [notebookOf([asked(KIRJE, 80)]), notebookOf([asked(ZELGO, 60)])];
  const merged = mergeNotebooks(first, second);
  expect(costsOf(merged, "KIRJE")).toEqual([80]);
  expect(mergeNotebooks(merged, second)).toBe(merged);
});

it("reads a screen in the light of the notebook", () => {
  const text = screen(asked(KIRJE, 80));
  const notebook = noteScreen(notebookOf([asked(ZELGO, 60)]), text, { dupe: false });
  const { items, versions } = inspectWithNotebook(notebook, text, { dupe: false });
  expect(versions).toEqual(["3.6"]);
  expect(items[0]?.candidates.map(({ cost }) => cost)).toEqual([80, 80]);
});
