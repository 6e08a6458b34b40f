import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { parseNotebook } from "@reckoner/core-nethack";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { MAIN, ROOT, reckoner, scratchFolder } from "./reckoner.ts";

const JOB = join(ROOT, "examples/garden-1.in");
const TIDIED = fs.readFileSync(join(ROOT, "examples/garden-1.out"), "utf8");
const read = (...path: string[]) => fs.readFileSync(join(...path), "utf8");
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 60_000, interval: 10 });

/** Runs a shell script in which `reckoner` is the command. */
function shell(cwd: string, script: string) {
  const env = { ...process.env, NODE: process.execPath, MAIN, JOB };
  return spawnSync("bash", ["-c", `reckoner() { "$NODE" "$MAIN" "$@"; }; ${script}`], {
    cwd,
    env,
    encoding: "utf8",
  });
}

function start(args: string[], nodeFlags: string[] = []) {
  const child = spawn(process.execPath, [...nodeFlags, MAIN, ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  return { child, exited: once(child, "exit") };
}

describe("--output", () => {
  it.each([
    ["/dev/stdout >> log", ""],
    ["/dev/stderr 2>> log", ""],
    ["/dev/fd/3 3>> log", ""],
    ["link >> log", "ln -s /dev/stdout link;"],
  ])("%s adds to the log", (output, setUp) => {
    const folder = scratchFolder();
    shell(folder, `${setUp} echo first > log; reckoner garden tidy "$JOB" --output ${output}`);
    expect(read(folder, "log")).toBe(`first\n${TIDIED}`);
  });

  it("follows links to a file that is not there yet", () => {
    const folder = scratchFolder();
    shell(
      folder,
      `mkdir a; ln -s a/next link; ln -s ../bed a/next; reckoner garden tidy "$JOB" --output link`,
    );
    expect(fs.readlinkSync(join(folder, "link"))).toBe("a/next");
    expect(read(folder, "bed")).toBe(TIDIED);
  });

  it.each([
    ["echo old > bed; chmod 444 bed", "bed", "bed: this file is read-only"],
    ["ln -s bed bed", "bed", "bed: its links go round in a circle"],
    ["true", "no/bed", "no/bed: there is no folder no"],
    ["mkdir bed", "bed", "bed: this is a folder"],
  ])("after `%s`, is refused", (setUp, output, message) => {
    const { status, stderr } = shell(
      scratchFolder(),
      `${setUp}; reckoner garden tidy "$JOB" --output ${output}`,
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it("keeps the owner and the permissions", () => {
    const bed = join(scratchFolder(), "bed");
    fs.writeFileSync(bed, "old", { mode: 0o640 });
    if (process.getuid?.() === 0) fs.chownSync(bed, 1234, 2345);
    const { uid, gid, mode } = fs.statSync(bed);
    reckoner(["garden", "tidy", JOB, "--output", bed]);
    expect([read(bed), fs.statSync(bed)]).toMatchObject([TIDIED, { uid, gid, mode }]);
  });

  it.each(["SIGINT", "SIGUSR2", "SIGALRM"] as const)(
    "leaves no draft after %s, even in a wait on a pipe",
    async (signal) => {
      const folder = scratchFolder();
      shell(folder, "mkfifo job");
      const writer = fs.openSync(join(folder, "job"), "r+");
      onTestFinished(() => fs.closeSync(writer));
      const { child, exited } = start([
        "garden",
        "tidy",
        join(folder, "job"),
        "--output",
        join(folder, "bed"),
      ]);
      await eventually(() => expect(fs.readdirSync(folder)).toHaveLength(2));
      child.kill(signal);
      expect(await exited).toEqual([null, signal]);
      expect(fs.readdirSync(folder)).toEqual(["job"]);
    },
  );
});

describe("standard error", () => {
  const GAMES = `Game\n${"12345\n".repeat(13)}`;

  it.each(["2>/dev/full", "2>&-"])("with %s does not spoil a good run", (redirect) => {
    const folder = scratchFolder();
    fs.writeFileSync(join(folder, "games"), GAMES);
    const { stdout, stderr } = reckoner(["yahtzee", "score"], GAMES);
    expect(stderr).toContain("warning");
    expect(shell(folder, `reckoner yahtzee score games ${redirect}`)).toMatchObject({ status: 0, stdout });
  });

  it("may be closed by its reader", async () => {
    const { child, exited } = start(["yahtzee", "score"]);
    child.stderr.destroy();
    child.stdin.end(GAMES);
    expect(await exited).toEqual([0, null]);
  });

  it("gives a slow reader every warning", () => {
    const folder = scratchFolder();
    fs.writeFileSync(join(folder, "games"), GAMES.repeat(3000));
    const { stdout } = shell(folder, "reckoner yahtzee score games 2>&1 >/dev/null | (sleep 1; wc -l)");
    expect(Number(stdout)).toBe(3000);
  });

  it.each([["\x1b[2Jx"], ["garden", "tidy", "--\x1b[2J"], ["web", "--port", "\x1b[2J"]])(
    "spells out an escape code in a usage error",
    (...args) => {
      const { status, stderr } = reckoner(args);
      expect([status, stderr]).toEqual([2, expect.stringContaining("\\u001b[2J")]);
      expect(stderr).not.toContain("\x1b");
    },
  );
});

describe("the notebook's lock", () => {
  const state = (path: string, wand: string) => [
    "nethack",
    "notebook",
    "state",
    path,
    `${wand} wand is not digging`,
  ];
  const factsIn = (path: string) => parseNotebook(read(path)).evidence;

  /**
   * Halts the command, as Ctrl-Z does, at the worst moment: all is checked, and only the rename is left. It waits for the
   * end of its input, since the system may wake a stopped process by itself.
   */
  const PAUSE = `
    const fs = require("node:fs");
    const { renameSync } = fs;
    fs.renameSync = (...args) => {
      fs.renameSync = renameSync;
      fs.writeSync(1, "paused");
      fs.readFileSync(0);
      renameSync(...args);
    };`;

  it("is taken over from a paused command by several at once, and nobody's fact is lost", async () => {
    const folder = scratchFolder();
    const [path, pause] = [join(folder, "game.json"), join(scratchFolder(), "pause.cjs")];
    fs.writeFileSync(pause, PAUSE);
    const paused = start(state(path, "oak"), ["--require", pause]);
    await once(paused.child.stdout, "data");
    const others = ["tin", "iron", "glass", "pine"].map((wand) => start(state(path, wand)).exited);
    expect((await Promise.all(others)).map(([status]) => status as unknown)).toEqual([0, 0, 0, 0]);
    expect(factsIn(path)).toHaveLength(4);
    paused.child.stdin.end();
    expect(await paused.exited).toEqual([0, null]);
    expect(factsIn(path)).toHaveLength(5);
    expect(fs.readdirSync(folder)).toEqual(["game.json"]);
  });

  it.each([
    ["true", "no/game.json", "there is no folder no"],
    ["touch game.json.lock", "game.json", "game.json.lock is in the way"],
    [
      "reckoner nethack notebook state game.json tin wand is cold; chmod 444 game.json",
      "game.json",
      "read-only",
    ],
  ])("after `%s`, names the real cause", (setUp, path, cause) => {
    const { status, stderr } = shell(scratchFolder(), `${setUp}; reckoner ${state(path, "oak").join(" ")}`);
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  });
});
