// How `watch` shows the notebook: a dashboard on a terminal, and a log or JSON in a pipe.
import { describeGame, whichCouldBe, type Appearance, type Conclusions } from "@reckoner/core-nethack";
import { printable } from "@reckoner/text-io";
import { stripVTControlCharacters } from "node:util";
import wrapAnsi from "wrap-ansi";
import { note } from "../io/diagnostics.ts";
import { print, printLines } from "../io/output.ts";
import { paint } from "../io/terminal.ts";
import { describeCouldBe } from "./advice-report.ts";
import type { NotebookFlags } from "./notebook-file.ts";
import {
  describeAppearance,
  describeConflicts,
  describeFindings,
  describeObject,
  listCandidates,
  printConclusionsAsJson,
  printNotebook,
  withoutLabelWords,
} from "./notebook-report.ts";
import { describeQuestion } from "./shopkeeper-report.ts";

/** Where `watch` shows the notebook as it changes. */
export interface WatchView {
  show(conclusions: Conclusions): Promise<void>;
  /** Says something that is not in the notebook: a warning, or that a new game has begun. */
  tell(message: string): void;
  close(conclusions: Conclusions): Promise<void>;
}

/** To a screen of its own with no cursor, and back. */
const ENTER = "\x1b[?1049h\x1b[?25l";
const LEAVE = "\x1b[?25h\x1b[?1049l";

const MOST_NOTICES = 2;
const MOST_MATCHES = 4;
const MOST_FINDINGS = 2;
const MOST_BASE_PRICES = 3;

function atHand(conclusions: Conclusions, flags: NotebookFlags, width?: number): string[] {
  const { appearances } = conclusions;
  const entries = appearances.filter((entry) => entry.atHand);
  return [
    ...entries.flatMap((entry) => describeAppearance(entry, { advice: flags.advice, width })),
    ...conclusions.objects.flatMap((object) => (object.atHand ? describeObject(object) : [])),
    ...(flags.couldBe === undefined
      ? []
      : describeCouldBe(whichCouldBe(appearances, flags.couldBe), MOST_MATCHES)),
    ...describeQuestion(conclusions),
    ...describeFindings(conclusions, flags.notebook, MOST_FINDINGS),
    ...describeConflicts(conclusions, flags.notebook),
  ];
}

/** "150/200", which is how players remember an item. Many prices say nothing. */
function basePrices({ candidates }: Appearance): string {
  const costs = [...new Set(candidates.map(({ cost }) => cost))].sort((a, b) => a - b);
  return costs.length > 0 && costs.length <= MOST_BASE_PRICES ? ` ${costs.join("/")}` : "";
}

/** One row for each other entry: those of the class at hand first, and in each part those with fewest candidates. */
function summary({ appearances }: Conclusions, columns: number): string[] {
  const itemClass = appearances.find((entry) => entry.atHand)?.class;
  return appearances
    .filter((entry) => !entry.atHand)
    .sort(
      (a, b) =>
        Number(b.class === itemClass) - Number(a.class === itemClass) ||
        a.candidates.length - b.candidates.length,
    )
    .map((entry) => {
      const row = printable(
        `${withoutLabelWords(entry.item)}${basePrices(entry)}: ${listCandidates(entry).join(", ")}`,
      );
      return row.length > columns ? `${row.slice(0, columns - 1)}…` : row;
    });
}

/** Breaks a long line between words, and indents what it carries over. */
function wrapped(line: string, columns: number): string[] {
  const plain = stripVTControlCharacters(line);
  if (plain.length <= columns) return [line];
  const indent = /^ */.exec(plain)?.[0] ?? "";
  const rows = wrapAnsi(line, Math.max(1, columns - indent.length - 2), { hard: true }).split("\n");
  return rows.map((row, i) => (i === 0 ? indent : `${indent}  `) + row);
}

/** As many rows as fit on the terminal, and then word of the rest. */
function fitted(lines: readonly string[], { rows, columns }: NodeJS.WriteStream): readonly string[] {
  const all = lines.flatMap((line) => wrapped(line, columns));
  if (all.length <= rows) return all;
  return [...all.slice(0, rows - 1), paint("dim", `… and ${all.length - rows + 1} more`)];
}

const printLast = (conclusions: Conclusions, flags: NotebookFlags): Promise<void> =>
  printNotebook(conclusions, { ...flags, couldBe: undefined });

function dashboard(source: string, flags: NotebookFlags): WatchView {
  const notices: string[] = [];
  let shown: Conclusions | undefined;
  function draw(): Promise<void> {
    if (!shown) return Promise.resolve();
    const watching = `Watching ${printable(source)}, ${describeGame(shown)}.`;
    const withHint = `${watching} Ctrl-C stops.`;
    const title = paint("dim", withHint.length <= process.stdout.columns ? withHint : watching);
    const current = atHand(shown, flags, process.stdout.columns);
    const all = [
      title,
      ...[...(shown.warnings ?? []), ...notices.slice(-MOST_NOTICES)].map((notice) =>
        paint("yellow", printable(notice)),
      ),
      ...(current.length > 0 ? current : ["No unidentified item at hand."]),
      "",
      ...summary(shown, process.stdout.columns),
      ...shown.objects.flatMap((object) => (object.atHand ? [] : describeObject(object))),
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
    tell(message) {
      notices.push(message);
      redraw();
    },
    async close(conclusions) {
      process.stdout.off("resize", redraw);
      if (shown) await print(LEAVE);
      shown = undefined;
      await printLast(conclusions, flags);
      notices.forEach((notice) => note(notice));
    },
  };
}

function log(flags: NotebookFlags): WatchView {
  let last = "";
  let warned: readonly string[] = [];
  return {
    async show(conclusions) {
      const { warnings = [] } = conclusions;
      for (const warning of warnings) if (!warned.includes(warning)) note(`warning: ${warning}`);
      warned = warnings;
      const lines = atHand(conclusions, flags);
      if (lines.length > 0 && lines.join() !== last) await printLines([...lines, ""]);
      last = lines.join();
    },
    tell: note,
    close: (conclusions) =>
      printLast(
        { ...conclusions, warnings: conclusions.warnings?.filter((each) => !warned.includes(each)) },
        flags,
      ),
  };
}

export function openView(source: string, flags: NotebookFlags): WatchView {
  if (flags.json)
    return {
      show: (conclusions) => printConclusionsAsJson(conclusions, flags),
      tell: note,
      close: () => Promise.resolve(),
    };
  return process.stdout.isTTY && process.env.TERM !== "dumb" ? dashboard(source, flags) : log(flags);
}
