// `reckoner garden find`.
import { PatternInputError, findStream, type FindSummary, type Match } from "@reckoner/core-garden";
import { plural } from "@reckoner/text-io";
import { EXIT_VERDICT_NO } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";
import { print, printLines } from "../io/output.ts";
import { isDecorated, paint } from "../io/terminal.ts";
import { BedMap, MOST_CLOSE_UPS } from "./bed-map.ts";
import { blameWithAdvice, checkOneStdin, gridOptions, withBed, type GridFlags } from "./flags.ts";
import { Spool } from "./spool.ts";

export interface FindFlags extends GridFlags {
  readonly any?: string;
  readonly count?: boolean;
}

/** A way to print the matches. */
interface Format {
  readonly match?: (match: Match, isFirst: boolean) => string;
  readonly end: (summary: FindSummary) => string;
}

const MAX_PATTERN_BYTES = 1 << 22;

const TEXT: Format = {
  match({ row, column, rotation, mirrored }) {
    const turns = [...(mirrored ? ["mirrored"] : []), ...(rotation ? [`turned ${rotation}°`] : [])];
    return `row ${row}, column ${column}${turns.length > 0 ? ": " : ""}${turns.join(", then ")}\n`;
  },
  end: ({ count }) => (process.stdout.isTTY ? `${plural(count, "match", "matches")}\n` : ""),
};

const JSON_LIST: Format = {
  match: (match, isFirst) => (isFirst ? '{"matches":[' : ",") + JSON.stringify(match),
  end: ({ count }) => `${count === 0 ? '{"matches":[' : ""}],"count":${count}}\n`,
};

function formatFor({ count, json }: FindFlags): Format {
  if (count) return { end: (summary) => (json ? `{"count":${summary.count}}\n` : `${summary.count}\n`) };
  return json ? JSON_LIST : TEXT;
}

function openMap(): BedMap<Match> {
  return new BedMap(([cell = ""], matches) =>
    matches.length > 0 ? paint(["red", "inverse"], cell || " ") : cell,
  );
}

async function search(pattern: string, grid: Input, flags: FindFlags): Promise<void> {
  const format = formatFor(flags);
  const map = isDecorated() && format === TEXT ? openMap() : undefined;
  const found = new Spool();
  let listed = 0;
  const onMatch = (match: Match): void => {
    if (format.match) found.addText(format.match(match, listed++ === 0));
    map?.addMark(match);
  };
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for await (const chunk of grid.chunks()) {
      yield chunk;
      if (found.isLarge) await found.emptyInto(print);
    }
  }
  const options = { ...gridOptions(flags), any: flags.any, onRow: map?.addRow };
  const summary = await findStream(pattern, chunks(), onMatch, options);
  if (summary.count === 0) process.exitCode = EXIT_VERDICT_NO;
  await found.emptyInto(print);
  if (map && summary.count > 0) {
    const isCut = !map.fitsScreen && summary.count > MOST_CLOSE_UPS;
    await printLines(["", ...map.draw(), ...(isCut ? [`(at most ${MOST_CLOSE_UPS} are drawn)`] : []), ""]);
  }
  await print(format.end(summary));
  summary.warnings.forEach(grid.warn);
}

export function run(patternFile: string, file: string | undefined, flags: FindFlags): Promise<void> {
  checkOneStdin({ "the pattern": patternFile, "the grid": file ?? "-" });
  return withInput(patternFile, "Type or paste the pattern", async (patternInput) => {
    const pattern = await patternInput.text(MAX_PATTERN_BYTES);
    await withBed(file, "Type or paste a grid", flags, (grid) =>
      search(pattern, grid, flags).catch((error: unknown) => {
        throw error instanceof PatternInputError ? blameWithAdvice(patternInput, error, flags) : error;
      }),
    );
  });
}
