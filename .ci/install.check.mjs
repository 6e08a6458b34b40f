import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { codeBlocks, promisedOutput } from "../scripts/markdown.mjs";
import { root } from "../scripts/workspace.mjs";
import { BUILD_CACHE, newProject, pack, run } from "./outside.mjs";
import { tryCommand } from "./try-command.mjs";

/** The pages that an installed package's README and manual name, and that it does not have. */
function deadLinksIn(folder) {
  const manual = existsSync(join(folder, "docs")) ? readdirSync(join(folder, "docs")) : [];
  return ["README.md", ...manual.map((page) => `docs/${page}`)].flatMap((page) => {
    const markdown = readFileSync(join(folder, page), "utf8").replace(/^```[^]*?^```/gm, "");
    const links = (markdown.match(/(?<=\]\()(?!https?:)[^)#]+/g) ?? []).map((link) =>
      join(dirname(page), link),
    );
    const named = markdown.match(/(?<=`)docs\/[\w-]+\.md/g) ?? [];
    return [...links, ...named].filter((target) => !existsSync(join(folder, target)));
  });
}

/** Our declarations are checked in full. TypeScript's own, which take most of the time, are not. */
const TSC = ["tsc", "--strict", "--skipDefaultLibCheck", "--target", "es2022"];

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
    run(project, [...TSC, "--module", "nodenext", "typed.ts"]);
    for (const file of ["plain.js", "typed.js"])
      assert.equal(run(project, ["node", file]), promisedOutput(example));

    const installed = join(project, "node_modules/@reckoner", name);
    assert.deepEqual(deadLinksIn(installed), []);
    const { exports } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
    const entries = Object.keys(exports).map(
      (entry, i) => `export * as entry${i} from "@reckoner/${name}${entry.slice(1)}";`,
    );
    const use = `import { InputError } from "@reckoner/${name}";\nconsole.log(new InputError("typed").message);`;
    writeFileSync(join(project, "common.cts"), [...entries, use].join("\n"));
    for (const settings of ["node16", "commonjs --moduleResolution node10 --ignoreDeprecations 6.0"]) {
      run(project, [...TSC, "--module", ...settings.split(" "), "common.cts"]);
      assert.equal(run(project, ["node", "common.cjs"]), "typed\n");
    }
  });
}

test("the command works from its tarball, with no dependency to fetch", async (t) => {
  const [tarball, project] = [pack(t, "apps/cli"), newProject(t)];
  run(project, ["publint", "run", tarball, "--strict"]);
  run(project, ["npm", "install", "--offline", "--no-audit", tarball]);
  assert.deepEqual(deadLinksIn(join(project, "node_modules/@reckoner/cli")), []);
  await tryCommand(project);
});

test("the command works from the git repository", async (t) => {
  const project = newProject(t);
  run(
    project,
    ["npm", "install", "--no-audit", `git+${pathToFileURL(join(root, ".git")).href}`],
    BUILD_CACHE,
  );
  await tryCommand(project);
});
