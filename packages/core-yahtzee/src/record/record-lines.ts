// The lines of a record that are not turns: comments, titles and sums.
import { isHeading } from "../text/heading.ts";

/** Nothing, or a spreadsheet's empty row, or a line drawn across the page. */
const BLANK = /^[\s\p{P}|=+`~]*$/u;
const GAME_HEADING =
  /^\W*(?:(?:game|match)\W*(?:\d+|one|two|three|four|five|six)|(?:new|next|second|third) game)\b/i;
const ROUND_HEADING = /^\W*(?:turn|round)\W*\d\d?\W*$/i;
const DATE_OR_TIME = /\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d|\b(19|20)\d\d\b/g;
const LIKE_A_ROLL = /^\W*\d{3}|\d(\W?\d){3}/;
const LABEL_AND_POINTS = /^(\D*)(\d*)\W*$/;
/** As in "Bonus (if 63 or over)" and "Bonus (63+)". */
const REMARK = /(?<=\p{L})\s*\(.*\p{L}.*\)|\(\d+\+\)/u;

/** In characters, with a row's empty cells. The patterns would be slow on a far longer line. */
const LONGEST_SUM = 200;

/** The labels of sums, in lower case and with nothing but their letters. */
const SUM_LABELS = {
  total: /^((grand|final|game)?total(score|points)?|(final)?score)$/,
  yahtzeeBonus: /^((yahtzee|yatzy)bonus(es)?|(bonus|extra)(yahtzee|yatzy)s?)$/,
  /** A section's sum or the upper bonus, which follow from the boxes. */
  part: /^(upper|lower|top|bottom)?(section)?(subtotal|total|sum|bonus|average)(of)?(upper|lower|top|bottom)?(section|score)?$/,
} as const;

export type SumKind = keyof typeof SUM_LABELS;

export function withoutComment(line: string): string {
  return line.replace(/#.*/s, "");
}

export function isBlank(content: string): boolean {
  return BLANK.test(content);
}

/** A turn with a slip in its first roll must not pass for a title. */
export function isTitle(content: string): boolean {
  const undated = content.replace(DATE_OR_TIME, "date");
  return isHeading(undated) && !LIKE_A_ROLL.test(undated);
}

/** A title such as "Game 2", which starts a game even if the last is not over. */
export function isGameHeading(content: string): boolean {
  return GAME_HEADING.test(content) && isTitle(content.replace(GAME_HEADING, "game"));
}

export function isRoundHeading(content: string): boolean {
  return ROUND_HEADING.test(content);
}

/** The sum that a label such as "Upper bonus" names, and the points after it if there are any. */
export function sumOn(text: string): { kind: SumKind; points: number | undefined } | undefined {
  if (text.length > LONGEST_SUM) return undefined;
  const [, label, points] = LABEL_AND_POINTS.exec(text.replace(REMARK, "")) ?? [];
  const letters = label?.toLowerCase().replace(/\P{L}/gu, "") ?? "";
  const kind = (Object.keys(SUM_LABELS) as SumKind[]).find((kind) => SUM_LABELS[kind].test(letters));
  return kind && { kind, points: points ? Number(points) : undefined };
}
