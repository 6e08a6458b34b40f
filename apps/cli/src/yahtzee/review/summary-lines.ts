// One player's games as a whole, for a terminal.
import type { PlayerSummary } from "@reckoner/core-yahtzee";
import { plural, printable } from "@reckoner/text-io";
import { paint, table } from "../../io/terminal.ts";
import { describeLoss } from "../actions.ts";
import { header, paragraphs, signed } from "./game-lines.ts";

function trendWords(trend: number | null): string {
  if (trend === null) return "";
  const step = Math.abs(trend).toFixed(2);
  if (Number(step) === 0) return ", and that is steady";
  return `, and that is ${trend < 0 ? "falling" : "rising"} by ${step} with each game`;
}

export function summaryLines(summary: PlayerSummary): string[] {
  const { name, results } = summary;
  const title = `${name === "" ? "All" : `${printable(name)}: all`} games`;
  const gameRows = results.map(({ game, total, finished, luck, mistakes }) => [
    String(game),
    String(total),
    signed(luck),
    describeLoss(mistakes),
    finished ? "" : "not over",
  ]);
  const kindRows = summary.kinds.map(({ label, count, cost }) => [
    describeLoss(cost / summary.games),
    String(count),
    label,
  ]);
  const verdict = `Over ${plural(summary.games, "game")}, mistakes cost ${describeLoss(summary.mistakesPerGame)} a game${trendWords(summary.trend)}`;
  return paragraphs([
    [
      paint(["bold", "underline"], title),
      ...table("rrrrl", [header("Game", "Score", "Luck", "Mistakes"), ...gameRows]),
    ],
    summary.games > 0 ? [paint("bold", verdict)] : [],
    kindRows.length > 0 ? table("rrl", [header("Cost a game", "Times", "Mistake"), ...kindRows]) : [],
  ]);
}
