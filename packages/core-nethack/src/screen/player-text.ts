// Takes what the player typed off the screen, before anything else reads it. It could copy any of the game's words.
import type { Family } from "../editions/editions.ts";
import type { GameEvent } from "../messages/events.ts";
import { anyOf } from "../messages/wording.ts";
import { FREE_TEXT, parseItemName, squeezed } from "../names/item-name.ts";
import { BORDER } from "./curses-windows.ts";
import { CUT_COLUMN, LEAST_WIDTH, MAP_ROWS, isFull, type Entry } from "./pane.ts";

const SURFACE_VERB = anyOf("write", "add to", "engrave", "burn", "melt", "scrawl", "carve");
/** The starts of the prompts at which a line is typed [getlin]. Each goes on to a question mark. */
const QUESTIONS = [
  "For what do you wish",
  `What do you want to (?:name|call) (?![^?]*\\? +\\[[^\\]]*\\*\\])`,
  `What do you want to ${SURFACE_VERB} (?!with)`,
  ...[
    "Replace annotation",
    "Specify what",
    "Search for",
    "Set \\w+ to what",
    "To what (?:experience )?level",
  ],
  ...["What (?:type|class|monster|tune|new) ", "(?:Become|Create) what kind", "How much will you offer"],
  ...["Hello stranger, who are you", "Who are you", "You are required to supply your name"],
];
/** Any other question is such a prompt if words follow it after one space, since a new sentence comes after two. */
const OTHER_QUESTION = String.raw`(?:What|Which|How|Really|Are you) [^?"]*\?(?: \[yes[^\]]*\])?(?= [^ [(])`;
const CALL = "Call (?:an?|the|some) ";
const NOT_IN_WORD = "(?<![A-Za-z])";
const PROMPT = new RegExp(`${NOT_IN_WORD}${anyOf(...QUESTIONS, CALL, OTHER_QUESTION)}|^# (?=[a-z])`);
/** From a prompt's start to where the typing begins. */
const PROMPT_END =
  /^(?:Call .*?:|Search for:|#|You are required .*? -|.*?\?(?:" -)?(?: \[[^\]]*\]| \(type the word\))?)(?= |$)/;
const ENGRAVING = /(?:reads?|the words): "/;
/** What the player noted of a level comes back on arriving there. */
const ANNOTATION = /You remember this level as /;
/** A prompt starts a line. After these words, it is part of a name, and so may they be. */
const MID_SENTENCE = /(?:^|[│║]| {2})([^│║]*[a-z]{2} [^│║]*[^.!?"│║ ] ?)$/;
const ANY_PLAYER_TEXT = /[?]|Call |Search for|^# |What do you|your name|: "|level as /;

/** A pattern for the words that make a recording look at a prompt. */
export const PROMPT_CUES = CALL;

/** Once a line has been typed, curses pauses for the next message at the far end of the row. */
export const PAUSE_AFTER_TYPING = / {2}>>$/;

/** Typed text takes no more rows than this after the prompt's, and an engraving no more than the second. */
const TTY_ROWS = 2;
const MOST_ROWS = 8;
/** The longest name that the game keeps [PL_PSIZ]. */
const LONGEST_NAME = 62;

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

function promptEvents(text: string, typed: string | undefined, family: Family): GameEvent[] {
  const prompt: GameEvent = { kind: "prompt", text, typed };
  const type = /^Call (.*):$/.exec(text)?.[1]?.replace(/^a stream of (.*) fluid$/, "a $1 potion");
  const item = type === undefined ? undefined : parseItemName(type, family);
  if (!item || typed === undefined) return [prompt];
  const name = squeezed(typed).slice(0, LONGEST_NAME).trimEnd();
  return [prompt, { kind: "called", item, name, isList: false }];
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

/**
 * The rows without prompts, typed text and the words of engravings, and the prompts that were there. What stands from
 * column `right` on is another window.
 */
export function withoutPlayerText(
  screen: readonly string[],
  family: Family,
  right = Infinity,
): { rows: readonly string[]; prompts: TypedPrompt[] } {
  const prompts: TypedPrompt[] = [];
  if (!screen.some((text) => ANY_PLAYER_TEXT.test(text))) return { rows: screen, prompts };
  const rows = [...screen];
  for (let row = 0; row < rows.length; row++) {
    const whole = rows[row]?.slice(0, right) ?? "";
    if (!ANY_PLAYER_TEXT.test(whole)) continue;
    const engraving = ENGRAVING.exec(whole);
    const annotation = ANNOTATION.exec(whole);
    const at = whole.search(PROMPT);
    if (
      annotation &&
      (at < 0 || annotation.index < at) &&
      annotation.index < (engraving?.index ?? Infinity)
    ) {
      maskAnnotation(rows, stretchesOf(rows, row, annotation.index + annotation[0].length, right));
    } else if (at >= 0 && at < (engraving?.index ?? Infinity) && !FREE_TEXT.test(whole.slice(0, at))) {
      const isPaused = PAUSE_AFTER_TYPING.test(whole);
      const stretches = isPaused
        ? [{ row, start: at, end: whole.search(PAUSE_AFTER_TYPING) }]
        : stretchesOf(rows, row, at, right);
      const line = joinedText(rows, stretches);
      const text = PROMPT_END.exec(line)?.[0] ?? line;
      const typed = line.slice(text.length).trim() || undefined;
      prompts.push({ text, row, column: at, isPaused, events: promptEvents(text, typed, family) });
      const taken = isPaused ? [{ row, start: at, end: whole.length }] : stretches;
      const lead = MID_SENTENCE.exec(whole.slice(0, at))?.[1] ?? "";
      taken.push({ row, start: at - lead.length, end: at });
      for (const stretch of taken) overwrite(rows, stretch, (part) => " ".repeat(part.length));
    } else if (engraving && !FREE_TEXT.test(whole.slice(0, engraving.index))) {
      maskEngraving(rows, stretchesOf(rows, row, engraving.index + engraving[0].length, right));
    }
  }
  return { rows, prompts };
}
