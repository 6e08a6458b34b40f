import { join } from "node:path";
import { expect, it } from "vitest";
import { reckoner, scratchFolder } from "./reckoner.ts";

const PACK =
  "Scrolls\na - a scroll labeled KIRJE\nb - 2 scrolls labeled NR 9\nWands\nf - an oak wand\n(end)\n";
const PRICED = "You see here a scroll labeled THARR (for sale, 100 zorkmids).";
const identify = (screen: string, ...flags: string[]) =>
  reckoner(["nethack", "identify", ...flags], screen).stdout;

it("lists a pack's unknown items with their advice, and those alike together", () => {
  const output = identify(PACK);
  expect(output).toMatch(/^scroll labeled KIRJE, NR 9: not priced\n.*\n {2}risk in reading it: \d+% /m);
  expect(output).toMatch(/^oak wand: not priced\n.*\n {2}engrave with it: /m);
});

it("has the advice in the JSON of each priced item", () => {
  expect(JSON.parse(identify(PRICED, "--json"))).toMatchObject([
    { price: 100, harm: { action: "reading it" } },
  ]);
});

it("says which items could be a type from the whole notebook, likeliest first", () => {
  const notebook = ["--notebook", join(scratchFolder(), "game.json")];
  identify(PRICED, "--charisma", "12", ...notebook);
  expect(identify(PACK, "--could-be", "scare", ...notebook)).toMatch(
    /^Could be scroll of scare monster:\n.*THARR\n.*KIRJE\n.*NR 9\n$/,
  );
});
