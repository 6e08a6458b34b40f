// Uses as they come to the notebook: drawn on a terminal, pasted, or in a dumplog.
import { describe, expect, it } from "vitest";
import { InputError, conclude, emptyNotebook, noteScreen, type Notebook } from "../../src/index.ts";
import { drawn, pasted, tty, watched } from "../observe/playing.ts";

const left = (notebook: Notebook, appearance: string) =>
  conclude(notebook)
    .appearances.find((entry) => entry.appearance === appearance)
    ?.candidates.map(({ identity }) => identity)
    .sort();

const results = ({ evidence }: Notebook) =>
  evidence
    .filter((piece) => piece.kind === "result")
    .map(({ outcome, conditions = [] }) => [outcome, ...conditions].join(" "));

describe("a curses window of one row", () => {
  /** Each row is drawn over the last, and then the game waits for a key. */
  const played = async (...rows: string[]) => {
    const output = rows.map((row) => `\x1b[?25l\x1b[H${row}\x1b[K\x1b[?25h`);
    return results((await watched([drawn(""), ...output])).notebook);
  };
  const writing = ["What do you want to write with? [- f or ?*]", "You write in the dust with an oak wand."];
  const typed = "What do you want to write in the dust here? x".padEnd(77);

  it("keeps the message after a typed line apart from it", async () => {
    expect(await played(...writing, `${typed}>>`, "The bugs on the floor slow down!")).toEqual([
      "slow monster",
    ]);
  });

  it("may have dropped messages at any pause", async () => {
    expect(await played(...writing, `${typed}>>`, "You hear a door open.")).toEqual(["nothing skipped"]);
    const zapped = [
      "The gnome drinks a ruby potion!>>",
      "The gnome zaps himself with an oak wand!>>",
      "It bites!",
    ];
    expect(await played(...zapped)).toEqual(["nothing", "nothing skipped"]);
  });
});

describe("a pasted screen", () => {
  it("teaches what its messages show, but not by silence", () => {
    expect(left(pasted([tty("The gnome drinks a ruby potion!  The gnome looks better.")]), "ruby")).toEqual([
      "healing",
    ]);
    expect(results(pasted([tty("You drop an opal ring down the drain.--More--")]))).toEqual([]);
  });

  it("shows that an item is none of the types that are named beside it", () => {
    const list = (...rows: string[]) => tty(["Potions", ...rows, "(end)"]);
    const before = list("f - a ruby potion", "g - a pink potion");
    expect(left(pasted([before]), "pink")).toContain("healing");
    const after = list("f - a potion of healing", "g - a pink potion");
    expect(left(pasted([before, after]), "pink")).not.toContain("healing");
    // An old screen may be given again.
    expect(left(pasted([before, after, before]), "ruby")).toContain("healing");
  });
});

describe("a dumplog", () => {
  const LOG = [
    "Latest messages:",
    " f - an oak wand.",
    " g - a tin wand.",
    " What do you want to zap? [fg or ?*] g",
    " In what direction? >",
    " You probe beneath the floor.",
    "",
    "Inventory:",
    " Wands",
    "  f - an uncursed wand of light (0:12)",
  ].join("\n");

  it("tells the item by the letter that was typed, and the rest by the final pack", () => {
    const notebook = pasted([LOG]);
    expect([left(notebook, "tin"), left(notebook, "oak")]).toEqual([["probing"], ["light"]]);
  });

  it("gives a notebook or an InputError, whatever is cut from it or put into it", () => {
    const scraps = ["?", " [", "]", "\n", " - ", "Call ", ":", " called ", "!", "Inventory:\n"];
    for (let at = 0; at < LOG.length; at += 3) {
      const changed = LOG.slice(0, at) + (scraps[at % scraps.length] ?? "") + LOG.slice(at + (at % 7));
      let fault;
      try {
        noteScreen(emptyNotebook(), changed);
      } catch (error) {
        fault = error instanceof InputError ? undefined : error;
      }
      expect(fault).toBeUndefined();
    }
  });
});
