// Odds and targets against outside truth: every position that target-peer.cpp judged, and the published figures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { createSolver } from "../packages/core-yahtzee/dist/index.js";
import { shared } from "./shared.mjs";

function assertNear(ours, theirs, tolerance) {
  assert.ok(Math.abs(ours - theirs) <= tolerance, `${ours} is not within ${tolerance} of ${theirs}`);
}

function wholeGame(rules) {
  const solver = createSolver(rules);
  const odds = solver.odds();
  assertNear(
    odds.chances.reduce((sum, chance) => sum + chance),
    1,
    1e-12,
  );
  assertNear(odds.mean, solver.expectedScore, 1e-8);
  return odds;
}

test("every action of the 100 target positions has the peer's chance", () => {
  const lines = readFileSync(shared("yahtzee/targets.jsonl"), "utf8").trim().split("\n");
  assert.equal(lines.length, 100);
  const solvers = {};
  for (const judged of lines.map((line) => JSON.parse(line))) {
    const advice = (solvers[judged.rules] ??= createSolver(judged.rules)).adviseForTarget(
      judged,
      judged.pointsNeeded,
    );
    assert.equal(advice.length, Object.keys(judged.chances).length);
    assertNear(advice[0].chance, judged.chance, 1e-5);
    for (const { action, chance } of advice) {
      assertNear(chance, judged.chances[action.score ?? `keep:${action.keep.join("")}`], 1e-5);
    }
  }
});

// From Tom Verhoeff's "Optimal Solitaire Yahtzee" and a public recomputation. Ties between moves can change a fourth decimal.
test("the free joker's distribution has the published figures", () => {
  const { standardDeviation, mode, percentiles, atLeast, upperBonus, yahtzee } =
    wholeGame("yahtzee-free-joker");
  assertNear(standardDeviation, 59.6117, 5e-4);
  assert.equal(mode, 266);
  assert.deepEqual(
    percentiles.map(({ points }) => points),
    [151, 180, 194, 217, 248, 272, 318, 388, 474],
  );
  const percents = [atLeast[300], atLeast[400], atLeast[500], upperBonus, yahtzee].map((chance) =>
    (100 * chance).toFixed(2),
  );
  assert.deepEqual(percents, ["14.33", "3.84", "0.72", "68.12", "33.74"]);
});

for (const [rules, published] of [
  ["yahtzee", "59.61"],
  ["yahtzee-plain", "39.82"],
]) {
  test(`${rules} has the published standard deviation`, () => {
    assert.equal(wholeGame(rules).standardDeviation.toFixed(2), published);
  });
}
