import { decodeText, type Chunk } from "@reckoner/text-io";
import { checkFunction, checkOptions } from "../base/arguments.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { inPieces, type Chunks } from "../base/chunks.ts";
import type { Hint } from "../scan/hints.ts";
import { makeInvoice, type Invoice } from "../format/invoice.ts";
import { ItemList, type Items } from "../scan/items.ts";
import { JobReader, type Job } from "../format/job.ts";
import { countMatches, openScanner, type MatchOptions } from "../scan/match-options.ts";
import type { Scanner } from "../scan/scanner.ts";

export interface TidyOptions extends MatchOptions {
  /** List every item. */
  readonly items?: boolean | undefined;
}

export interface TidyReport extends Job {
  readonly invoice: Invoice;
  /** Empty unless the option `hints` is set. */
  readonly hints: readonly Hint[];
  /** Empty unless the option `items` is set. */
  readonly items: Items;
}

/** The rows of a bed as it was given, and after the work. */
export interface Beds {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Cleared rows are held back until there are this many bytes, so a small bed that is invalid writes nothing. */
const WRITE_BYTES = 1 << 18;

class Tidier {
  /** How many bytes of cleared rows wait to be taken. */
  waiting = 0;
  readonly #scanner: Scanner;
  readonly #options: TidyOptions;
  readonly #items = new ItemList();

  constructor(bed: BedStart, options: TidyOptions) {
    this.#scanner = openScanner(bed, options);
    this.#options = options;
  }

  addRow(row: Uint8Array): void {
    const { kernel } = this.#scanner;
    const found = this.#scanner.scan(row);
    if (this.#options.items) {
      for (let index = 0; index < found; index++) this.#items.add(kernel.found(index));
    }
    this.waiting = kernel.calls.tidyRow(found);
  }

  take(): Uint8Array {
    const { kernel } = this.#scanner;
    const rows = kernel.read(kernel.calls.takeOutput(), this.waiting);
    this.waiting = 0;
    return rows;
  }

  report(job: Job): TidyReport {
    const { counts, hints } = countMatches(this.#scanner, job, this.#options);
    return { ...job, invoice: makeInvoice(job.catalogue, counts), hints, items: this.#items.toItems() };
  }
}

/** Clears the unwanted items from a job's bed, and bills for them. */
export function tidy(job: Chunk, options: TidyOptions = {}): TidyReport & Beds {
  checkOptions(options);
  const before: string[] = [];
  const after: string[] = [];
  const reader = new JobReader({ strict: options.strict }, (bed) => {
    const tidier = new Tidier(bed, options);
    const addRow = (row: Uint8Array): void => {
      tidier.addRow(row);
      before.push(decodeText(row));
      const cleared = tidier.take();
      for (let at = 0; at < cleared.length; at += bed.width + 1) {
        after.push(decodeText(cleared.subarray(at, at + bed.width)));
      }
    };
    return { tidier, addRow };
  });
  reader.push(job);
  const read = reader.end();
  return { ...read.sink.tidier.report(read.job), before, after };
}

/**
 * `tidy` for a bed of any height. `write` gets the cleared bed as whole rows with their line ends, in bytes that
 * are lent until it returns or its promise settles.
 */
export async function tidyStream(
  job: Chunks,
  write: (rows: Uint8Array) => void | Promise<void>,
  options: TidyOptions = {},
): Promise<TidyReport> {
  checkOptions(options);
  checkFunction(write, "takes the cleared rows");
  const reader = new JobReader({ strict: options.strict }, (bed) => new Tidier(bed, options));
  for await (const chunk of inPieces(job)) {
    reader.push(chunk);
    if (reader.sink && reader.sink.waiting >= WRITE_BYTES) await write(reader.sink.take());
  }
  const read = reader.end();
  const report = read.sink.report(read.job);
  if (read.sink.waiting > 0) await write(read.sink.take());
  return report;
}
