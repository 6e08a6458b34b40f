import type { Conclusions } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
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

/** A screen of its own, on which rows that are too long are cut rather than wrapped. */
const ENTER = "\x1b[?1049h\x1b[?7l\x1b[?25l";
const LEAVE = "\x1b[?25h\x1b[?7h\x1b[?1049l";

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

function dashboard(source: string): View {
  let shown: Conclusions | undefined;
  function draw(): Promise<void> {
    if (!shown) return Promise.resolve();
    const { rows, columns } = process.stdout;
    const title = paint(
      "dim",
      `Watching ${printable(source)}, NetHack ${shown.versions.join(", ")}. Ctrl-C stops.`,
    );
    const current = atHand(shown);
    const all = [
      title,
      ...(current.length > 0 ? current : ["No unidentified item at hand."]),
      "",
      ...summary(shown, columns),
    ];
    const more = paint("dim", `… and ${all.length - rows + 1} more lines`);
    const lines = all.length > rows ? [...all.slice(0, rows - 1), more] : all;
    return print(`\x1b[H\x1b[2K${lines.join("\n\x1b[2K")}${lines.length < rows ? "\n\x1b[J" : ""}`);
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
