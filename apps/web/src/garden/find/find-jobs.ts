// What the worker does for the Find view.
import { findStream, tidy } from "@reckoner/core-garden";
import type { InputWarning, Items, Match, Orientation } from "@reckoner/core-garden";
import { packRectangles } from "../bed/area.ts";
import { soilOf, type Settings } from "../settings.ts";

/** All matches are counted, and this many are listed and drawn. */
const MATCHES_KEPT = 200_000;

export interface Grid {
  readonly rows: readonly string[];
  readonly soil: string;
  readonly warnings: readonly InputWarning[];
}

/** The kind of each is an index into `turns`. */
export interface Matches extends Items {
  readonly count: number;
  /** How each kind lies, in words: "", "mirrored", "turned 90°". */
  readonly turns: readonly string[];
  readonly patternWarnings: readonly InputWarning[];
}

/** The rows as a search reads them. A grid that is drawn with spaces is padded with them, unless it has its soil. */
export function readGrid(job: string, settings: Settings): Grid {
  const options = { loose: true, soil: soilOf(settings), comment: settings.comment, catalogue: [] };
  const { before: rows, warnings } = tidy(job, options);
  const hasSpaces = settings.soil === undefined && rows.some((row) => row.includes(" "));
  return hasSpaces ? readGrid(job, { ...settings, soil: " " }) : { rows, soil: options.soil, warnings };
}

function turnOf({ mirrored, rotation }: Orientation): string {
  return [...(mirrored ? ["mirrored"] : []), ...(rotation ? [`turned ${rotation}°`] : [])].join(", then ");
}

export async function search(job: string, settings: Settings, pattern: string): Promise<Matches> {
  const kept: Match[] = [];
  function keep(match: Match): void {
    if (kept.length < MATCHES_KEPT) kept.push(match);
  }
  const { count, warnings } = await findStream(pattern, [job], keep, {
    ...settings,
    soil: readGrid(job, settings).soil,
  });
  const turns = [...new Set(kept.map(turnOf))];
  // A warning with a line is about the grid, and `readGrid` gives those.
  const patternWarnings = warnings.filter(({ line }) => line === undefined);
  return { ...packRectangles(kept, (match) => turns.indexOf(turnOf(match))), count, turns, patternWarnings };
}
