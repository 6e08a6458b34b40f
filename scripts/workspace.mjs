// Installs and builds the workspace with nothing but Node and npm.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const commandPath = join(root, "apps/cli/dist/main.js");

const NOT_SOURCE = /^(\..*|node_modules|dist|test|.*\.md|.*\.wasm\.ts)$/;

function sourcesUnder(folder) {
  return readdirSync(join(root, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_SOURCE.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesUnder(join(folder, entry.name)) : join(folder, entry.name),
    );
}

function run(command, args, stdout) {
  // `npm -s` would hide pnpm's errors, and `npm install -g` would send npx to the global folder.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_(loglevel|global|prefix)|path)$/i.test(name),
  );
  const env = {
    ...Object.fromEntries(inherited),
    PATH: join(root, "node_modules/.bin") + delimiter + process.env.PATH,
    TURBO_TELEMETRY_DISABLED: "1",
    RECKONER_SETTING_UP: "1",
  };
  const shell = process.platform === "win32";
  const { status, error } = spawnSync(command, args, { cwd: root, env, shell, stdio: ["ignore", stdout, 2] });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Does `work`, unless it was last done for the same `files` and its `product` is still there. */
function whenChanged(step, files, product, work) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest("hex");
  const stamp = join(root, "node_modules", `.reckoner-${step}`);
  if (existsSync(product) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

const sources = () => ["apps", "packages", "scripts"].flatMap(sourcesUnder);
const MANIFESTS = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml"];

export function install() {
  const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const manifests = [...MANIFESTS, ...sources().filter((file) => file.endsWith("package.json"))];
  const flags = [
    "--frozen-lockfile",
    "--prod=false",
    "--config.confirmModulesPurge=false",
    "--config.updateNotifier=false",
  ];
  whenChanged("installed", manifests, join(root, "node_modules/turbo"), () =>
    run("npx", ["--yes", packageManager, "install", ...flags], 2),
  );
}

export function runTasks(args, stdout = 1) {
  run("turbo", ["run", "--concurrency=100%", ...args], stdout);
}

/** Brings the command up to date, and writes nothing to standard output. */
export function buildCommand() {
  install();
  whenChanged("built", [...MANIFESTS, "tsconfig.base.json", ...sources()], commandPath, () =>
    runTasks(["build", "--filter=./apps/cli", "--output-logs=errors-only"], 2),
  );
}
