// From the text of `--rules` to the rules: a built-in set's name in any letter case, or else a file of house rules.
import { InputError, RULES_NAMES, parseRules, type Rules } from "@reckoner/core-yahtzee";
import { quoted } from "@reckoner/text-io";
import { existsSync } from "node:fs";
import { withInput } from "../io/input.ts";

const MAX_RULES_BYTES = 10_000;

export async function loadRules(text: string): Promise<Rules> {
  const isName = RULES_NAMES.some((name) => name === text.toLowerCase());
  if (isName || text.trimStart().startsWith("{")) return parseRules(text);
  if (!/[./\\]/.test(text) && (text === "-" || !existsSync(text))) {
    throw new InputError(
      `there is no rule set ${quoted(text)}; choose from ${RULES_NAMES.join(", ")}, or name a JSON file of house rules`,
    );
  }
  return withInput(text, "", async (input) => parseRules(await input.text(MAX_RULES_BYTES)));
}
