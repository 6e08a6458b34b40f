import { join } from "node:path";
import { expect, it } from "vitest";
import { reckoner, scratchFolder } from "./reckoner.ts";

const EVILHACK_GAME = "packages/core-nethack/test/fixtures/real-play/evilhack-wand-of-nothing.ttyrec";

const nethack = (args: string[], input?: string) => reckoner(["nethack", ...args], input);

it("replays a variant by its greeting, says so, and takes a shopkeeper's race", () => {
  const path = join(scratchFolder(), "game.json");
  const { stdout, stderr } = nethack(["replay", EVILHACK_GAME, "--notebook", path]);
  expect(stderr).toBe("warning: this is EvilHack, by its greeting, so its prices are used\n");
  expect(stdout).toMatch(
    /^EvilHack 0\.9\.3\n[^]*hexagonal wand.*\n +\d+% nothing[^]*Wonotobo on Dlvl 5: \d+% human/,
  );
  expect(nethack(["notebook", "state", path, "Wonotobo", "is", "an", "elf"]).stdout).toMatch(
    /you stated the race of Wonotobo on Dlvl 5: elf/,
  );
});

it("states and retracts a fact about a variant's own item", () => {
  const path = join(scratchFolder(), "game.json");
  const fact = "the gooey potion is booze";
  expect(nethack(["notebook", "state", path, fact, "--variant", "unnethack"]).stdout).toMatch(
    /gooey potion: booze/,
  );
  expect(nethack(["notebook", "retract", path, fact]).stdout).toMatch(/^took back/);
});

it("keeps a chart of many figures within a terminal's width", () => {
  const { stdout } = nethack(["price", "wand", "--variant", "evilhack", "--charisma", "12"]);
  expect(stdout).toMatch(/500 {2}nothing, death, wishing\n +buy {3}\d/);
  expect(stdout.split("\n").filter((line) => line.length > 80)).toEqual([]);
});
