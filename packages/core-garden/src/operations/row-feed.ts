import { ByteWriter, InputError, type Chunk, type Place } from "@reckoner/text-io";
import type { BedStart } from "../format/bed-reader.ts";
import { JobReader, type Job } from "../format/job.ts";

/** Bad input to an audit, which says which of the two inputs it is in. */
export class AuditInputError extends InputError {
  readonly input: "job" | "after";

  constructor(input: "job" | "after", message: string, place?: Place) {
    super(message, place);
    this.input = input;
  }
}

/**
 * One of an audit's inputs, as rows to be taken one at a time. An error waits behind the rows that came before it,
 * so the one that is reported does not depend on how the two inputs were cut into chunks.
 */
export class RowFeed {
  readonly input: "job" | "after";
  readonly #reader: JobReader<{ start: BedStart; addRow: (row: Uint8Array) => void }>;
  readonly #arriving = new ByteWriter();
  #rows: Uint8Array = new Uint8Array(0);
  #taken = 0;
  #outcome: Job | InputError | undefined;

  constructor(input: "job" | "after", strict: boolean | undefined) {
    this.input = input;
    this.#reader = new JobReader({ allowBare: input === "after", strict }, (start) => ({
      start,
      addRow: (row) => this.#arriving.writeBytes(row),
    }));
  }

  /** Whether it must be fed before `next` can answer. */
  isHungry(): boolean {
    return this.#taken === this.#rows.length && !this.#outcome;
  }

  /** Known once `next` has given a row. */
  get start(): BedStart {
    if (!this.#reader.sink) throw new Error("no row has been read");
    return this.#reader.sink.start;
  }

  /** Takes the next chunk while it is hungry, or the end of the input. */
  feed(next: IteratorResult<Chunk, unknown>): void {
    try {
      if (next.done) this.#outcome = this.#reader.end().job;
      else this.#reader.push(next.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.#outcome = error;
    }
    this.#rows = this.#arriving.take();
    this.#taken = 0;
  }

  /** The next row or, after the last, what was read. */
  next(): Uint8Array | Job {
    if (this.#taken < this.#rows.length) {
      const from = this.#taken;
      this.#taken += this.start.width;
      return this.#rows.subarray(from, this.#taken);
    }
    if (!this.#outcome) throw new Error("the feed is hungry");
    if (this.#outcome instanceof InputError) throw this.blame(this.#outcome);
    return this.#outcome;
  }

  /** Lays an input error to this input. */
  blame(error: unknown): unknown {
    return error instanceof InputError ? new AuditInputError(this.input, error.message, error) : error;
  }

  blaming<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw this.blame(error);
    }
  }
}
