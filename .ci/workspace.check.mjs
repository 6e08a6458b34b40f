import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../scripts/workspace.mjs";
import { BUILD_CACHE, run, scratchFolder } from "./outside.mjs";

test("a fresh clone sets itself up once, and redoes only what a change touches", (t) => {
  const clone = scratchFolder(t);
  run(clone, ["git", "clone", root, "."]);
  const start = () =>
    spawnSync("npm", ["start", "-s", "--", "garden", "tidy", "garden-1.in"], {
      cwd: join(clone, "examples"),
      env: { ...process.env, ...BUILD_CACHE },
      encoding: "utf8",
    });
  const answer = readFileSync(join(clone, "examples/garden-1.out"), "utf8");
  assert.equal(start().stdout, answer);
  const { stdout, stderr } = start();
  assert.deepEqual({ stdout, stderr }, { stdout: answer, stderr: "" });

  const plan = (task) =>
    JSON.parse(
      run(clone, ["turbo", "run", task, "--dry=json"], { ...BUILD_CACHE, TURBO_TELEMETRY_DISABLED: "1" }),
    ).tasks;
  assert.deepEqual(new Set(plan("build").map(({ cache }) => cache.status)), new Set(["HIT"]));

  const hashes = new Set(plan("test").map(({ hash }) => hash));
  appendFileSync(join(clone, "packages/core-garden/src/index.ts"), "// A change.\n");
  const redone = plan("test")
    .filter(({ hash }) => !hashes.has(hash))
    .map((task) => task.package);
  assert.deepEqual(new Set(redone), new Set(["@reckoner/core-garden", "@reckoner/web", "@reckoner/cli"]));
});
