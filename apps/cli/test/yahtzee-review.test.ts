import type { PlayerSummary, Review } from "@reckoner/core-yahtzee";
import { describe, expect, test } from "vitest";
import { reckoner } from "./reckoner.ts";

describe("review", () => {
  test("shows the worst mistake first, the split, and the best card", () => {
    const { status, stdout, stderr } = reckoner(["yahtzee", "review", "examples/yahtzee-game.txt"]);
    expect([status, stderr]).toEqual([0, ""]);
    const costs = (stdout.split("\n\n")[0] ?? "").split("\n").slice(2).map(parseFloat);
    expect(costs.length).toBeGreaterThan(1);
    expect(costs).toEqual(costs.toSorted((a, b) => b - a));
    const split = /Final score (\d+) = expected (254\.59) \+ luck (\S+) - mistakes (\S+)/.exec(stdout) ?? [];
    const [, final = NaN, expected = NaN, luck = NaN, mistakes = NaN] = split.map(Number);
    expect(expected + luck - mistakes).toBeCloseTo(final, 9);
    expect(stdout).toMatch(/The best card for the same final rolls[^]*\nTotal +258\n/);
  });

  test("takes a game in progress, under the rules that it states", () => {
    const { stdout } = reckoner(["yahtzee", "review", "--json"], "rules yahtzee-plain\n66666\n");
    const review = JSON.parse(stdout) as Review;
    expect(review.expectedScore).toBeCloseTo(245.8707745, 6);
    expect(review.turns[0]?.decisions[0]).toMatchObject({ played: null, best: { score: "yahtzee" } });
  });

  test("reviews each game of a sheet, and then the whole", () => {
    const { stdout, stderr } = reckoner(["yahtzee", "review", "--json", "examples/yahtzee-sheet.csv"]);
    const { games, summaries } = JSON.parse(stdout) as { games: Review[]; summaries: PlayerSummary[] };
    expect([stderr, games.map(({ card }) => card.total)]).toEqual(["", [89, 75]]);
    const [first = NaN, second = NaN] = games.map(({ mistakes }) => mistakes);
    expect(summaries).toMatchObject([{ games: 2, mistakesPerGame: (first + second) / 2 }]);
  });

  test("reviews each player of a match, under the house rules that it carries", () => {
    const record =
      'rules {"extends":"yacht","pays":{"yahtzee":100}}\nMe: 66666 yacht\nMum: 23456 big straight\n';
    const { stdout } = reckoner(["yahtzee", "review"], record);
    expect(stdout).toMatch(
      /^Me\nYacht with house rules[^]*yacht for 100[^]*\nMum\n[^]*The match is not over/,
    );
  });

  test("points at an illegal move", () => {
    expect(reckoner(["yahtzee", "review"], "11346 ones\n11346 keep 22 roll 22345 twos\n")).toEqual({
      status: 2,
      stdout: "",
      stderr: "<stdin>:2:12: cannot keep 22 from the roll 11346\n",
    });
  });
});
