import { describe, expect, it } from "vitest";
import { census, find, type CensusOptions } from "../../src/index.ts";
import { example } from "../jobs.ts";

const BEEHIVES = [
  ".......",
  "...O...",
  "..O.O..",
  "..O.O..",
  "...O...",
  ".......",
  "..OO...",
  ".O..O..",
  "..OO...",
  ".......",
];
const ART = ["          ", "   *    o ", "       \\|/", "  /\\_/\\   ", " ( o.o )  ", "          "];
const ON_SPACES = { loose: true, soil: " " };

const SAVINGS: [string, (rows: string[]) => string][] = [
  ["as it is", (rows) => `${rows.join("\n")}\n`],
  ["on Windows", (rows) => `\ufeff${rows.join("\r\n")}\r\n`],
  ["with its trailing spaces trimmed", (rows) => rows.map((row) => row.trimEnd()).join("\n")],
  ["with spaces added", (rows) => rows.map((row) => `${row}  \n`).join("")],
];

describe.each(SAVINGS)("a grid saved %s", (_, save) => {
  const itemsOf = (rows: string[], options: CensusOptions) =>
    census(save(rows), { ...options, positions: true }).shapes.map(({ cells, positions = [] }) => [
      cells,
      ...positions.map(({ row, column }) => `${row}:${column}`),
    ]);

  it("has two beehives, which are one shape under rotate", () => {
    expect(itemsOf(BEEHIVES, {})).toHaveLength(2);
    expect(itemsOf(BEEHIVES, { rotate: true })).toEqual([[6, "2:3", "7:2"]]);
  });

  it("has a glider in ragged rows", () => {
    expect(itemsOf([".O", "..O", "OOO"], { loose: true })).toEqual([[5, "1:1"]]);
  });

  it("has a star within a drawing's rectangle", () => {
    expect(itemsOf(ART, ON_SPACES)).toEqual([
      [14, "2:2"],
      [1, "2:4"],
    ]);
  });

  it("has a dungeon whose floor is no soil, with a door to find", () => {
    const dungeon = example("garden-dungeon.txt").trimEnd().split("\n");
    expect(itemsOf(dungeon, ON_SPACES)).toEqual([[dungeon.join("").replaceAll(" ", "").length, "1:2"]]);
    expect(find("#+", save(dungeon)).matches).toMatchObject([{ row: 2, column: 19 }]);
  });
});
