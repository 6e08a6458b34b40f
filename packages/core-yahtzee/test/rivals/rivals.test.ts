import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  InputError,
  STRENGTHS,
  adviseToWin,
  applyMove,
  computerMove,
  contestOf,
  createSolver,
  enterDice,
  newMatch,
  parseMatch,
  parseScorecard,
  playerToMove,
  reviewMatch,
  rollDice,
  stepMatch,
  winChances,
  type Strength,
} from "../../src/index.ts";
import { sumOf } from "../../src/rules/dice.ts";
import { seededRandom } from "../playing.ts";
import { lateGame } from "../strategy/late-games.ts";
import { plainChances } from "../strategy/plain-chances.ts";
import { SHORT, anyMatch, totalsOf } from "./matches.ts";

const solver = createSolver(SHORT);

function playOut(strengths: readonly Strength[], seed: number) {
  const random = seededRandom(seed);
  let match = newMatch(SHORT, ["Ann", "Bob"].slice(0, strengths.length));
  for (let seat; (seat = playerToMove(match)) !== null;) {
    match = stepMatch(match, (game) => rollDice(game, random));
    const move = computerMove(match, strengths[seat] ?? "expert", solver);
    match = stepMatch(match, (game) => applyMove(game, move));
  }
  return match;
}

/** Both have only the large straight open, and they differ only in their sixes, where Ann has 12. */
const lastRound = (bobs: number) =>
  [
    `rules ${JSON.stringify(SHORT)}`,
    ...["ones 0", "twos 0", "threes 0", "fours 12", "fives 20", "yahtzee 0"].flatMap((box) => [
      `Ann: ${box}`,
      `Bob: ${box}`,
    ]),
    "Ann: sixes 12",
    `Bob: sixes ${bobs}`,
  ].join("\n");

describe("adviseToWin", () => {
  it("is exact against rivals who have finished, with a tie as a shared win", () => {
    const agrees = fc.property(lateGame(2), fc.nat(50), fc.nat(2), ({ rules, position }, lead, others) => {
      const rivals = [90, ...Array<number>(others + 1).fill(100 + lead)];
      const report = adviseToWin({ position, total: 100, rivals }, createSolver(rules));
      const plain = plainChances(rules, position, (points) =>
        points === lead ? 1 / (others + 2) : Number(points > lead),
      );
      expect(report).toMatchObject({ exact: true, assumes: null });
      for (const { action, chance } of report.advice) expect(chance).toBeCloseTo(plain(action), 5);
      expect(report.chances[1]).toBe(0);
      expect(sumOf(report.chances)).toBeCloseTo(1, 9);
    });
    fc.assert(agrees, { numRuns: 15 });
  });

  it("says why it departs from the average", () => {
    const position = {
      open: ["sixes", "largeStraight"],
      upperSubtotal: 0,
      yahtzeeBoxHolds50: false,
      dice: [2, 3, 6, 6, 6],
      rerollsLeft: 2,
    };
    expect(adviseToWin({ position, total: 100, rivals: [130] }, solver).reason).toBe(
      "you need 31 more to win, so go for the large straight",
    );
  });

  it("labels an estimate while a rival is still playing", () => {
    const contest = contestOf(
      stepMatch(newMatch(SHORT, ["Ann", "Bob"]), (game) => enterDice(game, [6, 6, 6, 6, 6])),
    );
    const report = contest && adviseToWin(contest, solver);
    expect(report).toMatchObject({ exact: false, assumes: expect.stringContaining("best moves") as string });
    expect(report?.chances[0]).toBeGreaterThan(0.7);
  });

  it("refuses wrong calls", () => {
    const position = {
      open: ["sixes"],
      upperSubtotal: 0,
      yahtzeeBoxHolds50: false,
      dice: [2, 3, 6, 6, 6],
      rerollsLeft: 2,
    };
    const right = { position, total: 0, rivals: [1] };
    const wrong = [
      null,
      { ...right, total: -1 },
      { ...right, rivals: 3 },
      { ...right, rivals: ["3"] },
      { ...right, rivals: [parseScorecard("", "yatzy")] },
    ];
    for (const contest of wrong) expect(() => adviseToWin(contest as never, solver)).toThrow(InputError);
    expect(() => adviseToWin(right, {} as never)).toThrow("createSolver");
    expect(() => winChances(newMatch("yatzy", ["Ann"]), solver)).toThrow("needs a solver for that");
    expect(() => computerMove(newMatch(SHORT, ["Ann"]), "expert", solver)).toThrow("rolled first");
  });
});

describe("winChances", () => {
  it("adds up to 1 at any moment, and goes to the highest totals at the end", () => {
    const holds = fc.property(anyMatch([SHORT], 4), (match) => {
      const { chances } = winChances(match, solver);
      expect(sumOf(chances)).toBeCloseTo(1, 6);
      expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      if (playerToMove(match) !== null) return;
      const winners = totalsOf(match).map((total, _, all) => Number(total === Math.max(...all)));
      expect(chances).toEqual(winners.map((wins) => wins / sumOf(winners)));
    });
    fc.assert(holds, { numRuns: 40 });
  });

  it("works the last round out from the chance of a large straight", () => {
    const straight =
      solver.odds({ open: ["largeStraight"], upperSubtotal: 0, yahtzeeBoxHolds50: false }).atLeast[40] ?? NaN;
    expect(winChances(parseMatch(lastRound(12)), solver).chances[0]).toBeCloseTo(0.5, 6);
    expect(winChances(parseMatch(lastRound(18)), solver).chances[0]).toBeCloseTo(
      straight * (1 - straight),
      6,
    );
  });
});

describe("reviewMatch", () => {
  it("finds the move that threw the match away", () => {
    const review = reviewMatch(
      parseMatch(`${lastRound(6)}\nAnn: large straight 0\nBob: 23456 keep 2345 roll 23455 large straight`),
      solver,
    );
    expect(review.worst[0]).toMatchObject({
      seat: 1,
      turn: 8,
      roll: 1,
      best: { score: "largeStraight" },
      exact: true,
    });
    expect(review.worst[0]?.cost).toBeCloseTo(4 / 9, 6);
    expect(review.turns.at(-1)).toMatchObject({ chances: [1, 0], total: 38, exact: true });
    expect(review.finished).toBe(true);
  });

  it("finds no fault with the champion, and some with the beginner", () => {
    const { players, turns } = reviewMatch(playOut(["champion", "beginner"], 1), solver);
    expect(players.map(({ lost }) => lost > 0)).toEqual([false, true]);
    expect(turns).toHaveLength(16);
  });
});

it("has computer players whose strengths are in order", () => {
  const [beginner = NaN, casual = NaN, expert = NaN] = STRENGTHS.slice(0, 3).map((strength) =>
    sumOf(
      Array.from(
        { length: 10 },
        (_, seed) => reviewMatch(playOut([strength, "champion"], seed), solver).players[0]?.lost ?? NaN,
      ),
    ),
  );
  expect(beginner).toBeGreaterThan(casual);
  expect(casual).toBeGreaterThan(expert);
});
