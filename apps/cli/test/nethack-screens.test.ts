import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, reckoner } from "./reckoner.ts";

const nethack = (line: string, input?: string | Uint8Array) =>
  reckoner(["nethack", ...line.split(" ")], input);
const example = (name: string) => readFileSync(join(ROOT, "examples", `nethack-${name}`), "utf8");
const LAMP = "You see here a lamp (for sale, 67 zorkmids).";

test("name reads a file or standard input", () => {
  const named = { status: 0, stdout: example("1.out"), stderr: "" };
  expect(nethack("name examples/nethack-1.in")).toEqual(named);
  expect(nethack("name", example("1.in"))).toEqual(named);
  expect(JSON.parse(nethack("name --json -", example("1.in")).stdout)).toMatchObject({ costs: [60, 80] });
});

test.each([
  ["name", "", "<stdin>: this is empty"],
  ["identify", " \n", "<stdin>: this is empty"],
  ["name missing.txt", "", "missing.txt: no such file"],
  ["identify examples", "", "examples: this is a folder"],
  ["name", Buffer.from(`\ufeff${example("1.in")}`, "utf16le"), "not UTF-8 text"],
  ["name", example("1.in").replace("only 80", "only 81"), "<stdin>:1:1: no scroll costs 81 at Charisma 11"],
  ["identify", "x".repeat(2 ** 20 + 1), "larger than the limit"],
  ["identify --charisma 2", LAMP, "from 3 to 25"],
  ["price spoon", "", '"spoon" is not an item'],
  ["price wand --count 2", "", "give --count with --buy or --sell"],
  ["price wand --buy 1 --sell 1", "", "cannot be used with"],
])("bad input %# gets exit 2 and one line", (line, input, cause) => {
  const { status, stdout, stderr } = nethack(line, input);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr.trimEnd().split("\n")).toEqual([expect.stringContaining(cause)]);
});

test("identify names the flags that would narrow it, until they are given", () => {
  const wand = "You see here a tin wand (for sale, 200 zorkmids).";
  expect(nethack("identify", wand).stdout).toContain("give --game-version, and --charisma.");
  expect(nethack("identify -c 12 -g 3.6", wand).stdout).not.toContain("--charisma");
  const { stdout } = nethack("identify --charisma 10 --no-dupe --game-version 3.6", LAMP);
  expect(stdout).toBe(`NetHack 3.6; Charisma 10; not a dupe

a lamp: buy 67
  100%  magic lamp  50, with no markup
  call it: magic lamp
`);
});

test("identify takes anger from its flag, and suggests it otherwise", () => {
  const angry = LAMP.replace("67", "119");
  expect(nethack("identify -c 10 --no-dupe", angry).stdout).toContain("it fits if the shopkeeper is angry");
  const [found] = JSON.parse(nethack("identify -c 10 --no-dupe --angry --json", angry).stdout) as unknown[];
  expect(found).toMatchObject({ price: 119, candidates: [{ identity: "magic lamp" }], diagnosis: [] });
});

test("a screen with no price is not an error", () => {
  expect(nethack("identify", "Hello.")).toMatchObject({
    status: 0,
    stdout: "No price is shown on this screen.\n",
  });
  expect(nethack("identify --json", "Hello.").stdout).toBe("[]\n");
});

test("a name on the screen cannot act on the terminal", () => {
  const { stdout } = nethack("identify", LAMP.replace("lamp", "lamp named \x1b]0;x\x07a\u202eb\x9bc"));
  expect(stdout).toContain("a lamp named abc: buy 67");
});

test.each(["wand", "amulet", "gem", "armor --charisma 3", "gem -c 5"])(
  "the chart of %s fits in 80 columns",
  (line) => {
    const { stdout } = nethack(`price ${line}`);
    expect(stdout).toMatch(/Base +Sell +Ch 3-5/);
    expect(stdout.split("\n").filter((row) => row.length > 80)).toEqual([]);
  },
);

test("what all of an item's candidates share is said once", () => {
  const { stdout } = nethack("price scroll --buy 107");
  expect(stdout.match(/.*(?:3\.4\.3|Charisma 8).*/g)).toEqual([
    "  note: all of these are at Charisma 8-10",
    "  note: nothing has this price in 3.4.3",
  ]);
  expect(nethack("price gem --sell 3").stdout.match(/token offer/g)).toHaveLength(1);
  expect(nethack("price spellbook --buy 100 -c 11").stdout).toMatch(/sleep .*\(not 3\.7, 5\.0\)/);
});
