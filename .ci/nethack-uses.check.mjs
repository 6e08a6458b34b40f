// What the notebook learns from uses of items, against recordings, lists and dumplogs of the real game.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { conclude, emptyNotebook, noteScreen } from "../packages/core-nethack/dist/index.js";
import { replayRecording } from "../packages/core-nethack/dist/recording.js";
import { root } from "../scripts/workspace.mjs";
import { shared } from "./shared.mjs";

for (const mode of ["uses", "discoveries"]) {
  test(`the ${mode} lose no identity, and reach their goals`, () => {
    const options = { cwd: root, encoding: "utf8" };
    const { status, stdout } = spawnSync(process.execPath, [shared("nethack/score-more.mjs"), mode], options);
    assert.match(stdout, /^0 lost, /m);
    assert.equal(status, 0, stdout);
  });
}

for (const file of readdirSync(shared("nethack/uses/dumplogs"))) {
  test(`${file} teaches something, and loses no identity`, () => {
    const truthFile = shared("nethack/uses/games", file.replace(".dumplog.txt", ".truth.json.gz"));
    const truth = JSON.parse(gunzipSync(readFileSync(truthFile)).toString());
    const notebook = noteScreen(emptyNotebook(), readFileSync(shared("nethack/uses/dumplogs", file), "utf8"));
    const { appearances, conflicts } = conclude(notebook);
    const lost = appearances.filter((entry) => {
      const identity = truth.appearances[entry.class]?.[entry.appearance];
      return identity && !entry.candidates.some((candidate) => candidate.identity === identity);
    });
    assert.deepEqual({ lost, conflicts }, { lost: [], conflicts: [] });
    assert.ok(notebook.evidence.some(({ kind }) => kind === "result"));
  });
}

for (const file of readdirSync(shared("public")).filter((name) => name.includes(".ttyrec"))) {
  test(`${file} replays with no conflict`, async () => {
    const notebook = await replayRecording(readFileSync(shared("public", file)));
    assert.deepEqual(conclude(notebook).conflicts, []);
  });
}
