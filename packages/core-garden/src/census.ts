import { InputError, type Chunk } from "@reckoner/text-io";
import { checkChunks, checkOptions, type Chunks } from "./arguments.ts";
import { ItemList, type Items } from "./items.ts";
import { JobReader, type BedStart, type Job } from "./job.ts";
import { MAX_CENSUS_CELLS, MAX_KINDS } from "./limits.ts";
import { inReadingOrder, type Picture, type Rectangle } from "./picture.ts";
import { Scanner } from "./scanner.ts";

/** A distinct picture in a bed. Its row and column are those of the first item with it. */
export interface Shape extends Picture, Rectangle {
  readonly count: number;
  /** The index of the catalogue entry with exactly this picture, or -1. */
  readonly kind: number;
}

export interface CensusOptions {
  /** A warning is thrown as an error. */
  readonly strict?: boolean | undefined;
  /** List every item. */
  readonly items?: boolean | undefined;
  /** Sees each row of the bed, in bytes that are only lent. */
  readonly onRow?: ((row: Uint8Array) => void) | undefined;
}

export interface Census extends Job {
  /** Commonest first, then in reading order. */
  readonly shapes: readonly Shape[];
  /** Empty unless the option `items` is set. `shape` holds each item's index in `shapes`. */
  readonly items: Items & { readonly shape: Int32Array };
}

class Counter {
  readonly #scanner: Scanner;
  readonly #options: CensusOptions;
  readonly #items = new ItemList();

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
    if (this.#options.items) scanner.kernel.forEachFound(found, this.#items.add);
    this.#options.onRow?.(row);
  }

  report(job: Job): Census {
    const seen = this.#scanner.end().sort((a, b) => b.count - a.count || inReadingOrder(a, b));
    const ranks = new Int32Array(this.#scanner.kernel.calls.shapeCount.value);
    const shapes = seen.map(({ width, height, picture, count, row, column, kind, detail }, rank) => {
      ranks[detail] = rank;
      return { width, height, picture, count, row, column, kind };
    });
    const shape = this.#items.field("detail").map((index) => ranks[index] ?? 0);
    return { ...job, shapes, items: { ...this.#items.toItems(), shape } };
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
  for await (const chunk of checkChunks(bed)) reader.push(chunk);
  const { job, sink } = reader.end();
  return sink.report(job);
}
