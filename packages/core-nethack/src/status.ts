import { GAME_VERSIONS, since, upTo, type GameVersion } from "./game-version.ts";
import { LEAST_CHARISMA, MOST_CHARISMA } from "./prices.ts";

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

const ATTRIBUTES = /St: *[\d/*]+ +Dx: *\d+ +Co: *\d+ +In: *\d+ +Wi: *\d+ +Ch: *(\d+)(?!.*Ch:)/;
/** A status line typed in short, or curses' status at the side. */
const CHARISMA_ALONE = /(?:^ *|Wi:\d+ +)Ch: *(\d+)|(?:^|[│|x] ?| {2})Charisma *: *(\d+)/;
const OWN_TEXT = / (?:called|named) /;
/** A Tourist's ranks up to level 13, and that of levels 14 to 17 [roles]. */
const TOURIST =
  / the (?:(Rambler|Sightseer|Excursionist|Peregrinat(?:or|rix))|Traveler) *\]? *(?:St:|[│|x]? *$)/;
const LAST_DUPE_LEVEL = 14;

const VERSION_CLUES: readonly (readonly [RegExp, readonly GameVersion[]])[] = [
  [/ 5\.0\.\d\S*$/m, ["5.0"]],
  [/ 3\.7\.\d\S*$/m, ["3.7"]],
  [/ Exp:\d/, upTo("3.6")],
  [/ Xp:\d+(?![\d/])(?: |$)/m, since("3.6")],
];

function validCharisma(figure: string | undefined): number | undefined {
  // A menu that cuts 18 down to 1, or 25 to 2, leaves no valid figure.
  return Number(figure) >= LEAST_CHARISMA && Number(figure) <= MOST_CHARISMA ? Number(figure) : undefined;
}

/** Finds the status lines by what they say. The lowest wins, and a player's own text never counts. */
export function readStatus(rows: readonly string[]): StatusLines {
  const showing = (pattern: RegExp): number[] =>
    rows.flatMap((text, i) => {
      const at = text.includes("Ch") ? text.search(pattern) : -1;
      return at < 0 || OWN_TEXT.test(text.slice(0, at + 1).replace(/^.* the \S+ +\]? *S$/, "")) ? [] : [i];
    });
  const full = showing(ATTRIBUTES);
  const row = full.at(-1);
  const charismaRow = row ?? showing(CHARISMA_ALONE).at(-1);
  const found = (row === undefined ? CHARISMA_ALONE : ATTRIBUTES).exec(rows[charismaRow ?? -1] ?? "");

  // A menu may cover the attributes and leave the start of the lines.
  const first = row ?? rows.findLastIndex((text) => /^ *Dlvl:\d/.test(text)) - 1;
  const lines = first < 0 ? "" : rows.slice(first, first + 3).join("\n");
  const [title = "", ...below] = lines.split("\n");
  const rest = below.join("\n");
  const rank = TOURIST.exec(title);
  const level = / (?:Exp|Xp):(\d+)/.exec(rest)?.[1];
  const dungeonLevel = /Dlvl: ?(\d{1,3})\b/.exec(rest)?.[1];
  const isDupe = rank !== null && (rank[1] !== undefined || Number(level) === LAST_DUPE_LEVEL);
  const charisma = validCharisma(found?.[1] ?? found?.[2]);
  return {
    status: {
      ...(charisma !== undefined && { charisma }),
      ...(isDupe && { dupe: true }),
      ...(dungeonLevel !== undefined && { dungeonLevel: Number(dungeonLevel) }),
    },
    row,
    rivalRow: full.at(-2),
    versions: VERSION_CLUES.find(([clue]) => clue.test(rest))?.[1] ?? GAME_VERSIONS,
  };
}
