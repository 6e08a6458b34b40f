// Counts a bed's items by shape.
import { InputError, checkOptions } from "@reckoner/text-io";
import { inPieces, type Chunks, type Source } from "../base/chunks.ts";
import { styleOf } from "../base/grid-style.ts";
import { MAX_CENSUS_CELLS, MAX_KINDS, MAX_POSITIONS } from "../base/limits.ts";
import { TURN_OPTIONS, type TurnOptions } from "../base/orientation.ts";
import { inReadingOrder, type Position, type Shape } from "../base/picture.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { READ_OPTIONS, type ReadOptions } from "../format/catalogue-file.ts";
import { JobReader, type Job } from "../format/job.ts";
import { Scanner } from "../scan/scanner.ts";
import { mergeTurns } from "./merge-turns.ts";

export interface CensusOptions extends ReadOptions, TurnOptions {
  /** List where each shape's items are. */
  readonly positions?: boolean | undefined;
  /** Sees each row of the bed, in bytes that are only lent. */
  readonly onRow?: ((row: Uint8Array) => void) | undefined;
}

export interface Census extends Job {
  /** Commonest first, then in reading order. */
  readonly shapes: readonly Shape[];
}

const CENSUS_OPTIONS = { ...READ_OPTIONS, ...TURN_OPTIONS, positions: "boolean", onRow: "function" } as const;

class Counter {
  readonly #bed: BedStart;
  readonly #scanner: Scanner;
  readonly #options: CensusOptions;
  /** By the index of the shape. Items of one shape end in reading order. */
  readonly #positions: Position[][] = [];
  #positionCount = 0;

  constructor(bed: BedStart, options: CensusOptions) {
    this.#bed = bed;
    this.#scanner = new Scanner(bed, options, { shapes: MAX_KINDS, cells: MAX_CENSUS_CELLS });
    this.#options = options;
  }

  addRow(row: Uint8Array): void {
    this.#scanner.scan(row);
    this.#takeItems();
    this.#options.onRow?.(row);
  }

  report(job: Job): Census {
    this.#scanner.end();
    this.#takeItems();
    const seen = this.#scanner.shapes().flatMap((shape, index) => {
      if (shape.count === 0) return [];
      return this.#options.positions ? { ...shape, positions: this.#positions[index] ?? [] } : shape;
    });
    const shapes = mergeTurns(seen, this.#options, this.#bed.style.soil);
    return { ...job, shapes: shapes.sort((a, b) => b.count - a.count || inReadingOrder(a, b)) };
  }

  #takeItems(): void {
    if (this.#scanner.overflowed) this.#refuse(`${MAX_KINDS} shapes, of ${MAX_CENSUS_CELLS} cells in all`);
    if (!this.#options.positions) return;
    this.#scanner.eachFound(({ row, column, shape }) => {
      (this.#positions[shape] ??= []).push({ row, column });
      if (++this.#positionCount > MAX_POSITIONS) this.#refuse(`${MAX_POSITIONS} positions`);
    });
  }

  #refuse(limit: string): never {
    const place = this.#bed.placeOf(this.#scanner.rows - 1, 1);
    throw new InputError(`this bed passes the limit of a census: ${limit}`, place);
  }
}

function openReader(options: CensusOptions): JobReader<Counter> {
  checkOptions("the options", options, CENSUS_OPTIONS);
  const reading = { style: styleOf(options), allowBare: true, strict: options.strict };
  return new JobReader(reading, (bed) => new Counter(bed, options));
}

/** Counts the shapes in a job, a bare bed, or the output of `tidy`. */
export function census(bed: Source, options: CensusOptions = {}): Census {
  const { job, sink } = openReader(options).read("the bed", bed);
  return sink.report(job);
}

/** `census` for a bed of any height. */
export async function censusStream(bed: Chunks, options: CensusOptions = {}): Promise<Census> {
  const reader = openReader(options);
  for await (const chunk of inPieces("the bed", bed)) reader.push(chunk);
  const { job, sink } = reader.end();
  return sink.report(job);
}
