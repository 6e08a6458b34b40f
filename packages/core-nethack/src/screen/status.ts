import type { GameVersion } from "../editions/editions.ts";
import { versionsOnStatus } from "../editions/version-clues.ts";
import { FREE_TEXT } from "../names/item-name.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "../shop/price-formula.ts";

export interface Status {
  readonly charisma?: number | undefined;
  /** True for a Tourist below level 15. The other causes do not show, so it is never false. */
  readonly dupe?: true | undefined;
  readonly dungeonLevel?: number | undefined;
}

export interface StatusLines {
  readonly status: Status;
  /** The row with the attributes, if the status lines run across the screen. */
  readonly row: number | undefined;
  /** Another row that looks like it, as when two screens are pasted together. */
  readonly rivalRow: number | undefined;
  readonly versions: readonly GameVersion[];
}

/** A list that starts just after "Ch:" may put the size of a stack there. */
const ATTRIBUTES = /St: *[\d/*]+ +Dx: *\d+ +Co: *\d+ +In: *\d+ +Wi: *\d+ +Ch:(?! +\d+ [a-z]) *(\d+)(?!.*Ch:)/;
/** A status line typed in short, or curses' status at the side. */
const CHARISMA_ALONE =
  /(?:^ *|(?:St|Dx|Co|In|Wi):[\d/*]+ +|^ *[\w-]+ the [A-Z][\w-]+ +)Ch:(?! +\d+ [a-z]) *(\d+)|(?:^|[│|x] ?| {2})Charisma *: *(\d+)/;
/** A Tourist's ranks up to level 13, and that of levels 14 to 17 [roles]. */
const TOURIST = / the +(?:(Rambler|Sightseer|Excursionist|Peregrinat(?:or|rix))|Traveler)\b(?!.* the )/;
const LAST_DUPE_LEVEL = 14;

function validCharisma(figure: string | undefined): number | undefined {
  // A menu that cuts 18 down to 1, or 25 to 2, leaves no valid figure.
  return Number(figure) >= LEAST_CHARISMA && Number(figure) <= MOST_CHARISMA ? Number(figure) : undefined;
}

/** The rows that match, but not within a player's own text, which a hero's name may resemble. */
function rowsShowing(rows: readonly string[], pattern: RegExp): number[] {
  const found: number[] = [];
  rows.forEach((text, i) => {
    const at = text.includes("Ch") ? text.search(pattern) : -1;
    if (at < 0) return;
    const above = rows[i - 1] ?? "";
    const mayBeWrapped = pattern === CHARISMA_ALONE && at === 0 && !/[.!?"()-]$/.test(above);
    const before = `${mayBeWrapped ? above : ""} ${text.slice(0, at + 1)}`;
    if (!FREE_TEXT.test(before) || rows[i + 1]?.includes("HP:")) found.push(i);
  });
  return found;
}

/** Finds the status lines by what they say. The lowest wins. */
export function readStatus(rows: readonly string[]): StatusLines {
  const full = rowsShowing(rows, ATTRIBUTES);
  const row = full.at(-1);
  const charismaRow = row ?? rowsShowing(rows, CHARISMA_ALONE).at(-1);
  const found = (row === undefined ? CHARISMA_ALONE : ATTRIBUTES).exec(rows[charismaRow ?? -1] ?? "");

  // A menu may cover the attributes and leave the start of the lines.
  const first = row ?? rows.findLastIndex((text) => /^ *Dlvl:\d/.test(text)) - 1;
  const title = rows[first] ?? "";
  const rest = first < 0 ? "" : `${rows[first + 1] ?? ""}\n${rows[first + 2] ?? ""}`;
  const rank = TOURIST.exec(title);
  const level = / (?:Exp|Xp):(\d+)/.exec(rest)?.[1];
  const dungeonLevel = /Dlvl: ?(\d{1,3})\b/.exec(rest)?.[1];
  const isDupe = rank !== null && (rank[1] !== undefined || Number(level) === LAST_DUPE_LEVEL);

  return {
    status: {
      charisma: validCharisma(found?.[1] ?? found?.[2]),
      dupe: isDupe ? true : undefined,
      dungeonLevel: dungeonLevel === undefined ? undefined : Number(dungeonLevel),
    },
    row,
    rivalRow: full.at(-2),
    versions: versionsOnStatus(rest),
  };
}
