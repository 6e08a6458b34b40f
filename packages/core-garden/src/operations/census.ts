import { InputError, type Chunk } from "@reckoner/text-io";
import { checkOptions } from "../base/arguments.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { inPieces, type Chunks } from "../base/chunks.ts";
import { JobReader, type Job } from "../format/job.ts";
import { MAX_CENSUS_CELLS, MAX_KINDS } from "../base/limits.ts";
import { inReadingOrder, type Shape } from "../base/picture.ts";
import { Scanner } from "../scan/scanner.ts";

export interface CensusOptions {
  /** A warning is thrown as an error. */
  readonly strict?: boolean | undefined;
  /** Sees each row of the bed, in bytes that are only lent. */
  readonly onRow?: ((row: Uint8Array) => void) | undefined;
}

export interface Census extends Job {
  /** Commonest first, then in reading order. */
  readonly shapes: readonly Shape[];
}

class Counter {
  readonly #scanner: Scanner;
  readonly #options: CensusOptions;

  constructor(bed: BedStart, options: CensusOptions) {
    this.#scanner = new Scanner(bed, { learn: { shapes: MAX_KINDS, cells: MAX_CENSUS_CELLS } });
    this.#options = options;
  }

  addRow(row: Uint8Array): void {
    const scanner = this.#scanner;
    const found = scanner.scan(row);
    if (found > 0 && scanner.kernel.calls.overflowed.value) {
      const message = `this bed passes the limit of a census: ${MAX_KINDS} shapes, of ${MAX_CENSUS_CELLS} cells in all`;
      throw new InputError(message, scanner.placeOf(scanner.rows - 1, 1));
    }
    this.#options.onRow?.(row);
  }

  report(job: Job): Census {
    this.#scanner.end();
    const shapes = this.#scanner.kernel.shapes();
    return { ...job, shapes: shapes.sort((a, b) => b.count - a.count || inReadingOrder(a, b)) };
  }
}

function openReader(options: CensusOptions): JobReader<Counter> {
  checkOptions(options);
  return new JobReader({ allowBare: true, strict: options.strict }, (bed) => new Counter(bed, options));
}

/** Counts the shapes in a job, a bare bed, or the output of `tidy`. */
export function census(bed: Chunk, options: CensusOptions = {}): Census {
  const reader = openReader(options);
  reader.push(bed);
  const { job, sink } = reader.end();
  return sink.report(job);
}

/** `census` for a bed of any height. */
export async function censusStream(bed: Chunks, options: CensusOptions = {}): Promise<Census> {
  const reader = openReader(options);
  for await (const chunk of inPieces(bed)) reader.push(chunk);
  const { job, sink } = reader.end();
  return sink.report(job);
}
