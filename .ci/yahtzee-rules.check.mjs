// House rules and records against the reference data, through the command, as a user would run it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { commandPath } from "../scripts/workspace.mjs";
import { shared } from "./shared.mjs";

const TOLERANCE = 1e-6;

function review(args, input) {
  const command = [commandPath, "yahtzee", "review", "--json", ...args];
  return JSON.parse(execFileSync(process.execPath, command, { input, encoding: "utf8" }));
}

const references = readFileSync(shared("yahtzee/house-rules.jsonl"), "utf8").trim().split("\n");

for (const { rules, expectedScore } of references.map((line) => JSON.parse(line))) {
  test(`${JSON.stringify(rules)} is worth ${expectedScore}`, (context) => {
    const found = review([], `rules ${JSON.stringify(rules)}\n`).expectedScore;
    context.diagnostic(String(found));
    assert.ok(Math.abs(found - expectedScore) < TOLERANCE);
  });
}

for (const [file, totalsIn, expected] of [
  ["empty-keep.csv", ({ card }) => [card.total], [89]],
  ["game-and-date.csv", ({ card }) => [card.total], [25]],
  ["notes.csv", ({ card }) => [card.total], [25]],
  ["two-games.txt", ({ games }) => games.map(({ card }) => card.total), [258, 258]],
  ["two-players.txt", ({ players }) => players.map(({ card }) => card.total), [49, 44]],
]) {
  test(`${file} is reviewed`, () => {
    assert.deepEqual(totalsIn(review([shared(`faults/yahtzee/${file}`)])), expected);
  });
}
