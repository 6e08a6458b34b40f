// The header row of a score sheet that has a row for each turn or each roll: what each column holds.
import { isBoxName } from "../rules/box-names.ts";
import { DICE_IN_ROLL } from "../rules/dice.ts";
import type { Heading } from "./csv-row.ts";
import { takeTurns } from "./player-column.ts";
import { sumOn } from "./record-lines.ts";

const NUMBER = "(no|nr|num|number|id)";
const DICE = "(dice|die)?";
const ROLL = "(roll|throw|toss)";

/** How headings are spelled, in lower case and with no space, number or punctuation. The first that fits counts. */
const SPELLINGS = {
  game: `(game|match)${NUMBER}?`,
  player: `(players?|person|who)(name|${NUMBER})?|name|initials|playedby|whose?(turn|go)`,
  turn: `(turn|round|rnd|go)${NUMBER}?|no|nr`,
  /** Which roll of its turn a row holds. */
  rollNumber: `${ROLL}${NUMBER}`,
  rules: "(house)?rules?|ruleset",
  roll: `r|rolls|${DICE}rolled|dice|${ROLL}(dice|result)?|dice(after)?${ROLL}|after${ROLL}`,
  /** The dice after a reroll, so that the first of these is the second roll. */
  reroll: `${DICE}(after)?reroll`,
  lastRoll: `(final|last)(${ROLL}|dice|hand)?`,
  /** One die of a roll that is spread over five columns. */
  die: `(r|${ROLL})?(d|die)`,
  keep: `${DICE}(k|keeps?|kept|keepers|holds?|held|saved?)${DICE}(after|from)?(r|${ROLL})?`,
  /** The dice that are picked up to be rolled again. */
  pickUp: `${DICE}(rerolled|discard(s|ed)?|drop(ped)?|pickedup)${DICE}`,
  box: "(scor(e|ed|ing))?(box|category|cat|combination|combo|slot|field)(used|chosen|filled|name|scored)?|scored(as|in)",
  points: "(turn|round|box)?(points?|pts|score)(scored|earned|won)?",
  bonus: "yahtzeebonus",
  total: "(running|cumulative)?total(score|points)?|(running|cumulative)score",
  date: ".*date|day|played(on)?|when",
  /** Known to be no part of the play, even where a cell looks like dice. */
  aside: ".*(time|stamp|notes?|comments?|remarks?|id)|(date|time|day).*",
} as const;

export type ColumnKind = keyof typeof SPELLINGS | "unknown";

const PATTERNS = Object.entries(SPELLINGS).map(
  ([kind, spelling]) => [kind as ColumnKind, new RegExp(`^(${spelling})$`)] as const,
);
const NUMBER_WORDS = ["first|one|opening|initial", "second|two", "third|three", "fourth|four"].map(
  (words) => new RegExp(words, "g"),
);

const ROW_NUMBER = /^(#|n[or]\.?)$/i;
const YES_OR_NO = /^(yes|no|y|n|true|false)$/i;

export const DICE_KINDS: readonly ColumnKind[] = ["roll", "lastRoll", "die", "keep", "pickUp"];

export interface Column {
  readonly heading: string;
  readonly kind: ColumnKind;
  /** Which roll or keep of the turn it holds, from 0. */
  readonly step: number;
}

export interface SheetHeader {
  readonly delimiter: string;
  readonly columns: readonly Column[];
}

/** A heading by itself: its kind, and the numbers in it, as in "Roll 2 die 1". */
interface Spelled {
  readonly heading: string;
  readonly kind: ColumnKind;
  readonly numbers: readonly number[];
}

export function spelled(heading: string): Spelled {
  if (heading === "#") return { heading, kind: "turn", numbers: [] };
  const plain = heading.toLowerCase().replace(/\(\D*\)|\(\d\W\d+\)/g, "");
  const numbered = NUMBER_WORDS.reduce((text, word, index) => text.replace(word, String(index + 1)), plain);
  const letters = numbered.replace(/(?<=\d)(st|nd|rd|th)|\P{L}/gu, "");
  const numbers = (numbered.match(/\d+/g) ?? []).map(Number);
  const kind = PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0] ?? "unknown";
  return { heading, kind: kind === "roll" && numbers.length === 2 ? "die" : kind, numbers };
}

export function hasColumn(columns: readonly { kind: ColumnKind }[], ...kinds: ColumnKind[]): boolean {
  return columns.some(({ kind }) => kinds.includes(kind));
}

export function hasOnlyLastRolls(columns: readonly Column[]): boolean {
  return hasColumn(columns, "lastRoll") && !hasColumn(columns, "roll", "die");
}

/** Whether a header gives cells a meaning that they would not have on a plain line. */
export function recastsCells(header: SheetHeader | undefined): boolean {
  const columns = header?.columns ?? [];
  return hasColumn(columns, "game", "player", "pickUp") || hasOnlyLastRolls(columns);
}

/** The index of a column that is not known, but in which names take turns; or -1. */
function unheadedPlayers(all: readonly Spelled[], samples: readonly string[][]): number {
  const samplesOf = (wanted: ColumnKind): string[] =>
    samples[all.findIndex(({ kind }) => kind === wanted)] ?? [];
  const [firstTurn, secondTurn] = samplesOf("turn");
  // If the second row is already another turn, one player may have had both.
  if (hasColumn(all, "player") || (secondTurn !== undefined && secondTurn !== firstTurn)) return -1;
  const turns = samplesOf("box").filter(isBoxName).length;
  return all.findIndex(({ kind }, index) => {
    const texts = samples[index] ?? [];
    return kind === "unknown" && texts.length >= turns && takeTurns(texts);
  });
}

/** Settles the kinds that a heading leaves open, by the other headings and by what stands below. */
function settled(all: readonly Spelled[], samples: readonly string[][]): Spelled[] {
  const holds = (index: number, test: (text: string) => boolean): boolean =>
    samples[index]?.[0] !== undefined && samples[index].every(test);
  const isOneDigit = (text: string): boolean => /^\d$/.test(text);
  const namesBox = (text: string): boolean => isBoxName(text) || sumOn(text) !== undefined;
  // "Dice 1" to "Dice 5" are the dice of one roll, and "Dice 1" to "Dice 3" are three rolls.
  const spreadsDice = all.some(({ heading }) => /^dice\W*5$/i.test(heading));
  const rolls = all.filter(({ kind }) => kind === "roll").length;
  const turns = all.filter(({ kind }) => kind === "turn").length;
  // Under "Score" or "Result" may stand the box's name.
  const box = hasColumn(all, "box")
    ? -1
    : all.findIndex(({ kind }, index) => (kind === "points" || kind === "unknown") && holds(index, namesBox));

  function kindOf({ heading, kind, numbers }: Spelled, index: number): ColumnKind {
    if (index === box) return "box";
    if (kind === "roll" && spreadsDice && /dice/i.test(heading)) return "die";
    if (kind === "roll" && numbers.length === 0 && holds(index, isOneDigit)) return "rollNumber";
    if (kind === "turn" && turns > 1 && ROW_NUMBER.test(heading)) return "aside";
    if (kind === "pickUp" && holds(index, (text) => YES_OR_NO.test(text))) return "aside";
    // Beside "Roll 1" and "Roll 2", "Reroll 1" cannot be the second roll as well, unless it stands in a roll's place.
    const isInRollsPlace = all[index - 1]?.kind === "keep" && all[index + 1]?.kind !== "roll";
    return kind === "reroll" && rolls > 1 && !isInRollsPlace ? "pickUp" : kind;
  }
  const columns = all.map((column, index) => ({ ...column, kind: kindOf(column, index) }));
  const player = unheadedPlayers(columns, samples);
  return columns.map((column, index) => (index === player ? { ...column, kind: "player" } : column));
}

/** A column without a number takes the next step of its kind. */
function withSteps(all: readonly Spelled[]): Column[] {
  const seen = { roll: 0, keep: 0, pickUp: 0, die: 0 };
  // With no "Keep 1", keeps are numbered by the roll that they are kept for.
  const keeps = all.filter(({ kind }) => kind === "keep").map(({ numbers: [number] }) => number ?? 1);
  const firstKeep = keeps.length > 1 && Math.min(...keeps) === 2 ? 2 : 1;
  return all.map(({ heading, kind, numbers: [number, second] }): Column => {
    if (kind === "keep" && number !== undefined) return { heading, kind, step: number - firstKeep };
    if (kind === "keep" || kind === "pickUp") return { heading, kind, step: (number ?? ++seen[kind]) - 1 };
    if (kind === "die") {
      const step = number && second !== undefined ? number - 1 : Math.floor(seen.die++ / DICE_IN_ROLL);
      return { heading, kind, step };
    }
    if (kind !== "roll" && kind !== "reroll") return { heading, kind, step: 0 };
    const first = kind === "reroll" ? 1 : 0;
    const step = number === undefined ? Math.max(seen.roll, first) : first + number - 1;
    seen.roll = Math.max(seen.roll, step + 1);
    return { heading, kind: "roll", step };
  });
}

/** The header that a row is, if there is a column for the box, and columns for dice or just one for points. */
export function sheetHeaderOf({ cells, delimiter, samples }: Heading): SheetHeader | undefined {
  const all = cells.map(({ text }) => spelled(text));
  if (!hasColumn(all, "roll", "lastRoll", "die", "points")) return undefined;
  const columns = withSteps(settled(all, samples()));
  const hasPoints = columns.filter(({ kind }) => kind === "points").length === 1;
  const isSheet = hasColumn(columns, "box") && (hasColumn(columns, "roll", "lastRoll", "die") || hasPoints);
  return isSheet ? { delimiter, columns } : undefined;
}
