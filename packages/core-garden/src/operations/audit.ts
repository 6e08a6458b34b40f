// Checks a gardener's work against the job, cell by cell.
import {
  InputError,
  checkOptions,
  checkType,
  decodeText,
  plural,
  type InputWarning,
} from "@reckoner/text-io";
import { chunksOf, inPieces, type Chunks, type Source } from "../base/chunks.ts";
import { SPACE } from "../base/grid-style.ts";
import { findGlyph } from "../base/picture.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { makeInvoice, type Invoice } from "../format/invoice.ts";
import type { Job } from "../format/job.ts";
import type { Hint } from "../scan/hints.ts";
import {
  MATCH_OPTIONS,
  hintsFrom,
  openScanner,
  readerOptions,
  type MatchOptions,
} from "../scan/match-options.ts";
import { NO_CELLS, unprintableRow, type Scanner } from "../scan/scanner.ts";
import { FaultQueue, type Added, type Damaged, type Fault, type Missed } from "./faults.ts";
import { RowFeed } from "./row-feed.ts";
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
  /** What is wrong in an invoice that came with the gardener's bed, by that input's lines. */
  readonly invoiceWarnings: readonly InputWarning[];
}

/** Each list is in reading order. */
export interface AuditReport extends AuditSummary {
  readonly missed: readonly Missed[];
  readonly damaged: readonly Damaged[];
  readonly added: readonly Added[];
}

const AUDIT_OPTIONS = { ...MATCH_OPTIONS, onRow: "function" } as const;

/** Scans the job's bed, and compares each of its rows with the gardener's. */
class Auditor {
  readonly #bed: BedStart;
  readonly #scanner: Scanner;
  readonly #options: MatchOptions;
  readonly #faults: FaultQueue;
  /** For each catalogue entry, how many of its items were missed. */
  readonly #missed: number[];
  #perfect = true;

  constructor(bed: BedStart, onFault: (fault: Fault) => void, options: MatchOptions) {
    this.#bed = bed;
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
    this.#scanner.scan(before);
  }

  /** Takes the gardener's row for the one just scanned. */
  compare(after: Uint8Array, afterStart: BedStart): void {
    const { rows } = this.#scanner;
    if (!this.#scanner.compare(after)) throw unprintableRow(after, rows, afterStart);
    this.#takeFaults();
    this.#faults.checkLimit(afterStart.placeOf(rows, 1).line);
  }

  end(job: Job): Omit<AuditSummary, "invoiceWarnings"> {
    this.#scanner.end();
    this.#scanner.compare(NO_CELLS);
    this.#takeFaults();
    const removed = this.#scanner.countKinds().map((count, kind) => count - (this.#missed[kind] ?? 0));
    const hints = hintsFrom(this.#scanner, this.#bed, this.#options);
    return { ...job, perfect: this.#perfect, invoice: makeInvoice(job.catalogue, removed), hints };
  }

  #takeFaults(): void {
    this.#scanner.eachFound((fault) => this.#faults.add(fault));
    this.#faults.releaseTo(this.#scanner.settledRows());
  }
}

/** The error for a gardener's bed that differs in size, placed at its row `row`. */
function sizeError(after: RowFeed, row: number, difference: string): unknown {
  const message = `${difference}; the two beds must be the same size`;
  return after.blame(new InputError(message, after.start.placeOf(row, 1)));
}

/** The gardener's row for the job's row `before`. A loose bed may leave out the soil at its right and its foot. */
function fittedRow(
  after: RowFeed,
  row: Uint8Array | Job,
  before: Uint8Array,
  { width, style }: BedStart,
): Uint8Array {
  if (!(row instanceof Uint8Array)) {
    if (style.loose && findGlyph(before, style.soil) < 0) return NO_CELLS;
    const difference = `this bed ends after ${plural(row.height, "row")}, but the job's goes on`;
    throw sizeError(after, row.height + 1, difference);
  }
  if (width === undefined || row.length === width) return row;
  if (style.loose && findGlyph(row.subarray(width), style.soil) < 0) return row.subarray(0, width);
  throw sizeError(after, after.rowsTaken, `this bed is ${row.length} wide, but the job's is ${width}`);
}

function withoutLastSpaces(row: Uint8Array): Uint8Array {
  return row.subarray(0, row.findLastIndex((cell) => cell !== SPACE) + 1);
}

/**
 * Walks down the two beds together. It yields whichever feed needs input before it can go on, so that one walk
 * serves inputs that are at hand and inputs that must be awaited.
 */
function* walk(onFault: (fault: Fault) => void, options: AuditOptions): Generator<RowFeed, AuditSummary> {
  const reading = readerOptions(options);
  const { style } = reading;
  const job = new RowFeed("job", reading);
  // The work may clear the space which showed that spaces are cells, so the job decides that for both beds.
  const jobDecides = style.loose && style.keepsSpaces && !style.keepsLastSpaces;
  const after = new RowFeed("after", {
    style: jobDecides ? { ...style, keepsLastSpaces: true } : style,
    allowBare: true,
  });
  let dropsLastSpaces = jobDecides;
  const nextAfter = (): Uint8Array | Job => {
    const row = after.next();
    return dropsLastSpaces && row instanceof Uint8Array ? withoutLastSpaces(row) : row;
  };
  while (job.needsInput()) yield job;
  let next = job.next();
  const auditor = new Auditor(job.start, onFault, options);

  while (next instanceof Uint8Array) {
    const beforeRow = next;
    job.blaming(() => auditor.scan(beforeRow));
    while (after.needsInput()) yield after;
    dropsLastSpaces &&= !beforeRow.includes(SPACE);
    const afterRow = fittedRow(after, nextAfter(), beforeRow, job.start);
    after.blaming(() => auditor.compare(afterRow, after.start));
    options.onRow?.(beforeRow, afterRow);
    while (job.needsInput()) yield job;
    next = job.next();
  }

  const read = next;
  const summary = job.blaming(() => auditor.end(read));
  for (;;) {
    while (after.needsInput()) yield after;
    const surplus = nextAfter();
    if (!(surplus instanceof Uint8Array)) break;
    if (style.loose && findGlyph(surplus, style.soil) < 0) continue;
    const difference = `this bed goes on, but the job's ends after ${plural(read.height, "row")}`;
    throw sizeError(after, after.rowsTaken, difference);
  }
  return { ...summary, invoiceWarnings: after.invoice.check(summary.invoice) };
}

/**
 * Compares the bed that a gardener left with the job. `after` is a bare bed, the text or JSON of `tidy`, or a job.
 * Its items need not keep the rules. Bad input throws an `AuditInputError`.
 */
export function audit(job: Source, after: Source, options: MatchOptions = {}): AuditReport & Beds {
  checkOptions("the options", options, MATCH_OPTIONS);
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
  const sources = { job: chunksOf("the job", job), after: chunksOf("the bed as left", after) };
  const walker = walk(onFault, { ...options, onRow });
  for (;;) {
    const step = walker.next();
    if (step.done) return { ...step.value, ...faults, ...beds };
    const feed = step.value;
    feed.push(feed.blaming(() => sources[feed.input].next()));
  }
}

/** `audit` for beds of any height, which it reads side by side. `onFault` gets the faults in reading order. */
export async function auditStream(
  job: Chunks,
  after: Chunks,
  onFault: (fault: Fault) => void,
  options: AuditOptions = {},
): Promise<AuditSummary> {
  checkOptions("the options", options, AUDIT_OPTIONS);
  checkType("onFault", onFault, "function");
  const sources = { job: inPieces("the job", job), after: inPieces("the bed as left", after) };
  const walker = walk(onFault, options);
  try {
    for (;;) {
      const step = walker.next();
      if (step.done) return step.value;
      step.value.push(await sources[step.value.input].next());
    }
  } finally {
    await Promise.all([sources.job.return(), sources.after.return()]);
  }
}
