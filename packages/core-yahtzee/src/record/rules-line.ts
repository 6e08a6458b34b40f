// The line of a record that states its rules.
import { parseRules } from "../rules/resolve-rules.ts";
import { rulesCalled, type Rules } from "../rules/rules.ts";
import { atPlace } from "../text/input-text.ts";
import { splitRow } from "./csv-row.ts";
import { withoutComment } from "./record-lines.ts";

/** What follows this must be rules. */
const KEYWORD = /^[\s"]*rules?\b(?! set\b)[\s:=,;"]*/i;
/** What follows this may as well be a title. */
const LOOSE_KEYWORD = /^[\s"]*(?:(?:house rules?|rule ?set|game|variant)\b)?[\s:=,;"]*/i;
const JSON_START = /^\{\s*(?:"|$)/;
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
  const name = rest.replace(/[\s,;"]+/g, " ");
  if (keyword !== undefined) return { rules: atPlace(place, () => parseRules(name)), lineCount: 1 };
  const rules = rulesCalled(name);
  return rules && rules.name !== "yahtzee" ? { rules, lineCount: 1 } : undefined;
}
