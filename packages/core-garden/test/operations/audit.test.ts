import fc from "fast-check";
import { expect, it } from "vitest";
import { AuditInputError, audit, auditStream, tidy, type Fault } from "../../src/index.ts";
import { chunkSizes, describeError, example, framed, inChunks, jobText, mutatedJob } from "../jobs.ts";
import { scribble, strokes, text, tidied, validJob } from "../jobs.ts";
import { byPlace, plainAudit } from "../plain-garden.ts";

const JOB = example("garden-1.in");
const STONE = jobText(framed("#"), ["1 1 # stone 1"]);

function blamed(error: unknown) {
  if (!(error instanceof AuditInputError)) throw error;
  return `${error.input}:${describeError(error)}`;
}

function outcome(job: string, after: string) {
  try {
    return audit(job, after);
  } catch (error) {
    return blamed(error);
  }
}

it("lists each kind of fault, and bills only for items wholly removed", () => {
  expect(audit(JOB, example("garden-1.after"))).toMatchObject({
    perfect: false,
    missed: [
      { row: 2, column: 22, width: 2, height: 1, kind: 1, state: "untouched" },
      { row: 11, column: 12, width: 4, height: 2, kind: 0, state: "partly removed" },
    ],
    damaged: [
      { row: 14, column: 8, width: 3, height: 1, state: "removed" },
      { row: 15, column: 3, width: 3, height: 2, state: "partly removed" },
    ],
    added: [{ row: 8, column: 8, width: 1, height: 2 }],
    invoice: { total: 25n - 2n - 5n },
  });
});

it("does not pay for an item that was only disguised", () => {
  expect(audit(STONE, text(framed("*")))).toMatchObject({
    missed: [{ row: 2, state: "changed" }],
    added: [],
    invoice: { total: 0n },
  });
});

it("takes an edited copy of the job as the bed that was left", () => {
  expect(audit(JOB, JOB).missed).toHaveLength(10);
});

it("finds additions on the edges, even ones that look like a header", () => {
  expect(audit(STONE, "330\n...\n..x\n").added).toMatchObject([
    { row: 1, column: 1, width: 3, height: 1 },
    { row: 3, column: 3, width: 1, height: 1 },
  ]);
});

it.each([
  ["after:1:1: this bed is 4 wide, but the job's is 3", STONE, "....\n....\n....\n"],
  ["after:3:1: this bed ends after 2 rows", STONE, "...\n...\ntotal cost 1\n"],
  ["after:4:1: this bed goes on, but the job's ends after 3 rows", STONE, "...\n...\n...\n...\n"],
  ["after:2:3: this row has 2 cells", STONE, "...\n..\n...\n"],
  ["after:2:2: a space cannot be a cell", STONE, "...\n. .\n...\n"],
  ["after:1:1: this is empty", STONE, ""],
  ["job:1:1: this is empty", "", STONE],
  ["job:3:1: this item is on the bed's edge", jobText(["...", "#..", "..."]), "...\n...\n...\n"],
  ["job:4:2: this item is on the bed's edge", jobText(["...", "...", ".#."]), "...\n...\n...\n"],
])("refuses with %s", (error, job, after) => {
  expect(outcome(job, after)).toContain(error);
});

it("finds the output of tidy perfect, and bills the same", () => {
  fc.assert(
    fc.property(validJob, fc.boolean(), ({ job }, mirror) => {
      const { invoice, before, after } = tidy(job, { mirror });
      expect(audit(job, tidied(job, { mirror }), { mirror })).toMatchObject({
        perfect: true,
        invoice,
        before,
        after,
      });
    }),
    { numRuns: 40 },
  );
});

it("agrees with the plain twin on careless work", () => {
  fc.assert(
    fc.property(
      validJob,
      strokes,
      fc.boolean(),
      fc.boolean(),
      ({ bed, catalogue, job }, drawn, worked, mirror) => {
        const after = scribble(worked ? tidy(job).after : bed, drawn);
        const { missed, damaged, added, invoice } = audit(job, text(after), { mirror });
        expect({ missed, damaged, added: added.toSorted(byPlace), invoice }).toEqual(
          plainAudit(bed, catalogue, after, { mirror }),
        );
      },
    ),
  );
});

it("gives the same result or error however the inputs are cut", async () => {
  await fc.assert(
    fc.asyncProperty(
      mutatedJob,
      mutatedJob,
      chunkSizes,
      chunkSizes,
      async (job, after, jobSizes, afterSizes) => {
        const faults = { missed: [] as Fault[], damaged: [] as Fault[], added: [] as Fault[] };
        const onFault = (fault: Fault) => void faults[fault.type].push(fault);
        const streamed = await auditStream(
          inChunks(job, jobSizes),
          inChunks(after, afterSizes),
          onFault,
        ).then((summary) => ({ ...summary, ...faults }), blamed);
        const whole = outcome(job, after);
        expect(streamed).toEqual(
          typeof whole === "string" ? whole : { ...whole, before: undefined, after: undefined },
        );
      },
    ),
    { numRuns: 200 },
  );
});

it("passes on faults in reading order, before the bed has ended", async () => {
  const block = text(framed("#.@.#", "..@..", "#.@.."));
  let blocksRead = 0;
  function* job() {
    yield "7 500 1\n1 1 # stone 1\n";
    for (; blocksRead < 100; blocksRead++) yield block;
  }
  const heard: [number, string, number, number][] = [];
  await auditStream(job(), block.replaceAll("@", ".").repeat(100), ({ type, row, column }) => {
    heard.push([blocksRead, type, row, column]);
  });
  expect(heard).toHaveLength(400);
  expect(heard.slice(4, 8)).toEqual([
    [1, "missed", 7, 2],
    [1, "damaged", 7, 4],
    [1, "missed", 7, 6],
    [1, "missed", 9, 2],
  ]);
});

it("takes a job with an invoice below it as the bed that was left", () => {
  expect(audit(STONE, `3 3 0\n${tidied(STONE)}`).perfect).toBe(true);
});

it("closes both inputs when one is bad", async () => {
  const closed: string[] = [];
  function* source(name: string, lines: string) {
    try {
      yield* lines;
    } finally {
      closed.push(name);
    }
  }
  await expect(auditStream(source("job", JOB), source("after", "..\n..\n"), () => undefined)).rejects.toThrow(
    "2 wide",
  );
  expect(closed.sort()).toEqual(["after", "job"]);
});
