import { expect, test } from "vitest";
import { createSolver, parseGame, reviewGame, summarizeReviews } from "../src/index.ts";

const solver = createSolver("yacht");
const review = (turn: string) => reviewGame(parseGame(`rules yacht\n${turn}`), solver);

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
  expect(summarizeReviews([review(turn)]).kinds).toMatchObject([{ kind, count: 1 }]);
});

test("the mean, the trend and the costliest kind first; a game without moves is left out", () => {
  const reviews = ["66666 ones", "scored ones 3", "66612 keep 66", "66666 yacht"].map(review);
  const [first = NaN, , second = NaN] = reviews.map(({ mistakes }) => mistakes);
  const summary = summarizeReviews(reviews);
  expect(summary).toMatchObject({ games: 3, mistakesPerGame: (first + second) / 3, trend: -first / 2 });
  expect(summary.kinds.map(({ cost }) => cost)).toEqual([first, second]);
  expect(summarizeReviews([])).toEqual({ games: 0, mistakesPerGame: 0, trend: null, kinds: [] });
});
