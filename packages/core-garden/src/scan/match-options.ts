// What `tidy` and `audit` share: a scanner set to the catalogue, and the count of what each entry matched.
import type { BedStart } from "../format/bed-reader.ts";
import { findHints, type Hint } from "./hints.ts";
import type { Job } from "../format/job.ts";
import { MAX_HINT_CELLS, MAX_HINT_SHAPES } from "../base/limits.ts";
import { Scanner } from "./scanner.ts";

export interface MatchOptions {
  /** An item also matches an entry's mirror image. */
  readonly mirror?: boolean | undefined;
  /** A warning is thrown as an error. */
  readonly strict?: boolean | undefined;
  /** Look for near misses of the entries that match nothing. */
  readonly hints?: boolean | undefined;
}

export function openScanner(bed: BedStart, { mirror, hints }: MatchOptions): Scanner {
  return new Scanner(bed, {
    mirror,
    learn: hints ? { shapes: MAX_HINT_SHAPES, cells: MAX_HINT_CELLS } : undefined,
  });
}

/** Ends the scan. */
export function countMatches(
  scanner: Scanner,
  job: Job,
  options: MatchOptions,
): { counts: number[]; hints: Hint[] } {
  scanner.end();
  const hints = options.hints ? findHints(job.catalogue, scanner.kernel.shapes()) : [];
  return { counts: scanner.kernel.countKinds(job.catalogue.length), hints };
}
