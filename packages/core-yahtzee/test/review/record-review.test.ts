import { expect, test } from "vitest";
import { createSolver, parseRecord, reviewRecord } from "../../src/index.ts";

const solver = createSolver("yacht");
const review = (text: string) =>
  reviewRecord(parseRecord(text, { rules: "yacht" }), { solverFor: () => solver });

test.each([
  ["66612 sixes", "scored-too-soon"],
  ["66666 keep 6666", "rerolled-a-score"],
  ["66612 keep 6661", "kept-too-many"],
  ["66612 keep 66", "kept-too-few"],
  ["66612 keep 12", "wrong-dice"],
  ["66634 keep 346", "chased-straight"],
  ["66666 choice", "spent-chance"],
  ["66666 ones", "wrong-zero"],
  ["66666 sixes", "wrong-box"],
])("%s is a mistake of the kind %s", (turn, kind) => {
  expect(review(turn).summaries[0]?.kinds).toMatchObject([{ kind, count: 1 }]);
});

const asGames = (...games: string[]) => games.map((turns, game) => `Game ${game + 1}\n${turns}\n`).join("");

test("the mean, the trend and the costliest kind first; a game without moves is left out", () => {
  const [summary] = review(asGames("66666 ones", "scored ones 3", "66612 keep 66", "66666 yacht")).summaries;
  const [first = NaN, , second = NaN] = summary?.results.map(({ mistakes }) => mistakes) ?? [];
  expect(summary).toMatchObject({ games: 3, mistakesPerGame: (first + second) / 3, trend: -first / 2 });
  expect(summary?.kinds.map(({ cost }) => cost)).toEqual([first, second]);
});

test("a game that was broken off does not lower the cost of a whole one", () => {
  const whole = "1s 2s 3s 4s 5s 6s 4k ss ls fh c y".replace(/\S+ ?/g, "12346 $&\n");
  const [summary] = review(asGames(whole, "66666 yacht")).summaries;
  expect(summary).toMatchObject({ games: 1, mistakesPerGame: summary?.results[0]?.mistakes, trend: null });
});

test("a player is followed from game to game, whatever the letter case", () => {
  const { games, summaries } = review(asGames("Ann: 66666 yacht", "Bob: 11123 ones", "ANN: 66666 ones"));
  expect(games.map(({ match }) => match)).toEqual([null, null, null]);
  expect(summaries.map(({ name, results }) => [name, results.map(({ game }) => game)])).toEqual([
    ["Ann", [1, 3]],
    ["Bob", [2]],
  ]);
});
