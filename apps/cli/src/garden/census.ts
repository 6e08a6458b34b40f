// `reckoner garden census`.
import { censusStream, formatCatalogue, formatJobHead, type Census, type Entry } from "@reckoner/core-garden";
import { plural, printable } from "@reckoner/text-io";
import type { Input } from "../io/input.ts";
import { print } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { gridOptions, withBed, type GridFlags } from "./flags.ts";
import { json, jsonList, noteWarnings, writeAll } from "./report.ts";
import { Spool } from "./spool.ts";

export interface CensusFlags extends GridFlags {
  readonly positions?: boolean;
  readonly catalogue?: boolean;
  readonly entries?: boolean;
}

const LINE_END = Uint8Array.of(0x0a);

function* asText({ shapes, catalogue }: Census, showsCells: boolean): Generator<string> {
  for (const { width, height, picture, count, row, column, kind, cells, positions = [] } of shapes) {
    const name = catalogue[kind]?.name;
    const heading = name === undefined ? plural(count, "item") : `${count} ${printable(name)}`;
    const size = showsCells ? ` of ${plural(cells, "cell")}` : "";
    yield `${paint("bold", heading)}${size}, first at row ${row}, column ${column}\n`;
    for (let y = 0; y < height; y++) yield `  ${picture.slice(y * width, (y + 1) * width)}\n`;
    for (const position of positions) yield `at row ${position.row}, column ${position.column}\n`;
    yield "\n";
  }
  const items = shapes.reduce((sum, { count }) => sum + count, 0);
  yield `${plural(items, "item")}, ${plural(shapes.length, "shape")}\n`;
}

function* asJson(census: Census): Generator<string> {
  yield `{"width":${census.width},"height":${census.height},"shapes":[`;
  for (const [index, shape] of census.shapes.entries()) {
    const { width, height, picture, count, row, column, kind, cells, positions } = shape;
    const members = {
      width,
      height,
      picture,
      count,
      row,
      column,
      name: census.catalogue[kind]?.name ?? null,
      cells,
    };
    yield (index > 0 ? "," : "") + json(members).slice(0, -1);
    if (positions) {
      yield ',"positions":';
      yield* jsonList(positions, (position) => `{"row":${position.row},"column":${position.column}}`);
    }
    yield "}";
  }
  yield "]}\n";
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
  return shapes.map(({ width, height, picture, kind }) => {
    const entry = catalogue[kind];
    return entry
      ? { ...entry, name: printable(entry.name) }
      : { width, height, picture, name: freshName(), fee: 0n };
  });
}

/** The bed has to wait, since the catalogue above it is known only at its end. */
async function printJob(input: Input, flags: CensusFlags): Promise<void> {
  const bed = new Spool();
  const onRow = (row: Uint8Array): void => {
    bed.addBytes(row);
    bed.addBytes(LINE_END);
  };
  const census = await censusStream(input.chunks(), { ...gridOptions(flags), onRow });
  await print(formatJobHead({ ...census, catalogue: entriesFor(census) }, gridOptions(flags)));
  await bed.emptyInto(print);
  noteWarnings(input, census);
}

export function run(file: string | undefined, flags: CensusFlags): Promise<void> {
  return withBed(file, "Type or paste a bed", flags, async (input) => {
    if (flags.catalogue && !flags.entries) return printJob(input, flags);
    const { positions, loose, soil, comment, rotate, mirror } = flags;
    const census = await censusStream(input.chunks(), { ...gridOptions(flags), positions });
    const showsCells = [positions, loose, soil, comment, rotate, mirror].some((flag) => flag !== undefined);
    if (flags.entries) await print(formatCatalogue(entriesFor(census), gridOptions(flags)));
    else await writeAll(print, flags.json ? asJson(census) : asText(census, showsCells));
    noteWarnings(input, census);
  });
}
