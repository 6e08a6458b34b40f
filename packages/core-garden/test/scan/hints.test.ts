import fc from "fast-check";
import { expect, it } from "vitest";
import { audit, tidy } from "../../src/index.ts";
import { framed, jobText, validJob } from "../jobs.ts";
import { differByOneCell, findItems, flip, kindOf } from "../plain-garden.ts";

const SNAIL = "2 1 \\@ snail 1";
const hintsFor = (rows: string[], ...entries: string[]) =>
  tidy(jobText(framed(...rows), entries), { hints: true }).hints;

it("prefers the mirror image, in tidy and in audit", () => {
  const job = jobText(framed("\\O.@/"), [SNAIL]);
  const hint = {
    message: '"snail" matched nothing, but "@/" at row 2, column 5 is its mirror image',
    line: 2,
    kind: 0,
    difference: "mirrored",
    item: { row: 2, column: 5, width: 2, height: 1 },
  };
  expect(tidy(job, { hints: true }).hints).toEqual([hint]);
  expect(audit(job, job, { hints: true }).hints).toEqual([hint]);
  expect(tidy(job).hints).toEqual([]);
});

it.each([[["\\O"]], [["\\@/"]], [["@"]], [["*..", ".\\@"]]])("finds %j one cell from the snail", (rows) => {
  expect(hintsFor(rows, SNAIL)).toMatchObject([{ difference: "one cell", item: { row: 2, column: 2 } }]);
});

it("is silent about an entry that matched, its repeat, and an item that another entry takes", () => {
  expect(hintsFor(["\\@.@/"], SNAIL, SNAIL)).toEqual([]);
  expect(hintsFor(["@/"], SNAIL, "2 1 @/ other 1")).toEqual([]);
});

it("hints at just the entries that a plain search does", () => {
  fc.assert(
    fc.property(validJob, ({ bed, catalogue, job }) => {
      const items = findItems(bed);
      const wanted = items.filter((item) => kindOf(item, catalogue) < 0);
      const expected = catalogue.flatMap((entry, kind) => {
        if (kindOf(entry, catalogue) !== kind || items.some((item) => kindOf(item, catalogue) === kind))
          return [];
        if (wanted.some((item) => kindOf(flip(item), [entry]) === 0))
          return [{ kind, difference: "mirrored" }];
        return wanted.some((item) => differByOneCell(item, entry)) ? [{ kind, difference: "one cell" }] : [];
      });
      expect(tidy(job, { hints: true }).hints).toMatchObject(expected);
    }),
  );
});
