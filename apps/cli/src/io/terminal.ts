// Colour, tables and progress bars, for a terminal.
import { stripVTControlCharacters, styleText } from "node:util";

type Style = Parameters<typeof styleText>[0];

/** Whether colour and progress bars are welcome on a stream. */
export function isDecorated(stream: NodeJS.WriteStream = process.stdout): boolean {
  return stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

/** Styles text that is bound for standard output, where that is welcome. */
export function paint(style: Style, text: string): string {
  return isDecorated() ? styleText(style, text) : text;
}

/** Lines up rows of cells. `alignment` has an `l` or an `r` for each column. */
export function table(alignment: string, rows: readonly (readonly string[])[]): string[] {
  const widthOf = (cell = ""): number => stripVTControlCharacters(cell).length;
  const widths = Array.from(alignment, (_, column) =>
    rows.reduce((most, row) => Math.max(most, widthOf(row[column])), 0),
  );
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat(Math.max(0, (widths[column] ?? 0) - widthOf(cell)));
    return alignment[column] === "r" ? gap + cell : cell + gap;
  };
  return rows.map((row) => row.map(pad).join("  ").trimEnd());
}

export interface ProgressBar {
  /** Shows a share done, from 0 to 1. */
  readonly update: (share: number) => void;
  readonly clear: () => void;
}

const BAR_WIDTH = 24;
const ERASE_LINE = "\r\x1b[K";

/** A bar on standard error, where that is welcome. */
export function progressBar(label: string): ProgressBar {
  let shown: number | undefined;
  return {
    update(share) {
      const percent = Math.floor(100 * Math.min(1, share));
      if (percent === shown || !isDecorated(process.stderr)) return;
      shown = percent;
      const bar = "█".repeat(Math.round((percent * BAR_WIDTH) / 100)).padEnd(BAR_WIDTH, "░");
      process.stderr.write(`${ERASE_LINE}${label} ${bar} ${percent}%`);
    },
    clear() {
      if (shown !== undefined) process.stderr.write(ERASE_LINE);
      shown = undefined;
    },
  };
}
