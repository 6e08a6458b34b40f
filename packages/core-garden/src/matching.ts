// What `tidy` and `audit` share: a scanner set to the catalogue, and the count of what each entry matched.
import { findHints, type Hint } from "./hints.ts";
import type { BedStart, Job } from "./job.ts";
import { WANTED } from "./kernel.ts";
import { MAX_HINT_CELLS, MAX_HINT_SHAPES } from "./limits.ts";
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

export function countMatches(
  scanner: Scanner,
  job: Job,
  options: MatchOptions,
): { counts: number[]; hints: Hint[] } {
  const seen = scanner.end();
  const counts = job.catalogue.map(() => 0);
  for (const { kind, count } of seen) if (kind !== WANTED) counts[kind] = (counts[kind] ?? 0) + count;
  return { counts, hints: options.hints ? findHints(job.catalogue, seen) : [] };
}
