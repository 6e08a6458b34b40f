// The names in a record: the list of players, and the name before a turn.
import { InputError, quoted } from "@reckoner/text-io";
import { isBoxName } from "../rules/box-names.ts";
import { sumOn } from "./record-lines.ts";

const PLAYERS_KEYWORD = /^[\s"]*players\b[\s:=,;"]*/i;
/** As a match is saved. Only commas part these names, since one may be "Mum and Dad". */
const SAVED_KEYWORD = "players ";
const BETWEEN_NAMES = /[,;\t]|\s(?:and|&|vs?\.?)\s/i;

/** A list's bullet, or the turn's number. */
const LEAD = /^([\s"*•-]*(?:\d{1,2}[.)]\s*)?)/u.source;
const BEFORE_COLON = new RegExp(`${LEAD}([^:,]{1,60}):`, "u");
/** One word of letters, then a roll: "Ann 11346", "[Ann] 11346", "Ann - 1 1 3 4 6". */
const BEFORE_ROLL = new RegExp(`${LEAD}([[(]?\\p{L}{2,24}[\\])]?)[^\\p{L}\\d](?=\\W*([1-6]\\W*){5})`, "u");
/** A turn's own words are no name, unless the record lists one as such. */
const TURN_WORDS = [
  "turn|round|game|match|r|(re)?roll(ed)?|throw|threw|gets?|got|keep|kept|hold|held",
  "then|and|the|for|in|into|on|as|points?|pts?|score[ds]?|total|rules?|players|date|first|second|third",
].join("|");
const NO_NAME = new RegExp(`^(\\P{L}*$|\\d|t\\d|\\W*(${TURN_WORDS})(\\P{L}|$))|\\d(\\W*\\d){3}`, "iu");

export interface Named {
  readonly name: string;
  /** The line with spaces in the name's place, so that the columns stay. */
  readonly rest: string;
  readonly isListed: boolean;
}

export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The names on a line such as "players Ann, Bob". */
export function playersOn(content: string): string[] | undefined {
  const keyword = PLAYERS_KEYWORD.exec(content)?.[0];
  if (keyword === undefined) return undefined;
  const names = content
    .slice(keyword.length)
    .split(keyword === SAVED_KEYWORD ? "," : BETWEEN_NAMES)
    .map((name) => name.trim())
    .filter(Boolean);
  const twice = names.find((name, at) => names.findIndex((other) => isSameName(other, name)) < at);
  if (twice === undefined) return names;
  throw new InputError(`${quoted(twice)} is listed twice; give each player another name`);
}

/** The name before a turn. */
export function nameOn(content: string, listed: readonly string[]): Named | undefined {
  function named(lead: string, written: string, name: string): Named {
    const blank = " ".repeat(Array.from(written).length + 1);
    const rest = lead + blank + content.slice(lead.length + written.length + 1);
    return { name, rest, isListed: listed.some((other) => isSameName(other, name)) };
  }
  const first = content.slice(0, Math.max(content.indexOf(":"), 0));
  if (listed.some((name) => isSameName(name, first.trim()))) return named("", first, first.trim());

  const [, lead, written] = BEFORE_COLON.exec(content) ?? BEFORE_ROLL.exec(content) ?? [];
  if (lead === undefined || written === undefined) return undefined;
  const found = named(lead, written, written.trim().replace(/^[[(](.*)[\])]$/, "$1"));
  if (NO_NAME.test(found.name) || sumOn(found.name)) return undefined;
  // "Ones: 3" is a box and its points, though someone may be called Chance.
  return isBoxName(found.name) && !/\p{L}{2}/u.test(found.rest) ? undefined : found;
}
