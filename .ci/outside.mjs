// For checks that use Reckoner as a stranger would, from a folder outside the checkout.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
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

/** Puts the command installed in `project` through each part that the bundle must carry. */
export async function tryCommand(project) {
  const command = join(project, "node_modules/.bin/reckoner");
  const reckoner = (...args) => run(project, [command, ...args]);
  const example = (name) => join(root, "examples", name);

  for (const [tool, job] of Object.entries({ nethack: "name", garden: "tidy", yahtzee: "score" })) {
    assert.equal(
      reckoner(tool, job, example(`${tool}-1.in`)),
      readFileSync(example(`${tool}-1.out`), "utf8"),
    );
  }
  assert.match(reckoner("yahtzee", "advise", "23456"), /large straight/i);
  assert.ok(
    JSON.parse(reckoner("nethack", "replay", example("nethack-game.ttyrec"), "--json")).appearances.length >
      0,
  );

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
