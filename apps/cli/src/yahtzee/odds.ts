// `yahtzee odds`: the chance of each final score, as figures and as a chart.
import { formatChance, InputError, type Odds, type Solver } from "@reckoner/core-yahtzee";
import { printJson, printLines } from "../io/output.ts";
import { paint, table } from "../io/terminal.ts";
import { solverWithProgress } from "./actions.ts";
import { loadRules } from "./load-rules.ts";
import { headingLines, readCard, hasDice, takeDice, type PositionFlags } from "./typed-position.ts";

export interface OddsFlags extends PositionFlags {
  readonly target?: number;
  readonly json?: boolean;
}

const BAND_WIDTHS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];
const MOST_BANDS = 22;
const LONGEST_BAR = 36;
/** The chart's first and last bands take in the tails, which hold this much or less. */
const TAIL = 0.005;
const EIGHTHS = " ▏▎▍▌▋▊▉";

function chanceOfAtLeast({ atLeast }: Odds, points: number): number {
  return points <= 0 ? 1 : (atLeast[points] ?? 0);
}

function bar(share: number): string {
  const eighths = Math.round(8 * LONGEST_BAR * share);
  return ("█".repeat(eighths >> 3) + EIGHTHS.charAt(eighths & 7)).trimEnd();
}

/** A row of the chart: one score, or a range of them. */
interface Band {
  readonly label: string;
  readonly chance: number;
  readonly orMore: number;
}

/** `total` is the score so far, which the odds leave out. */
function eachScore(odds: Odds, total: number): Band[] {
  return odds.chances.flatMap((chance, points) =>
    chance > 0 ? { label: String(total + points), chance, orMore: chanceOfAtLeast(odds, points) } : [],
  );
}

function rangesOfScores(odds: Odds, total: number): Band[] {
  const low = total + odds.atLeast.findLastIndex((chance) => chance >= 1 - TAIL);
  const high = total + odds.atLeast.findLastIndex((chance) => chance > TAIL);
  const width = BAND_WIDTHS.find((width) => (high - low) / width < MOST_BANDS) ?? high;
  const from = (score: number): number => chanceOfAtLeast(odds, score - total);
  const bands = [];
  for (let start = low - (low % width); start <= high; start += width) {
    const end = start + width;
    const takesLower = start <= low && odds.chances.slice(0, Math.max(0, start - total)).some(Boolean);
    const takesHigher = end > high && from(end) > 0;
    const span = width === 1 ? String(start) : `${start}-${end - 1}`;
    const label = takesHigher ? `${start}+` : takesLower ? `to ${end - 1}` : span;
    const orMore = start <= low ? 1 : from(start);
    bands.push({ label, chance: orMore - (takesHigher ? 0 : from(end)), orMore });
  }
  return bands.filter(({ chance }) => chance > 0);
}

function chartLines(odds: Odds, total: number, what: string): string[] {
  const scores = eachScore(odds, total);
  const bands = scores.length <= MOST_BANDS ? scores : rangesOfScores(odds, total);
  const tallest = Math.max(...bands.map(({ chance }) => chance));
  return table("rrrl", [
    [what, "Chance", "Or more", ""].map((cell) => cell && paint("dim", cell)),
    ...bands.map(({ label, chance, orMore }) => [
      label,
      formatChance(chance, 1),
      formatChance(orMore, 1),
      bar(chance / tallest),
    ]),
  ]);
}

function figureLines(odds: Odds, total: number): string[] {
  const { mean, standardDeviation, median, mode, percentiles, upperBonus, yahtzee } = odds;
  const earned = [
    ...(upperBonus === null ? [] : [`Upper bonus: ${formatChance(upperBonus)}.`]),
    ...(yahtzee === null ? [] : [`Yahtzee: ${formatChance(yahtzee)}.`]),
  ];
  return [
    ...table("l".padEnd(percentiles.length + 1, "r"), [
      ["Percentile", ...percentiles.map(({ percent }) => String(percent))].map((cell) => paint("dim", cell)),
      ["Points", ...percentiles.map(({ points }) => String(total + points))],
    ]),
    "",
    `Median ${total + median}, most likely ${total + mode}, mean ${(total + mean).toFixed(2)}, standard deviation ${standardDeviation.toFixed(2)}.`,
    ...(earned.length > 0 ? [earned.join(" ")] : []),
  ];
}

/** Where a final score stands among those of whole games that are played for the best average. */
export function standingLine(score: number, solver: Solver): string {
  const below = 1 - chanceOfAtLeast(solver.odds(), score);
  return `A score of ${score} is better than ${formatChance(Math.max(0, below), 0)} of perfect games.`;
}

export async function odds(words: readonly string[], flags: OddsFlags): Promise<void> {
  const rules = await loadRules(flags.rules);
  if (/^\d{2,3}$/.test(words.join(" ")))
    throw new InputError(`for the chance of that score, write --target ${words.join("")}`);
  const [dice, boxes] = hasDice(words) ? takeDice(words) : [undefined, words];
  if (!dice && flags.rerolls !== undefined)
    throw new InputError("--rerolls goes with dice; give them first, like 11346");
  const typed = readCard(boxes, rules, flags);
  const roll = dice && { dice, rerollsLeft: flags.rerolls ?? rules.rerolls };
  const position = { ...typed.card, ...roll };
  const result = solverWithProgress(rules).odds(position);
  const total = typed.total ?? 0;
  const target =
    flags.target === undefined
      ? undefined
      : { score: flags.target, chance: chanceOfAtLeast(result, flags.target - total) };
  if (flags.json) {
    return printJson({
      rules: rules.name,
      houseRules: rules.houseRules,
      position,
      total: typed.total,
      target,
      toCome: result,
    });
  }
  return printLines([
    ...headingLines(rules, typed, roll),
    "",
    ...chartLines(result, total, typed.total === null ? "To come" : "Score"),
    "",
    ...figureLines(result, total),
    ...(target ? [paint("bold", `${target.score} or more: ${formatChance(target.chance)}.`)] : []),
  ]);
}
