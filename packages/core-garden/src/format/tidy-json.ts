// Reads a bed and its invoice from the JSON that `tidy --json` prints. The rows are passed on as they come, since
// the whole may be far longer than a string can be; the little that is left goes to `JSON.parse`.
import { InputError, printable, type Chunk } from "@reckoner/text-io";
import { isList } from "../base/arguments.ts";
import { MAX_INVOICE_CHARACTERS, MAX_LINE_BYTES } from "../base/limits.ts";
import { BedReader, type BedStart, type RowSink } from "./bed-reader.ts";
import type { Job, ReaderOptions } from "./job.ts";

const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
const NUMBER = String.raw`-?\d[\d.eE+-]*`;
const STRING_OR_NUMBER = new RegExp(`${STRING}|${NUMBER}`, "g");
/** A string, a square bracket, a comma, or a stretch of anything else. */
const TOKEN = String.raw`${STRING}|[[\],]|[^"[\],]+`;
const OPENING_LENGTH = 256;

/** Whether an input that opens so is that JSON. It is undefined while more must be read to tell. */
export function isTidyJson(opening: string): boolean | undefined {
  const start = opening.slice(0, OPENING_LENGTH);
  if (/^\s*\{\s*"\w+"\s*:/.test(start)) return true;
  return start.length < OPENING_LENGTH && /^\s*(?:\{\s*(?:"\w*(?:"\s*)?)?)?$/.test(start) ? undefined : false;
}

function malformed(): InputError {
  return new InputError('this JSON is cut short or damaged; it needs a "bed" that is a list of rows');
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw malformed();
  }
}

/** A member of a parsed object, as an invoice's text would have it. */
function member(object: unknown, name: string): string {
  const value: unknown = Reflect.get(Object(object), name);
  return typeof value === "string" ? printable(value) : "?";
}

/** In its errors, a line is a row of the bed. */
export class TidyJsonReader<Sink extends RowSink> {
  readonly #bed: BedReader<Sink>;
  readonly #onInvoiceLine: (text: string) => void;
  readonly #decoder = new TextDecoder();
  #rows = 0;
  #unfinished = "";
  /** All but the rows, and the last few characters of it that are not blank. */
  #rest = "";
  #tail = "";
  #awaiting: "bed" | "row" | "comma" | "end" = "bed";

  constructor(
    { style }: Pick<ReaderOptions, "style">,
    openSink: (start: BedStart) => Sink,
    onInvoiceLine: (text: string) => void,
  ) {
    this.#bed = new BedReader({ style, catalogue: [], size: undefined }, openSink);
    this.#onInvoiceLine = onInvoiceLine;
  }

  get sink(): Sink | undefined {
    return this.#bed.sink;
  }

  push(chunk: Chunk): void {
    const text =
      this.#unfinished + (typeof chunk === "string" ? chunk : this.#decoder.decode(chunk, { stream: true }));
    const tokens = new RegExp(TOKEN, "y");
    let taken = 0;
    for (let found; (found = tokens.exec(text)); taken = tokens.lastIndex) this.#take(found[0]);
    this.#unfinished = text.slice(taken);
    if (this.#unfinished.length > MAX_LINE_BYTES || this.#rest.length > MAX_INVOICE_CHARACTERS) {
      throw new InputError("this JSON holds a string or an invoice that is longer than the limit");
    }
  }

  end(): { job: Job } {
    this.#bed.end();
    if (this.#awaiting !== "end" || this.#unfinished !== "") throw malformed();
    // Numbers are read as strings, which keep all their digits.
    const quoteNumber = (token: string): string => (token.startsWith('"') ? token : `"${token}"`);
    const report = parse(this.#rest.trim().replace(STRING_OR_NUMBER, quoteNumber));
    const { invoice, total } = report as { invoice?: unknown; total?: unknown };
    for (const line of isList(invoice) ? (invoice as unknown[]) : []) {
      const [count, name, fee, cost] = ["count", "name", "fee", "cost"].map((field) => member(line, field));
      this.#onInvoiceLine([count, name, "at", fee, "costs", cost].join(" "));
    }
    if (total !== undefined) this.#onInvoiceLine(`total cost ${member(report, "total")}`);
    return { job: { width: this.#bed.width, height: this.#bed.rows, catalogue: [], warnings: [] } };
  }

  #take(token: string): void {
    const awaiting = this.#awaiting;
    if (awaiting === "bed" || awaiting === "end") {
      if (awaiting === "bed" && token === "[" && this.#tail === '"bed":') this.#awaiting = "row";
      this.#rest += token;
      this.#tail = (this.#tail + token.replace(/\s/g, "")).slice(-'"bed":'.length);
    } else if (awaiting === "row" && token.startsWith('"')) {
      this.#bed.takeRow(String(parse(token)), ++this.#rows);
      this.#awaiting = "comma";
    } else if (awaiting === "comma" && token === ",") {
      this.#awaiting = "row";
    } else if (awaiting === "comma" && token === "]") {
      this.#awaiting = "end";
      this.#rest += token;
    } else if (token.trim() !== "") {
      throw malformed();
    }
  }
}
