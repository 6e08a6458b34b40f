// The table of optimal play, against a yardstick that lies beside the checkout and is no part of it.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { shared } from "../.ci/shared.mjs";
import { race, reckoner, report, workFile } from "./measure.mjs";

const YARDSTICK = shared("yahtzee/table-yardstick.mjs");
const ROUNDS = 7;

/** The review of a game not yet begun builds the whole table, and prints the expected score. */
function wholeTable(rules) {
  const record = workFile(`${rules}-record.txt`);
  writeFileSync(record, `rules ${rules}\n`);
  return reckoner("yahtzee", "review", "--json", record);
}

const hasYardstick = existsSync(YARDSTICK);
if (!hasYardstick) console.log(`  NOT RACED: the yardstick is absent from ${YARDSTICK}`);

for (const [rules, mode] of [
  ["yahtzee", "forced"],
  ["yatzy", "yatzy"],
]) {
  const peers = hasYardstick ? [{ command: [process.execPath, YARDSTICK, mode, "f64"] }] : [];
  const [ours, theirs] = race([wholeTable(rules), ...peers], ROUNDS);
  report(`whole table, ${rules}`, ours.seconds, "s", { detail: `${ours.megabytes.toFixed(0)} MB` });
  if (!theirs) continue;
  const expected = JSON.parse(readFileSync(ours.output, "utf8")).expectedScore.toFixed(7);
  if (!readFileSync(theirs.output, "utf8").includes(` ${expected} `)) {
    throw new Error(`the yardstick does not agree that ${rules} is worth ${expected}`);
  }
  report(`whole table, ${rules}, against the yardstick`, theirs.seconds / ours.seconds, "x", {
    atLeast: 2,
    detail: `yardstick ${theirs.seconds.toFixed(2)} s`,
  });
}

const CARD = ["sixes=18", "fh=25", "ones=2", "ls=40", "chance=22", "fours=12"];
const FILLED = [0, 1, 3, 6];
const turns = FILLED.map((filled) => reckoner("yahtzee", "advise", "11346", ...CARD.slice(0, filled)));
race(turns).forEach(({ seconds }, i) => report(`advise on turn ${FILLED[i] + 1}`, seconds, "s"));
