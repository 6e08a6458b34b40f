// The choice of a rule set.
import { RULES_NAMES, resolveRules, rulesNamed, type Rules } from "@reckoner/core-yahtzee";
import type { JSX } from "preact";
import { Choice } from "../parts/fields.tsx";

const RULE_SETS = RULES_NAMES.map((name) => [rulesNamed(name), rulesNamed(name).label] as const);

export function RulesField({
  rules,
  onChange,
}: {
  rules: Rules;
  onChange: (rules: Rules) => void;
}): JSX.Element {
  const value = resolveRules(rules);
  const options = value.houseRules ? [...RULE_SETS, [value, value.label] as const] : RULE_SETS;
  return <Choice label="Rules" value={value} options={options} onChange={onChange} />;
}
