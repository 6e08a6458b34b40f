// Reads the text that the game writes at its end: the latest messages, with what was typed, and then the whole pack
// identified [dump_everything].
import type { GameEvent } from "../messages/events.ts";
import { parseItemName } from "../names/item-name.ts";

const MESSAGES = "Latest messages:";
const PACK = "Inventory:";
const CHOICE = /^(.+?\?) \[([^\]]*)\](?: \(.\))?(?: (.+))?$/;
const QUESTION = /^((?:What|(?:For|To|In) what|Where) .+?\?|Call .+?:)(?: (.*))?$/;
const LINE = /^(?:You have [a-z ]+ lifting )?([a-zA-Z]) - (.+?)\.?$/;
/** From here on, a line is the player's own text. */
const QUOTING = /^You (?:read|feel the words):|^The engraving now reads:/;

function itemEvents(text: string, isList: boolean): GameEvent[] {
  const [, letter, name] = LINE.exec(text) ?? [];
  const item = name === undefined ? undefined : parseItemName(name);
  return letter && item ? [{ kind: "inventory", letter, item, text, isList }] : [];
}

function messageEvents(line: string): GameEvent[] {
  const [, asked, choices, answer] = CHOICE.exec(line) ?? [];
  const [, question, typed] = QUESTION.exec(line) ?? [];
  if (asked !== undefined && (question ?? asked) === asked) {
    return [{ kind: "prompt", text: asked, choices, typed: answer }];
  }
  if (question !== undefined) return [{ kind: "prompt", text: question, typed }];
  const sentences = QUOTING.test(line) ? [line] : line.split(/(?<=[.!?]) {2}/);
  return sentences.flatMap((text) => [{ kind: "message", text } as const, ...itemEvents(text, false)]);
}

/** The indented rows under a heading. */
function section(rows: readonly string[], heading: string): string[] {
  const start = rows.indexOf(heading) + 1;
  const end = rows.indexOf("", start);
  return start === 0 ? [] : rows.slice(start, end < 0 ? undefined : end).map((row) => row.trim());
}

/** A dumplog's events. Undefined if the text is no dumplog. */
export function readDumplog(rows: readonly string[]): GameEvent[] | undefined {
  const lines = rows.map((row) => row.trim());
  if (!lines.includes(MESSAGES)) return undefined;
  const pack = section(lines, PACK);
  const rowsOfPack = pack.map((text) => ({ letter: LINE.exec(text)?.[1], text }));
  return [
    ...section(lines, MESSAGES).flatMap(messageEvents),
    { kind: "window", title: PACK, isPack: true, rows: rowsOfPack },
    ...pack.flatMap((row) => itemEvents(row, true)),
  ];
}
