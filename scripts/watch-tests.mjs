// Reruns one package's tests on each save: `npm run watch -- core-garden`, and after it any of Vitest's filters.
// A core's tests read its source, so Vitest reruns those that a change touches. Kernels and apps are built first.
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { install, root, runTasks } from "./workspace.mjs";

const SETTLE_MS = 100;
const [name, ...filters] = process.argv.slice(2);
const folders = ["packages", "apps"].flatMap((parent) =>
  readdirSync(join(root, parent)).map((each) => ({ name: each, path: `${parent}/${each}` })),
);
const folder = folders.find((each) => each.name === name)?.path;
if (!folder) {
  console.error(`Name one of: ${folders.map((each) => each.name).join(", ")}`);
  process.exit(2);
}

const cwd = join(root, folder);
const build = ["build", `--filter=./${folder}`, "--output-logs=errors-only"];
install();
runTasks(build);

// A build that fails must not end the watch, so it gets a process of its own.
let timer;
const built = join(cwd, folder.startsWith("apps/") ? "src" : "assembly");
if (existsSync(built)) {
  watch(built, { recursive: true }, () => {
    clearTimeout(timer);
    const rebuild = () =>
      spawnSync(process.execPath, [join(root, "scripts/tasks.mjs"), ...build], { stdio: "inherit" });
    timer = setTimeout(rebuild, SETTLE_MS);
  });
}
const vitest = [
  join(root, "node_modules/vitest/vitest.mjs"),
  "watch",
  "--config",
  join(root, "vitest.config.mjs"),
];
spawn(process.execPath, [...vitest, ...filters], { cwd, stdio: "inherit" }).on("exit", (status) =>
  process.exit(status),
);
