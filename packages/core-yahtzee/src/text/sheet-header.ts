// The header row of a score sheet that was saved from a spreadsheet: what parts its cells, and what each column holds.
import Papa from "papaparse";

/** How headings are spelled, in lower case and with no space, number or punctuation. */
const HEADINGS = {
  game: /^(game|match)(no|nr|num|number|id)?$/,
  player: /^(player|name|playername|who)$/,
  turn: /^((turn|round|rnd)(no|nr|num|number)?|no|nr)$/,
  rules: /^(rules?|ruleset)$/,
  roll: /^(r|rolls?|rolled|throw|toss|dice|(roll|throw)dice|dicerolled|diceafter(roll|throw))$/,
  /** The dice after a reroll, so that the first of these is the second roll. */
  reroll: /^(reroll|afterreroll)$/,
  lastRoll: /^((final|last)(roll|throw|dice)|final)$/,
  /** One die of a roll that is spread over five columns. */
  die: /^(r|roll|throw)?(d|die)$|^(roll|throw)dice$/,
  keep: /^(dice)?(k|keeps?|kept|keepers|holds?|held|saved?)(dice)?(after|from)?(roll|throw)?$/,
  box: /^(scor(e|ed|ing))?(box|category|cat|combination|combo|slot|field)(used|chosen|filled|name)?$|^scored(as|in)$/,
  points: /^(turn|box)?(points?|pts|score)(scored)?$/,
  bonus: /^yahtzeebonus$/,
  total: /^(running|cumulative)?total(score|points)?$|^(running|cumulative)score$/,
  /** Known to be no part of the play, even where a cell looks like dice. */
  aside: /date|time|day|notes?$|comments?$|remarks?$|id$/,
} as const;

export type ColumnKind = keyof typeof HEADINGS | "unknown";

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

const DELIMITERS = [",", ";", "\t", "|"];
const NUMBER_WORDS = ["first|one|opening|initial", "second|two", "third|three", "fourth|four"].map(
  (words) => new RegExp(words, "g"),
);

/** The cells of one row, or undefined if its last cell opens a quote and does not close it. */
export function cellsOf(row: string, delimiter: string): string[] | undefined {
  const { data, errors } = Papa.parse(row, { delimiter, newline: "\r" });
  return errors.length === 1 && errors[0]?.code === "MissingQuotes" ? undefined : (data[0] ?? []);
}

function kindAndNumbers(heading: string): [ColumnKind, number[]] {
  if (heading.trim() === "#") return ["turn", []];
  const plain = heading.toLowerCase().replace(/\(\D*\)/g, "");
  const numbered = NUMBER_WORDS.reduce((text, word, index) => text.replace(word, String(index + 1)), plain);
  const letters = numbered.replace(/(?<=\d)(st|nd|rd|th)|\P{L}/gu, "");
  const numbers = (numbered.match(/\d+/g) ?? []).map(Number);
  const kinds = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).filter((kind) =>
    HEADINGS[kind].test(letters),
  );
  return [numbers.length === 2 && kinds.includes("die") ? "die" : (kinds[0] ?? "unknown"), numbers];
}

function columnsOf(headings: readonly string[]): Column[] {
  const read = headings.map(kindAndNumbers);
  // "Dice 1" to "Dice 5" are the dice of one roll, and "Dice 1" to "Dice 3" are three rolls.
  const spreadsDice = headings.some((heading) => /^\W*dice\W*5\W*$/i.test(heading));
  const seen = { rolls: 0, keeps: 0, dice: 0 };
  return read.map(([named, numbers], index) => {
    const heading = headings[index]?.trim() ?? "";
    const kind = named === "roll" && spreadsDice && /dice/i.test(heading) ? "die" : named;
    const [number] = numbers;
    if (kind === "keep") return { heading, kind, step: (number ?? ++seen.keeps) - 1 };
    if (kind === "die") {
      return { heading, kind, step: number && numbers.length > 1 ? number - 1 : Math.floor(seen.dice++ / 5) };
    }
    if (kind !== "roll" && kind !== "reroll") return { heading, kind, step: 0 };
    const step =
      number === undefined
        ? Math.max(seen.rolls, Number(kind === "reroll"))
        : number - Number(kind === "roll");
    seen.rolls = Math.max(seen.rolls, step + 1);
    return { heading, kind: "roll", step };
  });
}

/** The header that a line is, if it names a column for the box and one for dice or points. */
export function sheetHeaderOn(line: string): SheetHeader | undefined {
  for (const delimiter of DELIMITERS.filter((delimiter) => line.includes(delimiter))) {
    const headings = cellsOf(line, delimiter) ?? [];
    if (/^\s*#\s*\S/.test(headings[0] ?? "")) continue;
    const columns = columnsOf(headings);
    const has = (...kinds: ColumnKind[]): boolean => columns.some(({ kind }) => kinds.includes(kind));
    if (has("box") && has("roll", "lastRoll", "die", "points")) return { delimiter, columns };
  }
  return undefined;
}
