import fc from "fast-check";
import { expect, it } from "vitest";
import { InputError, createSolver, parseScorecard, scorecardOf } from "../../src/index.ts";
import { sumOf } from "../../src/rules/dice.ts";
import { lateGame, playUntil } from "./late-games.ts";
import { plainDistribution } from "./plain-chances.ts";

const solver = createSolver("yahtzee");

it("gives the distribution that following the advice does, under any rules", () => {
  const agrees = fc.property(lateGame(2), ({ rules, position }) => {
    const own = createSolver(rules);
    const [ours, plain] = [own.distribution(position), plainDistribution(rules, own, position)];
    expect(ours).toHaveLength(plain.length);
    expect(Math.max(...ours.map((chance, points) => Math.abs(chance - (plain[points] ?? 0))))).toBeLessThan(
      1e-12,
    );
  });
  fc.assert(agrees, { numRuns: 10 });
});

it("sums to 1, and its mean is the expected score", () => {
  const holds = fc.property(lateGame(6), ({ rules, game, position }) => {
    const own = createSolver(rules);
    const [rolled, between] = [own.odds(position), own.odds(scorecardOf(game))];
    expect(sumOf(rolled.chances)).toBeCloseTo(1, 12);
    expect(rolled.mean).toBeCloseTo(own.advise(position)[0]?.expectedRemaining ?? NaN, 7);
    expect(between.mean).toBeCloseTo(own.expectedRemaining(scorecardOf(game)), 7);
  });
  fc.assert(holds, { numRuns: 25 });
});

it("knows the chance of a Yahtzee in one turn, 347897 in 7558272", () => {
  const odds = solver.odds({ open: ["yahtzee"], upperSubtotal: 63, yahtzeeBoxHolds50: false });
  expect(odds.yahtzee).toBeCloseTo(347897 / 7558272, 14);
  expect(odds).toMatchObject({ median: 0, mode: 0, upperBonus: 1 });
  expect(odds.atLeast[1]).toBe(odds.chances[50]);
  expect(odds.percentiles.slice(-2)).toEqual([
    { percent: 95, points: 0 },
    { percent: 99, points: 50 },
  ]);
});

it("knows the chance of the bonus, when one six is enough", () => {
  const odds = solver.odds({ open: ["sixes"], upperSubtotal: 60, yahtzeeBoxHolds50: false });
  expect(odds.upperBonus).toBeCloseTo(1 - (5 / 6) ** 15, 12);
  expect(odds.yahtzee).toBe(0);
});

it("has nothing to come on a full card, and no figures for what the rules lack", () => {
  const rules = { extends: "yatzy", upperBonus: 0, without: ["yahtzee"] } as const;
  const odds = createSolver(rules).odds(scorecardOf(playUntil(rules, 0, 1)));
  expect(odds).toMatchObject({ chances: [1], mean: 0, upperBonus: null, yahtzee: null });
});

it("refuses what is no position of its rules", () => {
  const noRerolls = { open: ["ones"], upperSubtotal: 0, yahtzeeBoxHolds50: false, dice: [1, 2, 3, 4, 5] };
  for (const wrong of [null, 7, {}, noRerolls, parseScorecard("", "yatzy")]) {
    expect(() => solver.distribution(wrong as never)).toThrow(InputError);
  }
});
