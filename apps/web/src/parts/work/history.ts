// Undo and redo over named texts. A step keeps only what differs, so that typing in a large text costs little.
import * as v from "valibot";
import { difference } from "../difference.ts";

const MOST_STEPS = 300;
const MOST_CHARACTERS = 8_000_000;
/** These many of the newest steps are kept, however large they are. */
const FEWEST_STEPS = 5;

/** How a change appears in the history. */
export interface Step {
  /** What was done, in a few words: "New game". */
  readonly label: string;
  /** Changes of one group that follow each other are one step, as the keys of a typed word are. */
  readonly group?: string | undefined;
}

/** `checksum` is that of the text that the patch applies to. */
const PATCH = v.object({
  key: v.string(),
  checksum: v.number(),
  from: v.number(),
  to: v.number(),
  insert: v.string(),
});
const ENTRY = v.object({ label: v.string(), group: v.optional(v.string()), patches: v.array(PATCH) });
const HISTORY = v.object({ undo: v.array(ENTRY), redo: v.array(ENTRY) });

type Patch = v.InferOutput<typeof PATCH>;
type Entry = v.InferOutput<typeof ENTRY>;
/** Two stacks, each with its next step last. */
export type History = v.InferOutput<typeof HISTORY>;
export type Direction = keyof History;
/** Texts by their keys. */
export type Texts = Readonly<Record<string, string>>;

export const NO_HISTORY: History = { undo: [], redo: [] };

/** A history that cannot be read is no loss of work, so it just starts again. */
export function historyIn(stored: unknown): History {
  return v.is(HISTORY, stored) ? stored : NO_HISTORY;
}

/** FNV-1a. */
function checksumOf(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum;
}

function patchesBetween(start: Texts, end: Texts): Patch[] {
  return Object.entries(start).flatMap(([key, text]) => {
    const wanted = end[key] ?? text;
    return wanted === text ? [] : { key, checksum: checksumOf(text), ...difference(text, wanted) };
  });
}

/** Undefined if a text was changed behind the history's back, as by a tab of an older release. */
function patched(texts: Texts, patches: readonly Patch[]): Texts | undefined {
  const result = { ...texts };
  for (const { key, checksum, from, to, insert } of patches) {
    const text = texts[key];
    if (text === undefined || checksumOf(text) !== checksum) return undefined;
    result[key] = text.slice(0, from) + insert + text.slice(to);
  }
  return result;
}

function trimmed(entries: Entry[]): Entry[] {
  let characters = 0;
  const lastDropped = entries.findLastIndex(({ patches }, index) => {
    for (const { insert } of patches) characters += insert.length;
    const steps = entries.length - index;
    return steps > MOST_STEPS || (steps > FEWEST_STEPS && characters > MOST_CHARACTERS);
  });
  return entries.slice(lastDropped + 1);
}

/** The history once `step` has turned `before` into `after`. A change that changes nothing is no step. */
export function recorded(history: History, { label, group }: Step, before: Texts, after: Texts): History {
  if (Object.keys(after).every((key) => after[key] === before[key])) return history;
  const last = history.undo.at(-1);
  const goesOn = group !== undefined && group === last?.group && history.redo.length === 0;
  const groupStart = goesOn ? patched(before, last.patches) : undefined;
  const earlier = groupStart ? history.undo.slice(0, -1) : history.undo;
  const patches = patchesBetween(after, groupStart ?? before);
  return { undo: patches.length > 0 ? trimmed([...earlier, { label, group, patches }]) : earlier, redo: [] };
}

/** Undoes or redoes one step. A history that no longer fits the texts is dropped, and the texts stay. */
export function travelled(
  history: History,
  direction: Direction,
  now: Texts,
): { history: History; texts: Texts } {
  const entry = history[direction].at(-1);
  if (!entry) return { history, texts: now };
  const texts = patched(now, entry.patches);
  if (!texts) return { history: NO_HISTORY, texts: now };
  const opposite = direction === "undo" ? "redo" : "undo";
  const wayBack = { label: entry.label, patches: patchesBetween(texts, now) };
  return {
    texts,
    history: {
      ...history,
      [direction]: history[direction].slice(0, -1),
      [opposite]: [...history[opposite], wayBack],
    },
  };
}
