// For checks that use Reckoner as a stranger would, from a folder outside the checkout.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { root } from "../scripts/workspace.mjs";

const PATH = join(root, "node_modules/.bin") + delimiter + process.env.PATH;

/** Lets a clone take what this checkout has built from the same sources. The rehearsal of a release builds anew. */
export const BUILD_CACHE = { TURBO_CACHE_DIR: join(root, ".turbo/cache") };

/** Runs a program that must succeed, and returns its output. */
export function run(cwd, [command, ...args], env = {}) {
  const options = { cwd, env: { ...process.env, PATH, ...env }, encoding: "utf8", maxBuffer: 1 << 26 };
  const { status, stdout, stderr, error } = spawnSync(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${error ?? stdout + stderr}`);
  return stdout;
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
  test.after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function newProject(test) {
  const folder = scratchFolder(test);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

/** Packs a workspace folder with pnpm, which rewrites `workspace:` ranges as npm does not. */
export function pack(test, folder) {
  const tarball = join(scratchFolder(test), "package.tgz");
  run(join(root, folder), ["pnpm", "pack", "--out", tarball]);
  return tarball;
}
