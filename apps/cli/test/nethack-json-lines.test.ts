import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { identifyScreen, parseNotebook, type Conclusions, type Inspection } from "@reckoner/core-nethack";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { MAIN, reckoner, scratchFolder } from "./reckoner.ts";

type Answer = Partial<Inspection & { id: unknown; error: string; notebook: Conclusions }>;

const COMMAND = ["nethack", "identify", "--json-lines"];
const sale = (wand: string) => `You see here a ${wand} wand (for sale, 500 zorkmids).`;

function answersTo(lines: string[], ...flags: string[]) {
  const { status, stdout } = reckoner([...COMMAND, ...flags], lines.join("\r\n"));
  expect(status).toBe(0);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Answer);
}

it("adds another hero's screen only with --same-game", () => {
  const request = (name: string, wand: string) =>
    JSON.stringify({
      game: 1,
      screen: `${sale(wand)}\n\n${name} the Digger  St:9 Dx:9 Co:9 In:9 Wi:9 Ch:12 Neutral`,
    });
  const lines = [request("Ann", "pine"), request("Tim", "glass")];
  expect(answersTo(lines)[1]?.notebook?.appearances).toHaveLength(1);
  expect(answersTo(lines, "--same-game")[1]?.notebook?.appearances).toHaveLength(2);
});

it("answers each line before the next is written, and keeps a notebook for each game in turn", async () => {
  const child = spawn(process.execPath, [MAIN, ...COMMAND, "--charisma", "12"]);
  onTestFinished(() => void child.kill());
  const answers = createInterface({ input: child.stdout });
  async function ask(request: unknown) {
    child.stdin.write(`${JSON.stringify(request)}\n`);
    return JSON.parse(String(await once(answers, "line"))) as Answer;
  }
  const looksIn = ({ notebook }: Answer) => notebook?.appearances.map(({ appearance }) => appearance).sort();

  const alone = await ask({ id: 7, screen: sale("tin"), context: { version: "3.6" } });
  expect(alone).toMatchObject({
    id: 7,
    items: identifyScreen(sale("tin"), { version: "3.6", charisma: 12 }),
  });
  expect(looksIn(alone)).toBeUndefined();
  expect(looksIn(await ask({ game: 1, screen: sale("tin") }))).toEqual(["tin"]);
  expect(looksIn(await ask({ game: 1, screen: sale("pine") }))).toEqual(["pine", "tin"]);
  expect(looksIn(await ask({ game: 2, screen: sale("glass") }))).toEqual(["glass"]);
  child.stdin.end();
  expect(await once(child, "exit")).toEqual([0, null]);
});

it("takes a screen as text, as rows, or as the Learning Environment's grid", () => {
  const grid = Array.from({ length: 24 }, (_, row) => [
    ...Buffer.from((row ? "" : sale("tin")).padEnd(80, "\0")),
  ]);
  const answers = answersTo(
    [sale("tin"), [sale("tin")], { screen: grid }, grid.flat()].map((each) => JSON.stringify(each)),
  );
  expect(answers.map(({ items }) => items?.[0]?.price)).toEqual([500, 500, 500, 500]);
});

it("answers a bad line with an error, and goes on", () => {
  const lines = ["{", "", '{"id":1,"scren":"x"}', '{"id":2,"screen":"x","context":{"charisma":99}}', '"x"'];
  expect(answersTo(lines).map(({ id, error }) => [id, error])).toEqual([
    [undefined, expect.stringContaining("not JSON")],
    [undefined, expect.stringContaining('did you mean "screen"')],
    [2, expect.stringContaining("99")],
    [undefined, undefined],
  ]);
});

it("gives one answer for any JSON", () => {
  const request = fc.record(
    { screen: fc.jsonValue(), context: fc.jsonValue(), game: fc.jsonValue() },
    { requiredKeys: [] },
  );
  const lines = fc.sample(fc.oneof(fc.jsonValue(), request), 300).map((each) => JSON.stringify(each));
  expect(answersTo(lines)).toHaveLength(300);
});

it("keeps the notebook in a file if asked", () => {
  const path = join(scratchFolder(), "game.json");
  answersTo(
    [sale("tin"), sale("pine")].map((each) => JSON.stringify(each)),
    "--notebook",
    path,
  );
  expect(
    parseNotebook(readFileSync(path, "utf8")).evidence.filter(({ kind }) => kind === "price"),
  ).toHaveLength(2);
});
