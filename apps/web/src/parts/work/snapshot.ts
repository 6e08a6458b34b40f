// A piece of work at one moment: its state, the texts that it is stored as, and its history. All pure.
import {
  NO_HISTORY,
  recorded,
  travelled,
  type Direction,
  type History,
  type Step,
  type Texts,
} from "./history.ts";
import type { Part, Parts } from "./part.ts";

export interface Snapshot<State> {
  readonly parts: Parts<State>;
  readonly state: State;
  readonly texts: Texts;
  readonly history: History;
}

function namedParts<State>(parts: Parts<State>): [keyof State, Part<State[keyof State]>][] {
  return (Object.keys(parts) as (keyof State)[]).map((name) => [name, parts[name]]);
}

export function initialSnapshot<State>(parts: Parts<State>): Snapshot<State> {
  const named = namedParts(parts);
  return {
    parts,
    state: Object.fromEntries(named.map(([name, { initial }]) => [name, initial])) as State,
    texts: Object.fromEntries(named.map(([, { key, initial, format }]) => [key, format(initial)])),
    history: NO_HISTORY,
  };
}

/** Parses those of `texts` that are new, so that every other part stays the very same value. Throws what `parse` does. */
export function withTexts<State>(snapshot: Snapshot<State>, texts: Texts): Snapshot<State> {
  let { state } = snapshot;
  for (const [name, { key, parse }] of namedParts(snapshot.parts)) {
    const text = texts[key];
    if (text !== undefined && text !== snapshot.texts[key]) state = { ...state, [name]: parse(text) };
  }
  return { ...snapshot, state, texts: { ...snapshot.texts, ...texts } };
}

export function afterChange<State>(
  before: Snapshot<State>,
  step: Step,
  change: Partial<State>,
): Snapshot<State> {
  const wanted = { ...before.state, ...change };
  const texts = { ...before.texts };
  const undoable: Record<string, string> = {};
  let { state } = before;
  for (const [name, { key, format, isPreference }] of namedParts(before.parts)) {
    const text = wanted[name] === state[name] ? (texts[key] ?? "") : format(wanted[name]);
    if (text !== texts[key]) state = { ...state, [name]: wanted[name] };
    texts[key] = text;
    if (!isPreference) undoable[key] = text;
  }
  return { ...before, state, texts, history: recorded(before.history, step, before.texts, undoable) };
}

export function afterTravel<State>(before: Snapshot<State>, direction: Direction): Snapshot<State> {
  const { history, texts } = travelled(before.history, direction, before.texts);
  return { ...withTexts(before, texts), history };
}
