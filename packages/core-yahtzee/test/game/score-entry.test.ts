import fc from "fast-check";
import { expect, test } from "vitest";
import * as yahtzee from "../../src/index.ts";
import { enterScore, gameFromScorecard, newGame, parseScorecard, scorecardOf } from "../../src/index.ts";
import { ROLLS } from "../../src/rules/dice.ts";
import { anyGame } from "../playing.ts";

test("dice score in a box", () => {
  expect(yahtzee.scoreDice([2, 2, 5, 5, 5], "full house")).toBe(25);
  expect(yahtzee.scoreDice([2, 2, 5, 5, 5], "fh", "yatzy")).toBe(19);
  expect(yahtzee.scoreDice([5, 5, 5, 5, 5], "fh")).toBe(0);
});

test("any game can be entered by its scores, or taken up from its card", () => {
  fc.assert(
    fc.property(anyGame(), (game) => {
      const card = scorecardOf(game);
      const entered = game.turns.reduce(
        (sofar, { filled }) =>
          filled ? enterScore(sofar, filled.box, filled.points, filled.yahtzeeBonus) : sofar,
        newGame(game.rules),
      );
      expect(scorecardOf(entered)).toEqual(card);
      expect(scorecardOf(yahtzee.parseGame(yahtzee.formatGame(gameFromScorecard(card))))).toEqual(card);
    }),
    { numRuns: 60 },
  );
});

test.each([
  ["sixes", 19, undefined, "sixes cannot hold 19"],
  ["yahtzee", 0, undefined, "was filled on turn 1"],
  ["fours", 20, 0, "takes five alike, which earns a bonus of 100"],
  ["fours", 16, 100, "cannot score 16 in fours"],
  ["large straight", 40, 100, "cannot score 40 in large straight now"],
  ["fours", 20, 50, "0 or 100, not 50"],
])("after a Yahtzee, %s for %d with bonus %j is refused", (box, points, bonus, reason) => {
  expect(() => enterScore(enterScore(newGame("yahtzee"), "y", 50), box, points, bonus)).toThrow(reason);
});

test("a card whose bonus no order of play can earn is refused", () => {
  expect(() => gameFromScorecard(parseScorecard("y=50 ls=40 bonus=100", "yahtzee"))).toThrow(
    "no order of play",
  );
});

test("a game that goes on from a card is worth what the card is, and can be reviewed", () => {
  const card = parseScorecard("1s=3 2s=6 3s=9 4s=12 5s=15 6s=18 4k=20 fh=19 ss=30 ls=30 yacht=0", "yacht");
  const solver = yahtzee.createSolver("yacht");
  // A die is worth 14/3 with two rerolls.
  expect(solver.expectedRemaining(card)).toBeCloseTo(70 / 3, 8);
  const game = yahtzee.applyMove(yahtzee.enterDice(gameFromScorecard(card), [6, 6, 6, 6, 1]), {
    score: "choice",
  });
  const { finished, finalScore, mistakes, hindsight } = yahtzee.reviewGame(game, solver);
  expect([finished, finalScore, hindsight]).toEqual([true, card.total + 25, null]);
  expect(mistakes).toBeCloseTo(3.25, 8);
});

test("the legal scores of a box are those that some roll can write there", () => {
  fc.assert(
    fc.property(anyGame(), fc.nat(), (played, cut) => {
      const turns = played.turns.filter(({ filled }) => filled);
      const game = { ...played, turns: turns.slice(0, cut % Math.max(1, turns.length)) };
      const moves = ROLLS.flatMap((roll) => yahtzee.legalMoves(yahtzee.enterDice(game, roll)));
      for (const { box } of scorecardOf(game).boxes.filter(({ points }) => points === null)) {
        const written = moves.flatMap((move) =>
          "score" in move && move.score === box ? `${move.points} ${move.yahtzeeBonus}` : [],
        );
        const legal = yahtzee
          .legalScores(game, box)
          .map(({ points, yahtzeeBonus }) => `${points} ${yahtzeeBonus}`);
        expect(legal.toSorted()).toEqual([...new Set(written)].sort());
      }
    }),
    { numRuns: 15 },
  );
});

test("a correction plays the later turns again, under the joker rule", () => {
  const game = yahtzee.parseGame("scored yahtzee 0\n12344 keep 44 roll 44444 fours\nscored ones 5");
  const corrected = yahtzee.correctScore(game, "yahtzee", { points: 50, yahtzeeBonus: 0 });
  expect(scorecardOf(corrected)).toMatchObject({ yahtzeeBonus: 200, total: 275 });
  expect(corrected.turns[1]?.rolls).toEqual(game.turns[1]?.rolls);
  expect(scorecardOf(yahtzee.correctScore(game, "fours", null)).total).toBe(5);

  expect(() => yahtzee.correctScore(corrected, "yahtzee", null)).toThrow(/a later turn would no longer fit/);
  expect(() => yahtzee.correctScore(game, "twos", null)).toThrow(/twos is open/);
  expect(() => yahtzee.correctScore(game, "ones", { points: 6, yahtzeeBonus: 0 })).toThrow(/cannot hold 6/);
  expect(() => yahtzee.correctScore(game, "ones", 3 as never)).toThrow(/the score/);
});
