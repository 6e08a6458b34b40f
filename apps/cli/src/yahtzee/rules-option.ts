// The `--rules` option that the Yahtzee commands share. `loadRules` turns its text into rules.
import { RULES_NAMES } from "@reckoner/core-yahtzee";
import { Option } from "commander";

export function rulesOption(description = "the rule set"): Option {
  return new Option(
    "--rules <name>",
    `${description}: ${RULES_NAMES.join(", ")}, or a JSON file of house rules`,
  );
}
