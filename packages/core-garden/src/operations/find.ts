// Finds a pattern anywhere in a grid, cell for cell: grep in two dimensions.
import { InputError, checkOptions, checkType, type InputWarning } from "@reckoner/text-io";
import { checkCell } from "../base/arguments.ts";
import { inPieces, type Chunks, type Source } from "../base/chunks.ts";
import { DOT, GRID_OPTIONS, styleOf, type GridOptions } from "../base/grid-style.ts";
import { MAX_OVERHANGS, maxItemHeight } from "../base/limits.ts";
import { TURN_OPTIONS, distinctTurns, type TurnedPicture, type TurnOptions } from "../base/orientation.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { commentAsRow, readsAsLifeComment, type CellPlace } from "../format/field-parsing.ts";
import { JobReader, type Job } from "../format/job.ts";
import { parsePattern, type Pattern } from "../format/pattern.ts";
import { NO_CELLS, unprintableRow } from "../scan/scanner.ts";
import { Searcher } from "../scan/searcher.ts";
import { MatchQueue, inMatchOrder, type Match } from "./match-queue.ts";

/** The grid is always read as a loose one, in which a space is a cell. Soil only pads short rows. */
export interface FindOptions extends Omit<GridOptions, "loose">, TurnOptions {
  /** In the pattern, this character matches any cell. */
  readonly any?: string | undefined;
  /** Sees each row of the grid, in bytes that are only lent. */
  readonly onRow?: ((row: Uint8Array) => void) | undefined;
}

export interface FindSummary extends Pick<Job, "width" | "height" | "warnings"> {
  readonly count: number;
}

export interface FindReport extends FindSummary {
  /** In reading order. */
  readonly matches: readonly Match[];
}

const FIND_OPTIONS = { ...GRID_OPTIONS, ...TURN_OPTIONS, any: "string", onRow: "function" } as const;

class Finder {
  /** The first row that had to be padded, or that showed that those above must be. */
  unevenRow: CellPlace | undefined;
  readonly #bed: BedStart;
  readonly #searcher: Searcher<TurnedPicture>;
  readonly #matches: MatchQueue;
  readonly #onRow: FindOptions["onRow"];
  #rows = 0;
  /** The top row of the searcher's. */
  #top: number;

  constructor(
    bed: BedStart,
    patterns: TurnedPicture[],
    onMatch: (match: Match) => void,
    { onRow }: FindOptions,
  ) {
    this.#bed = bed;
    this.#searcher = new Searcher(patterns, bed.style);
    this.#matches = new MatchQueue(bed.width, this.#searcher.blankPatterns.length > 0, onMatch);
    this.#onRow = onRow;
    this.#top = 1 - this.#searcher.height;
  }

  addRow(row: Uint8Array): void {
    if (++this.#rows > 1 && row.length !== this.#matches.width)
      this.unevenRow ??= this.#bed.placeOf(this.#rows, 1);
    if (row.length > this.#matches.width) this.#widen(row.length);
    const { width } = this.#matches;
    if (this.#searcher.height > maxItemHeight(width)) {
      const message = `the pattern is taller than the limit of ${maxItemHeight(width)} rows for a grid ${width} wide`;
      throw new InputError(message, this.#bed.placeOf(this.#rows, 1));
    }
    if (!this.#searcher.addRow(row, width)) throw unprintableRow(row, this.#rows, this.#bed);
    this.#onRow?.(row);
    this.#searchNextRow();
  }

  /** Returns the count of matches. */
  end(): number {
    while (this.#top < this.#rows) {
      this.#searcher.addRow(NO_CELLS, this.#matches.width);
      this.#searchNextRow();
    }
    this.#matches.flush();
    return this.#matches.count;
  }

  #searchNextRow(): void {
    const row = ++this.#top;
    if (row >= 1)
      this.#searcher.search(this.#matches.width, (column, pattern) => this.#add(row, column, pattern));
  }

  #add(row: number, column: number, { width, height, rotation, mirrored }: TurnedPicture): void {
    if (row + height - 1 <= this.#rows) this.#matches.add({ row, column, width, height, rotation, mirrored });
  }

  /** The rows that have been searched gain soil, where more may match. */
  #widen(width: number): void {
    if (this.#matches.isOverfull) {
      const message = `this row is the longest yet, after more than the limit of ${MAX_OVERHANGS} matches that overhang the right edge; pad the first row to the grid's full width`;
      throw new InputError(message, this.#bed.placeOf(this.#rows, 1));
    }
    const oldWidth = this.#matches.width;
    this.#matches.widen(width);
    for (const pattern of this.#searcher.blankPatterns) {
      for (let row = 1; row <= this.#top; row++) {
        for (let column = oldWidth + 1; column <= width; column++) this.#add(row, column, pattern);
      }
    }
  }
}

interface Search {
  readonly reader: JobReader<Finder>;
  readonly summarise: (read: { job: Job; sink: Finder }) => FindSummary;
}

/** What may have been misread, given a grid with spaces among its cells. */
function* spaceWarnings(
  { picture, soil, lostSpaces }: Pattern,
  options: FindOptions,
  unevenRow: CellPlace | undefined,
): Generator<InputWarning> {
  // A grid drawn on spaces is padded with dots only by mistake, and it matters only to a pattern with dots.
  if (unevenRow && options.soil === undefined && soil === DOT && picture.includes(DOT)) {
    const message =
      "this grid has spaces, but its short rows are padded with dots; set the soil to a space or a dot";
    yield { ...unevenRow, message };
  }
  if (lostSpaces) {
    yield {
      message: "the spaces that end the pattern's rows are ignored; to match them, set the soil to a space",
    };
  }
}

function openSearch(source: Source, onMatch: (match: Match) => void, options: FindOptions): Search {
  checkOptions("the options", options, FIND_OPTIONS);
  checkCell("any", options.any);
  const { comment } = styleOf(options);
  const pattern = parsePattern(source, options);
  const { soil } = pattern;
  const patterns = distinctTurns(pattern, options, soil);
  const style = styleOf({ loose: true, soil, comment });
  const reader = new JobReader(
    // A search has no use for a job's catalogue, or for warnings about it.
    { style, allowBare: true, catalogue: [] },
    (bed) => new Finder(bed, patterns, onMatch, options),
  );
  const summarise: Search["summarise"] = ({ job, sink }) => {
    const warnings = [...job.warnings];
    if (reader.firstSpace) warnings.push(...spaceWarnings(pattern, options, sink.unevenRow));
    if (readsAsLifeComment(pattern.picture.slice(0, pattern.width)))
      warnings.push(commentAsRow("the pattern's first line"));
    return { width: job.width, height: job.height, count: sink.end(), warnings };
  };
  return { reader, summarise };
}

/** Every place where a rectangle of cells equals the pattern, whatever touches it. Overlaps count. */
export function find(pattern: Source, grid: Source, options: FindOptions = {}): FindReport {
  const matches: Match[] = [];
  const { reader, summarise } = openSearch(pattern, (match) => void matches.push(match), options);
  return { ...summarise(reader.read("the grid", grid)), matches: matches.sort(inMatchOrder) };
}

/** `find` for a grid of any height. */
export async function findStream(
  pattern: Source,
  grid: Chunks,
  onMatch: (match: Match) => void,
  options: FindOptions = {},
): Promise<FindSummary> {
  checkType("onMatch", onMatch, "function");
  const { reader, summarise } = openSearch(pattern, onMatch, options);
  for await (const chunk of inPieces("the grid", grid)) reader.push(chunk);
  return summarise(reader.end());
}
