import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { MAIN, ROOT, reckoner, scratchFolder } from "./reckoner.ts";

const [IN, OUT, WRONG] = ["examples/yahtzee-1.in", "examples/yahtzee-1.out", "examples/yahtzee-1.wrong"];
const games = readFileSync(join(ROOT, IN), "utf8");
const answers = readFileSync(join(ROOT, OUT), "utf8");
const score = (args: string[], input?: string | Uint8Array) => reckoner(["yahtzee", "score", ...args], input);
const check = (args: string[], input?: string) => reckoner(["yahtzee", "check", ...args], input);

describe("score", () => {
  test("prints the published answers", () => {
    expect(score([IN])).toEqual({ status: 0, stdout: answers, stderr: "" });
  });

  test("warns of a heading on standard error", () => {
    expect(score([], `Rolls\n${games}`)).toEqual({
      status: 0,
      stdout: answers,
      stderr: '<stdin>:1:1: warning: skipped the heading "Rolls"\n',
    });
  });

  test("prints the games before a fault, and then the fault", () => {
    expect(score([], `${games}1 2 7 4 5\n`)).toEqual({
      status: 2,
      stdout: answers,
      stderr: '<stdin>:27:5: "7" is not a die; a die is a digit from 1 to 6\n',
    });
  });

  test("refuses UTF-16", () => {
    const { status, stderr } = score([], Buffer.from(`\ufeff${games}`, "utf16le"));
    expect([status, stderr]).toEqual([2, expect.stringContaining("not UTF-8")]);
  });

  test("--json is one document, with the roll in each box", () => {
    const result = JSON.parse(score(["--json", IN]).stdout) as { games: { boxes: unknown[] }[] };
    expect(result.games).toMatchObject([{ total: 90 }, { upperBonus: 35, total: 327 }]);
    expect(result.games[1]?.boxes[5]).toEqual({ box: "sixes", points: 30, roll: 1, dice: [6, 6, 6, 6, 6] });
  });

  test("--json is closed after a fault, and names it", () => {
    const { status, stdout } = score(["--json"], `${games}12345\n`);
    expect([status, JSON.parse(stdout)]).toMatchObject([
      2,
      { games: [{ total: 90 }, { total: 327 }], error: { line: 27 } },
    ]);
  });

  test("--rules takes a name in any case, or a file, and --explain names them", () => {
    const file = join(scratchFolder(), "ours.json");
    writeFileSync(file, '\ufeff{ "extends": "uva",\r\n "pays": { "yahtzee": 300 } }');
    expect(score(["--rules", "UVa", IN]).stdout).toBe(answers);
    expect(score(["--rules", file, "--explain", IN]).stdout).toMatch(
      /^Rules: UVa 10149 with house rules .*"yahtzee":300[^]*Total +577\n$/,
    );
    writeFileSync(file, '{ "extends": "uva", "bonus": 1 }');
    expect(score(["--rules", file, IN]).stderr).toContain('ours.json: house rules have no field "bonus"');
    expect(score(["--rules", "yatzee", IN]).stderr).toContain('no rule set "yatzee"');
  });

  test("--explain shows the roll in each box, and the rule set's bonuses", () => {
    const { stdout } = score(["--explain", "--rules", "yahtzee", IN]);
    expect(stdout).toMatch(/^Game 2$[^]*^Sixes +2 +6 6 6 6 6 +30$[^]*^Yahtzee bonus +100\nTotal +422\n$/m);
  });

  test("--stop-at-blank ends without waiting for the input to close", async () => {
    const child = spawn(process.execPath, [
      MAIN,
      "yahtzee",
      "score",
      "--stop-at-blank",
      "--five-is-full-house",
    ]);
    let stdout = "";
    child.stdout.on("data", (chunk: Buffer) => (stdout += chunk.toString()));
    child.stdin.write(`${"66666\n".repeat(13)}\n`);
    expect(await once(child, "close")).toEqual([0, null]);
    expect(stdout).toBe("0 0 0 0 0 30 30 30 30 50 0 0 40 0 210\n");
  });
});

describe("check", () => {
  test("accepts answers from standard input", () => {
    expect(check([IN], answers)).toEqual({ status: 0, stdout: "accepted: 2 of 2 games right\n", stderr: "" });
  });

  test("exits 1 on a wrong answer, and names each fault", () => {
    const { status, stdout } = check([IN, WRONG]);
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /wrong:1: game 1: not achievable.*\n.*wrong:2: game 2: not the best.*327\nwrong answer: 0 of 2/,
    );
  });

  test("says when the other reading of a full house would accept an answer", () => {
    const file = join(scratchFolder(), "five.in");
    writeFileSync(file, reckoner(["yahtzee", "generate", "--trap", "five-alike", "--count", "2"]).stdout);
    const flag = "--five-is-full-house";
    expect(check([file], score([flag, file]).stdout).stdout).toContain(
      `every wrong answer would be right with ${flag}\n`,
    );
    expect(check([flag, file], score([file]).stdout).stdout).toContain(`(right without ${flag})\n`);
  });

  test("keeps games and answers paired through a long input", () => {
    const many = (text: string) => text.repeat(1000);
    const gamesFile = join(scratchFolder(), "games.in");
    writeFileSync(gamesFile, many(games) + games);
    const { stdout } = check(["--json", gamesFile], many(answers) + answers.replace("327", "328"));
    expect(JSON.parse(stdout)).toMatchObject({
      right: 2001,
      faults: [{ game: 2002, line: 2002, kind: "wrong-sum" }],
    });
  });

  test("--json gives the verdict as data", () => {
    expect(JSON.parse(check(["--json", IN, OUT]).stdout)).toEqual({
      accepted: true,
      games: 2,
      right: 2,
      faults: [],
    });
    expect(JSON.parse(check(["--json", IN, WRONG]).stdout)).toMatchObject({
      accepted: false,
      faults: [{ kind: "not-achievable" }, { game: 2, kind: "not-best", better: { total: 327 } }],
    });
  });

  test.each([
    [["-", OUT], "1 2 3\n", "<stdin>:1:1: this roll has 3 dice"],
    [[IN, "missing.out"], "", "missing.out: no such file"],
    [[IN], "", "<stdin>: there are no answers here"],
    [["-", "-"], games, "reckoner: the games and the answers cannot both come from standard input"],
  ])("bad input is laid to its own file: %j", (args, input, message) => {
    const { status, stdout, stderr } = check(args, input);
    expect([status, stdout, stderr.slice(0, message.length)]).toEqual([2, "", message]);
  });
});
