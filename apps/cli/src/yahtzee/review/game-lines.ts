// The review of one player's game, for a terminal.
import { rulesOf, type Review } from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import { paint, table } from "../../io/terminal.ts";
import { describeAction, describeLoss } from "../actions.ts";
import { scorecardLines } from "../scorecard.ts";

export const header = (...cells: string[]): string[] => cells.map((cell) => paint("dim", cell));
export const signed = (points: number): string => `${points < 0 ? "-" : "+"}${Math.abs(points).toFixed(2)}`;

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
  const rows = turns.map(({ decisions, luck, mistakes, expectedScore, scored }, turn) => {
    const last = decisions.at(-1);
    const played = last?.played ?? scored;
    return [
      String(turn + 1),
      last?.dice.join(" ") ?? "",
      played ? describeAction(rules, played) : "",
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

function closingLines({ card, turns, hindsight, finished }: Review): string[] {
  if (hindsight) {
    const gain = hindsight.total - card.total;
    const verdict = gain === 0 ? "no better than yours" : `${gain} more than yours`;
    return [
      paint("bold", `The best card for the same final rolls is ${verdict}`),
      ...scorecardLines(hindsight),
    ];
  }
  const unweighed = turns.filter(({ scored }) => scored).length;
  const note =
    unweighed > 0
      ? [`No dice are given for ${plural(unweighed, "turn")}, so any mistakes there count as luck.`]
      : [];
  if (finished) return note;
  const open = card.boxes.filter(({ points }) => points === null).length;
  const last = turns.at(-1)?.decisions.at(-1);
  return [
    ...note,
    `The game is not over: ${plural(card.total, "point")} so far, and ${plural(open, "box", "boxes")} open.`,
    ...(last && !last.played ? [`Best now: ${describeAction(rulesOf(card), last.best)}`] : []),
  ];
}

/** The parts that have any lines, with a blank line between each two. */
export function paragraphs(parts: readonly (readonly string[])[]): string[] {
  return parts.flatMap((lines) => (lines.length > 0 ? ["", ...lines] : [])).slice(1);
}

export function reviewLines(review: Review): string[] {
  return paragraphs([mistakeLines(review), turnLines(review), [splitLine(review)], closingLines(review)]);
}
