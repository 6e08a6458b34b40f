import fc from "fast-check";
import { expect, it } from "vitest";
import { BedError, audit, census, find, parseCatalogue, tidy, withCatalogue } from "../../src/index.ts";
import { framed, outcome } from "../jobs.ts";

function remediesOf(work: () => unknown) {
  try {
    return work();
  } catch (error) {
    return error instanceof BedError ? error.remedies : error;
  }
}

it.each([
  [[".O", "..O", "OOO"], ["loose"]],
  [["...", "..", "..."], ["loose"]],
  [["...", "", "..."], ["loose"]],
  [framed("#.@", "#..", "###"), ["loose"]],
  [
    ["000", "010"],
    ["loose", "soil"],
  ],
  [["  *   o"], ["soil", "loose"]],
  [["...", ". ."], ["soil"]],
  [["!Name: Glider", ".O"], ["comment"]],
  [["...", "#C a note"], ["comment"]],
  [["! 101.cells", ".O"], ["comment"]],
  [
    ["5 3 . . 7", "6 . . 1 9"],
    ["soil", "loose"],
  ],
  [["3 3", "..."], []],
  [["3 1 1", '3 1 "# #" gate 1', "# #"], ["soil"]],
  [["...", "#\t#"], ["soil"]],
])("names the options that would let it read %j", (rows, remedies) => {
  expect(remediesOf(() => census(rows))).toEqual(remedies);
});

it("says that a bare bed needs a catalogue", () => {
  expect(remediesOf(() => tidy(framed("#")))).toEqual(["catalogue"]);
});

it.each([
  [["..", "...", "..."], "1:3: this row has 2 cells, but the rows below it have 3"],
  [["...", "..", "..."], "2:3: this row has 2 cells, but the first row has 3"],
  [["...", "..", "total cost 0"], "2:3: this row has 2 cells, but the first row has 3"],
])("blames the odd row of %j", (rows, error) => {
  expect(outcome(() => census(rows))).toBe(error);
});

it.each([
  [["0 0 0", "0 1 0"], 2],
  [["1 0 1", "# 1"], 2],
  [["1 2 3", "4 5 6"], 2],
  [["1 2 3", "4   6"], 2],
  [["3 2 0", "1 1 1", "1"], 3],
  [["5 2 0", "1 2 3", "4 5 6"], 2],
  [["1 1 1", "1 1 7 7 7", "7"], 1],
])("tells a row of numbers from a header in %j", (rows, height) => {
  expect(census(rows, { loose: true, soil: " " }).height).toBe(height);
  expect(find("1", rows).height).toBe(height);
});

it("says what to do when a first row cannot be told from a header", () => {
  const [rows, options] = [["1 2 3", "4 . 6"], { loose: true, soil: " " }];
  expect(outcome(() => census(rows, options))).toMatch(/^2:1: .* put its WIDTH HEIGHT 0 above them/);
  expect(census(["5 2 0", ...rows], options).shapes).toHaveLength(3);
});

it("warns when a Life file's comment is taken as cells", () => {
  const glider = ["!glider.cells", ".O", "..O", "OOO"];
  expect(census(glider, { loose: true }).warnings).toMatchObject([{ line: 1 }]);
  expect(find(glider, glider).warnings).toHaveLength(2);
  expect(find(glider, glider, { comment: "!" }).warnings).toEqual([]);
  expect(census(["!.d", "..."], { loose: true }).warnings).toEqual([]);
});

it("keeps the puzzle's rules under another soil, unless the bed is loose", () => {
  expect(census(["   ", " . ", "   "], { soil: " " }).shapes).toMatchObject([
    { picture: ".", row: 2, column: 2 },
  ]);
  expect(outcome(() => census(["   ", "  .", "   "], { soil: " " }))).toMatch(/^2:3: .*edge/);
});

it("places an error by the file's lines when comments lie between the rows", () => {
  const rows = framed("#.@", "#..", "###").flatMap((row) => ["; note", row]);
  expect(outcome(() => census(rows, { comment: ";" }))).toMatch(
    /^4:4: this item crowds the one at line 4, column 2/,
  );
});

it("keeps comments when it rewrites a job", () => {
  expect(withCatalogue("!a\n#\n!b\n#\n", [], { loose: true, comment: "!" })).toBe("1 2 0\n!a\n#\n!b\n#\n");
});

it("gives a result or an InputError for any text, in any style", () => {
  const pieces = [
    ...Array.from('..#1 \n\n\t"!é'),
    "2 2 0\n",
    "2 1 1\n",
    "1 1 # a 1\n",
    "total cost 0\n",
    '{"bed":[',
    '"#."',
    ",",
    "]}",
  ];
  const anyText = fc.string({ unit: fc.constantFrom(...pieces) });
  const anyOptions = fc.record({
    loose: fc.boolean(),
    rotate: fc.boolean(),
    soil: fc.constantFrom(undefined, " ", "#", "1"),
    comment: fc.constantFrom(undefined, "!"),
  });
  fc.assert(
    fc.property(anyText, anyText, anyOptions, (first, second, options) => {
      for (const work of [
        () => census(first, options),
        () => tidy(first, options),
        () => audit(first, second, { ...options, catalogue: [] }),
        () => audit(["..", ".."], second, { ...options, catalogue: [] }),
        () => find(first, second, options),
        () => parseCatalogue(first, options),
        () => withCatalogue(first, [], options),
      ]) {
        expect(() => outcome<unknown>(work)).not.toThrow();
      }
    }),
    { numRuns: 300 },
  );
});
