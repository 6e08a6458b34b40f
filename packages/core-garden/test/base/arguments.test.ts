import { expect, it } from "vitest";
import * as garden from "../../src/index.ts";
import { example, framed, text } from "../jobs.ts";

const JOB = example("garden-snails.in");
const STONE = { width: 1, height: 1, picture: "#", name: "stone", fee: 2n };
const nothing = () => undefined;

/** A right call of each function. */
const CALLS = {
  tidy: [JOB, {}],
  tidyStream: [[JOB], nothing, {}],
  census: [JOB, {}],
  censusStream: [[JOB], {}],
  audit: [JOB, JOB, {}],
  auditStream: [[JOB], [JOB], nothing, {}],
  find: ["#", JOB, {}],
  findStream: ["#", [JOB], nothing, {}],
  parseCatalogue: ["", {}],
  formatCatalogue: [[STONE], {}],
  formatInvoice: [garden.tidy(JOB).invoice],
  formatJobHead: [{ width: 3, height: 3, catalogue: [] }, {}],
  withCatalogue: [JOB, [STONE], {}],
};

const call = async (name: string, args: unknown[]) =>
  await (Reflect.get(garden, name) as (...args: unknown[]) => unknown)(...args);

it.each(Object.entries(CALLS))(
  "%s refuses a wrong value in each place with an InputError",
  async (name, args) => {
    await call(name, args);
    for (const index of args.keys()) {
      for (const wrong of [null, 7, true, Symbol("x"), [7], [null], [Object.create(null)]]) {
        await expect(call(name, (args as unknown[]).with(index, wrong))).rejects.toThrow(garden.InputError);
      }
    }
  },
);

it.each<[string, () => unknown]>([
  ['did you mean "mirror"', () => garden.tidy(JOB, { mirrror: true } as never)],
  ['did you mean "positions"', () => garden.census(JOB, { position: true } as never)],
  ['did you mean "catalogue"', () => garden.tidy(JOB, { catalog: [] } as never)],
  ["soil must be one visible", () => garden.census(JOB, { soil: ".." })],
  ["any must be one visible", () => garden.find("#", JOB, { any: "é" })],
  ["a comment starts with a mark", () => garden.census(JOB, { comment: "" })],
  ["a comment starts with a mark", () => garden.census(JOB, { comment: "." })],
  ["a catalogue is an array", () => garden.tidy(JOB, { catalogue: "1 1 # stone 1" as never })],
  ["each row of the bed must be", () => garden.census(["...\n", "..."])],
  ["the job's width must be", () => garden.formatJobHead({ height: 3, catalogue: [] } as never)],
  ["the bed's height must be", () => garden.formatJobHead({ width: 3, height: 0, catalogue: [] })],
  ["the invoice's lines must be", () => garden.formatInvoice(garden.tidy(JOB) as never)],
  ["the invoice's total must be", () => garden.formatInvoice({ lines: [] } as never)],
])("says %s", (message, work) => {
  expect(work).toThrow(message);
});

it("lets an extra option be", () => {
  expect(garden.tidy(JOB, { colour: "red" } as never)).toEqual(garden.tidy(JOB));
});

it("takes an array of rows as it takes their text", async () => {
  expect(await garden.censusStream(framed("#.o"))).toEqual(garden.census(framed("#.o")));
  expect(garden.census(framed("#.o"))).toEqual(garden.census(text(framed("#.o"))));
  expect(garden.audit(JOB.split("\n"), garden.tidy(JOB).after).perfect).toBe(true);
});

it("returns nothing of the caller's to be written to", () => {
  const catalogue = [{ ...STONE }];
  Object.assign(garden.tidy(JOB, { catalogue }).catalogue[0] ?? {}, { fee: 100n });
  expect(garden.tidy(JOB, { catalogue }).invoice.total).toBe(4n);
});
