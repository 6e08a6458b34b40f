import { InputError, decodeText, plural, type Chunk } from "@reckoner/text-io";
import { checkFunction, checkOptions } from "../base/arguments.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { inPieces, type Chunks } from "../base/chunks.ts";
import { FaultQueue, type Added, type Damaged, type Fault, type Missed } from "./faults.ts";
import type { Hint } from "../scan/hints.ts";
import { makeInvoice, type Invoice } from "../format/invoice.ts";
import type { Job } from "../format/job.ts";
import { countMatches, openScanner, type MatchOptions } from "../scan/match-options.ts";
import { RowFeed } from "./row-feed.ts";
import { unprintableRow, type Scanner } from "../scan/scanner.ts";
import type { Beds } from "./tidy.ts";

export interface AuditOptions extends MatchOptions {
  /** Sees each row of the two beds, in bytes that are only lent. */
  readonly onRow?: ((before: Uint8Array, after: Uint8Array) => void) | undefined;
}

export interface AuditSummary extends Job {
  /** Whether there is no fault. */
  readonly perfect: boolean;
  /** For the unwanted items that were wholly removed. */
  readonly invoice: Invoice;
  /** Empty unless the option `hints` is set. */
  readonly hints: readonly Hint[];
}

/** Each list is in reading order. */
export interface AuditReport extends AuditSummary {
  readonly missed: readonly Missed[];
  readonly damaged: readonly Damaged[];
  readonly added: readonly Added[];
}

/** Scans the job's bed, and compares each of its rows with the gardener's. */
class Auditor {
  readonly #scanner: Scanner;
  readonly #options: MatchOptions;
  readonly #faults: FaultQueue;
  /** For each catalogue entry, how many of its items were missed. */
  readonly #missed: number[];
  #perfect = true;
  #itemsEnded = 0;

  constructor(bed: BedStart, onFault: (fault: Fault) => void, options: MatchOptions) {
    this.#scanner = openScanner(bed, options);
    this.#options = options;
    this.#missed = bed.catalogue.map(() => 0);
    this.#faults = new FaultQueue(bed.catalogue, (fault) => {
      this.#perfect = false;
      if (fault.type === "missed") this.#missed[fault.kind] = (this.#missed[fault.kind] ?? 0) + 1;
      onFault(fault);
    });
  }

  scan(before: Uint8Array): void {
    this.#itemsEnded = this.#scanner.scan(before);
  }

  /** Takes the gardener's row for the one just scanned. */
  compare(after: Uint8Array, afterStart: BedStart): void {
    const { kernel, rows } = this.#scanner;
    const line = afterStart.line + rows - 1;
    kernel.write(kernel.calls.afterRow(), after);
    const found = kernel.calls.auditRow(this.#itemsEnded);
    if (found < 0) throw unprintableRow(after, line, afterStart.column);
    for (let index = 0; index < found; index++) this.#faults.add(kernel.found(index));
    this.#faults.releaseTo(kernel.calls.settledRows());
    this.#faults.checkLimit(line);
  }

  end(job: Job): AuditSummary {
    const { counts, hints } = countMatches(this.#scanner, job, this.#options);
    const { kernel } = this.#scanner;
    const found = kernel.calls.endAudit();
    for (let index = 0; index < found; index++) this.#faults.add(kernel.found(index));
    this.#faults.releaseTo(job.height);
    const removed = counts.map((count, kind) => count - (this.#missed[kind] ?? 0));
    return { ...job, perfect: this.#perfect, invoice: makeInvoice(job.catalogue, removed), hints };
  }
}

/** The error for a gardener's bed that differs in size, placed after its first `rows` rows. */
function sizeError(after: RowFeed, rows: number, difference: string): unknown {
  const { line, column } = after.start;
  const message = `${difference}; the two beds must be the same size`;
  return after.blame(new InputError(message, { line: line + rows, column }));
}

/** The gardener's next row, which must be there and be as wide as the job's. */
function nextRow(after: RowFeed, width: number): Uint8Array {
  const row = after.next();
  if (!(row instanceof Uint8Array)) {
    const difference = `this bed ends after ${plural(row.height, "row")}, but the job's goes on`;
    throw sizeError(after, row.height, difference);
  }
  if (row.length === width) return row;
  throw sizeError(after, 0, `this bed is ${row.length} wide, but the job's is ${width}`);
}

/**
 * Walks down the two beds together. It yields whichever feed must be fed before it can go on, so that one walk
 * serves inputs that are at hand and inputs that must be awaited.
 */
function* walk(onFault: (fault: Fault) => void, options: AuditOptions): Generator<RowFeed, AuditSummary> {
  const job = new RowFeed("job", options.strict);
  const after = new RowFeed("after", false);
  while (job.isHungry()) yield job;
  let next = job.next();
  const auditor = new Auditor(job.start, onFault, options);

  while (next instanceof Uint8Array) {
    const beforeRow = next;
    job.blaming(() => auditor.scan(beforeRow));
    while (after.isHungry()) yield after;
    const afterRow = nextRow(after, beforeRow.length);
    after.blaming(() => auditor.compare(afterRow, after.start));
    options.onRow?.(beforeRow, afterRow);
    while (job.isHungry()) yield job;
    next = job.next();
  }

  const read = next;
  const summary = job.blaming(() => auditor.end(read));
  while (after.isHungry()) yield after;
  if (after.next() instanceof Uint8Array) {
    const difference = `this bed goes on, but the job's ends after ${plural(read.height, "row")}`;
    throw sizeError(after, read.height, difference);
  }
  return summary;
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
  const faults = { missed: [] as Missed[], damaged: [] as Damaged[], added: [] as Added[] };
  const onFault = (fault: Fault): void => {
    const list: Fault[] = faults[fault.type];
    list.push(fault);
  };
  const sources = { job: [job].values(), after: [after].values() };
  const walker = walk(onFault, { ...options, onRow });
  for (;;) {
    const step = walker.next();
    if (step.done) return { ...step.value, ...faults, ...beds };
    step.value.feed(sources[step.value.input].next());
  }
}

/** `audit` for beds of any height, which it reads side by side. `onFault` gets the faults in reading order. */
export async function auditStream(
  job: Chunks,
  after: Chunks,
  onFault: (fault: Fault) => void,
  options: AuditOptions = {},
): Promise<AuditSummary> {
  checkOptions(options);
  checkFunction(onFault, "takes each fault");
  const sources = { job: inPieces(job), after: inPieces(after) };
  const walker = walk(onFault, options);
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
