// What `play` shows: the cards, the dice and their boxes, hints and chances.
import {
  formatChance,
  adviseToWin,
  contestOf,
  legalMoves,
  positionOf,
  rulesOf,
  scorecardOf,
  winChances,
  type Game,
  type Match,
  type Player,
  type Scorecard,
  type Solver,
} from "@reckoner/core-yahtzee";
import { listed, plural } from "@reckoner/text-io";
import { paint, table } from "../../io/terminal.ts";
import { describeAction, sentence } from "../actions.ts";
import { heldDice } from "./moves.ts";

const HINTS_SHOWN = 3;

export function helpLines(ownDice: boolean): string[] {
  const typedDice = [
    ["11346", "your roll; after a keep, just the dice that you threw"],
    ["fours 12", "a turn without its dice; add bonus 100 for a further Yahtzee"],
  ];
  return table("ll", [
    ...(ownDice ? typedDice : []),
    ["keep 55, or 55", "keep those dice and roll the rest"],
    ["roll", "roll all five again"],
    ["sixes, fh, chance", "fill a box, by its name or a short form"],
    ["hint, odds, card", "the best moves; the chances; the cards"],
    ["undo, quit", "take back your last move; stop, to resume later"],
  ]).map((line) => `  ${line}`);
}

export function cardLines(match: Match): string[] {
  const { boxes, upperBonus, upperTarget, yahtzeeBonus } = rulesOf(match);
  const cards = match.players.map(({ game }) => scorecardOf(game));
  const row = (label: string, cell: (card: Scorecard) => number | string): string[] => [
    label,
    ...cards.map((card) => String(cell(card))),
  ];
  const section = (name: "upper" | "lower"): string[][] =>
    boxes.flatMap(({ label, section }, box) =>
      section === name ? [row(label, (card) => card.boxes[box]?.points ?? "·")] : [],
    );
  const bonusRow = row("Upper bonus", (card) => card.upperBonus || `${card.upperSubtotal}/${upperTarget}`);
  return table("l".padEnd(cards.length + 1, "r"), [
    ["", ...match.players.map(({ name }) => paint("bold", name))],
    ...section("upper"),
    ...(upperBonus > 0 ? [bonusRow.map((cell) => paint("dim", cell))] : []),
    ...section("lower"),
    ...(yahtzeeBonus > 0 && cards.some((card) => card.yahtzeeBonus > 0)
      ? [row("Yahtzee bonus", (card) => card.yahtzeeBonus)]
      : []),
    row("Total", ({ total }) => total).map((cell) => paint("bold", cell)),
  ]);
}

/** Whose turn it is, and what they may do. */
export function turnLines({ name, game }: Player): string[] {
  const rules = rulesOf(game);
  const turn = `${name}, turn ${game.turns.filter(({ filled }) => filled).length + 1} of ${rules.boxes.length}:`;
  const position = positionOf(game);
  const held = heldDice(game).join(" ");
  if (!position) return [`${turn} ${held ? `you hold ${held}; ` : ""}type your roll`];
  const boxes = legalMoves(game).flatMap((move) => ("score" in move ? [move] : []));
  const paying = boxes.filter(({ points }) => points > 0).sort((a, b) => b.points - a.points);
  const bonus = boxes[0]?.yahtzeeBonus ? `, and a bonus of ${boxes[0].yahtzeeBonus}` : "";
  const left =
    position.rerollsLeft > 0 ? `with ${plural(position.rerollsLeft, "reroll")} left` : "and no reroll left";
  const choices = (paying.length > 0 ? paying : boxes).map((move) => describeAction(rules, move));
  return [
    `${turn} ${paint("bold", position.dice.toSorted().join(" "))} ${left}`,
    paint("dim", `  ${choices.join(", ")}${bonus}`),
  ];
}

/** A turn that has just ended, roll by roll. */
export function playedLine({ name, game }: Player): string {
  const { rolls = [], keeps = [], filled } = game.turns.at(-1) ?? {};
  const steps = rolls.map(
    (dice, roll) => dice.toSorted().join("") + (keeps[roll] ? ` keep ${keeps[roll].join("") || "none"}` : ""),
  );
  const box = filled ? describeAction(rulesOf(game), { score: filled.box, points: filled.points }) : "";
  const bonus = filled?.yahtzeeBonus ? ` and a bonus of ${filled.yahtzeeBonus}` : "";
  return `${name}: ${[...steps, box].join(", ")}${bonus}. Total ${scorecardOf(game).total}.`;
}

export function hintLines(match: Match, solver: Solver): string[] {
  const contest = contestOf(match);
  if (!contest) return ["A hint needs the dice; type your roll first."];
  const rules = rulesOf(match);
  if (contest.rivals.length === 0) {
    const best = solver.advise(contest.position).slice(0, HINTS_SHOWN);
    const moves = best.map(
      ({ action, expectedRemaining }) =>
        `${describeAction(rules, action)} (${(contest.total + expectedRemaining).toFixed(1)})`,
    );
    return [`Best, by average score: ${moves.join(", ")}`];
  }
  const { advice, exact, reason } = adviseToWin(contest, solver);
  const moves = advice
    .slice(0, HINTS_SHOWN)
    .map(({ action, chance }) => `${describeAction(rules, action)} (${formatChance(chance, 1)})`);
  return [
    `Best, by ${exact ? "" : "estimated "}chance to win: ${moves.join(", ")}`,
    ...(reason ? [sentence(reason)] : []),
  ];
}

function soloOddsLine(game: Game, solver: Solver): string {
  const card = scorecardOf(game);
  const position = positionOf(game);
  if (!position && game.turns.some(({ filled }) => !filled))
    return "The odds need the dice; type your roll first.";
  const { median, percentiles } = solver.odds(position ?? card);
  const [low, high] = [5, 95].map(
    (wanted) => card.total + (percentiles.find(({ percent }) => percent === wanted)?.points ?? 0),
  );
  return `With the best play your median score is ${card.total + median}, and 9 games in 10 end from ${String(low)} to ${String(high)}.`;
}

export function oddsLines(match: Match, solver: Solver): string[] {
  const [first, second] = match.players;
  if (first && !second) return [soloOddsLine(first.game, solver)];
  const { chances, assumes } = winChances(match, solver);
  return [
    `Chances to win: ${listed(match.players.map(({ name }, seat) => `${name} ${formatChance(chances[seat] ?? 0, 1)}`))}.`,
    ...(assumes ? [`These are estimates, which assume ${assumes}.`] : []),
  ];
}
