import { parseGame, reviewGame, rulesOf, type Review } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import { withInput } from "../io/input.ts";
import { printJson, printLines } from "../io/output.ts";
import { paint, table } from "../io/terminal.ts";
import { describeAction, describeLoss, solverWithProgress } from "./actions.ts";
import { loadRules } from "./load-rules.ts";
import { scorecardLines } from "./scorecard.ts";

export interface ReviewFlags {
  readonly rules?: string;
  readonly json?: boolean;
}

const MAX_RECORD_BYTES = 100_000;

const header = (...cells: string[]): string[] => cells.map((cell) => paint("dim", cell));
const signed = (points: number): string => `${points < 0 ? "-" : "+"}${Math.abs(points).toFixed(2)}`;

function mistakeLines({ card, turns, worst }: Review): string[] {
  const rules = rulesOf(card);
  const moves = turns.flatMap(({ decisions }) => decisions.filter(({ played }) => played)).length;
  const title = `${rules.label}: ${plural(worst.length, "mistake")} in ${plural(moves, "decision")}`;
  if (worst.length === 0) return [paint("bold", title)];
  const rows = worst.map(({ cost, turn, roll, dice, played, best }) => [
    describeLoss(cost),
    String(turn),
    String(roll),
    dice.join(" "),
    describeAction(rules, played ?? best),
    describeAction(rules, best),
  ]);
  return [
    paint("bold", title),
    ...table("rrrlll", [header("Cost", "Turn", "Roll", "Dice", "Played", "Better"), ...rows]),
  ];
}

function turnLines({ card, turns }: Review): string[] {
  const rules = rulesOf(card);
  if (turns.length === 0) return [];
  const rows = turns.map(({ decisions, luck, mistakes, expectedScore }, turn) => {
    const last = decisions.at(-1);
    return [
      String(turn + 1),
      last?.dice.join(" ") ?? "",
      last?.played ? describeAction(rules, last.played) : "",
      signed(luck),
      describeLoss(mistakes),
      expectedScore.toFixed(2),
    ];
  });
  return table("rllrrr", [header("Turn", "Dice", "Played", "Luck", "Mistakes", "Expected"), ...rows]);
}

function splitLine({ finished, finalScore, expectedScore, mistakes }: Review): string {
  const asPrinted = (points: number): number => Number(points.toFixed(2));
  const [final, expected, lost] = [asPrinted(finalScore), asPrinted(expectedScore), asPrinted(mistakes)];
  // Luck takes up the rounding, so that the line adds up as printed.
  const luck = asPrinted(final - expected + lost);
  const fortune = `${luck < 0 ? "- bad luck" : "+ luck"} ${Math.abs(luck).toFixed(2)}`;
  const result = finished ? `Final score ${final}` : `Heading for ${final.toFixed(2)}`;
  return paint(
    "bold",
    `${result} = expected ${expected.toFixed(2)} ${fortune} - mistakes ${lost.toFixed(2)}`,
  );
}

function closingLines({ card, turns, hindsight }: Review): string[] {
  if (hindsight) {
    const gain = hindsight.total - card.total;
    const verdict = gain === 0 ? "no better than yours" : `${gain} more than yours`;
    return [
      paint("bold", `The best card for the same final rolls is ${verdict}`),
      ...scorecardLines(hindsight),
    ];
  }
  const open = card.boxes.filter(({ points }) => points === null).length;
  const last = turns.at(-1)?.decisions.at(-1);
  return [
    `The game is not over: ${plural(card.total, "point")} so far, and ${plural(open, "box", "boxes")} open.`,
    ...(last && !last.played ? [`Best now: ${describeAction(rulesOf(card), last.best)}`] : []),
  ];
}

export async function review(file: string | undefined, flags: ReviewFlags): Promise<void> {
  const rules = flags.rules === undefined ? undefined : await loadRules(flags.rules);
  const what = "Type one turn a line, such as 11346 keep 11 roll 11156 ones";
  return withInput(file, what, async (input) => {
    const game = parseGame(await input.text(MAX_RECORD_BYTES), { rules, onWarning: input.warn });
    const result = reviewGame(game, solverWithProgress(rulesOf(game)));
    if (flags.json) return printJson(result);
    const parts = [mistakeLines(result), turnLines(result), [splitLine(result)], closingLines(result)];
    return printLines(parts.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1));
  });
}
