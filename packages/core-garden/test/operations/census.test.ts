import fc from "fast-check";
import { expect, it } from "vitest";
import { census, censusStream, tidy, withCatalogue } from "../../src/index.ts";
import {
  chunkSizes,
  describeError,
  example,
  framed,
  inChunks,
  mutatedJob,
  outcome,
  text,
  validJob,
} from "../jobs.ts";
import { findItems, kindOf, rectangleOf } from "../plain-garden.ts";

it("counts the shapes of a bare bed, commonest first", () => {
  expect(census(text(framed("\\@.#.#", "......", "..*..."))).shapes).toEqual([
    { width: 1, height: 1, picture: "#", count: 2, row: 2, column: 5, kind: -1, cells: 1 },
    { width: 2, height: 1, picture: "\\@", count: 1, row: 2, column: 2, kind: -1, cells: 2 },
    { width: 1, height: 1, picture: "*", count: 1, row: 4, column: 4, kind: -1, cells: 1 },
  ]);
});

it("reads the output of tidy, even an invoice line as wide as the bed", () => {
  expect(census(example("garden-1.out")).shapes.map(({ count }) => count)).toEqual([3, 3, 2, 1]);
  expect(census(text([".".repeat(12), "total cost 0"])).height).toBe(1);
});

it("skips an invoice that was edited", () => {
  expect(
    census(text([...framed("#"), "2 pâquerettes des prés at €1.50 costs €3", "total cost €3"])).height,
  ).toBe(3);
});

it.each([
  ["2:3: this row has 2 cells, but the first row has 3", ["...", ".."]],
  ["2:2: this item is on the bed's edge", ["...", ".#."]],
  ["2:1: this line inside the bed is blank", ["...", "", "..."]],
  ["3:1: only an invoice may follow the bed", ["...", "total cost 0", "..."]],
  ["1:1: this row is wider than the limit", [".".repeat(1_000_001)]],
])("refuses a bare bed with %s", (error, lines) => {
  expect(outcome(() => census(text(lines)))).toContain(error);
});

it("refuses an endless bed of new shapes at its limit", async () => {
  function* endless() {
    for (let serial = 0; ;) {
      const shapes = Array.from({ length: 1000 }, () => (serial++).toString(36).padStart(5, "0"));
      yield text(framed(shapes.join(".")));
    }
  }
  expect(await censusStream(endless()).catch(describeError)).toMatch(/^3002:1: .* limit of a census/);
});

it("agrees with the plain twin", () => {
  fc.assert(
    fc.property(validJob, ({ bed, catalogue, job }) => {
      const all = findItems(bed);
      const expected = all.flatMap((item) => {
        const alike = all.filter(({ width, picture }) => width === item.width && picture === item.picture);
        const shape = {
          ...rectangleOf(item),
          picture: item.picture,
          count: alike.length,
          cells: item.cells.length,
          kind: kindOf(item, catalogue),
        };
        return alike[0] === item ? [shape] : [];
      });
      expect(census(job).shapes).toEqual(expected.sort((a, b) => b.count - a.count));
    }),
    { numRuns: 60 },
  );
});

it("gives a catalogue that leaves only dots", () => {
  fc.assert(
    fc.property(validJob, ({ bed }) => {
      const catalogue = census(text(bed)).shapes.map((shape) => ({ ...shape, name: "any", fee: 1n }));
      const { after, invoice } = tidy(withCatalogue(text(bed), catalogue), { strict: true });
      expect(after.join("")).toMatch(/^\.+$/);
      expect(invoice.total).toBe(BigInt(findItems(bed).length));
    }),
    { numRuns: 40 },
  );
});

it("gives the same result or error however the input is cut", async () => {
  await fc.assert(
    fc.asyncProperty(mutatedJob, chunkSizes, async (job, sizes) => {
      expect(await censusStream(inChunks(job, sizes)).catch(describeError)).toEqual(
        outcome(() => census(job)),
      );
    }),
  );
});
