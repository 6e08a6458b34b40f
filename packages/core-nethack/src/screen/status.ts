// Finds and reads the status lines, in any layout.
import { rankTitled } from "../editions/roles.ts";
import type { GameEvent } from "../messages/events.ts";
import { FREE_TEXT } from "../names/item-name.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "../shop/price-formula.ts";
import { memoized } from "../support/cache.ts";
import { CUT_COLUMN } from "./pane.ts";

export interface Status {
  readonly charisma?: number | undefined;
  /** True for a Tourist below level 15. The other causes do not show, so it is never false. */
  readonly dupe?: true | undefined;
  readonly dungeonLevel?: number | undefined;
  readonly turn?: number | undefined;
  /** The hero's name, which the game may have cut short. */
  readonly name?: string | undefined;
  /** The title after the name, and the role that has it. */
  readonly rank?: string | undefined;
  readonly role?: string | undefined;
  readonly isPolymorphed?: boolean | undefined;
  /** St, Dx, Co, In, Wi and Ch, as shown. */
  readonly attributes?: readonly string[] | undefined;
  readonly intelligence?: number | undefined;
  /** Those of "Blind", "Conf", "Hallu", "Stun" and "Deaf" that are shown, however shortened. Undefined if out of sight. */
  readonly conditions?: readonly string[] | undefined;
  /** The row of conditions may have lost its end, and with it more of them. */
  readonly mayBeCut?: boolean | undefined;
  readonly rows?: readonly string[] | undefined;
}

export interface StatusLines {
  readonly status: Status;
  /** The row with the attributes, if the status lines run across the screen. */
  readonly row: number | undefined;
  /** Another row that looks like it, as when two screens are pasted together. */
  readonly rivalRow: number | undefined;
}

/** A list that starts just after "Ch:" may put the size of a stack there. */
const CHARISMA = String.raw`Ch:(?! +\d+ [a-z]) *(\d+)`;
const OTHER_ATTRIBUTES = ["St", "Dx", "Co", "In", "Wi"].map((name) => String.raw`${name}: *([\d/*]+) +`);
const ATTRIBUTES = new RegExp(`${OTHER_ATTRIBUTES.join("")}${CHARISMA}(?!.*Ch:)`);
/** What may come before Charisma in a status line that is typed in short. */
const SHORT_LEAD = String.raw`(?:^ *|(?:St|Dx|Co|In|Wi):[\d/*]+ +|^ *[\w-]+ the [A-Z][\w-]+ +)`;
/** Curses spells the attributes out when the status is at the side. */
const SIDE_CHARISMA = String.raw`(?:^|[│|x] ?| {2})Charisma *: *(\d+)`;
const CHARISMA_ALONE = new RegExp(`${SHORT_LEAD}${CHARISMA}|${SIDE_CHARISMA}`);

/** UnNetHack gives the branch's name in place of "Dlvl". */
const DUNGEON_LEVEL = /(?:^|[^A-WYZa-wyz])Dl(?:vl)?: ?(\d{1,3})\b|^ *[A-Z][A-Za-z' ]+: ?(\d{1,3}) +[$*]:\d/m;
const LEVEL_FIRST = /^ *Dl(?:vl)?: ?\d/;
const SIDE_LEVEL = /Location +: Dl/;
/** The hit point bar puts the title in square brackets. */
const TITLE_START = String.raw`(?:^|[│|]|^x| {2}) *\[?`;
const NAME = "[^ │|[](?:[^ │|]| (?! ))*";
const RANK = String.raw`[A-Z][\w-]*(?: [\w-]+)*?`;
const TITLE_END = String.raw`(?: *\]| +St:| +Ch:| {2}|$)`;
const TITLE = new RegExp(`${TITLE_START}(${NAME}) the +(${RANK})${TITLE_END}`);
const TOURIST = "Tourist";
const LAST_DUPE_LEVEL = 14;
/** Narrow status lines shorten the conditions in two steps. */
const CONDITION_FORMS = {
  Blind: "Blind|Blnd|Bl",
  Conf: "Conf|Cnf|Cf",
  Hallu: "Hallu|Hal|Hl",
  Stun: "Stun|St",
  Deaf: "Deaf|Def|Df",
};
const conditionPattern = (forms: string): RegExp => new RegExp(` (?:${forms})(?![\\w:])`);
const ANY_CONDITION = conditionPattern(Object.values(CONDITION_FORMS).join("|"));
const CONDITIONS = Object.entries(CONDITION_FORMS).map(([name, forms]) => ({
  name,
  pattern: conditionPattern(forms),
}));

function conditionsOn(lines: string): string[] {
  if (!ANY_CONDITION.test(lines)) return [];
  return CONDITIONS.filter(({ pattern }) => pattern.test(lines)).map(({ name }) => name);
}

/** How to know each of the status rows alone. With two lines, the last two are one row. */
export const STATUS_ROWS = [/Wi: *\d+ +Ch: *\d|Charisma *: *\d/, /[$*]:\d.* HP:/, DUNGEON_LEVEL] as const;

const figure = (text: string | undefined): number | undefined =>
  text === undefined ? undefined : Number(text);

function validCharisma(shown: string | undefined): number | undefined {
  // A menu that cuts 18 down to 1, or 25 to 2, leaves no valid figure.
  return Number(shown) >= LEAST_CHARISMA && Number(shown) <= MOST_CHARISMA ? Number(shown) : undefined;
}

/** The rows that match, but not within a player's own text, which a hero's name may resemble. */
function rowsShowing(rows: readonly string[], wordRows: readonly number[], pattern: RegExp): number[] {
  return wordRows.filter((i) => {
    const text = rows[i] ?? "";
    const at = text.includes("Ch") ? text.search(pattern) : -1;
    if (at < 0) return false;
    const above = rows[i - 1] ?? "";
    const mayBeWrapped = pattern === CHARISMA_ALONE && at === 0 && !/[.!?"()-]$/.test(above);
    const before = `${mayBeWrapped ? above : ""} ${text.slice(0, at + 1)}`;
    return !FREE_TEXT.test(before) || rows[i + 1]?.includes("HP:");
  });
}

type FirstRow = Pick<Status, "charisma" | "name" | "rank" | "attributes" | "intelligence">;

/** The row that has the hero's title or Charisma, which stays the same for many turns. */
const readFirstRow = memoized((text): FirstRow => {
  const full = ATTRIBUTES.exec(text);
  const alone = full ? null : CHARISMA_ALONE.exec(text);
  const [, name, rank] = TITLE.exec(full ? text.slice(0, full.index + "St:".length) : text) ?? [];
  return {
    charisma: validCharisma(full?.[6] ?? alone?.[1] ?? alone?.[2]),
    name: full || text.includes(" St:") ? name : undefined,
    rank,
    attributes: full?.slice(1),
    intelligence: figure(full?.[4]),
  };
});

/** Reads that row, and the rows below it. */
export function statusOf(first: string, others: readonly string[]): Status {
  const { charisma, name, rank: title, attributes, intelligence } = readFirstRow(first);
  const rest = others.join("\n");
  const isPolymorphed = / HD:\d/.test(rest);
  const rank = title === undefined || isPolymorphed ? undefined : rankTitled(title);
  const level = figure(/ (?:Exp|Xp):(\d+)/.exec(rest)?.[1]) ?? rank?.lastLevel ?? Infinity;
  const depth = DUNGEON_LEVEL.exec(rest);
  const conditions = conditionsOn(rest);
  // A row that reaches the edge of a narrow terminal may have lost its end.
  const isWhole =
    / (?:Exp|Xp|HD):\d/.test(rest) && !others.some(({ length }) => Math.abs(length - CUT_COLUMN) <= 1);
  return {
    charisma,
    dupe: rank?.role === TOURIST && Math.min(level, rank.lastLevel) <= LAST_DUPE_LEVEL ? true : undefined,
    dungeonLevel: figure(depth?.[1] ?? depth?.[2]),
    turn: figure(/ T:(\d{1,9})(?=[ │|x]|$)/m.exec(rest)?.[1]),
    name,
    rank: title,
    role: rank?.role,
    isPolymorphed,
    attributes,
    intelligence,
    conditions: isWhole || conditions.length > 0 ? conditions : undefined,
    mayBeCut: !isWhole,
    rows: [first, ...others],
  };
}

/** Finds the status lines by what they say. The lowest wins. */
export function readStatus(rows: readonly string[], wordRows: readonly number[]): StatusLines {
  const full = rowsShowing(rows, wordRows, ATTRIBUTES);
  const row = full.at(-1);
  // A menu may cover the attributes and leave the start of the lines.
  const second = row === undefined ? rows.findLastIndex((text) => LEVEL_FIRST.test(text)) : row + 1;
  const others = second > 0 ? rows.slice(second, second + 2) : rows.filter((text) => SIDE_LEVEL.test(text));
  const status = statusOf(rows[second - 1] ?? "", others);
  const alone =
    row === undefined ? rows[rowsShowing(rows, wordRows, CHARISMA_ALONE).at(-1) ?? -1] : undefined;
  return {
    status: row === undefined ? { ...status, charisma: readFirstRow(alone ?? "").charisma } : status,
    row,
    rivalRow: full.at(-2),
  };
}

export const isHallucinating = ({ conditions }: Status): boolean => conditions?.includes("Hallu") ?? false;

export function showsAnger(events: readonly GameEvent[], status: Status): boolean {
  return events.some(
    (event) => event.kind === "anger" && (!event.ifHallucinating || isHallucinating(status)),
  );
}
