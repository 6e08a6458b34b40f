import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  InputError,
  createSolver,
  positionOf,
  type Position,
  type RulesChoice,
  type RulesName,
} from "../../src/index.ts";
import { sumOf } from "../../src/rules/dice.ts";
import { tablesOf } from "../../src/strategy/solver.ts";
import { ANY_NEED } from "../../src/strategy/target-table.ts";
import { lateGame, playUntil } from "./late-games.ts";
import { plainChances } from "./plain-chances.ts";

type Judged = Position & { rules: RulesName; pointsNeeded: number; chances: Record<string, number> };

const solver = createSolver("yahtzee");
const card = { upperSubtotal: 57, yahtzeeBoxHolds50: false };
const LATE: Position = { ...card, open: ["twos", "largeStraight"], dice: [1, 2, 2, 5, 6], rerollsLeft: 2 };
const withOpen = (open: number) => positionOf(playUntil("yahtzee", open, 7)) ?? LATE;

describe("adviseForTarget", () => {
  it("gives every action the chance that target-peer.cpp does", () => {
    const lines = readFileSync(new URL("../fixtures/targets.jsonl", import.meta.url), "utf8")
      .trim()
      .split("\n");
    for (const judged of lines.map((line) => JSON.parse(line) as Judged)) {
      const advice = createSolver(judged.rules).adviseForTarget(judged, judged.pointsNeeded);
      expect(advice).toHaveLength(Object.keys(judged.chances).length);
      for (const { action, chance } of advice) {
        expect(chance).toBeCloseTo(
          judged.chances["keep" in action ? `keep:${action.keep.join("")}` : action.score] ?? NaN,
          5,
        );
      }
    }
  });

  it("agrees with plain recursion under any rules, best first", () => {
    const agrees = fc.property(
      lateGame(2),
      fc.integer({ min: 0, max: 25 }),
      ({ rules, position }, tenths) => {
        const own = createSolver(rules);
        const need = Math.round(((own.advise(position)[0]?.expectedRemaining ?? 0) * tenths) / 10);
        const plain = plainChances(rules, position, (points) => Number(points >= need));
        const advice = own.adviseForTarget(position, need);
        for (const { action, chance } of advice) expect(chance).toBeCloseTo(plain(action), 5);
        expect(advice).toEqual(advice.toSorted((a, b) => b.chance - a.chance));
      },
    );
    fc.assert(agrees, { numRuns: 30 });
  });

  it("answers alike whatever was asked before", () => {
    const position = withOpen(4);
    for (const need of [60, 20, 110, 61, 5, 250]) {
      const fresh = createSolver("yahtzee").adviseForTarget(position, need);
      solver
        .adviseForTarget(position, need)
        .forEach(({ chance }, i) => expect(chance).toBeCloseTo(fresh[i]?.chance ?? NaN, 5));
    }
  });

  it.each([
    [-5, 1],
    [0, 1],
    [86, 0],
    [1e9, 0],
  ])("lets the best average decide when %i points are needed", (need, chance) => {
    const byAverage = solver
      .advise(LATE)
      .map(({ action, expectedRemaining }) => ({ action, expectedRemaining, chance }));
    expect(solver.adviseForTarget(LATE, need)).toEqual(byAverage);
  });

  it("can be stopped from onProgress, and asked again", () => {
    let reports = 0;
    const stopping = createSolver("yahtzee", {
      onProgress(share) {
        if (share > 0.5 && share < 1 && reports++ === 0) throw new Error("stop");
      },
    });
    const position = withOpen(7);
    expect(() => stopping.adviseForTarget(position, 120)).toThrow("stop");
    expect(stopping.adviseForTarget(position, 120)).toEqual(
      createSolver("yahtzee").adviseForTarget(position, 120),
    );
  });

  it("refuses wrong calls by name", () => {
    for (const need of [1.5, NaN, "40", undefined]) {
      expect(() => solver.adviseForTarget(LATE, need as number)).toThrow(/pointsNeeded/);
    }
    expect(() => solver.adviseForTarget(null as never, 3)).toThrow(InputError);
    expect(() => solver.reportOnTarget(LATE, 3, { exakt: true } as never)).toThrow(/did you mean "exact"/);
    const nosy = createSolver("yahtzee", { onProgress: (): void => void nosy.odds(LATE) });
    expect(() => nosy.adviseForTarget(LATE, 40)).toThrow(/onProgress/);
  });
});

describe("reportOnTarget", () => {
  it("says why it departs from the average, and only then", () => {
    const position = {
      ...card,
      open: ["chance", "largeStraight"],
      upperSubtotal: 63,
      dice: [2, 3, 4, 6, 6],
      rerollsLeft: 2,
    };
    expect(solver.reportOnTarget(position, 55)).toMatchObject({ exact: true, reason: null });
    const safe = { ...position, dice: [3, 4, 5, 6, 6] };
    expect(solver.reportOnTarget(safe, 24).reason).toBe("you need 24 more, so take the 24 in chance");
  });

  it("estimates the opening roll, close to the exact 54.2% for 250 from an empty card", () => {
    const { exact, advice } = solver.reportOnTarget({ ...withOpen(13), dice: [2, 2, 4, 4, 6] }, 250);
    expect(exact).toBe(false);
    expect(advice[0]?.chance).toBeGreaterThan(0.49);
    expect(advice[0]?.chance).toBeLessThan(0.55);
  });

  it("has an estimate that follows the exact chances", () => {
    const tables = tablesOf(solver);
    const start = tables.graph.cardOf({ open: 0b1010101101010, upperSubtotal: 27, yahtzeeBoxHolds50: false });
    tables.exactChances().solveFrom(start, ANY_NEED);
    const [exact, coarse] = [tables.exactChances().curveOf(start), tables.coarseChances.curveOf(start)];
    const errors = Array.from({ length: 250 }, (_, need) => Math.abs(coarse(need) - exact(need)));
    expect(Math.max(...errors)).toBeLessThan(0.07);
    expect(sumOf(errors) / errors.length).toBeLessThan(0.011);
  });

  it.each<RulesChoice>([
    "yahtzee",
    { extends: "yacht", rerolls: 0, pays: { yahtzee: 500, largeStraight: 200 } },
  ])("has an estimate that falls from 1 to 0 as the need grows, under %j", (rules) => {
    const { graph, coarseChances } = tablesOf(rules === "yahtzee" ? solver : createSolver(rules));
    const family = fc.integer({ min: 1, max: 2 ** graph.rules.boxes.length - 1 });
    const falls = fc.property(family, fc.nat(), (open, pick) => {
      const cards = graph.cardsIn(open);
      const curve = coarseChances.curveOf(cards[pick % cards.length] ?? 0);
      const chances = Array.from({ length: 1500 }, (_, need) => curve(need));
      expect([chances[0], chances.at(-1)]).toEqual([1, 0]);
      expect(chances.filter((chance, need) => chance > (chances[need - 1] ?? 1) + 1e-9)).toEqual([]);
    });
    fc.assert(falls, { numRuns: 200 });
  });
});
