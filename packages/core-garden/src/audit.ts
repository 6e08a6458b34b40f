import { InputError, decodeText, plural, type Chunk } from "@reckoner/text-io";
import { checkChunks, checkOptions, type Chunks } from "./arguments.ts";
import { FaultList, type Faults } from "./faults.ts";
import type { Hint } from "./hints.ts";
import { makeInvoice, type Invoice } from "./invoice.ts";
import type { BedStart, Job } from "./job.ts";
import { countMatches, openScanner, type MatchOptions } from "./matching.ts";
import { RowFeed } from "./row-feed.ts";
import { unprintableRow, type Scanner } from "./scanner.ts";
import type { Beds } from "./tidy.ts";

export interface AuditOptions extends MatchOptions {
  /** Sees each row of the two beds, in bytes that are only lent. */
  readonly onRow?: ((before: Uint8Array, after: Uint8Array) => void) | undefined;
}

export interface AuditReport extends Job, Faults {
  /** Whether there is no fault. */
  readonly perfect: boolean;
  /** For the unwanted items that were wholly removed. */
  readonly invoice: Invoice;
  /** Empty unless the option `hints` is set. */
  readonly hints: readonly Hint[];
}

/** Compares the gardener's row with the one just scanned, in which `items` items were found. */
function compareRow(
  scanner: Scanner,
  items: number,
  row: Uint8Array,
  bed: BedStart,
  faults: FaultList,
): void {
  const { kernel, rows } = scanner;
  kernel.write(kernel.calls.afterRow(), row);
  const found = kernel.calls.auditRow(items);
  if (found < 0) throw unprintableRow(row, bed.line + rows - 1, bed.column);
  kernel.forEachFound(found, faults.add);
}

function sizeError(difference: string, after: RowFeed, row: number): unknown {
  const { line, column } = after.start;
  return after.blame(
    new InputError(`${difference}; the two beds must be the same size`, { line: line + row, column }),
  );
}

/** Walks down the two beds together. It yields whichever feed must be fed before it can go on. */
function* walk(options: AuditOptions): Generator<RowFeed, AuditReport> {
  const job = new RowFeed("job", options.strict);
  const after = new RowFeed("after", false);
  const faults = new FaultList();
  while (job.isHungry()) yield job;
  let before = job.next();
  const scanner = openScanner(job.start, options);

  while (before instanceof Uint8Array) {
    const row = before;
    const items = job.blaming(() => scanner.scan(row));
    while (after.isHungry()) yield after;
    const left = after.next();
    if (!(left instanceof Uint8Array)) {
      throw sizeError(
        `this bed ends after ${plural(left.height, "row")}, but the job's goes on`,
        after,
        left.height,
      );
    }
    if (left.length !== row.length) {
      throw sizeError(`this bed is ${left.length} wide, but the job's is ${row.length}`, after, 0);
    }
    after.blaming(() => compareRow(scanner, items, left, after.start, faults));
    options.onRow?.(row, left);
    while (job.isHungry()) yield job;
    before = job.next();
  }

  const read = before;
  const { counts, hints } = job.blaming(() => countMatches(scanner, read, options));
  while (after.isHungry()) yield after;
  if (after.next() instanceof Uint8Array) {
    throw sizeError(
      `this bed goes on, but the job's ends after ${plural(read.height, "row")}`,
      after,
      read.height,
    );
  }
  after.blaming(() => scanner.kernel.forEachFound(scanner.kernel.calls.endAudit(), faults.add));

  const { missed, damaged, added } = faults.sorted();
  for (const { kind } of missed) counts[kind] = (counts[kind] ?? 0) - 1;
  const perfect = missed.length + damaged.length + added.length === 0;
  return { ...read, perfect, missed, damaged, added, invoice: makeInvoice(read.catalogue, counts), hints };
}

/**
 * Compares the bed that a gardener left with the job. `after` is a bare bed, the output of `tidy`, or a job.
 * Its items need not keep the rules. Bad input throws an `AuditInputError`.
 */
export function audit(job: Chunk, after: Chunk, options: MatchOptions = {}): AuditReport & Beds {
  checkOptions(options);
  const beds = { before: [] as string[], after: [] as string[] };
  const onRow = (beforeRow: Uint8Array, afterRow: Uint8Array): void => {
    beds.before.push(decodeText(beforeRow));
    beds.after.push(decodeText(afterRow));
  };
  const sources = { job: [job].values(), after: [after].values() };
  const walker = walk({ ...options, onRow });
  for (;;) {
    const step = walker.next();
    if (step.done) return { ...step.value, ...beds };
    step.value.feed(sources[step.value.input].next());
  }
}

/** `audit` for beds of any height. It reads the two inputs side by side. */
export async function auditStream(
  job: Chunks,
  after: Chunks,
  options: AuditOptions = {},
): Promise<AuditReport> {
  checkOptions(options);
  async function* read(chunks: Chunks): AsyncGenerator<Chunk, void> {
    for await (const chunk of chunks) yield chunk;
  }
  const sources = { job: read(checkChunks(job)), after: read(checkChunks(after)) };
  const walker = walk(options);
  try {
    for (;;) {
      const step = walker.next();
      if (step.done) return step.value;
      step.value.feed(await sources[step.value.input].next());
    }
  } finally {
    await Promise.all([sources.job.return(), sources.after.return()]);
  }
}
