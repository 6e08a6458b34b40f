import fc from "fast-check";
import { expect, it } from "vitest";
import { formatCatalogue, parseCatalogue, tidy } from "../../src/index.ts";
import { looseJob, spelling } from "../grids.ts";
import { example, framed, outcome } from "../jobs.ts";

it("serves a bare bed, or takes the place of a job's own", () => {
  const { catalogue } = parseCatalogue("! stones\n\n1 1 # stone 7\n", { comment: "!" });
  expect(tidy(framed("#"), { catalogue })).toMatchObject({
    catalogue: [{ line: 3 }],
    invoice: { total: 7n },
  });
  expect(tidy(example("garden-snails.in"), { catalogue }).invoice.total).toBe(14n);
});

it("reads back what it writes, in any style", () => {
  fc.assert(
    fc.property(looseJob, spelling, ({ catalogue }, { entries, options }) => {
      const read = parseCatalogue(formatCatalogue(entries(catalogue), options), options);
      expect(read.catalogue).toMatchObject(entries(catalogue));
    }),
    { numRuns: 30 },
  );
});

it.each([
  ['3 2 " o \\|/" daisy 4', " o \\|/"],
  ["3 2  o \\|/ daisy 4", " o \\|/"],
  ['3 1 "a" quoted 4', '"a"'],
  ['3 1 ""a"" quoted 4', '"a"'],
  ["1 1   .   dot 4", "."],
])("reads %s when the soil is a space", (entry, picture) => {
  expect(parseCatalogue(entry, { soil: " " }).catalogue).toMatchObject([{ picture, fee: 4n }]);
});

it.each([
  ['3 2 " o\\|/" daisy 4', "goes in double quotes"],
  ['1 1 " " gap 4', "soil alone"],
  ["3 3 1", "a job's header"],
])("refuses %s", (entry, message) => {
  expect(outcome(() => parseCatalogue(entry, { soil: " " }))).toContain(message);
});

it("warns as a job does", () => {
  const twice = "1 1 # a 1\n1 1 # b 1\n";
  expect(parseCatalogue(twice).warnings).toMatchObject([{ line: 2 }]);
  expect(outcome(() => parseCatalogue(twice, { strict: true }))).toMatch(/^2:5: /);
});
