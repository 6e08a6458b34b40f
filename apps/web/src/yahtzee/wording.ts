// Moves, figures and positions in words.
import {
  legalMoves,
  positionOf,
  rulesOf,
  scorecardOf,
  type Action,
  type BoxName,
  type BoxScore,
  type Game,
  type Match,
  type RulesFields,
} from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";

export function boxLabel(rules: RulesFields, box: BoxName): string {
  return rulesOf(rules).boxes.find(({ name }) => name === box)?.label ?? box;
}

export function actionText(rules: RulesFields, action: Action): string {
  if ("score" in action) return `${boxLabel(rules, action.score)} for ${action.points}`;
  return action.keep.length === 0 ? "Reroll all five" : `Keep ${action.keep.join(" ")}`;
}

/** "Ann: Fours for 12". A lone player's name goes without saying. */
export function byPlayer({ players }: Match, name: string, text: string): string {
  return players.length > 1 ? `${name}: ${text}` : text;
}

/** "Fours for 20, and a bonus of 100". */
export function scoreText(rules: RulesFields, box: BoxName, { points, yahtzeeBonus }: BoxScore): string {
  const bonus = yahtzeeBonus > 0 ? `, and a bonus of ${yahtzeeBonus}` : "";
  return actionText(rules, { score: box, points }) + bonus;
}

export function signed(points: number, decimals = 1): string {
  const size = Math.abs(points).toFixed(decimals);
  if (Number(size) === 0) return size;
  return `${points < 0 ? "−" : "+"}${size}`;
}

/** What the dice are, and what the player can do with them. */
export function situationOf(game: Game): string {
  const position = positionOf(game);
  if (!position) return `${plural(scorecardOf(game).total, "point")} so far. Roll to start the turn.`;
  const { dice, rerollsLeft, open } = position;
  const boxes = legalMoves(game).filter((move) => "score" in move);
  const rolls = rulesOf(game).rerolls + 1;
  const bonus = boxes[0]?.yahtzeeBonus ?? 0;
  const sentences = [
    `Roll ${rolls - rerollsLeft} of ${rolls}: ${dice.join(" ")}.`,
    bonus > 0 && `Another Yahtzee earns a bonus of ${bonus}.`,
    boxes.length < open.length && "The joker rule limits where it may go.",
    rerollsLeft > 0 ? "Hold and roll, or choose a box." : "Choose a box.",
  ];
  return sentences.filter(Boolean).join(" ");
}
