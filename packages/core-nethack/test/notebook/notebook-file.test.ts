import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { InputError, conclude, formatNotebook, parseNotebook } from "../../src/index.ts";
import { identitiesOf } from "../shopping.ts";

/** It has every kind of evidence and every field. Never change it: files like it exist. */
const VERSION_1 = readFileSync(new URL("../fixtures/notebook-1.json", import.meta.url), "utf8");

it("reads a version 1 file, and writes it back the same", () => {
  const notebook = parseNotebook(VERSION_1);
  expect(conclude(notebook)).toMatchObject({ versions: ["3.6"], conflicts: [] });
  expect(identitiesOf(notebook, "glass")).toEqual(["wishing"]);
  expect(identitiesOf(notebook, "KIRJE")).toEqual(["enchant armor"]);
  expect(identitiesOf(notebook, "THARR")).toEqual(["light"]);
  expect(formatNotebook(notebook)).toBe(VERSION_1);
});

it("reads it as an editor may save it", () => {
  const edited = `\uFEFF${JSON.stringify(JSON.parse(VERSION_1), null, "\t").replaceAll("\n", "\r\n")}`;
  expect(parseNotebook(edited)).toEqual(parseNotebook(VERSION_1));
});

it.each([
  ['"formatVersion":1', '"formatVersion":3', /format 3.*update Reckoner/],
  ['"formatVersion":1', '"formatVersion":"1"', /damaged.*formatVersion/],
  ["reckoner-nethack-notebook", "other", /not a notebook/],
  ["\n]}", "", /not whole JSON/],
  ['"charisma":12', '"charisma":99', /wrong or missing "charisma"/],
  ['"holds"', '"hold"', /unknown field "hold"/],
  ['"kind":"anger"', '"kind":"joy"', /"kind"/],
  ['"identity":"death"', '"identity":"fear"', /not shuffled together/],
  ["(for sale, 500 zorkmids)", "", /message with no price/],
  ['"versions":["3.6"]', '"versions":[]', /"versions"/],
])("refuses a file with %j changed to %j", (from, to, message) => {
  expect(() => parseNotebook(VERSION_1.replace(from, to))).toThrow(message);
});

it("refuses a file that is cut off anywhere", () => {
  for (let length = 0; length < VERSION_1.length - 1; length++) {
    expect(() => parseNotebook(VERSION_1.slice(0, length))).toThrow(InputError);
  }
});
