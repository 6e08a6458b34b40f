// What a build does with a release's program, command lines and stored files, and the names that it offers.
// `node scripts/release-record.mjs FOLDER` records this for the checkout, in apps/cli/test/releases/FOLDER.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { root } from "./workspace.mjs";

export const RELEASES = join(root, "apps/cli/test/releases");
const read = (...path) => readFileSync(join(...path), "utf8");

function exportedNames(checkout) {
  return readdirSync(join(checkout, "packages")).flatMap((name) =>
    readdirSync(join(checkout, "packages", name, "api")).flatMap((report) =>
      read(checkout, "packages", name, "api", report)
        .match(/(?<=^export (?:\w+|\{) )\w+/gm)
        .map((each) => `${name} ${report} ${each}`),
    ),
  );
}

function flags(checkout) {
  return read(checkout, "apps/cli/api/help.txt")
    .split(/^Usage: /m)
    .slice(1)
    .flatMap((page) => {
      const command = /^[\w -]+/.exec(page)[0].trim();
      const options = page.match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+/gm) ?? [];
      return options.map((option) => `${command} ${option}`);
    });
}

function runProgram(checkout, cwd) {
  const settings = "--strict --skipLibCheck --module nodenext --target es2023 --types node".split(" ");
  const tsc = [
    join(checkout, "node_modules/typescript/bin/tsc"),
    "--typeRoots",
    join(checkout, "node_modules/@types"),
  ];
  const compiled = spawnSync(process.execPath, [...tsc, ...settings, "program.ts"], {
    cwd,
    encoding: "utf8",
  });
  const output = execFileSync(process.execPath, ["program.js"], { cwd, encoding: "utf8" });
  return { typeErrors: compiled.stdout, results: JSON.parse(output) };
}

function runCommand(checkout, cwd, line) {
  const env = { ...process.env, NODE: process.execPath, MAIN: join(checkout, "apps/cli/dist/main.js") };
  const { status, stdout } = spawnSync("bash", ["-c", `"$NODE" "$MAIN" ${line}`], {
    cwd,
    env,
    encoding: "utf8",
  });
  return { status, output: line.includes("--json") && stdout ? JSON.parse(stdout) : stdout };
}

export function recordOf(release, checkout = root) {
  const cwd = mkdtempSync(join(tmpdir(), "reckoner-"));
  try {
    cpSync(join(RELEASES, release), cwd, { recursive: true });
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    symlinkSync(join(checkout, "examples"), join(cwd, "examples"));
    symlinkSync(join(checkout, "apps/cli/node_modules"), join(cwd, "node_modules"));
    const lines = read(cwd, "commands.txt").trim().split("\n");
    return {
      names: [...exportedNames(checkout), ...flags(checkout)],
      program: runProgram(checkout, cwd),
      commands: Object.fromEntries(lines.map((line) => [line, runCommand(checkout, cwd, line)])),
    };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [release, checkout] = process.argv.slice(2);
  writeFileSync(
    join(RELEASES, release, "record.json.gz"),
    gzipSync(JSON.stringify(recordOf(release, checkout))),
  );
}
