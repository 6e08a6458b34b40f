import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import {
  InputError,
  conclude,
  formatNotebook,
  noteScreen,
  otherGameWarning,
  parseNotebook,
} from "../../src/index.ts";
import { asked, identitiesOf, notebookOf } from "../shopping.ts";

const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8");

/** Between them they have every kind of evidence and every field. Never change them: files like them exist. */
const VERSION_1 = fixture("notebook-1");
const VERSION_2 = fixture("notebook-2");
const VARIANT = fixture("notebook-2-variant");

it("reads a version 1 file, and writes it back the same", () => {
  const notebook = parseNotebook(VERSION_1);
  expect(conclude(notebook)).toMatchObject({ versions: ["3.6"], conflicts: [] });
  expect(identitiesOf(notebook, "glass")).toEqual(["wishing"]);
  expect(identitiesOf(notebook, "KIRJE")).toEqual(["enchant armor"]);
  expect(identitiesOf(notebook, "THARR")).toEqual(["light"]);
  expect(formatNotebook(notebook)).toBe(VERSION_1);
});

it("reads a version 2 file, and writes it back the same", () => {
  const notebook = parseNotebook(VERSION_2);
  expect(conclude(notebook)).toMatchObject({
    conflicts: [],
    findings: [{ items: ["oak wand", "tin wand"] }],
  });
  expect(identitiesOf(notebook, "glass")).toEqual(["death"]);
  expect(identitiesOf(notebook, "gray")).toEqual(["loadstone"]);
  expect(identitiesOf(notebook, "KIRJE")).toEqual(["teleportation"]);
  expect(identitiesOf(notebook, "NR 9")).toEqual(["charging", "genocide", "punishment", "stinking cloud"]);
  expect(identitiesOf(notebook, "oak")).not.toContain("light");
  expect(formatNotebook(notebook)).toBe(VERSION_2);
});

it("reads a variant's file, and writes it back the same", () => {
  const notebook = parseNotebook(VARIANT);
  expect(conclude(notebook)).toMatchObject({ variant: "evilhack", conflicts: [] });
  expect(identitiesOf(notebook, "oak")).toContain("fire");
  expect(formatNotebook(notebook)).toBe(VARIANT);
});

it("writes version 1 for as long as that holds all", () => {
  const versionWith = (step: string) =>
    /"formatVersion":(\d)/.exec(formatNotebook(notebookOf([step], {}, parseNotebook(VERSION_1))))?.[1];
  expect([`${asked("tin wand", 150)}\n`, "!tin is not cold"].map(versionWith)).toEqual(["1", "1"]);
  expect(["!tin is cold or fire", "!tin, engraved: ice cubes"].map(versionWith)).toEqual(["2", "2"]);
  expect(() => parseNotebook(VERSION_2.replace('"formatVersion":2', '"formatVersion":1'))).toThrow(/damaged/);
});

it("writes version 2 once a screen names the hero, so that another hero's is still told after a reading", () => {
  const screenOf = (name: string) =>
    `${asked("tin wand", 150)}\n\n${name} the Stripling  St:17 Dx:14 Co:18 In:8 Wi:9 Ch:12 Lawful\nDlvl:2 $:0 HP:16(16) Pw:2(2) AC:6 Xp:1/0 T:90`;
  const text = formatNotebook(noteScreen(parseNotebook(VERSION_1), screenOf("Val")));
  expect(text).toContain('"formatVersion":2');
  expect(otherGameWarning(parseNotebook(text), screenOf("Tim"))).toMatch(/^this is Tim .* that of Val/);
});

it("gives conclusions or an InputError, whichever value of a version 2 file is changed", () => {
  const values = ["null", "7", '"constructor"', "[]", '["x"]'];
  for (const text of [VERSION_2, VARIANT]) {
    const fields = [...text.matchAll(/(?<=":)(?:"[^"]*"|\w+|\[[^\]{]*\])/g)];
    for (const [i, { index, 0: old }] of fields.entries()) {
      const changed =
        text.slice(0, index) + (values[i % values.length] ?? "") + text.slice(index + old.length);
      try {
        conclude(parseNotebook(changed));
      } catch (error) {
        expect(error, changed).toBeInstanceOf(InputError);
      }
    }
  }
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
  ['"identity":"death"', '"identity":"booze"', /not shuffled together/],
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
