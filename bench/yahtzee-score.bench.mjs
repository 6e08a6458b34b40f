// `yahtzee score` against the subset DP in peers/dp-peer.cpp.
import { createHash } from "node:crypto";
import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { assertSameFiles, compilePeer, measure, race, reckoner, report, workFile } from "./measure.mjs";

const GAMES = 100_000;
const DICE = GAMES * 13 * 5;

/** Fair dice from a fixed stream of bytes. Those from 252 up would favour the low faces. */
function uniformGames() {
  const bytes = createHash("shake128", { outputLength: 2 * DICE })
    .update("10149")
    .digest();
  const dice = bytes.filter((byte) => byte < 252);
  const text = Buffer.alloc(2 * DICE);
  for (let die = 0; die < DICE; die++) {
    text[2 * die] = "1".charCodeAt(0) + (dice[die] % 6);
    text[2 * die + 1] = (die % 5 === 4 ? "\n" : " ").charCodeAt(0);
  }
  return text;
}

/** 2,000 games, over half of which earn the bonus, repeated. Neither program remembers a game. */
function mixedGames() {
  return readFileSync(join(import.meta.dirname, "inputs/yahtzee-games.in"), "utf8").repeat(GAMES / 2000);
}

const peer = compilePeer("dp-peer");
const file = workFile("games.in");
const score = (...flags) => reckoner("yahtzee", "score", ...flags, file);

for (const [kind, games, atLeast] of [
  ["uniform", uniformGames, 22],
  ["mixed", mixedGames, 16],
]) {
  writeFileSync(file, games());
  const [ours, theirs, jokers] = race(
    [score(), { command: [peer], stdin: file }, score("--rules", "yahtzee")],
    3,
  );
  assertSameFiles(ours.output, theirs.output);
  report(`100,000 ${kind} games, against dp-peer.cpp`, theirs.seconds / ours.seconds, "x", {
    atLeast,
    detail: `${ours.seconds.toFixed(2)} s against ${theirs.seconds.toFixed(2)} s`,
  });
  report("  peak memory", ours.megabytes, "MB", { atMost: 128 });
  report("  --rules yahtzee, against no jokers", jokers.seconds / ours.seconds, "x", {
    atMost: 3,
    detail: `${jokers.seconds.toFixed(2)} s`,
  });
}

function reportAlone(work, job) {
  const { seconds, megabytes } = measure(job);
  report(work, seconds, "s", { detail: `${megabytes.toFixed(0)} MB` });
}

const answers = measure(score(), workFile("games.out")).output;
reportAlone("100,000 mixed games, check", reckoner("yahtzee", "check", file, answers));

for (let copies = 1; copies < 10; copies++) appendFileSync(file, mixedGames());
report("1,000,000 mixed games, peak memory", measure(score()).megabytes, "MB", { atMost: 128 });
rmSync(file);
rmSync(answers);
