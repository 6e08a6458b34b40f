import fc from "fast-check";
import { expect, it } from "vitest";
import { PatternInputError, find, findStream, type Match } from "../../src/index.ts";
import { noise, spelling, turnOptions } from "../grids.ts";
import { chunkSizes, describeError, example, inChunks, outcome, text } from "../jobs.ts";
import { plainFind } from "../plain-garden.ts";

const places = (...args: Parameters<typeof find>) =>
  find(...args).matches.map(({ row, column }) => `${row},${column}`);

it("counts overlaps, and takes soil as a cell", () => {
  expect(places("##", "####\n")).toEqual(["1,1", "1,2", "1,3"]);
  expect(places("#.", "##.#\n")).toEqual(["1,2"]);
});

it("gives one match for each distinct turn, with its orientation", () => {
  const turns = { rotate: true, mirror: true };
  expect(find("##\n##", "##\n##", turns).count).toBe(1);
  expect(find("-o", "|\no", turns).matches).toEqual([
    { row: 1, column: 1, width: 1, height: 2, rotation: 90, mirrored: false },
  ]);
  expect(find("\\@", "@/", turns).matches).toMatchObject([{ rotation: 0, mirrored: true }]);
});

it("lets no turn make or unmake a wildcard", () => {
  expect(places("-|", "|x\nab", { any: "|", rotate: true })).toEqual(["1,1"]);
});

it("searches the bed of a job", () => {
  expect(places("#", example("garden-snails.in"))).toEqual(["2,12", "4,11"]);
});

it("takes spaces as cells, and pads with them for a pattern that is drawn with them", () => {
  const art = ["   o", "  \\|/"];
  expect(places(" o\n\\|/", art)).toEqual(["1,3"]);
  expect(find("o", art)).toMatchObject({ matches: [{ column: 4 }], warnings: [] });
  expect(find("o.", art).warnings).toMatchObject([{ line: 2 }]);
});

it("is not misled by spaces after the rows, or empty lines round the pattern", () => {
  expect(places("\n.O  \n..O \n\n", ".O \n..O\t\n")).toEqual(["1,1"]);
});

it("takes a row of spaces alone as a row of a pattern that is drawn with spaces", () => {
  expect(places("   \n o \n   ", [" x     ", " o   o ", "       "])).toEqual(["1,5"]);
  const maze = ["#  #", "####", "#  #", "#  #"];
  expect(places("  \n##", maze, { soil: "#" })).toEqual(["1,2"]);
  expect(places("  \n  ", maze, { soil: "#" })).toEqual(["3,2"]);
  expect(places(" \n#. \n \n", "#.")).toEqual(["1,1"]);
});

it("warns of ignored spaces in the pattern, where the grid has spaces to match", () => {
  expect(find("o ", "oo o").warnings[0]?.message).toContain("are ignored");
  expect(find("o ", "oo.o ").warnings).toEqual([]);
  expect(find("o ", "oo o", { soil: " " })).toMatchObject({ count: 1, warnings: [] });
});

it("agrees with a plain search, however the grid is written and cut", async () => {
  const grids = noise([1, 4, 17, 62, 64, 70, 130], 9, ["#", "-|", "/\\#"]);
  const patterns = noise([1, 2, 3], 3, ["#", "#?", "?", "-|?", "/?"]);
  await fc.assert(
    fc.asyncProperty(
      patterns,
      grids,
      spelling,
      turnOptions,
      chunkSizes,
      async (pattern, grid, spelt, turns, sizes) => {
        const matches: Match[] = [];
        const chunks = inChunks(text(spelt.lines(grid)), sizes);
        const options = { ...spelt.options, ...turns, any: "?" };
        const { count } = await findStream(
          pattern.map(spelt.cells),
          chunks,
          (match) => void matches.push(match),
          options,
        );
        const expected = plainFind(
          pattern,
          spelt.isRagged ? grid.map((row) => row.replace(/\.+$/, "")) : grid,
          turns,
        );
        expect(JSON.stringify([count, matches])).toBe(JSON.stringify([expected.length, expected]));
      },
    ),
    { numRuns: 200 },
  );
});

it("finds a large pattern among near misses", () => {
  const pattern = [...Array<string>(9).fill("#".repeat(70)), `${"#".repeat(69)}.`];
  const grid = Array.from({ length: 40 }, (_, y) =>
    (y % 15 === 14 ? `${"#".repeat(100 + y)}.` : "").padEnd(300, "#"),
  );
  expect(places(pattern, grid)).toEqual(["6,46", "21,61"]);
});

it("passes on matches before the grid has ended", async () => {
  let read = 0;
  function* grid() {
    for (; read < 50; read++) yield "..#.\n";
  }
  const heard: number[] = [];
  await findStream("#", grid(), () => void heard.push(read));
  expect(heard).toEqual(Array.from({ length: 50 }, (_, row) => row));
});

it("refuses to widen, and only to widen, past its limit of overhanging matches", async () => {
  const tall = "#\n".repeat(260_000);
  expect(find("#.", tall).count).toBe(0);
  expect(await findStream("#.", [tall, ".."], () => undefined).catch(describeError)).toMatch(
    /^260001:1: .*limit/,
  );
});

it.each([
  ["", "this pattern is empty"],
  ["  \n ", "this pattern is empty"],
  ["#\né", "cannot be a cell"],
  ["#".repeat(1001), "limit of 1000 cells"],
  ["#\n".repeat(1001), "limit of 1000 cells"],
])("blames a bad pattern, case %#", (pattern, message) => {
  expect(() => find(pattern, "#")).toThrow(PatternInputError);
  expect(() => find(pattern, "#")).toThrow(message);
});

it("places a bad cell of the grid on its own line", () => {
  expect(outcome(() => find("#", "..\n! note\n.\t.\n", { comment: "!" }))).toMatch(
    /^3:2: .*cannot be a cell/,
  );
});
