import { RULES_NAMES, rulesNamed, type Action, type BoxName, type RulesName } from "@reckoner/core-yahtzee";

export const RULE_SETS = RULES_NAMES.map((name) => [name, rulesNamed(name).label] as const);

export function boxLabel(rules: RulesName, box: BoxName): string {
  return rulesNamed(rules).boxes.find(({ name }) => name === box)?.label ?? box;
}

export function actionText(rules: RulesName, action: Action): string {
  if ("score" in action) return `${boxLabel(rules, action.score)} for ${action.points}`;
  return action.keep.length === 0 ? "Reroll all five" : `Keep ${action.keep.join(" ")}`;
}

export function signed(points: number, decimals = 1): string {
  return `${points < 0 ? "−" : "+"}${Math.abs(points).toFixed(decimals)}`;
}
