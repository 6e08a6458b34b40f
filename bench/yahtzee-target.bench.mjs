// Odds and targets: the exact chances against target-peer.cpp, and the estimate against the exact chances.
// It takes two or three minutes.
import { readFileSync, writeFileSync } from "node:fs";
import * as yahtzee from "../packages/core-yahtzee/dist/index.js";
import { seededRandom } from "../scripts/seeded-random.mjs";
import { compilePeer, measure, race, reckoner, report, workFile } from "./measure.mjs";

const TARGET = 250;
const GAMES = 200;

const nameOf = (action) => action.score ?? `keep:${action.keep.join("")}`;

// The filled boxes are ones, four of a kind and chance, which the peer takes as the bits of the rest.
const question = workFile("ten-boxes.txt");
writeFileSync(question, "yahtzee 3966 3 0 11346 2 200\n");
const peer = measure({ command: [compilePeer("target-peer")], stdin: question }, workFile("peer-chances"));
const [ten] = race(
  [
    reckoner(
      "yahtzee",
      "advise",
      "11346",
      "ones=3",
      "4k=0",
      "chance=22",
      "--target",
      "225",
      "--exact",
      "--json",
    ),
  ],
  3,
);
const theirs = Object.fromEntries(
  readFileSync(peer.output, "utf8")
    .trim()
    .split(" ")
    .map((entry) => entry.split("=")),
);
for (const { action, chance } of JSON.parse(readFileSync(ten.output, "utf8")).advice) {
  if (!(Math.abs(chance - theirs[nameOf(action)]) < 1e-4))
    throw new Error(`the peer disagrees on ${nameOf(action)}`);
}
report("exact target, ten boxes open, against the peer", peer.seconds / ten.seconds, "x", {
  atLeast: 6,
  detail: `${ten.seconds.toFixed(2)} s, peer ${peer.seconds.toFixed(2)} s`,
});

for (const rules of ["yahtzee", "yatzy"]) {
  const odds = measure(reckoner("yahtzee", "odds", "--rules", rules));
  report(`a whole game's distribution, ${rules}`, odds.seconds, "s", {
    atMost: 5,
    detail: `${odds.megabytes.toFixed(0)} MB`,
  });
  const estimate = measure(
    reckoner("yahtzee", "advise", "11346", "--target", String(TARGET), "--rules", rules),
  );
  report(`estimated target, opening roll, ${rules}`, estimate.seconds, "s");
}

const whole = measure(reckoner("yahtzee", "advise", "11346", "--target", String(TARGET), "--exact"));
report("exact target, opening roll", whole.seconds, "s");
report("exact target, opening roll, memory", whole.megabytes, "MB", { atMost: 1000 });

// This solver knows the exact chances of all that follows the opening roll, so it can judge whole games.
const exact = yahtzee.createSolver("yahtzee");
const random = seededRandom(10149);
const opening = yahtzee.rollDice(yahtzee.newGame("yahtzee"), random);
exact.adviseForTarget(yahtzee.positionOf(opening), TARGET);

// The estimate is followed for four turns. After those, the exact answer is always quick.
const { tablesOf } = await import("../packages/core-yahtzee/dist/strategy/solver.js");
const { adviseForAim } = await import("../packages/core-yahtzee/dist/strategy/chance-advice.js");
const tables = tablesOf(exact);
const lost = { estimate: 0, average: 0 };
const errors = [];
for (let played = 0; played < GAMES; played++) {
  let game = yahtzee.newGame("yahtzee");
  while ((game = yahtzee.rollDice(game, random)).turns.length <= 4) {
    const position = yahtzee.positionOf(game);
    const need = TARGET - yahtzee.scorecardOf(game).total;
    const truth = exact.adviseForTarget(position, need);
    const lossOf = ({ action }) =>
      truth[0].chance - truth.find((entry) => nameOf(entry.action) === nameOf(action)).chance;
    const [estimated] = adviseForAim(tables, position, (next, gain) =>
      tables.coarseChances.curveOf(next)(need - gain),
    );
    lost.estimate += lossOf(estimated);
    lost.average += lossOf(exact.advise(position)[0]);
    errors.push(Math.abs(estimated.chance - truth[0].chance));
    game = yahtzee.applyMove(game, estimated.action);
  }
}
report(`chance of ${TARGET} lost to the estimate, a game`, (100 * lost.estimate) / GAMES, "points", {
  detail: `the best average loses ${((100 * lost.average) / GAMES).toFixed(2)} in the same turns`,
});
report(
  "error of the estimated chance, mean",
  (100 * errors.reduce((sum, error) => sum + error)) / errors.length,
  "points",
  {
    detail: `at most ${(100 * Math.max(...errors)).toFixed(2)}, in ${errors.length} positions`,
  },
);
