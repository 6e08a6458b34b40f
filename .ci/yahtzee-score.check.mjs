import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { commandPath } from "../scripts/workspace.mjs";
import { shared } from "./shared.mjs";

const yahtzee = (...args) =>
  spawnSync(process.execPath, [commandPath, "yahtzee", ...args], { encoding: "utf8" });
const games = shared("yahtzee/games.in");

for (const [name, ...flags] of [["games.out"], ["games.five-is-full-house.out", "--five-is-full-house"]]) {
  const answers = shared("yahtzee", name);

  test(`score prints ${name}, byte for byte`, () => {
    const { status, stdout, stderr } = yahtzee("score", ...flags, games);
    assert.deepEqual(
      { status, stdout, stderr },
      { status: 0, stdout: readFileSync(answers, "utf8"), stderr: "" },
    );
  });

  test(`check accepts ${name} only under its own reading of five alike`, () => {
    const otherFlags = flags.length > 0 ? [] : ["--five-is-full-house"];
    assert.equal(yahtzee("check", ...flags, games, answers).status, 0);
    assert.equal(yahtzee("check", ...otherFlags, games, answers).status, 1);
  });
}

test("score agrees with five public solutions on their six games", () => {
  const { stdout } = yahtzee("score", shared("public/yahtzee-six-games.in"));
  assert.deepEqual(stdout.match(/\d+$/gm).map(Number), [90, 327, 231, 152, 165, 182]);
});
