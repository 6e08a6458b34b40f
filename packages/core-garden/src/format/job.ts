// Reads a job or a bare bed: tells its header, catalogue, rows and invoice apart, and passes each line to its reader.
import { InputError, decodeText, plural } from "@reckoner/text-io";
import type { Chunk, InputWarning, LineHandler, LineSplitter } from "@reckoner/text-io";
import { chunksOf, type Source } from "../base/chunks.ts";
import type { GridStyle } from "../base/grid-style.ts";
import { BedReader, LINE_FEED, type BedStart, type RowSink } from "./bed-reader.ts";
import { CatalogueReader, type ListedEntry } from "./catalogue.ts";
import { commentAsRow, leadingFields, readsAsLifeComment, type CellPlace } from "./field-parsing.ts";
import {
  HEADER_FIELDS,
  HEADER_FORM,
  continuesNumberGrid,
  headerOrRow,
  miscounted,
  parseHeader,
  startsBareBed,
  type Header,
} from "./header.ts";
import { isInvoiceLine, mentionsCost } from "./invoice.ts";
import { splitLines } from "./text-lines.ts";

/** What was read, apart from the bed's cells. */
export interface Job {
  readonly width: number;
  readonly height: number;
  readonly catalogue: readonly ListedEntry[];
  readonly warnings: readonly InputWarning[];
}

export interface ReaderOptions {
  readonly style: GridStyle;
  /** Whether a bed with no header will do. An invoice may follow it, as in the output of `tidy`. */
  readonly allowBare: boolean;
  readonly strict?: boolean | undefined;
  /** Takes the place of the job's own. */
  readonly catalogue?: readonly ListedEntry[] | undefined;
  readonly onComment?: LineHandler;
  readonly onInvoiceLine?: (text: string, line: number) => void;
}

const ENTRY_START = /^\d+\s+\d+\s/;
/** An input that starts with more blank rows than this has no header. */
const MOST_HELD_LINES = 1000;

/** Reads a job's header and catalogue, then passes the bed's rows to a sink that it opens for them. */
export class JobReader<Sink extends RowSink> {
  readonly #options: ReaderOptions;
  readonly #openSink: (start: BedStart) => Sink;
  readonly #lines: LineSplitter;
  readonly #warnings: InputWarning[] = [];
  readonly #catalogue: CatalogueReader;
  /** The first lines, while it is not known whether they are rows. */
  readonly #held: { text: string; line: number }[] = [];
  #header: Header | undefined;
  #bed: BedReader<Sink> | undefined;
  #inInvoice = false;
  /** The last line that counted. */
  #lastLine = 0;

  constructor(options: ReaderOptions, openSink: (start: BedStart) => Sink) {
    this.#options = options;
    this.#openSink = openSink;
    this.#catalogue = new CatalogueReader(options.style, (warning) => {
      if (!options.catalogue) this.#warn(warning);
    });
    const onLine: LineHandler = (bytes, start, end, line) => {
      if (!this.#inInvoice && this.#bed?.takePlainRow(bytes, start, end, line)) this.#lastLine = line;
      else this.#takeLine(decodeText(bytes.subarray(start, end), { line }), line);
    };
    this.#lines = splitLines(options.style.comment, onLine, options.onComment);
  }

  /** There is none until the bed's first row. */
  get sink(): Sink | undefined {
    return this.#bed?.sink;
  }

  /** The first space that was taken as a cell. */
  get firstSpace(): CellPlace | undefined {
    return this.#bed?.firstSpace;
  }

  push(chunk: Chunk): void {
    if (typeof chunk === "string" || !this.#bed?.takesWholeLines) {
      this.#lines.push(chunk);
      return;
    }
    // The first line feed ends any line that the last chunk left open.
    const start = chunk.indexOf(LINE_FEED) + 1;
    this.#lines.push(chunk.subarray(0, start));
    const taken = this.#takeWholeLines(this.#bed, chunk.subarray(start));
    this.#lines.push(chunk.subarray(start + taken));
  }

  /** Reads a whole input. `what` names the argument. */
  read(what: string, source: Source): { job: Job; sink: Sink } {
    for (const chunk of chunksOf(what, source)) this.push(chunk);
    return this.end();
  }

  end(): { job: Job; sink: Sink } {
    this.#lines.end();
    if (!this.#header && this.#held.length > 0) this.#startBed();
    const [header, bed] = [this.#header, this.#bed];
    bed?.end();
    const entries = this.#catalogue.entries;
    const height = bed?.rows ?? 0;
    const place = { line: this.#lastLine + 1, column: 1 };
    if (header && entries.length < header.count) {
      const promised = plural(header.count, "entry", "entries");
      throw new InputError(`the catalogue ends after ${entries.length} of the header's ${promised}`, place);
    }
    if (header && height < header.height) {
      const promised = plural(header.height, "row");
      throw new InputError(`the bed ends after ${height} of the header's ${promised}`, place);
    }
    if (!bed?.sink) {
      const remedy = this.#options.allowBare ? "give a bed or a job" : HEADER_FORM;
      throw new InputError(`this is empty; ${remedy}`, place);
    }
    const catalogue = this.#options.catalogue ?? entries;
    return { job: { width: bed.width, height, catalogue, warnings: this.#warnings }, sink: bed.sink };
  }

  /** Passes many rows to the bed at once, where it can. Returns how many bytes they took. */
  #takeWholeLines(bed: BedReader<Sink>, bytes: Uint8Array): number {
    if (this.#inInvoice || !bed.takesWholeLines) return 0;
    const rows = bed.takeWholeLines(bytes);
    if (rows > 0) this.#lastLine = this.#lines.skip(rows);
    return rows * (bed.width + 1);
  }

  #takeLine(text: string, line: number): void {
    const content = text.trim();
    if (content === "") {
      this.#takeBlankLine(text, line);
      return;
    }
    this.#lastLine = line;
    if (!this.#bed && this.#takeHeadLine(text, content, line)) return;
    const bed = this.#bed ?? this.#startBed();
    if (this.#isInvoiceLine(content, bed)) {
      bed.end();
      this.#inInvoice = true;
      this.#options.onInvoiceLine?.(content, line);
    } else if (this.#inInvoice) {
      const column = text.length - text.trimStart().length + 1;
      throw new InputError("only an invoice may follow the bed", { line, column });
    } else {
      bed.takeRow(text, line);
      const mayBeComment = this.#options.style.loose && !this.#header && bed.rows === 1;
      if (mayBeComment && readsAsLifeComment(text)) this.#warn(commentAsRow("this line", { line }));
    }
  }

  #warn(warning: InputWarning): void {
    if (this.#options.strict) throw new InputError(warning.message, warning);
    this.#warnings.push(warning);
  }

  #isInvoiceLine(content: string, bed: BedReader<Sink>): boolean {
    if (!this.#options.allowBare || bed.rows === 0) return false;
    if (!this.#options.style.keepsSpaces || this.#inInvoice || bed.isFull) return mentionsCost(content);
    return !this.#header && isInvoiceLine(content);
  }

  #takeBlankLine(text: string, line: number): void {
    const { style, allowBare } = this.#options;
    const canBeRow = style.loose || (style.soil === " " && text !== "");
    if (!canBeRow || this.#inInvoice || this.#bed?.isFull) {
      this.#bed?.skipBlank(line);
    } else if (this.#bed ?? this.#catalogue.entries.length === this.#header?.count) {
      this.#lastLine = line;
      (this.#bed ?? this.#startBed()).takeRow(text, line);
    } else if (!this.#header && allowBare && this.#held.push({ text, line }) > MOST_HELD_LINES) {
      this.#startBed();
    }
  }

  /** Takes the header or an entry. Returns false where the bed starts. */
  #takeHeadLine(text: string, content: string, line: number): boolean {
    const { style, allowBare } = this.#options;
    const header = this.#header;
    if (!header) {
      if (allowBare && startsBareBed(content, style)) return false;
      this.#header = parseHeader(text, line, style);
      this.#held.push({ text, line });
      return true;
    }
    const entries = this.#catalogue.entries.length;
    const mayBeGrid = allowBare && entries === 0 && (style.keepsSpaces || style.loose);
    if (mayBeGrid && style.keepsSpaces && continuesNumberGrid(text, header)) {
      this.#header = undefined;
      return false;
    }
    const isEntry = ENTRY_START.test(content);
    if (entries === header.count) {
      if (isEntry && !style.keepsSpaces) throw miscounted("this is one more entry", header, line);
      return false;
    }
    if (!isEntry && (content.startsWith(style.soil) || (style.loose && !/\s/.test(content)))) {
      throw miscounted("the bed starts here", header, line);
    }
    if (mayBeGrid && leadingFields(text).length <= HEADER_FIELDS) throw headerOrRow(line);
    this.#catalogue.addLine(text, line);
    return true;
  }

  #startBed(): BedReader<Sink> {
    const { style, catalogue = this.#catalogue.entries } = this.#options;
    const bed = (this.#bed = new BedReader({ style, catalogue, size: this.#header }, this.#openSink));
    const held = this.#held.splice(0);
    if (!this.#header) for (const { text, line } of held) bed.takeRow(text, line);
    return bed;
  }
}
