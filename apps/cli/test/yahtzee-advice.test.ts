import type { Advice } from "@reckoner/core-yahtzee";
import { describe, expect, test } from "vitest";
import { reckoner } from "./reckoner.ts";

const advise = (line: string) => reckoner(["yahtzee", "advise", ...line.split(" ")]);

describe("advise", () => {
  test("ranks every action from the open boxes", () => {
    // With one roll left, a die in chance is worth 3.5.
    expect(advise("66661 --open chance --rerolls 1").stdout)
      .toBe(`Yahtzee, turn 13 of 13: 6 6 6 6 1 with 1 reroll left
The Yahtzee box is taken to hold 0; if not, add --holds-50.

Action         Points to come  Loses
keep 6 6 6 6            27.50   0.00
chance for 25           25.00   2.50
keep 6 6 6              25.00   2.50
keep 1 6 6 6            22.50   5.00
keep 6 6                22.50   5.00
keep 1 6 6              20.00   7.50
keep 6                  20.00   7.50
keep 1 6                17.50  10.00
reroll all              17.50  10.00
keep 1                  15.00  12.50

Best: keep 6 6 6 6
`);
  });

  test("adds the card so far, with its bonuses, to the points to come", () => {
    const card =
      "3 of a kind=20 1s=3 2s=6 3s=9 4s=12 5s=15 6=30 4k=0 full house=25 ss=30 ls=0 yahtzee=50 bonus=100";
    const { total, advice } = JSON.parse(advise(`6 6 6 6 6 ${card} -r 0 --json`).stdout) as {
      total: number;
      advice: Advice[];
    };
    expect(total).toBe(335);
    expect(advice).toEqual([
      { action: { score: "chance", points: 30 }, expectedRemaining: 130, loss: 0, expectedScore: 465 },
    ]);
  });

  test.each(["6 6 6 6 1", "6-6-6-6-1", "6666 1", "6, 6, 6, 6, 1"])("reads the dice %j", (dice) => {
    expect(advise(`${dice} --open chance`).stdout).toContain("6 6 6 6 1 with 2 rerolls left");
  });

  test.each([
    "66661 ones 3 3 of a kind 20 yatzy 0",
    "66661 ones 3, 3k=20 yahtzee=x",
    "ones=3 3k=20 yahtzee=- 66661",
  ])("reads the card and dice in %j", (line) => {
    const { status, stdout } = advise(`${line} --top 1`);
    expect([status, stdout]).toEqual([0, advise("66661 ones=3 3k=20 yahtzee=0 --top 1").stdout]);
  });

  test.each([
    ["11346 yatzy", "write --rules before it"],
    ["11346 ours.json", "write --rules before it"],
    ["sixes=18 1134", "give the dice first"],
    ['11346 --rules {"rerolls":3}', 'add "extends": "yahtzee"'],
    ["113461", "has 6 dice"],
    ["1134 sixes=18", "has 4 dice"],
    ["1 1 3 4 6 1", "is not a filled box"],
    ["11346 sixes=19", "sixes cannot hold 19"],
    ["11346 --open ones", "give it with --upper"],
    ["11346 --upper 20", "go with --open"],
    ["11346 --open ones twos --upper 50", "part the open boxes with commas"],
  ])("refuses %s", (line, reason) => {
    const { status, stdout, stderr } = advise(line);
    expect([status, stdout]).toEqual([2, ""]);
    expect(stderr).toContain(reason);
  });
});
