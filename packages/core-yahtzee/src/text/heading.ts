// Tells a title or a header row from a line of data.
import { quoted, type InputWarning } from "@reckoner/text-io";
import { FIELD } from "../rules/dice.ts";

/** Three letters, or one from a script whose words are shorter, or a rule or code fence across the page. */
const WORDS = /(?:\p{L}\P{L}*){3}|\p{Lo}|^[\s=_*#`~-]{3,}$/u;
const ROLL = /(?<!\d)[1-6](?:[\s,;"]*[1-6]){4}(?!\d)/;
/** In a long file a game's number comes to look like a roll. */
const NUMBERED_GAME = /^\W*(?:game|case)\W*\d+\W*$/i;
/** A date has three numbers. A line with more must have a word for each. */
const FEW_NUMBERS = 3;

/**
 * Whether a line is a title or a header row, such as `Game 2` or `Die 1,Die 2,Die 3,Die 4,Die 5`. Data with a slip
 * or a label in it (`1 2 x 4 5`, `Ann: 12345`) is not: skipping that would lose it.
 */
export function isHeading(line: string): boolean {
  if (NUMBERED_GAME.test(line)) return true;
  const fields = line.match(FIELD) ?? [];
  const numbers = fields.filter((field) => /^\d+$/.test(field)).length;
  return WORDS.test(line) && !ROLL.test(line) && (numbers <= FEW_NUMBERS || 2 * numbers <= fields.length);
}

export function skippedHeading(text: string, line: number, advice: string = ""): InputWarning {
  return { line, column: 1, message: `skipped the heading ${quoted(text.trim())}${advice}` };
}
