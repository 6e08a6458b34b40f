import { censusStream, formatJobHead, type Census, type Entry } from "@reckoner/core-garden";
import { plural, printable } from "@reckoner/text-io";
import { withInput, type Input } from "../io/input.ts";
import { print } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { json, jsonList, tell, writeAll } from "./report.ts";
import { Spool } from "./spool.ts";

export interface CensusFlags {
  readonly catalogue?: boolean;
  readonly strict?: boolean;
  readonly json?: boolean;
}

const LINE_END = Uint8Array.of(0x0a);

function* asText({ shapes, catalogue }: Census): Generator<string> {
  for (const { width, height, picture, count, row, column, kind } of shapes) {
    const name = catalogue[kind]?.name;
    const heading = name === undefined ? plural(count, "item") : `${count} ${printable(name)}`;
    yield `${paint("bold", heading)}, first at row ${row}, column ${column}\n`;
    for (let y = 0; y < height; y++) yield `  ${picture.slice(y * width, (y + 1) * width)}\n`;
    yield "\n";
  }
  const items = shapes.reduce((sum, { count }) => sum + count, 0);
  yield `${plural(items, "item")}, ${plural(shapes.length, "shape")}\n`;
}

function* asJson(census: Census): Generator<string> {
  yield `{"width":${census.width},"height":${census.height},"shapes":`;
  yield* jsonList(census.shapes, ({ width, height, picture, count, row, column, kind }) =>
    json({ width, height, picture, count, row, column, name: census.catalogue[kind]?.name ?? null }),
  );
  yield "}\n";
}

/** An entry for each shape. One that the job lists keeps its name and fee; the rest get unused names. */
function entriesFor({ shapes, catalogue }: Census): Entry[] {
  const taken = new Set(catalogue.map(({ name }) => name));
  let serial = 0;
  const freshName = (): string => {
    do serial++;
    while (taken.has(`shape_${serial}`));
    return `shape_${serial}`;
  };
  return shapes.map(
    ({ width, height, picture, kind }) =>
      catalogue[kind] ?? { width, height, picture, name: freshName(), fee: 0n },
  );
}

/** The bed has to wait, since the catalogue above it is known only at its end. */
async function printJob(input: Input, strict: boolean | undefined): Promise<void> {
  const bed = new Spool();
  const onRow = (row: Uint8Array): void => {
    bed.addBytes(row);
    bed.addBytes(LINE_END);
  };
  const census = await censusStream(input.chunks(), { strict, onRow });
  const catalogue = entriesFor(census).map((entry) => ({ ...entry, name: printable(entry.name) }));
  await print(formatJobHead({ ...census, catalogue }));
  await bed.emptyInto(print);
  tell(input, census);
}

export function run(file: string | undefined, flags: CensusFlags): Promise<void> {
  return withInput(file, "Type or paste a bed", async (input) => {
    if (flags.catalogue) return printJob(input, flags.strict);
    const census = await censusStream(input.chunks(), { strict: flags.strict });
    await writeAll(print, flags.json ? asJson(census) : asText(census));
    tell(input, census);
  });
}
