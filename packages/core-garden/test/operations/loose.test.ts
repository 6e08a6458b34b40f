import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  audit,
  census,
  censusStream,
  formatInvoice,
  tidy,
  tidyStream,
  withCatalogue,
} from "../../src/index.ts";
import { anyGrid, looseJob, spelling, turnOptions } from "../grids.ts";
import { chunkSizes, inChunks, outcome, scribble, strokes, text } from "../jobs.ts";
import { byPlace, findItems, isSame, plainAudit, plainTidy, rectangleOf, turnsOf } from "../plain-garden.ts";

const loose = true;
const RING = ["#####", "#...#", "#.o.#", "#...#", "#####"];
const pictures = (...args: Parameters<typeof census>) => census(...args).shapes.map(({ picture }) => picture);
const draw = (side: number, isGlyph: (x: number, y: number) => boolean) =>
  Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isGlyph(x, y) ? "#" : ".")).join(""),
  );

describe("census", () => {
  it("takes a ring with a dot inside as two items", () => {
    expect(census(RING, { loose }).shapes).toMatchObject([
      { picture: RING.join("").replace("o", "."), cells: 16 },
      { picture: "o", cells: 1, row: 3, column: 3 },
    ]);
  });

  it("pads short and empty rows, and gives positions in the grid and not the file", () => {
    expect(census("!Name: Glider\n\n.O\n!\n..O\nOOO\n", { loose, comment: "!" })).toMatchObject({
      width: 3,
      height: 4,
      shapes: [{ picture: ".O...OOOO", row: 2, column: 1 }],
    });
  });

  it("keeps indentation, and takes a dot as a cell, when the soil is a space", () => {
    expect(census(["  o.o", "", "      ."], { loose, soil: " " }).shapes).toMatchObject([
      { picture: "o.o", column: 3 },
      { picture: ".", row: 3, column: 7 },
    ]);
  });

  it("takes a space as a cell when the soil is a wall", () => {
    expect(pictures(["#####", "#  # ", "#####"], { loose, soil: "#" })).toEqual(["  ", " "]);
  });

  it("reads a grid of numbers whose first row looks like a header", () => {
    expect(pictures(["1 2 0", "3 4 5"], { loose, soil: " " })).toEqual(["13", "24", "05"]);
  });

  it.each([
    [["--.|", "...|"], { rotate: true }, 1],
    [["--.-", "...-"], { rotate: true }, 2],
    [["/o..\\", "....o"], { rotate: true }, 1],
    [["(o.o)"], { rotate: true }, 2],
    [["(o.o)"], { mirror: true }, 1],
    [["|o-|", "---o"], { rotate: true, soil: "-" }, 1],
  ])("turns the glyphs with the shape in %j under %j", (rows, options, count) => {
    expect(pictures(rows, { loose, ...options })).toHaveLength(count);
  });

  it("agrees with a plain flood fill, however the grid is written and cut", async () => {
    await fc.assert(
      fc.asyncProperty(anyGrid, spelling, turnOptions, chunkSizes, async (grid, spelt, turns, sizes) => {
        const classes = new Map<string, ReturnType<typeof findItems>>();
        for (const item of findItems(grid)) {
          const [key = ""] = turnsOf(item, turns)
            .map(({ width, picture }) => `${width} ${picture}`)
            .sort();
          classes.set(key, [...(classes.get(key) ?? []), item]);
        }
        const expected = [...classes.values()].map((items) => ({
          count: items.length,
          cells: items[0]?.cells.length,
          positions: items.map(({ row, column }) => ({ row, column })),
        }));
        const options = { ...spelt.options, ...turns, positions: true };
        const { shapes } = await censusStream(inChunks(text(spelt.lines(grid)), sizes), options);
        const found = shapes.map(({ count, cells, positions }) =>
          JSON.stringify({ count, cells, positions }),
        );
        expect(found.sort()).toEqual(expected.map((shape) => JSON.stringify(shape)).sort());
        const firsts = [...classes.values()]
          .flat()
          .map((item) => ({ ...item, picture: spelt.cells(item.picture) }));
        for (const shape of shapes) {
          expect(firsts.some((item) => isSame(item, shape) && byPlace(item, shape) === 0)).toBe(true);
        }
      }),
    );
  });

  it("refuses nested rings once their pictures pass its limit", () => {
    const rings = draw(1600, (x, y) => Math.min(x, y, 1599 - x, 1599 - y) % 2 === 0);
    expect(outcome(() => census(rings, { loose }))).toMatch(/limit of a census/);
  });
});

describe("tidy", () => {
  it("clears only an item's own cells", () => {
    const catalogue = [
      { width: 5, height: 5, picture: RING.join("").replace("o", "."), name: "ring", fee: 1n },
    ];
    expect(tidy(RING, { loose, catalogue }).after).toEqual(RING.map((row) => row.replaceAll("#", ".")));
  });

  it("pads rows to a header's width, and leaves those of a bare bed as long as they were", () => {
    expect(tidy(["3 3 1", "1 1 # stone 1", "#.o", "", "o"], { loose }).after).toEqual(["..o", "...", "o.."]);
    expect(tidy(["#.o", "", "o"], { loose, catalogue: [] }).after).toEqual(["#.o", "", "o"]);
  });

  it("agrees with the plain twin, for a bare bed and for a job", () => {
    fc.assert(
      fc.property(looseJob, spelling, turnOptions, ({ grid, catalogue }, spelt, turns) => {
        const { after, invoice } = plainTidy(grid, catalogue, turns);
        const options = { ...spelt.options, ...turns };
        const entries = spelt.entries(catalogue);
        const lengths = spelt.rows(grid).map((row) => row.length);
        const cut = (length: (y: number) => number | undefined) =>
          after.map((row, y) => spelt.cells(row.slice(0, length(y))));

        const bare = tidy(spelt.lines(grid), { ...options, catalogue: entries });
        expect([bare.after, bare.invoice]).toEqual([cut((y) => lengths[y]), invoice]);
        if (bare.width === 0) return;
        const whole = tidy(withCatalogue(spelt.lines(grid), entries, options), options);
        expect([whole.after, whole.invoice]).toEqual([cut(() => bare.width), invoice]);
      }),
      { numRuns: 60 },
    );
  });

  it("streams a grid that is far larger than the rows it keeps, and widens as it goes", async () => {
    const block = (turn: number) => text(RING.map((row) => `${row}.`.repeat(turn)));
    const grid = Array.from({ length: 300 }, (_, turn) => `${block(turn)}\n`);
    let cleared = "";
    const catalogue = [{ width: 1, height: 1, picture: "o", name: "dot", fee: 1n }];
    const write = (rows: Uint8Array) => void (cleared += new TextDecoder().decode(rows));
    const { invoice } = await tidyStream(grid, write, { loose, catalogue });
    expect([invoice.total, cleared === grid.join("").replaceAll("o", ".")]).toEqual([
      (299n * 300n) / 2n,
      true,
    ]);
  });
});

describe("audit", () => {
  it("agrees with the plain twin on careless work", () => {
    fc.assert(
      fc.property(looseJob, spelling, turnOptions, strokes, ({ grid, catalogue }, spelt, turns, drawn) => {
        const after = scribble(plainTidy(grid, catalogue, turns).after, drawn.slice(0, 6));
        const options = { ...spelt.options, ...turns, catalogue: spelt.entries(catalogue) };
        const report = audit(spelt.lines(grid), spelt.lines(after), options);
        const expected = plainAudit(grid, catalogue, after, turns);
        for (const type of ["missed", "damaged", "added"] as const) {
          expect(report[type].toSorted(byPlace)).toEqual(expected[type]);
        }
        expect(report.invoice).toEqual(expected.invoice);
      }),
      { numRuns: 60 },
    );
  });

  it("finds the text of tidy perfect", () => {
    fc.assert(
      fc.property(looseJob, spelling, ({ grid, catalogue }, spelt) => {
        const options = { ...spelt.options, catalogue: spelt.entries(catalogue) };
        const { after, invoice } = tidy(spelt.lines(grid), options);
        const report = audit(spelt.lines(grid), text(after) + formatInvoice(invoice), options);
        expect(report).toMatchObject({ perfect: true, invoice, invoiceWarnings: [] });
      }),
      { numRuns: 40 },
    );
  });

  it("takes the spaces that end a row as the job does, whichever spaces were cleared", () => {
    const catalogue = [{ width: 2, height: 1, picture: " x", name: "gap", fee: 1n }];
    const options = { loose, soil: "#", catalogue };
    expect(tidy([" x#  "], options).after).toEqual(["###  "]);
    expect(audit([" x#  "], ["###  "], options).perfect).toBe(true);
    expect(audit([" x#  "], ["###"], options).damaged).toHaveLength(1);
    expect(audit(["o#"], ["o#  ", " "], options).perfect).toBe(true);
  });

  it("lets the bed as left gain or lose soil at its right and its foot, but no more", () => {
    const job = ["2 2 0", "#", ""];
    expect(audit(job, ["#"], { loose }).perfect).toBe(true);
    expect(audit(job, ["#...", "", ".."], { loose }).perfect).toBe(true);
    expect(audit(job, ["#", ".x"], { loose }).added.map(rectangleOf)).toEqual([
      { row: 2, column: 2, width: 1, height: 1 },
    ]);
    expect(outcome(() => audit(job, ["#", "..x"], { loose }))).toMatch(/^2:1: this bed is 3 wide/);
    expect(outcome(() => audit(["1 2 0", "#", "#"], ["#"], { loose }))).toMatch(
      /^2:1: this bed ends after 1 row/,
    );
  });
});
