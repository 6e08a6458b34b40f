// The line of a record that states its rules.
import type { InputWarning } from "@reckoner/text-io";
import { parseRules } from "../rules/resolve-rules.ts";
import { rulesCalled, type Rules } from "../rules/rules.ts";
import { skippedHeading } from "../text/heading.ts";
import { atPlace } from "../text/input-text.ts";
import { splitRow } from "./csv-row.ts";
import { withoutComment } from "./record-lines.ts";

/** What follows this must be rules. */
const KEYWORD = /^[\s"]*rules?\b(?! set\b)[\s:=,;"]*/i;
/** What follows this may as well be a title. */
const LOOSE_KEYWORD = /^[\s"]*(?:(?:house rules?|rule ?set|game|variant)\b)?[\s:=,;"]*/i;
const JSON_START = /^\{\s*(?:"|$)/;
/** These need no keyword. Any other name by itself may as well be a title. */
const BARE_NAME = /^[\s,;"]*(?:yatzy|uva|yahtzee[-\s,;"]+(?:plain|free[-\s,;"]+joker))[\s,;"]*$/i;
const SPEAKS_OF_RULES = /\b(rules?|ruleset|variant|yatzy|yacht|uva|re-?rolls|jokers?)\b/i;
/** House rules may be laid out over this many lines. */
const MOST_LINES = 60;

/** A spreadsheet doubles the quotes in a cell. */
function unquoted(content: string): string {
  if (!content.includes('{""')) return content;
  const delimiter = /[,;\t](?=[,;\t]*$|"\{)/.exec(content)?.[0] ?? ",";
  return (splitRow(content, delimiter) ?? []).join(" ");
}

/** The JSON that starts on `lines[at]`, up to the line on which its braces close. */
function jsonAt(lines: readonly string[], at: number): { json: string; lineCount: number } {
  let text = "";
  let lineCount = 0;
  do {
    text += unquoted(withoutComment(lines[at + lineCount++] ?? ""));
  } while (text.split("{").length > text.split("}").length && lineCount < MOST_LINES);
  return { json: /\{.*\}|\{.*/s.exec(text)?.[0] ?? "", lineCount };
}

/** The rules that start at `lines[at]`: "rules yatzy", just "Yatzy", or house rules. A bare "Yahtzee" may head any game. */
export function rulesAt(
  lines: readonly string[],
  at: number,
): { rules: Rules; lineCount: number } | undefined {
  const content = withoutComment(lines[at] ?? "");
  const keyword = KEYWORD.exec(content)?.[0];
  const start = (keyword ?? LOOSE_KEYWORD.exec(content)?.[0] ?? "").length;
  const rest = content.slice(start);
  const place = { line: at + 1, column: start + 1 };
  if (keyword === undefined ? JSON_START.test(rest) : rest.includes("{")) {
    const { json, lineCount } = jsonAt(lines, at);
    return { rules: atPlace(place, () => parseRules(json)), lineCount };
  }
  const rules = plainRulesOn(content, at + 1) ?? rulesInTitle(content);
  return rules && { rules, lineCount: 1 };
}

const asName = (text: string): string => text.replace(/[\s,;"]+/g, " ");

/** The rule set that a line names, if the line can be nothing else. */
export function plainRulesOn(content: string, line: number): Rules | undefined {
  const start = KEYWORD.exec(content)?.[0].length;
  if (start === undefined) return BARE_NAME.test(content) ? rulesCalled(asName(content)) : undefined;
  return atPlace({ line, column: start + 1 }, () => parseRules(asName(content.slice(start))));
}

/** The rule set in a line such as "Game: Yatzy". */
function rulesInTitle(content: string): Rules | undefined {
  const rules = rulesCalled(asName(content.replace(LOOSE_KEYWORD, "")));
  return rules?.name === "yahtzee" ? undefined : rules;
}

/** The warning for a title, with what to write instead if it may be meant to state the rules. */
export function skippedTitle(content: string, line: number, current: Rules): InputWarning {
  if (!SPEAKS_OF_RULES.test(content)) return skippedHeading(content, line);
  const named = rulesInTitle(content);
  if (named === current) return skippedHeading(content, line);
  const advice = named
    ? `to change them, write "rules ${named.name}"`
    : 'state others like rules {"extends": "yahtzee", "rerolls": 3}';
  return skippedHeading(content, line, `, so the rules are still ${current.label}; ${advice}`);
}
