// `yahtzee advise`: every move from a roll, ranked for the best average, for a target, or for the win.
import {
  formatChance,
  InputError,
  adviseToWin,
  parseScorecard,
  type ChanceReport,
  type Position,
  type Rules,
  type Scorecard,
  type Solver,
  type WinReport,
} from "@reckoner/core-yahtzee";
import { listed, plural, quoted } from "@reckoner/text-io";
import { printJson, printLines } from "../io/output.ts";
import { paint, table } from "../io/terminal.ts";
import { describeAction, describeLoss, sentence, solverWithProgress } from "./actions.ts";
import { loadRules } from "./load-rules.ts";
import { headingLines, readCard, takeDice, type PositionFlags } from "./typed-position.ts";

export interface AdviseFlags extends PositionFlags {
  readonly target?: number;
  readonly rival?: string[];
  readonly exact?: boolean;
  readonly top?: number;
  readonly json?: boolean;
}

interface Question {
  readonly rules: Rules;
  readonly solver: Solver;
  readonly position: Position;
  readonly total: number | null;
}

/** An answer as data, and as a table with a row for each action. */
interface Answer {
  readonly json: { readonly advice: readonly object[] } & Record<string, unknown>;
  readonly notes: readonly string[];
  readonly header: readonly string[];
  readonly rows: readonly { readonly cells: readonly string[]; readonly isBest: boolean }[];
  readonly reason?: string | null;
}

const ROWS_AT_TERMINAL = 5;

function withExpectedScore<Entry extends { expectedRemaining: number }>(
  advice: readonly Entry[],
  total: number | null,
): (Entry & { expectedScore: number | null })[] {
  return advice.map((entry) => ({
    ...entry,
    expectedScore: total === null ? null : total + entry.expectedRemaining,
  }));
}

function forAverage({ rules, solver, position, total }: Question): Answer {
  const advice = withExpectedScore(solver.advise(position), total);
  return {
    json: { advice },
    notes: [],
    header: ["Action", total === null ? "Points to come" : "Final score", "Loses"],
    rows: advice.map(({ action, expectedScore, expectedRemaining, loss }) => ({
      cells: [
        describeAction(rules, action),
        (expectedScore ?? expectedRemaining).toFixed(2),
        describeLoss(loss),
      ],
      isBest: loss === 0,
    })),
  };
}

function forChance({ rules, total }: Question, report: ChanceReport, what: string, notes: string[]): Answer {
  const advice = withExpectedScore(report.advice, total);
  return {
    json: { ...report, advice },
    notes,
    header: [
      "Action",
      report.exact ? what : `${what} (estimate)`,
      total === null ? "Average to come" : "Average score",
    ],
    rows: advice.map(({ action, chance, expectedScore, expectedRemaining }, index) => ({
      cells: [
        describeAction(rules, action),
        formatChance(chance),
        (expectedScore ?? expectedRemaining).toFixed(2),
      ],
      isBest: index === 0,
    })),
    reason: report.reason,
  };
}

function forTarget(question: Question, target: number, exact: boolean | undefined): Answer {
  const { solver, position, total } = question;
  const pointsNeeded = target - (total ?? 0);
  const report = solver.reportOnTarget(position, pointsNeeded, { exact });
  const toGo = pointsNeeded > 0 ? `${pointsNeeded} to go` : "which is reached";
  const notes = [
    total === null ? `Target: ${plural(target, "more point")}.` : `Target: ${target} or more, ${toGo}.`,
  ];
  if (!report.exact) notes.push("The chances are estimates. For exact ones, add --exact and wait.");
  else if (report.advice[0]?.chance === 0)
    notes.push("The target is as good as out of reach, so the best average decides.");
  const answer = forChance(question, report, "Chance", notes);
  return { ...answer, json: { target, pointsNeeded, ...answer.json } };
}

function readRival(text: string, rules: Rules): Scorecard | number {
  try {
    return /^\s*\d+\s*$/.test(text) ? Number(text) : parseScorecard(text, rules);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--rival ${quoted(text)}: ${error.message}`) : error;
  }
}

function chanceNotes({ chances: [own = 0, ...rivals], assumes }: WinReport): string[] {
  const theirs = rivals.map(
    (chance, index) =>
      `${rivals.length > 1 ? `rival ${index + 1}` : "your rival"} ${formatChance(chance, 1)}`,
  );
  return [
    `Chances to win: ${listed([`you ${formatChance(own, 1)}`, ...theirs])}. A tie is a shared win.`,
    ...(assumes ? [`These are estimates, which assume ${assumes}.`] : []),
  ];
}

function forWin(question: Question, texts: readonly string[], exact: boolean | undefined): Answer {
  const { rules, solver, position, total } = question;
  if (total === null)
    throw new InputError("--rival needs your score; give your filled boxes in place of --open");
  const rivals = texts.map((text) => readRival(text, rules));
  const report = adviseToWin({ position, total, rivals }, solver, { exact });
  return forChance(question, report, "Wins", chanceNotes(report));
}

function answerTo(question: Question, { target, rival, exact }: AdviseFlags): Answer {
  if (rival && target !== undefined)
    throw new InputError("play for either a --target or a win over a --rival");
  if (rival) return forWin(question, rival, exact);
  return target === undefined ? forAverage(question) : forTarget(question, target, exact);
}

export async function advise(words: readonly string[], flags: AdviseFlags): Promise<void> {
  const rules = await loadRules(flags.rules);
  const [dice, boxes] = takeDice(words);
  const typed = readCard(boxes, rules, flags);
  const { total } = typed;
  const position = { ...typed.card, dice, rerollsLeft: flags.rerolls ?? rules.rerolls };
  const { json, notes, header, rows, reason } = answerTo(
    { rules, solver: solverWithProgress(rules), position, total },
    flags,
  );
  if (flags.json) {
    const advice = json.advice.slice(0, flags.top);
    return printJson({ rules: rules.name, houseRules: rules.houseRules, position, total, ...json, advice });
  }

  const shown = rows.slice(0, flags.top ?? (process.stdout.isTTY ? ROWS_AT_TERMINAL : undefined));
  const cells = shown.map(({ cells, isBest }) => cells.map((cell) => (isBest ? paint("bold", cell) : cell)));
  const hidden = flags.top === undefined ? rows.length - shown.length : 0;
  // The answer comes again at the end, since a long list scrolls its top away.
  return printLines([
    ...headingLines(rules, typed, position),
    ...notes,
    "",
    ...table("lrr", [header.map((cell) => paint("dim", cell)), ...cells]),
    ...(hidden > 0 ? [paint("dim", `and ${hidden} more; --top ${rows.length} lists them all`)] : []),
    "",
    `Best: ${cells[0]?.[0] ?? ""}`,
    ...(reason ? [sentence(reason)] : []),
  ]);
}
