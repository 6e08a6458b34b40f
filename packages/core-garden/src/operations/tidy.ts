// Clears the unwanted items from a bed, and bills for them.
import { checkOptions, checkType, decodeText } from "@reckoner/text-io";
import { inPieces, type Chunks, type Source } from "../base/chunks.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { makeInvoice, type Invoice } from "../format/invoice.ts";
import { JobReader, type Job } from "../format/job.ts";
import type { Hint } from "../scan/hints.ts";
import { ItemList, type Items } from "../scan/items.ts";
import {
  MATCH_OPTIONS,
  hintsFrom,
  openScanner,
  readerOptions,
  type MatchOptions,
} from "../scan/match-options.ts";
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

/** The rows of a bed as it was given, and after the work. Short rows are padded only to a header's width. */
export interface Beds {
  readonly before: readonly string[];
  readonly after: readonly string[];
}

/** Cleared rows are held back until there are this many bytes, so a small bed that is invalid writes nothing. */
const WRITE_BYTES = 1 << 18;

const TIDY_OPTIONS = { ...MATCH_OPTIONS, items: "boolean" } as const;

class Tidier {
  readonly #bed: BedStart;
  readonly #scanner: Scanner;
  readonly #options: TidyOptions;
  readonly #items = new ItemList();

  constructor(bed: BedStart, options: TidyOptions) {
    this.#bed = bed;
    this.#scanner = openScanner(bed, options);
    this.#options = options;
  }

  /** How many bytes of cleared rows wait to be taken. */
  get waiting(): number {
    return this.#scanner.finishedBytes;
  }

  addRow(row: Uint8Array): void {
    this.#scanner.scan(row);
    this.#scanner.copyRow(this.#bed.width ?? row.length);
    this.#clear();
  }

  /** The kernel keeps only one row's items, so a list of them all needs the rows one by one. */
  addLines(lines: Uint8Array, width: number): number {
    return this.#options.items ? 0 : this.#scanner.tidyLines(lines, width);
  }

  take(): Uint8Array {
    return this.#scanner.takeFinished();
  }

  /** Ends the scan. The last rows then wait to be taken. */
  report(job: Job): TidyReport {
    this.#scanner.end();
    this.#clear();
    const invoice = makeInvoice(job.catalogue, this.#scanner.countKinds());
    const hints = hintsFrom(this.#scanner, this.#bed, this.#options);
    return { ...job, invoice, hints, items: this.#items.toItems() };
  }

  #clear(): void {
    if (this.#options.items) this.#scanner.eachFound((item) => this.#items.add(item));
    this.#scanner.clearUnwanted();
  }
}

/** Clears the unwanted items from a job's bed, and bills for them. */
export function tidy(job: Source, options: TidyOptions = {}): TidyReport & Beds {
  checkOptions("the options", options, TIDY_OPTIONS);
  const before: string[] = [];
  const after: string[] = [];
  const takeRows = (tidier: Tidier): void => {
    for (const row of decodeText(tidier.take()).split("\n").slice(0, -1)) after.push(row);
  };
  const reader = new JobReader(readerOptions(options), (bed) => {
    const tidier = new Tidier(bed, options);
    const addRow = (row: Uint8Array): void => {
      tidier.addRow(row);
      before.push(decodeText(row).padEnd(bed.width ?? 0, bed.style.soil));
      if (tidier.waiting >= WRITE_BYTES) takeRows(tidier);
    };
    return { tidier, addRow };
  });
  const read = reader.read("the job", job);
  const report = read.sink.tidier.report(read.job);
  takeRows(read.sink.tidier);
  return { ...report, before, after };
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
  checkOptions("the options", options, TIDY_OPTIONS);
  checkType("write", write, "function");
  const reader = new JobReader(readerOptions(options), (bed) => new Tidier(bed, options));
  for await (const chunk of inPieces("the job", job)) {
    reader.push(chunk);
    if (reader.sink && reader.sink.waiting >= WRITE_BYTES) await write(reader.sink.take());
  }
  const read = reader.end();
  const report = read.sink.report(read.job);
  if (read.sink.waiting > 0) await write(read.sink.take());
  return report;
}
