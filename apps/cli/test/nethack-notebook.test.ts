import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, readdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { parseNotebook, type Conclusions } from "@reckoner/core-nethack";
import { describe, expect, it } from "vitest";
import { MAIN, ROOT, reckoner, scratchFolder } from "./reckoner.ts";

const GAME = "examples/nethack-game.ttyrec";
const RECORDING = readFileSync(join(ROOT, GAME));

const nethack = (args: string[], input?: string | Uint8Array) => reckoner(["nethack", ...args], input);
const asked = (item: string, price: number) => `You see here a ${item} (for sale, ${price} zorkmids).`;
const newPath = () => join(scratchFolder(), "game.json");
const read = (path: string) => readFileSync(path, "utf8");

function conclusionsOf(args: string[], input?: Uint8Array) {
  return JSON.parse(nethack([...args, "--json"], input).stdout) as Conclusions;
}

function filled() {
  const path = newPath();
  expect(nethack(["replay", GAME, "--notebook", path]).status).toBe(0);
  return path;
}

describe("replay", () => {
  it("keeps every name to be typed within 80 columns", () => {
    const names = nethack(["replay", GAME]).stdout.match(/.*call it .*/g) ?? [];
    expect(names).toContainEqual(expect.stringMatching(/^ {2}call it "yellow 150/));
    expect(names.filter((line) => line.length > 80)).toEqual([]);
  });

  it("gives the same from a file, from packed standard input, and from the notebook that it saved", () => {
    const conclusions = conclusionsOf(["replay", GAME]);
    expect(conclusions.appearances).toContainEqual(
      expect.objectContaining({
        class: "scroll",
        appearance: "GHOTI",
        candidates: [{ identity: "light", cost: 50, probability: 1 }],
      }),
    );
    expect(conclusionsOf(["replay"], gzipSync(RECORDING))).toEqual(conclusions);
    expect(conclusionsOf(["notebook", "show", filled()])).toEqual(conclusions);
  });

  it("adds nothing the second time", () => {
    const path = filled();
    const before = read(path);
    nethack(["replay", GAME, "--notebook", path]);
    expect(read(path)).toBe(before);
  });

  it("warns of a cut-off recording, and gives what came before", () => {
    const { status, stdout, stderr } = nethack(["replay"], RECORDING.subarray(0, 15_000));
    expect(status).toBe(0);
    expect(stdout).toContain("scroll labeled KIRJE");
    expect(stderr).toMatch(/^<stdin>: warning: the recording is cut off after \d+ frames/);
  });

  it("refuses what is not a ttyrec, and makes no notebook", () => {
    const path = newPath();
    const { status, stderr } = nethack(["replay", "examples/nethack-shop.txt", "--notebook", path]);
    expect({ status, made: existsSync(path) }).toEqual({ status: 2, made: false });
    expect(stderr).toMatch(/^examples\/nethack-shop.txt: this is not a recording/);
  });
});

it.each([
  [["identify", GAME], "give it to reckoner nethack replay"],
  [["identify", "examples/nethack-notebook.json"], "give it to reckoner nethack notebook show"],
  [["price", "scroll", "107"], "--buy 107 or --sell 107"],
  [["identify", "--json-lines", "--could-be", "wishing"], "cannot be used with"],
])("points out the slip in %j", (args, advice) => {
  const { status, stderr } = nethack(args);
  expect(status).toBe(2);
  expect(stderr).toContain(advice);
});

describe("a notebook file", () => {
  it("carries screens and facts from one run to the next", () => {
    const path = newPath();
    const identify = (wand: string) =>
      nethack(["identify", "-g", "3.6", "-c", "12", "--notebook", path], asked(wand, 500)).stdout;
    expect(identify("pine wand")).toMatch(/death[^]*wishing|wishing[^]*death/);
    nethack(["notebook", "state", path, "the pine wand is death"]);
    expect(identify("glass wand")).toMatch(/100% +wishing/);
    expect(nethack(["notebook", "retract", path, "pine", "is", "death"]).stdout).toMatch(
      /^took back \w{7} +you stated/,
    );
    expect(identify("glass wand")).toMatch(/50% +wishing/);
  });

  it("takes another hero's screen or recording only with --same-game", () => {
    const path = newPath();
    const screenOf = (name: string, item: string) =>
      `${asked(item, 500)}\n\n${name} the Digger  St:9 Dx:9 Co:9 In:9 Wi:9 Ch:12 Neutral\nDlvl:2 $:0 HP:9(9)`;
    nethack(["identify", "--notebook", path], screenOf("Ann", "pine wand"));
    const before = read(path);
    const others: [string[], string?][] = [[["identify"], screenOf("Tim", "glass wand")], [["replay", GAME]]];
    for (const [args, input] of others) {
      writeFileSync(path, before);
      const { status, stderr } = nethack([...args, "--notebook", path], input);
      expect([status, read(path)]).toEqual([0, before]);
      expect(stderr).toMatch(/the notebook is that of Ann the Archeologist[^]*--same-game/);
      nethack([...args, "--notebook", path, "--same-game"], input);
      expect(read(path)).not.toBe(before);
    }
  });

  it("is started aloud by a fact, and asked for if the fact comes without one", () => {
    const path = newPath();
    expect(nethack(["notebook", "state", path, "KIRJE is light"]).stderr).toContain("this starts one");
    expect(nethack(["notebook", "state", path, "oak is digging"]).stderr).toBe("");
    const { status, stderr } = nethack(["notebook", "state", "KIRJE", "is", "light"]);
    expect(status).toBe(2);
    expect(stderr).toContain("name the notebook first");
  });

  it("shows a conflict until its id is retracted", () => {
    const path = filled();
    const before = read(path);
    const { stdout } = nethack(["notebook", "state", path, "KIRJE is genocide"]);
    expect(stdout).toContain("conflict: these cannot all be true");
    const id = /^added (\w+)/.exec(stdout)?.[1] ?? "";
    expect(nethack(["notebook", "retract", path, id, "nothing"]).status).toBe(2);
    expect(nethack(["notebook", "retract", path, id]).stdout).not.toContain("conflict");
    expect(read(path)).toBe(before);
  });

  it.skipIf(process.platform === "win32")("is named in the advice on a conflict as a shell needs it", () => {
    const path = join(scratchFolder(), "Ann's $game.json");
    nethack(["notebook", "state", path, "KIRJE is light"]);
    const { stdout } = nethack(["notebook", "state", path, "KIRJE is fire"]);
    const word = /notebook retract (.*) ID$/m.exec(stdout)?.[1] ?? "";
    expect(execFileSync("sh", ["-c", `printf %s ${word}`], { encoding: "utf8" })).toBe(path);
    expect(nethack(["notebook", "show", path]).stdout).toContain(`retract ${word} ID`);
  });

  it("takes back a result in the bare words that stated it", () => {
    const path = newPath();
    const words = "oak wand engraved bugs stop".split(" ");
    const id = /^added (\w+)/.exec(nethack(["notebook", "state", path, ...words]).stdout)?.[1] ?? "";
    expect(nethack(["notebook", "retract", path, ...words]).stdout).toContain(`took back ${id}  oak wand`);
  });

  it.each([
    ["damaged", (text: string) => text.slice(0, -20), /is damaged/],
    ["newer", (text: string) => text.replace(/"formatVersion":\d/, '"formatVersion":99'), /update Reckoner/],
    ["something else", () => "my diary", /not a notebook/],
  ])("is refused and left untouched by every command if it is %s", (_, spoil, message) => {
    const path = filled();
    const spoilt = spoil(read(path));
    writeFileSync(path, spoilt);
    for (const args of [
      ["identify", "examples/nethack-shop.txt", "--notebook", path],
      ["replay", GAME, "--notebook", path],
      ["watch", GAME, "--notebook", path],
      ["notebook", "state", path, "KIRJE is light"],
    ]) {
      const { status, stderr } = nethack(args);
      expect(status).toBe(2);
      expect(stderr).toMatch(message);
    }
    expect(read(path)).toBe(spoilt);
    expect(readdirSync(join(path, ".."))).toEqual(["game.json"]);
  });

  it("loses nothing to commands that run at once", async () => {
    const path = newPath();
    const state = (look: string) =>
      promisify(execFile)(process.execPath, [
        MAIN,
        "nethack",
        "notebook",
        "state",
        path,
        `${look} is not digging`,
      ]);
    await Promise.all(["oak", "pine", "tin", "zinc", "maple"].map(state));
    expect(parseNotebook(read(path)).evidence).toHaveLength(5);
  });

  it("is the old file or the new one after a kill in mid-write, and can be written again", async () => {
    const path = filled();
    const pieces = parseNotebook(read(path)).evidence.length;
    const child = spawn(process.execPath, [MAIN, "nethack", "notebook", "state", path, "oak is not digging"]);
    const watcher = watch(join(path, ".."), (_, name) => name?.endsWith(".lock") || child.kill("SIGKILL"));
    await once(child, "exit");
    watcher.close();
    expect([pieces, pieces + 1]).toContain(parseNotebook(read(path)).evidence.length);
    expect(nethack(["notebook", "state", path, "oak is not digging"]).status).toBe(0);
    expect(parseNotebook(read(path)).evidence).toHaveLength(pieces + 1);
  });
});
