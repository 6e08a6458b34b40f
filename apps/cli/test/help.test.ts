import { expect, it } from "vitest";
import { reckoner } from "./reckoner.ts";

function helpPages(path: string[]): { command: string; text: string; isLeaf: boolean }[] {
  const text = reckoner([...path, "--help"]).stdout;
  const list = /^Commands:\n((?: .*\n)+)/m.exec(text)?.[1] ?? "";
  const names = (list.match(/(?<=^ {2})[a-z-]+/gm) ?? []).filter((name) => name !== "help");
  const page = { command: ["reckoner", ...path].join(" "), text, isLeaf: names.length === 0 };
  return [page, ...names.flatMap((name) => helpPages([...path, name]))];
}

const pages = helpPages([]);

it("has the help that is on record; `npm run promises` records a change", async () => {
  const all = pages.map(({ command, text }) => `$ ${command} --help\n${text}`).join("\n");
  await expect(all).toMatchFileSnapshot("../api/help.txt");
});

it.each(pages)("$command has an example", ({ command, text }) => {
  expect(text.split(/^Examples?:$/m)[1]).toContain(command);
});

// What play gives is a record, which review turns into JSON.
const answering = pages.filter(({ isLeaf, command }) => isLeaf && command !== "reckoner yahtzee play");

it.each(answering)("$command has --json", ({ text }) => {
  expect(text).toMatch(/^ {2}--json /m);
});
