// The command against beds whose answers are known from how they were planted, and on a terminal.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { stripVTControlCharacters } from "node:util";
import { commandPath, root } from "../scripts/workspace.mjs";
import { shared } from "./shared.mjs";

const folder = mkdtempSync(join(tmpdir(), "reckoner-"));
after(() => rmSync(folder, { recursive: true }));

const node = (args, input) =>
  execFileSync(process.execPath, args, { input, encoding: "utf8", maxBuffer: 1 << 28 });
const garden = (args, input) => node([commandPath, "garden", ...args], input);

for (const [width, height, kinds, fill] of [
  [3, 3, 0, 1],
  [9, 20_000, 5, 1],
  [20_000, 9, 5, 1],
  [1000, 1000, 100, 0.02],
  [2000, 2000, 3000, 1],
]) {
  test(`a planted bed of ${width} by ${height}, with ${kinds} kinds`, () => {
    const prefix = join(folder, "bed");
    node([shared("garden/plant.mjs"), prefix, ...[width, height, kinds, 7, fill].map(String)]);
    const [job, answerFile] = [`${prefix}.in`, `${prefix}.out`];
    const answer = readFileSync(answerFile, "utf8");
    const invoice = answer.slice((width + 1) * height);

    assert.ok(garden(["tidy", job]) === answer, "tidy gives the planted answer");
    assert.ok(garden(["tidy", "--loose", job]) === answer, "so does a loose tidy");
    assert.equal(garden(["audit", job, answerFile]), `a perfect job\n\n${invoice}`);
    const cleared = garden(["tidy"], garden(["census", "--catalogue", job]));
    assert.ok(cleared.startsWith(`${".".repeat(width)}\n`.repeat(height)), "the census lists every shape");
  });
}

/** What the command shows on a terminal, which util-linux's `script` provides. */
function onTerminal(args) {
  const env = { ...process.env, TERM: "xterm", NODE: process.execPath, MAIN: commandPath };
  delete env.NO_COLOR;
  const options = {
    cwd: root,
    env: { ...env, FORCE_COLOR: "1" },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  };
  return spawnSync("script", ["-qc", `"$NODE" "$MAIN" garden ${args}`, "/dev/null"], options).stdout;
}

test("an audit on a terminal draws its faults in colour", () => {
  const shown = onTerminal("audit examples/garden-1.in examples/garden-1.after");
  for (const [colour, glyph] of [
    [33, "@"],
    [31, "O"],
    [36, "o"],
  ]) {
    assert.ok(shown.includes(`\x1b[${colour}m\x1b[7m${glyph}\x1b[`), `${glyph} is drawn in colour ${colour}`);
  }
});

test("an audit on a terminal draws close-ups of a large bed, down to its last row", () => {
  const [job, left] = [join(folder, "tall.in"), join(folder, "tall.after")];
  const soil = ".......\n".repeat(20_000);
  writeFileSync(job, `7 20002 0\n${soil}...#...\n.......\n`);
  writeFileSync(left, `${soil}.......\n......x\n`);
  const shown = stripVTControlCharacters(onTerminal(`audit '${job}' '${left}'`)).replaceAll("\r", "");
  assert.match(shown, /^row 20001, column 4\n\.{5}\n\.{5}\n\.\.#\.\.\n\.{5}\n\n/);
  assert.match(shown, /\nrow 20002, column 7\n\.{3}\n\.{3}\n\.\.x\n\n/);
});

test("find on a terminal draws its matches in colour", () => {
  const shown = onTerminal(
    "find --comment '!' --rotate examples/garden-glider.cells examples/garden-life.cells",
  );
  assert.equal(shown.split("\x1b[31m\x1b[7mO").length - 1, 10);
  assert.match(shown, /2 matches/);
});

test("a near miss gets a hint on a terminal", () => {
  const job = join(folder, "snail.in");
  writeFileSync(job, "4 3 1\n2 1 \\@ snail 2\n....\n.@/.\n....\n");
  assert.match(onTerminal(`tidy '${job}'`), /snail\.in:2: hint: .* mirror image; --mirror would match it/);
});
