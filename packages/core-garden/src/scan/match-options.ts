// What `tidy` and `audit` share: their options, a scanner set to the catalogue, and the search for near misses.
import { InputError } from "@reckoner/text-io";
import { styleOf } from "../base/grid-style.ts";
import { MAX_HINT_CELLS, MAX_HINT_SHAPES } from "../base/limits.ts";
import { TURN_OPTIONS, type TurnOptions } from "../base/orientation.ts";
import type { BedStart } from "../format/bed-reader.ts";
import { READ_OPTIONS, listEntries, type ReadOptions } from "../format/catalogue-file.ts";
import type { Entry } from "../format/catalogue.ts";
import type { ReaderOptions } from "../format/job.ts";
import { findHints, type Hint } from "./hints.ts";
import { Scanner, type ShapeRoom } from "./scanner.ts";

export interface MatchOptions extends ReadOptions, TurnOptions {
  /** The unwanted kinds, in place of the job's own. With this, a bare bed will do for a job. */
  readonly catalogue?: readonly Entry[] | undefined;
  /** Look for near misses of the entries that match nothing. */
  readonly hints?: boolean | undefined;
}

export const MATCH_OPTIONS = {
  ...READ_OPTIONS,
  ...TURN_OPTIONS,
  catalogue: "any",
  hints: "boolean",
} as const;

const ROOM_FOR_HINTS: ShapeRoom = { shapes: MAX_HINT_SHAPES, cells: MAX_HINT_CELLS };
/** Some wanted shapes are kept even without hints: a look-up that nearly always hits is easier to predict. */
const ROOM_FOR_SPEED: ShapeRoom = { shapes: 4096, cells: 2 ** 16 };

/** How to read the job. */
export function readerOptions(options: MatchOptions): ReaderOptions {
  const style = styleOf(options);
  if ("catalog" in options && options.catalog !== undefined && options.catalogue === undefined) {
    throw new InputError('there is no "catalog" in the options; did you mean "catalogue"?');
  }
  const catalogue = options.catalogue === undefined ? undefined : listEntries(options.catalogue, style);
  return { style, catalogue, allowBare: catalogue !== undefined, strict: options.strict };
}

export function openScanner(bed: BedStart, options: MatchOptions): Scanner {
  return new Scanner(bed, options, options.hints ? ROOM_FOR_HINTS : ROOM_FOR_SPEED);
}

/** For a scan that has ended. */
export function hintsFrom(scanner: Scanner, bed: BedStart, options: MatchOptions): Hint[] {
  if (!options.hints) return [];
  const seen = scanner.shapes().filter(({ count }) => count > 0);
  return findHints(bed.catalogue, seen, bed.style.soil);
}
