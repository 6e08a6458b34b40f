import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { audit, auditStream } from "../../src/index.ts";
import { chunkSizes, framed, inChunks, jobText, outcome } from "../jobs.ts";

const JOB = jobText(framed('#."'), ["1 1 # stone🪨 9007199254740993", "1 1 @ snail 2"]);
const BED = framed('.."');
const STONES = "1 stone🪨 at 9007199254740993 costs 9007199254740993";
const TOTAL = "total cost 9007199254740993";
const warnings = (...invoice: string[]) => audit(JOB, [...BED, ...invoice]).invoiceWarnings;

describe("an invoice in text", () => {
  it("passes when it is true, even if it is short or reordered", () => {
    expect([warnings(), warnings(TOTAL), warnings("0  snail at 2 costs 0", STONES, TOTAL)]).toEqual([
      [],
      [],
      [],
    ]);
  });

  it("is answered line by line when it is wrong", () => {
    expect(warnings("1 snail at 2 costs 2", "1 weed at 1 costs 1", "total cost 3")).toEqual([
      {
        line: 4,
        message: 'the invoice says "1 snail at 2 costs 2", but the work comes to "0 snail at 2 costs 0"',
      },
      { line: 5, message: 'the invoice says "1 weed at 1 costs 1", but no such line is due' },
      { line: 6, message: `the invoice says "total cost 3", but the work comes to "${TOTAL}"` },
      { line: 6, message: expect.stringContaining('the invoice lacks "1 stone') as string },
    ]);
  });

  it("cannot bill twice", () => {
    expect(warnings(STONES, STONES, TOTAL)).toMatchObject([{ line: 5 }]);
  });
});

describe("the JSON of tidy", () => {
  const line = '{"name":"stone🪨","count":1,"fee":9007199254740993,"cost":9007199254740993}';
  const JSON_TEXT = `{"bed":${JSON.stringify(BED)},"width":5,"height":3,"invoice":[${line}],"total":9007199254740993}\n`;

  it("is read however it is cut or laid out", async () => {
    const layouts = fc.constantFrom(JSON_TEXT, `\ufeff\n${JSON_TEXT.replace(/[,:[{]/g, "$&\r\n  ")}`);
    await fc.assert(
      fc.asyncProperty(layouts, chunkSizes, async (json, sizes) => {
        const summary = await auditStream([JOB], inChunks(json, sizes), () => undefined);
        expect(summary).toMatchObject({ perfect: true, invoiceWarnings: [] });
      }),
      { numRuns: 40 },
    );
  });

  it("has its invoice checked to the last digit", () => {
    expect(audit(JOB, JSON_TEXT.replace("3}\n", "2}")).invoiceWarnings).toHaveLength(1);
  });

  it.each([
    [JSON_TEXT.slice(0, -3), "-:-: this JSON is cut short"],
    [JSON_TEXT.slice(0, 20), "-:-: this JSON is cut short"],
    ['{"shapes":[]}', "-:-: this JSON is cut short or damaged"],
    ['{"bed":[1]}', "-:-: this JSON is cut short or damaged"],
    ['{"bed":[".....","..","....."]}', "-:-: row 2 of the bed: this row has 2 cells"],
  ])("is refused when damaged, case %#", (json, error) => {
    expect(outcome(() => audit(JOB, json))).toContain(error);
  });
});
