// Rehearses docs/releasing.md in a clone, against a registry on loopback that has no uplinks.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../scripts/workspace.mjs";
import { newProject, run, scratchFolder } from "./outside.mjs";
import { tryCommand } from "./try-command.mjs";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts the registry, and returns its address and the environment that sends npm and pnpm to it. */
async function startRegistry(t) {
  const folder = newProject(t);
  run(folder, ["npm", "install", "--no-audit", "verdaccio@6.1.6"]);
  const host = `127.0.0.1:${await freePort()}`;
  const config = {
    listen: host,
    storage: "./storage",
    uplinks: {},
    packages: { "**": { access: "$all", publish: "$all" } },
    max_body_size: "50mb",
    web: { enable: false },
  };
  writeFileSync(join(folder, "config.yaml"), JSON.stringify(config));
  const server = spawn("node_modules/.bin/verdaccio", ["--config", "config.yaml"], {
    cwd: folder,
    stdio: "ignore",
  });
  t.after(() => server.kill());

  const address = `http://${host}/`;
  for (let tries = 0; !(await fetch(`${address}-/ping`).catch(() => undefined))?.ok; tries++) {
    assert.ok(tries < 120, "the registry did not start");
    await sleep(500);
  }
  const npmrc = join(folder, "rehearsal.npmrc");
  writeFileSync(
    npmrc,
    `registry=${address}\n@reckoner:registry=${address}\n//${host}/:_authToken=rehearsal\n`,
  );
  const settings = { registry: address, userconfig: npmrc };
  const env = Object.entries(settings).flatMap(([name, value]) => [
    [`npm_config_${name}`, value],
    [`NPM_CONFIG_${name.toUpperCase()}`, value],
  ]);
  return { address, env: Object.fromEntries(env) };
}

test("a change to a core releases the command too, and both install from the registry", async (t) => {
  const { address, env } = await startRegistry(t);
  const clone = scratchFolder(t);
  const commit = (message) => {
    run(clone, ["git", "add", "--all"]);
    run(clone, ["git", "commit", "--allow-empty", "--message", message]);
  };
  const versionOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8")).version;
  run(clone, ["git", "clone", root, "."]);
  run(clone, ["git", "checkout", "-B", "main"]);
  run(clone, ["git", "config", "user.name", "Rehearsal"]);
  run(clone, ["git", "config", "user.email", "rehearsal@example.invalid"]);
  run(clone, ["pnpm", "install", "--frozen-lockfile"]);

  if (readdirSync(join(clone, ".changeset")).some((file) => file.endsWith(".md")))
    run(clone, ["changeset", "version"]);
  commit("Version the packages");
  const before = versionOf(join(clone, "apps/cli"));
  writeFileSync(
    join(clone, ".changeset/rehearsal.md"),
    '---\n"@reckoner/core-garden": patch\n---\n\nRehearsal.\n',
  );
  run(clone, ["changeset", "version"]);
  const version = versionOf(join(clone, "apps/cli"));
  assert.notEqual(version, before);
  commit("Version the packages");
  run(clone, ["npm", "run", "build"]);

  for (const client of ["npm", "pnpm"]) {
    for (const setting of ["registry", "@reckoner:registry"]) {
      assert.equal(run(clone, [client, "config", "get", setting], env).trim(), address);
    }
  }
  run(clone, ["changeset", "publish"], env);

  const project = newProject(t);
  run(project, ["npm", "install", "--no-audit", "@reckoner/cli", "@reckoner/core-garden"], env);
  assert.deepEqual(readdirSync(join(project, "node_modules/@reckoner")), ["cli", "core-garden", "text-io"]);
  assert.equal(run(project, ["node_modules/.bin/reckoner", "--version"]).trim(), version);
  run(project, ["node", "--input-type=module", "--eval", 'import "@reckoner/core-garden"']);
  await tryCommand(project);
});
