// The lines of a record that are not turns: the rules, the players, titles and totals; and the name before a turn.
import { InputError, quoted } from "@reckoner/text-io";
import { FIELD } from "../rules/dice.ts";
import { parseRules } from "../rules/resolve-rules.ts";
import { RULES_NAMES, rulesNamed, type Rules } from "../rules/rules.ts";
import { isHeading } from "./heading.ts";
import { atPlace } from "./input-text.ts";
import { cellsOf } from "./sheet-header.ts";

const RULES_KEYWORD = /^[\s"]*rules?\b[\s:=,;"]*/i;
const PLAYERS_KEYWORD = /^[\s"]*players\b[\s:=,;"]*/i;
const TOTAL_LINE = /^\W*(?:(?:grand |final )?total|(?:final )?score)\W*(\d+)\W*$/i;
const GAME_HEADING = /^\W*(?:game|match)\W*\d+\b/i;
const DATE_OR_TIME = /\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d|\b(19|20)\d\d\b/g;
const LIKE_A_ROLL = /^\W*\d{3}|\d(\W?\d){3}/;
/** Anything before a colon, after the turn's number if there is one. */
const BEFORE_COLON = /^([\s"*•-]*(?:\d{1,2}[.)]\s*)?)([^:,]{1,60}):/;
/** What stands before a colon and is no name, unless the record lists it as one. */
const NO_NAME =
  /^(\P{L}*$|\d|(turn|round|game|match|r|(re)?roll(ed)?|throw|threw|got|then|and|the|for|in|points?|pts?|score[ds]?|total|rules?|players|date)(\P{L}|$))/iu;

/** A turn with a slip in its first roll must not pass for a title. */
export function isTitle(content: string): boolean {
  const undated = content.replace(DATE_OR_TIME, "date");
  return isHeading(undated) && !LIKE_A_ROLL.test(undated);
}

/** A title such as "Game 2", which starts a game even if the last is not over. */
export function isGameHeading(content: string): boolean {
  return GAME_HEADING.test(content) && isTitle(content.replace(GAME_HEADING, "game"));
}

export function totalOn(content: string): number | undefined {
  const total = TOTAL_LINE.exec(content)?.[1];
  return total === undefined ? undefined : Number(total);
}

/** The rules that a line states: "rules yatzy", just "Yatzy", or house rules. A bare "Yahtzee" may head any game. */
export function rulesOn(content: string, line: number): Rules | undefined {
  const keyword = RULES_KEYWORD.exec(content)?.[0] ?? "";
  const name = (content.slice(keyword.length).toLowerCase().match(FIELD) ?? []).join("-");
  if (keyword === "") {
    const bare = RULES_NAMES.find((known) => known === name && known !== "yahtzee");
    return bare && rulesNamed(bare);
  }
  // A spreadsheet doubles the quotes in a cell.
  const unquoted = content.includes('{""')
    ? (cellsOf(content, /[,;\t](?=[,;\t]*$|"\{)/.exec(content)?.[0] ?? ",") ?? []).join(" ")
    : content;
  const json = /\{.*\}|\{.*/s.exec(unquoted)?.[0];
  return atPlace({ line, column: keyword.length + 1 }, () => parseRules(json ?? name));
}

/** The names on a line such as "players Ann, Bob". */
export function playersOn(content: string): string[] | undefined {
  const keyword = PLAYERS_KEYWORD.exec(content)?.[0];
  if (keyword === undefined) return undefined;
  const names = content
    .slice(keyword.length)
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  const twice = names.find(
    (name, at) => names.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < at,
  );
  if (twice !== undefined)
    throw new InputError(`${quoted(twice)} is listed twice; give each player another name`);
  return names;
}

/** The name before a turn, and the line with spaces in its place, so that the columns stay. */
export function nameOn(
  content: string,
  listed: readonly string[],
): { name: string; rest: string } | undefined {
  const blanked = (lead: string, name: string): { name: string; rest: string } => ({
    name: name.trim(),
    rest: lead + " ".repeat(Array.from(name).length + 1) + content.slice(lead.length + name.length + 1),
  });
  const first = content.slice(0, Math.max(content.indexOf(":"), 0));
  if (listed.some((name) => name.toLowerCase() === first.trim().toLowerCase())) return blanked("", first);
  const [, lead, name] = BEFORE_COLON.exec(content) ?? [];
  if (lead === undefined || name === undefined || NO_NAME.test(name.trim()) || /\d{4}/.test(name))
    return undefined;
  return blanked(lead, name);
}
