import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { ROOT, reckoner, scratchFolder } from "./reckoner.ts";

const JOB = "examples/garden-1.in";
const ANSWER = "examples/garden-1.out";
const read = (path: string) => readFileSync(join(ROOT, path), "utf8");
const garden = (args: string[], input?: string) => reckoner(["garden", ...args], input);
const SNAIL_JOB = "4 3 1\n2 1 \\@ snail 2\n....\n.@/.\n....\n";

/** Larger than any buffer on the way: 5,000 rows of 1,000 cells, with a stone and a quote on every fourth row. */
const TALL_BED = ["", '.#."', "", ""]
  .map((row) => `${row.padEnd(1000, ".")}\n`)
  .join("")
  .repeat(1250);
const TALL_JOB = `1000 5000 1\n1 1 # stone 2\n${TALL_BED}`;

describe("tidy", () => {
  it("prints the answer, with warnings apart", () => {
    const { status, stdout, stderr } = garden(["tidy", "examples/garden-2.in"]);
    expect([status, stdout]).toEqual([0, read("examples/garden-2.out")]);
    expect(stderr).toMatch(/^examples\/garden-2\.in:3:5: warning: [^\n]*\n$/);
  });

  it("fails on a warning under --strict", () => {
    expect(garden(["tidy", "--strict", "examples/garden-2.in"])).toMatchObject({ status: 2, stdout: "" });
  });

  it("matches a mirror image under --mirror only, and keeps hints for a terminal", () => {
    expect(garden(["tidy", "--mirror"], SNAIL_JOB).stdout).toContain("total cost 2\n");
    expect(garden(["tidy"], SNAIL_JOB)).toEqual({
      status: 0,
      stdout: "....\n.@/.\n....\n0 snail at 2 costs 0\ntotal cost 0\n",
      stderr: "",
    });
  });

  it("streams JSON", () => {
    expect(JSON.parse(garden(["tidy", "--json"], TALL_JOB).stdout)).toEqual({
      bed: TALL_BED.replaceAll("#", ".").trimEnd().split("\n"),
      width: 1000,
      height: 5000,
      invoice: [{ name: "stone", count: 1250, fee: 2, cost: 2500 }],
      total: 2500,
    });
  });

  it("writes every digit of a sum in JSON", () => {
    const job = "3 3 1\n1 1 # stone 9007199254740993\n...\n.#.\n...\n";
    expect(garden(["tidy", "--json"], job).stdout).toContain('"total":9007199254740993}');
  });

  it("gives no invoice for a bed that goes wrong at its end", () => {
    const { status, stdout, stderr } = garden(["tidy"], `${TALL_JOB.slice(0, -3)}#.\n`);
    expect([status, stdout.includes("cost")]).toEqual([2, false]);
    expect(stderr).toMatch(/^<stdin>:5002:999: this item is on the bed's edge[^\n]*\n$/);
  });

  it("replaces the --output file only on success", () => {
    const folder = scratchFolder();
    const output = join(folder, "bed.txt");
    writeFileSync(output, read(JOB));
    expect(garden(["tidy", "--output", output], `${TALL_JOB}...\n`).status).toBe(2);
    expect([readFileSync(output, "utf8"), readdirSync(folder)]).toEqual([read(JOB), ["bed.txt"]]);
    expect(garden(["tidy", output, "--output", output])).toEqual({ status: 0, stdout: "", stderr: "" });
    expect(readFileSync(output, "utf8")).toBe(read(ANSWER));
  });
});

describe("census", () => {
  it("draws each shape", () => {
    expect(garden(["census"], ".......\n.#.#.o.\n.....|.\n.......\n").stdout).toBe(
      "2 items, first at row 2, column 2\n  #\n\n1 item, first at row 2, column 6\n  o\n  |\n\n3 items, 2 shapes\n",
    );
  });

  it("prints JSON", () => {
    expect(JSON.parse(garden(["census", "--json"], TALL_JOB).stdout)).toEqual({
      width: 1000,
      height: 5000,
      shapes: [
        { width: 1, height: 1, picture: "#", count: 1250, row: 2, column: 2, name: "stone", cells: 1 },
        { width: 1, height: 1, picture: '"', count: 1250, row: 2, column: 4, name: null, cells: 1 },
      ],
    });
  });

  it("prints a job under --catalogue, keeping the names and fees that it knows", () => {
    const { stdout } = garden(["census", "--catalogue"], TALL_JOB.replace("stone", "shape_1"));
    expect(stdout === `1000 5000 2\n1 1 # shape_1 2\n1 1 " shape_2 0\n${TALL_BED}`).toBe(true);
  });
});

describe("loose grids", () => {
  const ART = "   *    o\n       \\|/\n\n  (o.o)\n";
  const style = ["--loose", "--soil", " "];

  it.each([
    [".O\n..O\nOOO\n", "--loose"],
    [ART, "--soil"],
    ["!Name: Glider\n.O\n", "--comment"],
  ])("names the flag that would read %j", (grid, flag) => {
    expect(garden(["census"], grid)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`(try ${flag}`) as string,
    });
  });

  it("lists positions and cells as JSON", () => {
    const { stdout } = garden(["census", ...style, "--rotate", "--positions", "--json"], "-- |\n   |\n");
    const positions = [
      { row: 1, column: 1 },
      { row: 1, column: 4 },
    ];
    expect(JSON.parse(stdout)).toMatchObject({ shapes: [{ picture: "--", count: 2, cells: 2, positions }] });
  });

  it("goes from a census through a catalogue of its own to a tidied bed, whose JSON passes an audit", () => {
    const folder = scratchFolder();
    const [bed, catalogue] = [join(folder, "bed"), join(folder, "catalogue")];
    writeFileSync(bed, ART);
    writeFileSync(catalogue, garden(["census", ...style, "--entries", bed]).stdout.replace(/^5 1 .*\n/m, ""));
    const flags = [...style, "--catalogue", catalogue, bed];
    const tidied = garden(["tidy", "--json", ...flags]).stdout;
    expect(JSON.parse(tidied)).toMatchObject({ bed: [" ".repeat(9), " ".repeat(10), "", "  (o.o)"] });
    expect(garden(["audit", ...flags, "-"], tidied)).toMatchObject({ status: 0, stderr: "" });
    expect(
      garden(["audit", ...flags, "-", "--json"], tidied.replace('"total":0', '"total":9')),
    ).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('"invoiceWarnings":[{"message"') as string,
      stderr: '<stdin>: warning: the invoice says "total cost 9", but the work comes to "total cost 0"\n',
    });
  });

  it("lays an error in the catalogue to its own file", () => {
    expect(garden(["tidy", "--catalogue", "-", ANSWER], "\n1 1 # stone -1\n").stderr).toMatch(
      /^<stdin>:2:13: /,
    );
  });
});

describe("find", () => {
  const SNAILS = "examples/garden-snails.in";

  it("gives each match with its orientation, as text or JSON", () => {
    expect(garden(["find", "-", SNAILS, "--mirror"], "\\@\n").stdout).toBe(
      "row 2, column 8\nrow 4, column 7: mirrored\n",
    );
    expect(JSON.parse(garden(["find", "-", SNAILS, "--json"], "@/\n").stdout)).toEqual({
      matches: [{ row: 4, column: 7, width: 2, height: 1, rotation: 0, mirrored: false }],
      count: 1,
    });
  });

  it("exits 1 when there is none", () => {
    expect(garden(["find", "-", SNAILS, "--json"], "x")).toMatchObject({
      status: 1,
      stdout: '{"matches":[],"count":0}\n',
    });
    expect(garden(["find", "-", SNAILS, "--count"], "x")).toMatchObject({ status: 1, stdout: "0\n" });
  });

  it("lists more matches than it keeps in memory", () => {
    const pattern = join(scratchFolder(), "pattern");
    writeFileSync(pattern, "?\n");
    const { stdout } = garden(["find", pattern, "--any", "?", "--json"], `${"#".repeat(200)}\n`.repeat(400));
    expect(JSON.parse(stdout)).toMatchObject({ matches: { length: 80_000 }, count: 80_000 });
  });

  it.each([
    ["<stdin>:1:2: ", ["-", SNAILS]],
    ["absent: no such file", ["-", "absent"], "#"],
    ["reckoner: only one", ["-"]],
    ["error: option '--any", ["-", SNAILS, "--any", "??"]],
  ])("exits 2 with %s", (error, args, pattern = "#é") => {
    const { status, stderr } = garden(["find", ...args], pattern);
    expect([status, stderr.slice(0, error.length)]).toEqual([2, error]);
  });
});

describe("audit", () => {
  it("exits 0 for a perfect job", () => {
    const { status, stdout } = garden(["audit", JOB, "-"], read(ANSWER));
    expect(status).toBe(0);
    expect(stdout).toMatch(/^a perfect job\n[^]*total cost 25\n$/);
  });

  it("exits 1 with the faults", () => {
    const { status, stdout } = garden(["audit", JOB, "examples/garden-1.after", "--json"]);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({
      missed: [{ name: "snails", row: 2, column: 22 }, { name: "weeds" }],
      damaged: [{ state: "removed" }, { state: "partly removed" }],
      added: [{ row: 8, column: 8 }],
      total: 18,
    });
  });

  it("lists more faults than it keeps in memory, by type", () => {
    const bed = `${".".repeat(401)}\n${".#.@".repeat(100)}.\n`.repeat(400) + ".".repeat(401);
    const after = join(scratchFolder(), "after");
    writeFileSync(after, bed.replaceAll("@", "."));
    const job = `401 801 1\n1 1 # stone 1\n${bed}`;
    const lines = garden(["audit", "-", after], job).stdout.split("\n");
    expect([...lines.slice(39_999, 40_001), lines[80_000]]).toEqual([
      "missed stone at row 800, column 398: untouched",
      "damaged 1x1 item at row 2, column 4: removed",
      "40000 missed, 40000 damaged, 0 added",
    ]);
    expect(JSON.parse(garden(["audit", "-", after, "--json"], job).stdout)).toMatchObject({
      missed: { length: 40_000 },
      damaged: { length: 40_000 },
      added: [],
    });
  });

  it("takes --mirror", () => {
    const after = join(scratchFolder(), "after");
    writeFileSync(after, "....\n....\n....\n");
    expect([
      garden(["audit", "-", after], SNAIL_JOB).status,
      garden(["audit", "-", after, "--mirror"], SNAIL_JOB).status,
    ]).toEqual([1, 0]);
  });

  it.each([
    ["examples/garden-2.out:16:1: this bed ends", JOB, "examples/garden-2.out"],
    [`${ANSWER}:1:1: a job starts with`, ANSWER, JOB],
    ["absent: no such file", "absent", ANSWER],
    ["examples: this is a folder", JOB, "examples"],
    ["reckoner: only one", "-", "-"],
  ])("exits 2 with %s", (error, job, after) => {
    const { status, stdout, stderr } = garden(["audit", job, after]);
    expect([status, stdout, stderr.slice(0, error.length)]).toEqual([2, "", error]);
  });
});
