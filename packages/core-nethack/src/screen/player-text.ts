// Takes what the player typed off the screen, before anything else reads it. It could copy any of the game's words.
import type { Family } from "../editions/editions.ts";
import { PROMPT_SIGNS, PROMPT_START, readPrompt } from "../messages/typed-prompts.ts";
import { FREE_TEXT } from "../names/item-name.ts";
import { BORDER, inventoryColumn } from "./curses-windows.ts";
import { CUT_COLUMN, LEAST_WIDTH, MAP_ROWS, isFull, type Entry } from "./pane.ts";

/** The words after which the game repeats an engraving, or what the player noted of a level. */
const READ_BACK = /(?<engraving>(?:reads?|the words): ")|You remember this level as /;
const ANY_PLAYER_TEXT = new RegExp(`${PROMPT_SIGNS}|${READ_BACK.source}`);

/** Once a line has been typed, curses pauses for the next message at the far end of the row. */
export const PAUSE_AFTER_TYPING = / {2}>>$/;

/** Typed text takes no more rows than this after the prompt's, and an engraving no more than the second. */
const TTY_ROWS = 2;
const MOST_ROWS = 8;

/** Columns `start` up to `end` of a row. */
interface Stretch {
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

export interface TypedPrompt extends Entry {
  readonly column: number;
  readonly isPaused: boolean;
}

/** The rows that a text starting at `row` and `at` may take, in its box or from its margin. */
function stretchesOf(rows: readonly string[], row: number, at: number, right: number): Stretch[] {
  const first = rows[row] ?? "";
  const toBorder = first.slice(at).search(BORDER);
  const boxLeft = Math.max(first.lastIndexOf("│", at), first.lastIndexOf("║", at)) + 1;
  const isBoxed = toBorder >= 0 && boxLeft > 0;
  const end = toBorder < 0 ? right : at + toBorder;
  const left = isBoxed ? boxLeft : 0;
  const width = isBoxed ? end - left : LEAST_WIDTH;
  const isTty = row === 0 && !isBoxed && /Ch: *\d|HP:/.test(rows[MAP_ROWS + 1] ?? "");
  const stretches = [{ row, start: at, end }];
  for (let next = row + 1; next < rows.length && next <= row + MOST_ROWS; next++) {
    const [above = "", text = ""] = [next - 1, next].map((each) => rows[each]?.slice(left, end));
    const isOutside = isBoxed ? !/[│║]/.test(rows[next]?.charAt(left - 1) ?? "") : /^ *--More--$/.test(text);
    // A history over the map has its margin where the prompt starts.
    const own = next === row + 1 && !isBoxed && at > 0 && !isTty ? above.replace(/^.* {3}/, "") : above;
    if (isOutside || !((isTty && at === 0 && next <= TTY_ROWS) || isFull(own, text, width))) break;
    stretches.push({ row: next, start: left, end });
  }
  return stretches;
}

function overwrite(rows: string[], { row, start, end }: Stretch, change: (text: string) => string): void {
  const text = rows[row] ?? "";
  rows[row] = (text.slice(0, start) + change(text.slice(start, end)) + text.slice(end)).trimEnd();
}

const textOf = (rows: readonly string[], { row, start, end }: Stretch): string =>
  rows[row]?.slice(start, end) ?? "";

/** The prompt and its typed text, joined where a row is cut at the edge. */
function joinedText(rows: readonly string[], stretches: readonly Stretch[]): string {
  let text = "";
  for (const stretch of stretches) {
    const part = textOf(rows, stretch);
    const isBoxed = BORDER.test(rows[stretch.row]?.charAt(stretch.end) ?? "");
    const edge = isBoxed ? stretch.end : CUT_COLUMN;
    const used = stretch.start + part.trimEnd().length;
    if (used < edge - 1 || used > edge) return text + part.trimEnd();
    text += part.padEnd(edge - stretch.start);
  }
  return text.trimEnd();
}

/** An engraving ends in `".`, or from 3.7 in a quotation mark alone. Its letters become "x", and its shape stays. */
function maskEngraving(rows: string[], stretches: readonly Stretch[]): void {
  const closings = [/^.*"(?=\.(?: {2}| *--More--| *>>| *$))/, /^.*?[.!?]"(?= {2}| *--More--| *>>| *$)/];
  for (const closing of closings) {
    const last = stretches.findLastIndex((stretch) => closing.test(textOf(rows, stretch)));
    const stretch = stretches[last];
    if (!stretch) continue;
    const length = closing.exec(textOf(rows, stretch))?.[0].length ?? 0;
    stretches = [...stretches.slice(0, last), { ...stretch, end: stretch.start + length - 1 }];
    break;
  }
  for (const stretch of stretches) overwrite(rows, stretch, (text) => text.replace(/\S/g, "x"));
}

/** The game squeezes the spaces in an annotation, so it ends before the first two. */
function maskAnnotation(rows: string[], stretches: readonly Stretch[]): void {
  for (const stretch of stretches) {
    const length = textOf(rows, stretch).search(/\.(?: {2}|--More--$| *>>$)/);
    const own = length < 0 ? stretch : { ...stretch, end: stretch.start + length };
    overwrite(rows, own, (text) => text.replace(/[^ .]|\.(?!$)/g, "x"));
    if (length >= 0) return;
  }
}

/** The words at the end of a text, back to a border or a gap of two spaces. The map has none. */
function lastWords(text: string): string {
  const last = text.split(/[│║]| {2}/).at(-1) ?? "";
  return /[a-z]{2} /.test(last) ? last : "";
}

/** Wipes a prompt and its typed text. A real one starts a line: after other words it is part of a name, and they go too. */
function takePrompt(rows: string[], { row, start, end }: Stretch, family: Family): TypedPrompt | undefined {
  const whole = rows[row]?.slice(0, end) ?? "";
  const pause = whole.search(PAUSE_AFTER_TYPING);
  const isPaused = pause >= 0;
  const stretches = isPaused ? [{ row, start, end: pause }] : stretchesOf(rows, row, start, end);
  const prompt = readPrompt(joinedText(rows, stretches), family);
  const lead = lastWords(whole.slice(0, start));
  const taken = isPaused ? [{ row, start, end: whole.length }] : stretches;
  for (const stretch of [{ row, start: start - lead.length, end: start }, ...taken]) {
    overwrite(rows, stretch, (part) => " ".repeat(part.length));
  }
  return lead === "" ? { ...prompt, row, column: start, isPaused } : undefined;
}

/** The rows without prompts, typed text and the words of engravings, and the prompts that were there. */
export function withoutPlayerText(
  screen: readonly string[],
  wordRows: readonly number[],
  family: Family,
): { rows: readonly string[]; prompts: TypedPrompt[] } {
  const prompts: TypedPrompt[] = [];
  const suspects = wordRows.filter((row) => ANY_PLAYER_TEXT.test(screen[row] ?? ""));
  if (suspects.length === 0) return { rows: screen, prompts };
  const rows = [...screen];
  // What stands from this column on is another window.
  const right = inventoryColumn(screen) ?? Infinity;
  for (const row of suspects) {
    const whole = rows[row]?.slice(0, right) ?? "";
    if (!ANY_PLAYER_TEXT.test(whole)) continue;
    const readBack = READ_BACK.exec(whole);
    const at = whole.search(PROMPT_START);
    if (at >= 0 && at < (readBack?.index ?? Infinity) && !FREE_TEXT.test(whole.slice(0, at))) {
      const prompt = takePrompt(rows, { row, start: at, end: right }, family);
      if (prompt) prompts.push(prompt);
    } else if (readBack && !FREE_TEXT.test(whole.slice(0, readBack.index))) {
      const mask = readBack.groups?.engraving ? maskEngraving : maskAnnotation;
      mask(rows, stretchesOf(rows, row, readBack.index + readBack[0].length, right));
    }
  }
  return { rows, prompts };
}
