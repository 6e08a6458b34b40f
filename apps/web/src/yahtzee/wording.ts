import {
  RULES_NAMES,
  legalMoves,
  positionOf,
  rulesNamed,
  scorecardOf,
  type Action,
  type BoxName,
  type Game,
  type RulesName,
} from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";

const ROLLS_IN_TURN = 3;

export const RULE_SETS = RULES_NAMES.map((name) => [name, rulesNamed(name).label] as const);

export function boxLabel(rules: RulesName, box: BoxName): string {
  return rulesNamed(rules).boxes.find(({ name }) => name === box)?.label ?? box;
}

export function actionText(rules: RulesName, action: Action): string {
  if ("score" in action) return `${boxLabel(rules, action.score)} for ${action.points}`;
  return action.keep.length === 0 ? "Reroll all five" : `Keep ${action.keep.join(" ")}`;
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
  const bonus = boxes[0]?.yahtzeeBonus ?? 0;
  const sentences = [
    `Roll ${ROLLS_IN_TURN - rerollsLeft} of ${ROLLS_IN_TURN}: ${dice.join(" ")}.`,
    bonus > 0 && `Another Yahtzee earns a bonus of ${bonus}.`,
    boxes.length < open.length && "The joker rule limits where it may go.",
    rerollsLeft > 0 ? "Hold some dice and roll again, or choose a box." : "Choose a box.",
  ];
  return sentences.filter(Boolean).join(" ");
}
