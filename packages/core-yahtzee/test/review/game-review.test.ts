import fc from "fast-check";
import { expect, test } from "vitest";
import { applyMove, createSolver, parseGame, positionOf, reviewGame, scorecardOf } from "../../src/index.ts";
import { anyGame, play, seededRandom } from "../playing.ts";

const solver = createSolver("yahtzee");

test("the final score is exactly the expected score plus luck less mistakes", () => {
  fc.assert(
    fc.property(anyGame(["yahtzee"]), (game) => {
      const { finished, finalScore, expectedScore, luck, mistakes, worst, hindsight } = reviewGame(
        game,
        solver,
      );
      expect(expectedScore + luck - mistakes).toBe(finalScore);
      expect(worst.reduce((sum, { cost }) => sum + cost, 0)).toBe(mistakes);
      expect(worst).toEqual(worst.toSorted((a, b) => b.cost - a.cost));
      expect(hindsight !== null).toBe(finished);
      if (!finished) return;
      expect(finalScore).toBe(scorecardOf(game).total);
      expect(hindsight?.total).toBeGreaterThanOrEqual(finalScore);
    }),
    { numRuns: 60 },
  );
});

test("play under the advice makes no mistake", () => {
  const game = play("yahtzee", seededRandom(1), (game) => {
    const now = positionOf(game);
    return now && solver.advise(now)[0]?.action;
  });
  expect(reviewGame(game, solver)).toMatchObject({ finished: true, mistakes: 0, worst: [] });
});

test("a last turn's luck and mistake are what arithmetic gives", () => {
  const turns = "1s 2s 3s 4s 5s 6s 3k 4k fh ss ls y".split(" ").map((box) => `12345 ${box}`);
  const game = parseGame([...turns, "66651 keep 6665 roll 2"].join("\n"));
  const [, pending] = reviewGame(game, solver).turns[12]?.decisions ?? [];
  expect(pending).toMatchObject({ played: null, best: { keep: [5, 6, 6, 6] }, cost: 0 });

  // In chance, a die is worth 14/3 with three rolls to come, 4.25 with two and 3.5 with one.
  const [first, second] = reviewGame(applyMove(game, { score: "chance" }), solver).turns[12]?.decisions ?? [];
  expect(first?.luck).toBeCloseTo(23 + 4.25 - 5 * (14 / 3), 8);
  expect(first?.cost).toBe(0);
  expect(second?.luck).toBeCloseTo(3.5 - 4.25, 8);
  expect(second?.cost).toBeCloseTo(3.5 - 2, 8);
});

test("a solver for other rules is refused", () => {
  expect(() => reviewGame(parseGame("rules yatzy"), solver)).toThrow("needs a solver for that");
});
