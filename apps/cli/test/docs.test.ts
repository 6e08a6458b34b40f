// A `console` block holds commands, each with its output, where a line of "..." stands for any lines.
// A `js` block is a program that says in comments what it prints.
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { codeBlocks, promisedOutput } from "../../../scripts/markdown.mjs";
import { MAIN, ROOT, scratchFolder } from "./reckoner.ts";

const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
const within = (folder: string) => readdirSync(join(ROOT, folder)).map((name) => `${folder}/${name}`);
const pages = [
  "README.md",
  "examples/README.md",
  "apps/cli/README.md",
  ...within("docs").filter((file) => file.endsWith(".md")),
  ...within("packages").map((folder) => `${folder}/README.md`),
];

/** A shell in a folder with the examples, where `reckoner` and `npm start -s --` both run the built command. */
function shell() {
  const cwd = scratchFolder();
  cpSync(join(ROOT, "examples"), join(cwd, "examples"), { recursive: true });
  const prelude = 'reckoner() { "$NODE" "$MAIN" "$@"; }; npm() { shift 3; reckoner "$@"; }; exec 2>&1\n';
  const env = { ...process.env, NODE: process.execPath, MAIN };
  return (command: string) => spawnSync("bash", ["-c", prelude + command], { cwd, env, encoding: "utf8" });
}

function pattern(lines: string[]) {
  const literal = (line: string) => line.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return new RegExp(
    `^${lines.map((line) => (line === "..." ? "(?:.*\\n)*?" : `${literal(line)}\\n`)).join("")}$`,
  );
}

describe.each(pages)("%s", (page) => {
  const markdown = read(page);
  const steps = codeBlocks(markdown, "console").flatMap((block) => block.split(/^\$ /m).slice(1));

  if (steps.length > 0) {
    it("shows what its commands print", () => {
      const run = shell();
      for (const step of steps) {
        const [command = "", ...output] = step.split("\n").slice(0, -1);
        expect.soft(run(command).stdout, command).toMatch(pattern(output));
      }
    });
  }

  it.each(codeBlocks(markdown, "js"))("shows what program %# prints", (input) => {
    const options = { cwd: join(ROOT, "apps/cli"), input, encoding: "utf8" } as const;
    const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
    expect({ stdout, stderr }).toEqual({ stdout: promisedOutput(input), stderr: "" });
  });

  it("links to files that exist", () => {
    const targets = markdown.replace(/^```[^]*?^```/gm, "").match(/(?<=\]\()(?!https?:)[^)#]+/g) ?? [];
    expect(targets.filter((target) => !existsSync(join(ROOT, dirname(page), target)))).toEqual([]);
  });
});

it("runs each example in the help, but for those that run until stopped", () => {
  const run = shell();
  const commands = new Set(
    read("apps/cli/api/help.txt").match(/(?<=^ {2})reckoner (?!web|nethack watch).*/gm),
  );
  expect(commands.size).toBeGreaterThan(10);
  for (const command of commands) {
    const { status, stdout } = run(command);
    expect.soft([0, 1], `${command}\n${stdout}`).toContain(status);
  }
});
