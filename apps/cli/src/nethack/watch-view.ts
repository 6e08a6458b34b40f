import type { Conclusions } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { stripVTControlCharacters } from "node:util";
import { print, printJson, printLines } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import {
  describeAppearance,
  describeConflicts,
  describeNotebook,
  listCandidates,
} from "./notebook-report.ts";

/** Where `watch` shows the notebook as it changes. */
export interface View {
  show(conclusions: Conclusions): Promise<void>;
  close(conclusions: Conclusions): Promise<void>;
}

/** To a screen of its own with no cursor, and back. */
const ENTER = "\x1b[?1049h\x1b[?25l";
const LEAVE = "\x1b[?25h\x1b[?1049l";

function atHand(conclusions: Conclusions): string[] {
  const entries = conclusions.appearances.filter((entry) => entry.atHand);
  return [...entries.flatMap((entry) => describeAppearance(entry)), ...describeConflicts(conclusions)];
}

/** One row for each other entry, with those of the class at hand first. */
function summary({ appearances }: Conclusions, columns: number): string[] {
  const itemClass = appearances.find((entry) => entry.atHand)?.class;
  return appearances
    .filter((entry) => !entry.atHand)
    .sort((a, b) => Number(b.class === itemClass) - Number(a.class === itemClass))
    .map((entry) => {
      const row = printable(`${entry.item}: ${listCandidates(entry).join(", ")}`);
      return row.length > columns ? `${row.slice(0, columns - 1)}…` : row;
    });
}

/** As many lines as fit on the terminal, where long ones wrap, and then word of the rest. */
function fitted(lines: readonly string[], { rows, columns }: NodeJS.WriteStream): readonly string[] {
  let used = 0;
  const ends = lines.map((line) => (used += Math.ceil(stripVTControlCharacters(line).length / columns) || 1));
  if (used <= rows) return lines;
  const shown = lines.filter((_, i) => (ends[i] ?? 0) < rows);
  return [...shown, paint("dim", `… and ${lines.length - shown.length} more`)];
}

function dashboard(source: string): View {
  let shown: Conclusions | undefined;
  function draw(): Promise<void> {
    if (!shown) return Promise.resolve();
    const title = paint(
      "dim",
      `Watching ${printable(source)}, NetHack ${shown.versions.join(", ")}. Ctrl-C stops.`,
    );
    const current = atHand(shown);
    const all = [
      title,
      ...(current.length > 0 ? current : ["No unidentified item at hand."]),
      "",
      ...summary(shown, process.stdout.columns),
    ];
    return print(`\x1b[H\x1b[J${fitted(all, process.stdout).join("\n")}`);
  }
  const redraw = (): void => void draw().catch(() => undefined);
  return {
    async show(conclusions) {
      if (!shown) await print(ENTER).then(() => process.stdout.on("resize", redraw));
      shown = conclusions;
      await draw();
    },
    async close(conclusions) {
      process.stdout.off("resize", redraw);
      if (shown) await print(LEAVE);
      await printLines(describeNotebook(conclusions));
    },
  };
}

function log(): View {
  let last = "";
  return {
    async show(conclusions) {
      const lines = atHand(conclusions);
      if (lines.length > 0 && lines.join() !== last) await printLines([...lines, ""]);
      last = lines.join();
    },
    close: (conclusions) => printLines(describeNotebook(conclusions)),
  };
}

export function openView(source: string, asJson: boolean | undefined): View {
  if (asJson) return { show: printJson, close: () => Promise.resolve() };
  return process.stdout.isTTY && process.env.TERM !== "dumb" ? dashboard(source) : log();
}
