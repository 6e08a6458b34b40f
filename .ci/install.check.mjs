import assert from "node:assert/strict";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { codeBlocks, promisedOutput } from "../scripts/markdown.mjs";
import { root } from "../scripts/workspace.mjs";
import { newProject, pack, run, tryCommand } from "./outside.mjs";

for (const name of readdirSync(join(root, "packages"))) {
  test(`${name} works alone, from JavaScript and strict TypeScript`, (t) => {
    const needed = [...new Set([name, "text-io"])];
    const tarballs = needed.map((each) => pack(t, `packages/${each}`));
    const project = newProject(t);
    run(project, ["publint", "run", tarballs[0], "--strict"]);
    run(project, ["npm", "install", "--no-audit", ...tarballs]);
    run(project, ["attw", tarballs[0], "--profile", "esm-only", "--no-definitely-typed"]);
    assert.deepEqual(readdirSync(join(project, "node_modules/@reckoner")), needed);

    const [example] = codeBlocks(
      readFileSync(join(project, "node_modules/@reckoner", name, "README.md"), "utf8"),
      "js",
    );
    assert.notEqual(promisedOutput(example), "");
    writeFileSync(join(project, "plain.js"), example);
    writeFileSync(join(project, "typed.ts"), example);
    run(project, ["tsc", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"]);
    for (const file of ["plain.js", "typed.js"])
      assert.equal(run(project, ["node", file]), promisedOutput(example));
  });
}

test("the command works from its tarball, with no dependency to fetch", async (t) => {
  const [tarball, project] = [pack(t, "apps/cli"), newProject(t)];
  run(project, ["publint", "run", tarball, "--strict"]);
  run(project, ["npm", "install", "--offline", "--no-audit", tarball]);
  await tryCommand(project);
});

test("the command works from the git repository", async (t) => {
  const project = newProject(t);
  run(project, ["npm", "install", "--no-audit", `git+${pathToFileURL(join(root, ".git")).href}`]);
  await tryCommand(project);
});
