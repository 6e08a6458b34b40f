import { InputError, LineSplitter, decodeText, plural, quoted } from "@reckoner/text-io";
import type { Chunk, InputWarning } from "@reckoner/text-io";
import { checkChunk } from "../base/arguments.ts";
import { BedReader, type BedStart, type RowSink } from "./bed-reader.ts";
import { CatalogueReader, type ListedEntry } from "./catalogue.ts";
import { leadingFields, wholeNumber } from "./field-parsing.ts";
import { isInvoiceLine } from "./invoice.ts";
import { MAX_BED_HEIGHT, MAX_BED_WIDTH, MAX_KINDS, MAX_LINE_BYTES } from "../base/limits.ts";
import { SOIL } from "../base/picture.ts";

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
const ENTRY_START = /^\d+\s+\d+\s/;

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

function miscounted(what: string, { count }: Header, line: number): InputError {
  const promised = plural(count, "catalogue entry", "catalogue entries");
  const message = `${what}, but the header promises ${promised}; correct its count`;
  return new InputError(message, { line, column: 1 });
}

/** Reads a job's header and catalogue, then passes the bed's rows to a sink that it opens for them. */
export class JobReader<Sink extends RowSink> {
  readonly #options: ReaderOptions;
  readonly #openSink: (start: BedStart) => Sink;
  readonly #lines = new LineSplitter(MAX_LINE_BYTES, (bytes, start, end, line) => {
    if (!this.#inInvoice && this.#bed?.takePlainRow(bytes, start, end, line)) this.#lastLine = line;
    else this.#takeLine(decodeText(bytes.subarray(start, end), { line }), line);
  });
  readonly #warnings: InputWarning[] = [];
  readonly #catalogue = new CatalogueReader((warning) => {
    if (this.#options.strict) throw new InputError(warning.message, warning);
    this.#warnings.push(warning);
  });
  #header: Header | undefined;
  #bed: BedReader<Sink> | undefined;
  #inInvoice = false;
  /** The last line that was not blank. */
  #lastLine = 0;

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
    const [header, bed] = [this.#header, this.#bed];
    const catalogue = this.#catalogue.entries;
    const height = bed?.rows ?? 0;
    const place = { line: this.#lastLine + 1, column: 1 };
    if (header && catalogue.length < header.count) {
      const promised = plural(header.count, "entry", "entries");
      throw new InputError(`the catalogue ends after ${catalogue.length} of the header's ${promised}`, place);
    }
    if (header && height < header.height) {
      const promised = plural(header.height, "row");
      throw new InputError(`the bed ends after ${height} of the header's ${promised}`, place);
    }
    if (!bed) {
      const remedy = this.#options.allowBare ? "give a bed or a job" : HEADER_FORM;
      throw new InputError(`this is empty; ${remedy}`, place);
    }
    return { job: { width: bed.width, height, catalogue, warnings: this.#warnings }, sink: bed.sink };
  }

  #takeLine(text: string, line: number): void {
    const content = text.trim();
    if (content === "") return;
    this.#lastLine = line;
    if (!this.#bed && this.#takeHeadLine(text, content, line)) return;
    if (this.#bed && this.#options.allowBare && isInvoiceLine(content)) {
      this.#inInvoice = true;
      return;
    }
    const column = text.length - text.trimStart().length + 1;
    if (this.#inInvoice) throw new InputError("only an invoice may follow the bed", { line, column });
    const width = this.#header?.width ?? content.length;
    const catalogue = this.#catalogue.entries;
    this.#bed ??= new BedReader({ width, catalogue, line, column }, this.#header?.height, this.#openSink);
    this.#bed.takeRow(content, line, column);
  }

  /** Takes the header or an entry. Returns false where the bed starts. */
  #takeHeadLine(text: string, content: string, line: number): boolean {
    const header = this.#header;
    if (!header) {
      const couldBeRow = content.startsWith(SOIL) || !/\s/.test(content);
      if (this.#options.allowBare && couldBeRow) return false;
      this.#header = parseHeader(text, line);
      return true;
    }
    if (this.#catalogue.entries.length === header.count) {
      if (ENTRY_START.test(content)) throw miscounted("this is one more entry", header, line);
      return false;
    }
    if (content.startsWith(SOIL)) throw miscounted("the bed starts here", header, line);
    this.#catalogue.addLine(text, line);
    return true;
  }
}
