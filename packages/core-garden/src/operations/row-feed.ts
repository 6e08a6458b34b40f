// An audit's input, turned from chunks that are pushed into rows that are pulled.
import { ByteWriter, InputError, type Chunk, type Place } from "@reckoner/text-io";
import { BedError, remediesOf, type Remedy } from "../base/bed-error.ts";
import type { BedStart, RowSink } from "../format/bed-reader.ts";
import { ClaimedInvoice } from "../format/claimed-invoice.ts";
import { JobReader, type Job, type ReaderOptions } from "../format/job.ts";
import { TidyJsonReader, isTidyJson } from "../format/tidy-json.ts";

/** Bad input to an audit, which says which of the two inputs it is in. */
export class AuditInputError extends BedError {
  readonly input: "job" | "after";

  constructor(input: "job" | "after", message: string, place?: Place, remedies?: readonly Remedy[]) {
    super(message, place, remedies);
    this.input = input;
  }
}

/** Enough to tell JSON from text. */
const OPENING_BYTES = 1024;

interface Sink extends RowSink {
  readonly start: BedStart;
}

/**
 * One of an audit's inputs, as rows to be taken one at a time. An error waits behind the rows that came before it,
 * so the one that is reported does not depend on how the two inputs were cut into chunks.
 */
export class RowFeed {
  readonly input: "job" | "after";
  /** The one that follows the bed, if any. */
  readonly invoice = new ClaimedInvoice();
  rowsTaken = 0;
  readonly #options: ReaderOptions;
  /** There is none until the first chunks, which wait in `#opening`, have shown whether this is text or JSON. */
  #reader: JobReader<Sink> | TidyJsonReader<Sink> | undefined;
  readonly #opening = { chunks: [] as Chunk[], text: "", decoder: new TextDecoder() };
  readonly #arriving = new ByteWriter();
  /** The rows of the last chunk run together, and where each of them ends. */
  #cells: Uint8Array = new Uint8Array(0);
  #ends: number[] = [];
  #taken = 0;
  #outcome: Job | InputError | undefined;

  constructor(input: "job" | "after", options: ReaderOptions) {
    this.input = input;
    this.#options = options;
    if (input === "job") this.#reader = new JobReader(options, this.#openSink);
  }

  /** Whether a chunk must be pushed before `next` can answer. */
  needsInput(): boolean {
    return this.#taken === this.#ends.length && !this.#outcome;
  }

  /** Known once `next` has given a row. */
  get start(): BedStart {
    if (!this.#reader?.sink) throw new Error("no row has been read");
    return this.#reader.sink.start;
  }

  /** Takes the next chunk while it `needsInput`, or the end of the input. */
  push(next: IteratorResult<Chunk, unknown>): void {
    this.#ends = [];
    try {
      if (next.done) this.#outcome = (this.#reader ?? this.#openReader(false)).end().job;
      else if (this.#reader) this.#reader.push(next.value);
      else this.#takeOpening(next.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#outcome = error;
    }
    this.#cells = this.#arriving.take();
    this.#taken = 0;
  }

  /** The next row or, after the last, what was read. */
  next(): Uint8Array | Job {
    if (this.#taken < this.#ends.length) {
      this.rowsTaken++;
      return this.#cells.subarray(
        this.#taken > 0 ? this.#ends[this.#taken - 1] : 0,
        this.#ends[this.#taken++],
      );
    }
    if (!this.#outcome) throw new Error("the feed needs input");
    if (this.#outcome instanceof InputError) throw this.blame(this.#outcome);
    return this.#outcome;
  }

  /** Lays an input error to this input. */
  blame(error: unknown): unknown {
    if (!(error instanceof InputError)) return error;
    const isInJson = this.#reader instanceof TidyJsonReader && error.line !== undefined;
    const message = isInJson ? `row ${error.line} of the bed: ${error.message}` : error.message;
    return new AuditInputError(this.input, message, isInJson ? {} : error, remediesOf(error));
  }

  blaming<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.blame(error);
    }
  }

  readonly #openSink = (start: BedStart): Sink => ({
    start,
    addRow: (row) => {
      this.#arriving.writeBytes(row);
      this.#ends.push(this.#arriving.length);
    },
  });

  #takeOpening(chunk: Chunk): void {
    const opening = this.#opening;
    const isText = typeof chunk === "string";
    opening.text += isText
      ? chunk
      : opening.decoder.decode(chunk.subarray(0, OPENING_BYTES), { stream: true });
    const isJson = isTidyJson(opening.text);
    if (isJson === undefined) opening.chunks.push(isText ? chunk : new Uint8Array(chunk));
    else this.#openReader(isJson).push(chunk);
  }

  #openReader(isJson: boolean): JobReader<Sink> | TidyJsonReader<Sink> {
    const onInvoiceLine = this.invoice.addLine;
    const reader = (this.#reader = isJson
      ? new TidyJsonReader(this.#options, this.#openSink, onInvoiceLine)
      : new JobReader({ ...this.#options, onInvoiceLine }, this.#openSink));
    for (const chunk of this.#opening.chunks) reader.push(chunk);
    return reader;
  }
}
