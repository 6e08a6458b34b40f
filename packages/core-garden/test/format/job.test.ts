import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { InputError, audit, census, tidy, tidyStream, withCatalogue } from "../../src/index.ts";
import {
  describeError,
  example,
  framed,
  jobText,
  mutatedJob,
  outcome,
  text,
  tidied,
  validJob,
} from "../jobs.ts";

const JOB = example("garden-1.in");
const STONE = framed("#");
const withEntry = (entry: string) => jobText(STONE, [entry]);

it.each<[string, string]>([
  ["CRLF", JOB.replaceAll("\n", "\r\n")],
  ["mixed line ends", JOB.replace(/\n/g, (_, at: number) => ["\n", "\r\n", "\r"][at % 3] ?? "")],
  ["a byte-order mark", `\ufeff${JOB}`],
  ["no last line end", JOB.trimEnd()],
  ["blank lines before and after", `\n \n${JOB}\n\t\n`],
  ["blank lines around the catalogue", JOB.replace(/\d\n/g, "$&\n")],
  ["trailing spaces", JOB.replaceAll("\n", " \t \n")],
  ["trailing no-break spaces", JOB.replaceAll("\n", "\u00a0\n")],
  ["tabs and runs of spaces", JOB.replaceAll(" ", " \t ")],
  ["indentation", JOB.replace(/^/gm, "    ")],
])("reads a job with %s", (_, job) => {
  expect(tidied(job)).toBe(example("garden-1.out"));
});

it("prints names in any script as given, and control characters spelled out", () => {
  expect(tidied(withEntry("1 1 # 石ころ🪨 2"))).toContain("\n1 石ころ🪨 at 2 costs 2\n");
  expect(tidied(withEntry("1 1 # a\x1b[2J 2"))).toContain("\n1 a\\u001b[2J at 2 costs 2\n");
});

it.each<[string, string | Uint8Array]>([
  ["1:1: this is empty", ""],
  ["1:1: a job starts with WIDTH HEIGHT COUNT, three numbers, but this is a row", text(STONE)],
  ['1:1: a job starts with WIDTH HEIGHT COUNT, three numbers, but this is "3,3,0"', "3,3,0\n"],
  ["1:3: the bed's height must be a whole number from 1", "3 0 0\n"],
  ["1:1: the bed's width must be a whole number from 1 to 1000000", "1000001 3 0\n"],
  ["1:5: the count of catalogue entries must be", "3 3 99999999999\n"],
  ["1:-: this is not UTF-8", Buffer.from(`\ufeff${JOB}`, "utf16le")],
  ["2:-: this is not UTF-8", Buffer.from(withEntry("1 1 # caillé 1"), "latin1")],
  ["2:6: a picture cannot hold a space", withEntry("3 1 ( ) gap 0")],
  ["2:5: this picture is dots alone", withEntry("1 1 . dot 0")],
  ["2:5: a picture of 3 by 2 needs 6 characters, but this has 7", withEntry("3 2 .@.\\|/. plant 0")],
  ["2:7: this picture is in separate pieces", withEntry("3 1 (.) pair 0")],
  ["2:8: this picture is in separate pieces", withEntry("3 2 ..ab.. wrapped 0")],
  ['2:5: "é" (U+00E9) cannot be a cell', withEntry("1 1 é accent 0")],
  ["2:9: a fee cannot be negative", withEntry("1 1 # 🪨 -1")],
  ["2:13: a fee is written in digits alone", withEntry("1 1 # stone 1.5")],
  ["2:13: this fee is longer than the limit", withEntry(`1 1 # stone ${"9".repeat(10_001)}`)],
  ["2:11: a name is one word", withEntry("1 1 # big stone 1")],
  ['2:15: "each" follows the fee', withEntry("1 1 # stone 1 each")],
  ["2:1: a catalogue entry has five fields", withEntry("1 1 # stone")],
  ["3:1: the bed starts here, but the header promises 2", text(["3 3 2", "1 1 # stone 1", ...STONE])],
  ["2:1: this is one more entry, but the header promises 0", text(["3 3 0", "1 1 # stone 1", ...STONE])],
  ["3:1: the catalogue ends after 1 of the header's 2 entries", "3 3 2\n1 1 # stone 1\n"],
  ["2:2: this item is on the bed's edge", jobText([".#.", "...", "..."])],
  ["3:1: this item is on the bed's edge", jobText(["...", "#..", "..."])],
  ["3:3: this item is on the bed's edge", jobText(["...", "..#", "..."])],
  ["4:2: this item is on the bed's edge", jobText(["...", "...", ".#."])],
  ["3:4: this item crowds the one at line 3, column 2", jobText(framed("#.@", "#..", "###"))],
  [
    "6:4: this item crowds the one at line 4, column 2",
    jobText(framed("#####", "#...#", "#.@.#", "#...#", "#####"), ["1 1 @ cleared_first 1"]),
  ],
  ["3:3: this row has 2 cells, but the header gives a width of 3", jobText(["...", "..", "..."])],
  ["3:4: this row has 4 cells", jobText(["...", "....", "..."])],
  ["3:1: this line inside the bed is blank", "3 2 0\n...\n\n...\n"],
  ["3:2: this row is not indented as the first row is", jobText(["...", " ...", "..."])],
  ["5:1: the bed ends after 3 of the header's 1000000000 rows", text(["3 1000000000 0", ...STONE])],
  ["5:1: the bed has too many rows", text(["3 3 0", ...STONE, "..."])],
  ['3:2: "é" (U+00E9) cannot be a cell', jobText(framed("é"))],
  ['3:2: "é" (U+00E9) cannot be a cell', jobText(["....", ".é.", "...."])],
  ['3:2: "\\u007f" (U+007F) cannot be a cell', jobText(framed("\x7f"))],
  ["3:4: a space cannot be a cell", "3 3 0\n  ...\n  . .\n  ...\n"],
])("refuses with %s", (error, job) => {
  expect(outcome(() => tidied(job)).slice(0, error.length)).toBe(error);
});

describe("warnings", () => {
  const padded = jobText(framed("!"), ["2 1 .! bang 3"]);
  const repeated = jobText(STONE, ["1 1 # first 1", "1 1 # second 5"]);

  it("trims a picture with a side of dots", () => {
    const { warnings, invoice } = tidy(padded);
    expect(invoice.total).toBe(3n);
    expect(warnings).toMatchObject([{ line: 2, column: 5 }]);
  });

  it("gives the items to the first of two equal pictures", () => {
    const { warnings, invoice } = tidy(repeated);
    expect(invoice.lines.map(({ count }) => count)).toEqual([1, 0]);
    expect(warnings).toMatchObject([{ line: 3, column: 5 }]);
  });

  it("are errors when strict", () => {
    expect(outcome(() => tidy(padded, { strict: true }))).toMatch(/^2:5: .*side of dots/);
    expect(outcome(() => tidy(repeated, { strict: true }))).toMatch(/^3:5: .*repeats the picture/);
  });
});

describe("an endless input is refused at a limit", () => {
  function* endless(start: string, piece: string) {
    yield start;
    const bytes = new TextEncoder().encode(piece);
    for (;;) yield bytes;
  }
  const refusal = (start: string, piece: string) =>
    tidyStream(endless(start, piece), () => undefined).catch(describeError);

  it("for a line", async () => {
    expect(await refusal("", "9".repeat(65_536))).toMatch(/^1:-: this line is longer than the limit/);
  });

  it("for an item", async () => {
    const soil = ".".repeat(999_998);
    expect(await refusal(`1000000 1000 0\n..${soil}\n`, `.#${soil}\n`)).toMatch(
      /^137:2: .*limit of 134 rows/,
    );
  });
});

it("gives a result or an InputError for any text", () => {
  const anyText = fc.oneof(
    mutatedJob,
    fc.string({ unit: "binary" }),
    fc.string({ unit: fc.constantFrom(...Array.from("..#13 \n")) }),
  );
  fc.assert(
    fc.property(anyText, (input) => {
      for (const work of [
        tidy,
        census,
        (after: string) => audit(JOB, after),
        (job: string) => withCatalogue(job, []),
      ]) {
        expect(() => outcome<unknown>(() => work(input))).not.toThrow();
      }
    }),
    { numRuns: 200 },
  );
});

describe("withCatalogue", () => {
  const stone = { width: 1, height: 1, picture: "#", name: "stone", fee: 2n };

  it("writes a job that reads back as it was given", () => {
    fc.assert(
      fc.property(validJob, ({ bed, catalogue, job }) => {
        expect(withCatalogue(text(bed), catalogue)).toBe(job);
        expect(withCatalogue(job, [])).toBe(jobText(bed));
        expect(tidy(job).catalogue).toMatchObject(catalogue);
      }),
      { numRuns: 30 },
    );
  });

  it("keeps a bed that breaks the rules", () => {
    expect(withCatalogue("#.\n", [stone])).toBe("2 1 1\n1 1 # stone 2\n#.\n");
  });

  it.each([{ name: "two words" }, { name: "" }, { fee: -1n }, { picture: "##" }, { picture: "#\n" }])(
    "refuses the entry with %o",
    (change) => {
      expect(() => withCatalogue(JOB, [{ ...stone, ...change }])).toThrow(InputError);
    },
  );
});
