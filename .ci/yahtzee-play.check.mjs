// Many games under the advice, for each rule set. The package's own tests have time for only a few.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as yahtzee from "../packages/core-yahtzee/dist/index.js";
import { seededRandom } from "../scripts/seeded-random.mjs";

const GAMES = 3000;

function advisedScore(solver, random) {
  let game = yahtzee.newGame(solver.rules);
  while (!yahtzee.isOver(game)) {
    game = yahtzee.rollDice(game, random);
    game = yahtzee.applyMove(game, solver.advise(yahtzee.positionOf(game))[0].action);
  }
  return yahtzee.scorecardOf(game).total;
}

const meanOf = (numbers) => numbers.reduce((sum, number) => sum + number) / numbers.length;

for (const rules of yahtzee.RULES_NAMES) {
  test(`${rules}: play under the advice averages the expected score`, (context) => {
    const solver = yahtzee.createSolver(rules);
    const random = seededRandom(10149);
    const scores = Array.from({ length: GAMES }, () => advisedScore(solver, random));
    const mean = meanOf(scores);
    const standardError = Math.sqrt(meanOf(scores.map((score) => (score - mean) ** 2)) / GAMES);
    context.diagnostic(
      `${mean.toFixed(2)} ± ${standardError.toFixed(2)}, for ${solver.expectedScore.toFixed(7)}`,
    );
    assert.ok(Math.abs(mean - solver.expectedScore) < 3 * standardError);
  });
}
