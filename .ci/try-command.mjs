// Puts an installed command through each part that its bundle must carry: kernels, unpackers, libraries and the page.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/workspace.mjs";
import { run } from "./outside.mjs";

const example = (name) => join(root, "examples", name);

function tryPuzzles(reckoner) {
  for (const [tool, job] of Object.entries({ nethack: "name", garden: "tidy", yahtzee: "score" })) {
    const answer = readFileSync(example(`${tool}-1.out`), "utf8");
    assert.equal(reckoner(tool, job, example(`${tool}-1.in`)), answer);
  }
}

function tryNetHack(reckoner, project) {
  const recording = example("nethack-game.ttyrec");
  const replayed = reckoner("nethack", "replay", recording, "--json");
  assert.ok(JSON.parse(replayed).appearances.length > 0);
  for (const packer of ["gzip", "bzip2", "xz", "zstd"]) {
    writeFileSync(join(project, "packed"), execFileSync(packer, ["--stdout", recording]));
    assert.equal(reckoner("nethack", "replay", "packed", "--json"), replayed, packer);
  }

  reckoner("nethack", "notebook", "state", "game.json", "oak wand, engraved: the bugs stop moving");
  assert.match(reckoner("nethack", "notebook", "show", "game.json"), /sleep/);
  assert.match(reckoner("nethack", "price", "wand", "--variant", "evilhack"), /EvilHack/);
}

function tryGarden(reckoner) {
  const life = ["--comment", "!", "--rotate", "--json", example("garden-life.cells")];
  assert.ok(JSON.parse(reckoner("garden", "census", "--loose", ...life)).shapes.length > 0);
  assert.ok(
    JSON.parse(reckoner("garden", "find", example("garden-glider.cells"), ...life)).matches.length > 0,
  );
}

function tryYahtzee(reckoner, project) {
  assert.match(reckoner("yahtzee", "advise", "23456"), /large straight/i);
  const lastTurn = ["--rules", "yahtzee-plain", "--open", "large-straight"];
  assert.match(reckoner("yahtzee", "odds", ...lastTurn, "--target", "40"), /26\.1%/);
  assert.match(
    reckoner("yahtzee", "advise", "23456", ...lastTurn, "--target", "40"),
    /large straight for 40 +100\.00%/,
  );
  assert.match(reckoner("yahtzee", "review", example("yahtzee-game.txt")), /of perfect games/);
  assert.match(reckoner("yahtzee", "generate", "--count", "1"), /^([1-6]( [1-6]){4}\n){13}$/);

  writeFileSync(join(project, "family.json"), '{ "extends": "yacht", "rerolls": 1 }');
  writeFileSync(join(project, "sheet.csv"), "Roll 1;Keep 1;Roll 2;Box\n66612;666;66665;sixes\n");
  assert.match(reckoner("yahtzee", "review", "sheet.csv", "--rules", "family.json"), /sixes/i);

  reckoner("yahtzee", "play", "match.txt", "--players", "", "--computer", "expert", "--seed", "1");
  assert.match(reckoner("yahtzee", "review", "match.txt"), /of perfect games/);
}

async function tryPage(command, project) {
  const server = spawn(command, ["web", "--port", "0"], {
    cwd: project,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const address = String(await once(server.stdout, "data")).trim();
    const page = await (await fetch(address)).text();
    assert.match(page, /<title>Reckoner/);
    assert.equal((await fetch(new URL(/<script[^>]* src="(.*?)"/.exec(page)[1], address))).status, 200);
  } finally {
    server.kill();
  }
}

export async function tryCommand(project) {
  const command = join(project, "node_modules/.bin/reckoner");
  const reckoner = (...args) => run(project, [command, ...args]);
  for (const tryPart of [tryPuzzles, tryNetHack, tryGarden, tryYahtzee]) tryPart(reckoner, project);
  await tryPage(command, project);
}
