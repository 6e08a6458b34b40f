import fc from "fast-check";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { checkedCardState } from "../../src/game/position.ts";
import type { Action, Position } from "../../src/index.ts";
import {
  InputError,
  RULES_NAMES,
  createSolver,
  positionOf,
  rulesNamed,
  scorecardOf,
} from "../../src/index.ts";
import { sumOf } from "../../src/rules/dice.ts";
import { play, seededRandom } from "../playing.ts";
import { plainSolver } from "./plain-solver.ts";

const yahtzee = createSolver("yahtzee");
const nameOf = (action: Action) => ("keep" in action ? `keep ${action.keep.join("")}` : action.score);

function position(changes: Partial<Record<keyof Position, unknown>>) {
  const usual = {
    open: ["ones"],
    upperSubtotal: 60,
    yahtzeeBoxHolds50: false,
    dice: [1, 1, 3, 4, 6],
    rerollsLeft: 2,
  };
  return { ...usual, ...changes } as Position;
}

interface Reference {
  position: Position;
  expectedRemaining: number;
  bestAction: Action;
  marginToNext: number | null;
}

// These come first, so that the table is built piece by piece, as it is for a game joined midway.
test("150 reference positions have their value, best action and margin", () => {
  const lines = readFileSync(new URL("../fixtures/positions.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  expect(lines).toHaveLength(150);
  for (const reference of lines.map((line) => JSON.parse(line) as Reference)) {
    const [best, next] = yahtzee.advise(reference.position);
    expect(best?.action).toEqual(reference.bestAction);
    expect(best?.expectedRemaining).toBeCloseTo(reference.expectedRemaining, 6);
    expect(next?.loss ?? -1).toBeCloseTo(reference.marginToNext ?? -1, 6);
  }
});

test.each([
  ["yahtzee", 254.5877287],
  ["yahtzee-free-joker", 254.5896095],
  ["yahtzee-plain", 245.8707745],
  ["yatzy", 248.4399894],
] as const)("the expected score of %s is the published %d", (rules, published) => {
  expect((rules === "yahtzee" ? yahtzee : createSolver(rules)).expectedScore).toBeCloseTo(published, 6);
});

test.each(RULES_NAMES)("%s: each action's value is the plain twin's", (name) => {
  const rules = rulesNamed(name);
  const solver = createSolver(name);
  const plain = plainSolver(rules);
  const die = fc.integer({ min: 1, max: 6 });
  const ending = fc.record({
    open: fc.subarray(
      rules.boxes.map((box) => box.name),
      { minLength: 1, maxLength: 3 },
    ),
    counts: fc.array(fc.constantFrom(3, 3, 2, 4, 0, 5), { minLength: 6, maxLength: 6 }),
    holds50: fc.boolean(),
    dice: fc.oneof(
      fc.array(die, { minLength: 5, maxLength: 5 }),
      die.map((face) => Array<number>(5).fill(face)),
    ),
    rerollsLeft: fc.nat(2),
  });
  fc.assert(
    fc.property(ending, ({ open, counts, holds50, dice, rerollsLeft }) => {
      const upper = counts.map((count, i) =>
        open.some((box) => box === rules.boxes[i]?.name) ? 0 : count * (i + 1),
      );
      const yahtzeeBoxHolds50 = holds50 && !open.includes("yahtzee");
      const asked = { open, upperSubtotal: sumOf(upper), yahtzeeBoxHolds50, dice, rerollsLeft };
      const expected = plain(checkedCardState(rules, asked), dice, rerollsLeft);
      const advice = solver.advise(asked);
      expect(advice.map(({ action }) => nameOf(action)).sort()).toEqual([...expected.keys()].sort());
      for (const { action, expectedRemaining } of advice) {
        expect(expectedRemaining).toBeCloseTo(expected.get(nameOf(action)) ?? NaN, 8);
      }
      expect(advice).toEqual(advice.toSorted((a, b) => a.loss - b.loss));
    }),
    { numRuns: 12 },
  );
});

test("play under the advice averages the expected score", () => {
  const random = seededRandom(10149);
  const totals = Array.from({ length: 400 }, () => {
    const game = play("yahtzee", random, (game) => {
      const now = positionOf(game);
      return now && yahtzee.advise(now)[0]?.action;
    });
    return scorecardOf(game).total;
  });
  const mean = sumOf(totals) / totals.length;
  const standardError = Math.sqrt(sumOf(totals.map((total) => (total - mean) ** 2))) / totals.length;
  expect(Math.abs(mean - yahtzee.expectedScore)).toBeLessThan(3 * standardError);
});

test("progress rises from 0 to 1, and is reported only while there is work", () => {
  const shares: number[] = [];
  const solver = createSolver("uva", { onProgress: (share) => shares.push(share) });
  const open = ["ones", "twos", "chance", "fullHouse", "yahtzee"];
  solver.advise(position({ open, upperSubtotal: 54 }));
  const first = shares.splice(0);
  expect([first[0], first.at(-1), first.length > 10]).toEqual([0, 1, true]);
  expect(first).toEqual([...new Set(first)].sort((a, b) => a - b));
  solver.advise(position({ open: open.slice(1), upperSubtotal: 57 }));
  expect(shares).toEqual([]);
  // A lower subtotal was not ahead, so it was not solved.
  solver.advise(position({ open, upperSubtotal: 51 }));
  expect(shares).not.toEqual([]);
});

test("a table that was stopped halfway is finished by the next call", () => {
  let stop = true;
  const solver = createSolver("yahtzee", {
    onProgress: (share) => {
      if (stop && share > 0.5) throw new Error("stopped");
    },
  });
  const asked = position({ open: ["ones", "sixes", "chance", "fullHouse", "yahtzee"], upperSubtotal: 42 });
  expect(() => solver.advise(asked)).toThrow("stopped");
  stop = false;
  expect(solver.advise(asked)).toEqual(yahtzee.advise(asked));
});

test("where a reroll gains nothing, scoring comes first", () => {
  const [best, next] = yahtzee.advise(position({ open: ["smallStraight"], dice: [1, 2, 3, 4, 4] }));
  expect([best?.action, next?.loss]).toEqual([{ score: "smallStraight", points: 30 }, 0]);
});

test("63 stands for any higher subtotal, if the filled boxes can make one", () => {
  const open = ["ones", "threes", "fives"];
  expect(yahtzee.advise(position({ open: ["ones", "twos", "threes"], upperSubtotal: 63 }))).toEqual(
    yahtzee.advise(position({ open: ["ones", "twos", "threes"], upperSubtotal: 75 })),
  );
  expect(() => yahtzee.advise(position({ open, upperSubtotal: 63 }))).toThrow("cannot add up");
});

describe("an impossible position says why", () => {
  test.each([
    [{ upperSubtotal: 1 }, "(twos, threes, fours, fives, sixes) cannot add up"],
    [{ upperSubtotal: 101 }, "cannot add up"],
    [{ upperSubtotal: -2 }, "cannot add up"],
    [{ upperSubtotal: 2.5 }, "cannot add up"],
    [{ upperSubtotal: 1e300 }, "cannot add up"],
    [{ upperSubtotal: "60" }, "must be a number"],
    [{ open: ["1s", "2s", "3s", "4s", "5s", "6s"] }, "no upper box is filled"],
    [{ open: [] }, "the game is over"],
    [{ open: "ones" }, "must be a list"],
    [{ open: ["ones", "Aces"] }, "listed twice"],
    [{ open: ["twoPairs"] }, 'no box "twoPairs"'],
    [{ open: ["yahtzee"], yahtzeeBoxHolds50: true }, "cannot be open and also hold 50"],
    [{ yahtzeeBoxHolds50: 50 }, "true or false"],
    [{ dice: [1, 2, 3, 4, 7] }, "7 is not a die"],
    [{ dice: [1, 2, 3, 4] }, "has 4 dice"],
    [{ rerollsLeft: 3 }, "0, 1 or 2"],
  ])("%j", (changes, reason) => {
    expect(() => yahtzee.advise(position(changes))).toThrow(InputError);
    expect(() => yahtzee.advise(position(changes))).toThrow(reason);
  });
});
