import { InputError, LineSplitter, decodeText, plural, quoted } from "@reckoner/text-io";
import type { Chunk, InputWarning } from "@reckoner/text-io";
import { checkChunk } from "./arguments.ts";
import { CatalogueReader, type ListedEntry } from "./catalogue.ts";
import { cellError, leadingFields, wholeNumber } from "./fields.ts";
import { isInvoiceLine } from "./invoice.ts";
import { MAX_BED_HEIGHT, MAX_BED_WIDTH, MAX_KINDS, MAX_LINE_BYTES } from "./limits.ts";
import { SOIL, SOIL_BYTE } from "./picture.ts";

/** What is known once the bed's first row is reached. */
export interface BedStart {
  readonly width: number;
  readonly catalogue: readonly ListedEntry[];
  /** Where the bed's first cell lies in the input. */
  readonly line: number;
  readonly column: number;
}

export interface RowSink {
  /** The row has the bed's width, in bytes that are only lent. Its cells are the sink's to check. */
  addRow(row: Uint8Array): void;
}

/** What was read, apart from the bed's cells. */
export interface Job {
  readonly width: number;
  readonly height: number;
  readonly catalogue: readonly ListedEntry[];
  readonly warnings: readonly InputWarning[];
}

interface ReaderOptions {
  /** Whether a bed with no header will do. An invoice may follow it, as in the output of `tidy`. */
  readonly allowBare?: boolean;
  readonly strict?: boolean | undefined;
}

interface Header {
  readonly width: number;
  readonly height: number;
  readonly count: number;
}

const HEADER_FORM = "a job starts with WIDTH HEIGHT COUNT";
const encoder = new TextEncoder();

function isBlank(byte: number | undefined): boolean {
  return byte === 0x20 || byte === 0x09;
}

function parseHeader(text: string, line: number): Header {
  const [width, height, count, extra] = leadingFields(text);
  if (!width || !height || !count || extra) {
    const found = text.trim().startsWith(SOIL) ? "a row of a bed" : quoted(text.trim());
    throw new InputError(`${HEADER_FORM}, three numbers, but this is ${found}`, {
      line,
      column: width?.column,
    });
  }
  return {
    width: wholeNumber(width, line, "the bed's width", 1, MAX_BED_WIDTH),
    height: wholeNumber(height, line, "the bed's height", 1, MAX_BED_HEIGHT),
    count: wholeNumber(count, line, "the count of catalogue entries", 0, MAX_KINDS),
  };
}

/** Reads a job's header and catalogue, then passes the bed's rows to a sink that it opens for them. */
export class JobReader<Sink extends RowSink> {
  readonly #options: ReaderOptions;
  readonly #openSink: (start: BedStart) => Sink;
  readonly #lines = new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
    if (!this.#takePlainRow(bytes, start, end, line)) {
      this.#takeLine(decodeText(bytes.subarray(start, end), { line }), line);
    }
  });
  readonly #warnings: InputWarning[] = [];
  readonly #catalogue = new CatalogueReader((warning) => {
    if (this.#options.strict) throw new InputError(warning.message, warning);
    this.#warnings.push(warning);
  });
  #header: Header | undefined;
  #bed: { readonly start: BedStart; readonly sink: Sink } | undefined;
  #rows = 0;
  #lastLine = 0;
  #inInvoice = false;

  constructor(options: ReaderOptions, openSink: (start: BedStart) => Sink) {
    this.#options = options;
    this.#openSink = openSink;
  }

  /** There is none until the bed's first row. */
  get sink(): Sink | undefined {
    return this.#bed?.sink;
  }

  push(chunk: Chunk): void {
    this.#lines.push(checkChunk(chunk));
  }

  end(): { job: Job; sink: Sink } {
    this.#lines.end();
    const header = this.#header;
    const catalogue = this.#catalogue.entries;
    const place = { line: this.#lastLine + 1, column: 1 };
    if (header && catalogue.length < header.count) {
      const promised = plural(header.count, "entry", "entries");
      throw new InputError(`the catalogue ends after ${catalogue.length} of the header's ${promised}`, place);
    }
    if (header && this.#rows < header.height) {
      const promised = plural(header.height, "row");
      throw new InputError(`the bed ends after ${this.#rows} of the header's ${promised}`, place);
    }
    if (!this.#bed) {
      throw new InputError(
        `this is empty; ${this.#options.allowBare ? "give a bed or a job" : HEADER_FORM}`,
        place,
      );
    }
    const job = { width: this.#bed.start.width, height: this.#rows, catalogue, warnings: this.#warnings };
    return { job, sink: this.#bed.sink };
  }

  /** Takes an ordinary row without decoding it. Any other line is left to `takeLine`. */
  #takePlainRow(bytes: Uint8Array, lineStart: number, end: number, line: number): boolean {
    if (!this.#bed || this.#inInvoice || this.#rows === (this.#header?.height ?? MAX_BED_HEIGHT))
      return false;
    const { start: bed, sink } = this.#bed;
    let start = lineStart;
    while (start < end && isBlank(bytes[start])) start++;
    while (end > start && isBlank(bytes[end - 1])) end--;
    if (end - start !== bed.width || start - lineStart !== bed.column - 1) return false;
    if (bytes[start] !== SOIL_BYTE || line !== bed.line + this.#rows) return false;
    this.#addRow(sink, bytes.subarray(start, end), line);
    return true;
  }

  #takeLine(text: string, line: number): void {
    const content = text.trim();
    if (content === "") return;
    const header = this.#header;
    const couldBeRow = content.startsWith(SOIL) || !/\s/.test(content);
    if (!header && !this.#bed && !(this.#options.allowBare && couldBeRow)) {
      this.#header = parseHeader(text, line);
    } else if (header && this.#catalogue.entries.length < header.count) {
      if (content.startsWith(SOIL)) throw this.#miscounted("the bed starts here", header, line);
      this.#catalogue.addLine(text, line);
    } else if (header && !this.#bed && /^\d+\s+\d+\s/.test(content)) {
      throw this.#miscounted("this is one more entry", header, line);
    } else if (!header && isInvoiceLine(content)) {
      this.#inInvoice = true;
    } else {
      this.#takeRow(content, line, text.length - text.trimStart().length + 1);
    }
    this.#lastLine = line;
  }

  #miscounted(what: string, { count }: Header, line: number): InputError {
    const promised = plural(count, "catalogue entry", "catalogue entries");
    return new InputError(`${what}, but the header promises ${promised}; correct its count`, {
      line,
      column: 1,
    });
  }

  #takeRow(cells: string, line: number, column: number): void {
    const bed = this.#bed?.start ?? {
      width: this.#header?.width ?? cells.length,
      catalogue: this.#catalogue.entries,
      line,
      column,
    };
    const error = this.#orderError(bed, line, column) ?? cellError(cells, line, column);
    if (error) throw error;
    if (cells.length !== bed.width) {
      const rule = this.#header ? "the header gives a width of" : "the first row has";
      const place = { line, column: column + Math.min(cells.length, bed.width) };
      throw new InputError(`this row has ${plural(cells.length, "cell")}, but ${rule} ${bed.width}`, place);
    }
    if (bed.width > MAX_BED_WIDTH) {
      throw new InputError(`this row is wider than the limit of ${MAX_BED_WIDTH} cells`, { line, column });
    }
    if (column !== bed.column) {
      throw new InputError("this row is not indented as the first row is; line them up", { line, column });
    }
    this.#bed ??= { start: bed, sink: this.#openSink(bed) };
    this.#addRow(this.#bed.sink, encoder.encode(cells), line);
  }

  /** Why no row may come on this line, if none may. */
  #orderError(bed: BedStart, line: number, column: number): InputError | undefined {
    const place = { line, column };
    if (this.#inInvoice) return new InputError("only an invoice may follow the bed", place);
    if (this.#rows === (this.#header?.height ?? MAX_BED_HEIGHT)) {
      const rule = this.#header ? "the header promises" : "the limit is";
      return new InputError(`the bed has too many rows; ${rule} ${this.#rows}`, place);
    }
    if (line === bed.line + this.#rows) return undefined;
    const message = `this line inside the bed is blank; remove it, or give it ${plural(bed.width, "cell")}`;
    return new InputError(message, { line: bed.line + this.#rows, column: 1 });
  }

  #addRow(sink: Sink, row: Uint8Array, line: number): void {
    sink.addRow(row);
    this.#rows++;
    this.#lastLine = line;
  }
}
