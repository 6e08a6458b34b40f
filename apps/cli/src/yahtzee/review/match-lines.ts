// The review of a match, as text: the chances to win turn by turn, and the moves that cost most of them.
import { formatChance, rulesOf, type MatchReview, type Rules } from "@reckoner/core-yahtzee";
import { listed, printable } from "@reckoner/text-io";
import { paint, table } from "../../io/terminal.ts";
import { describeAction } from "../actions.ts";
import { header } from "./game-lines.ts";

const WORST_SHOWN = 8;

/** "Ann wins with 250.", from each player's total. */
export function resultLine(players: readonly { readonly name: string; readonly total: number }[]): string {
  const top = Math.max(...players.map(({ total }) => total));
  const names = players.filter(({ total }) => total === top).map(({ name }) => printable(name));
  if (players.length === 1) return `Final score: ${top}.`;
  return `${names.length > 1 ? "Shared win" : "Winner"}: ${listed(names)}, with ${top}.`;
}

function turnLines({ start, turns }: MatchReview, rules: Rules, names: readonly string[]): string[] {
  const shown = (chances: readonly number[]): string[] => chances.map((chance) => formatChance(chance, 0));
  const rows = turns.map(({ seat, turn, filled, total, chances }) => [
    String(turn),
    names[seat] ?? "",
    filled ? describeAction(rules, { score: filled.box, points: filled.points }) : "still rolling",
    String(total),
    ...shown(chances),
  ]);
  return [
    paint("bold", `${rules.label}: the chances to win after each turn`),
    ...table("rllr".padEnd(4 + names.length, "r"), [
      header("Turn", "Player", "Played", "Total", ...names),
      ["", "", "", "", ...shown(start)],
      ...rows,
    ]),
  ];
}

function worstLines({ worst, players }: MatchReview, rules: Rules, names: readonly string[]): string[] {
  if (worst.length === 0) return ["No move that is written with its dice gave away any chance to win."];
  const rows = worst
    .slice(0, WORST_SHOWN)
    .map(({ cost, seat, turn, roll, dice, played, best }) => [
      formatChance(cost, 1),
      names[seat] ?? "",
      String(turn),
      String(roll),
      dice.join(" "),
      describeAction(rules, played),
      describeAction(rules, best),
    ]);
  return [
    paint("bold", "The moves that cost most of the chance to win"),
    ...table("rlrrlll", [header("Cost", "Player", "Turn", "Roll", "Dice", "Played", "Better"), ...rows]),
    `In all: ${listed(players.map(({ lost }, seat) => `${names[seat] ?? ""} ${formatChance(lost, 1)}`))}.`,
  ];
}

export function matchReviewLines(review: MatchReview): string[] {
  const { finished, players, assumes } = review;
  const names = players.map(({ name }) => printable(name));
  const [rules] = players.map(({ card }) => rulesOf(card));
  if (!rules) return [];
  const totals = players.map(({ name, card }) => ({ name, total: card.total }));
  return [
    ...turnLines(review, rules, names),
    ...(assumes ? [`Until the last player's last turn these are estimates, which assume ${assumes}.`] : []),
    "",
    ...worstLines(review, rules, names),
    "",
    paint("bold", finished ? resultLine(totals) : "The match is not over."),
  ];
}
