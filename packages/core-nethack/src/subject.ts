import { wearers } from "./catalogue.ts";
import { quoteOf, type Evidence } from "./evidence.ts";
import type { GameVersion } from "./game-version.ts";
import type { ItemName } from "./item-name.ts";
import type { Item } from "./item.ts";

/** What evidence is about: a shuffled appearance, or else the one object that was priced. */
export interface Subject {
  readonly key: string;
  readonly look: Omit<ItemName, "count">;
  /** What it may be, before any evidence. */
  readonly items: readonly Item[];
  /** Subjects of one group are all different identities. */
  readonly group: string;
  readonly evidence: Evidence[];
}

function lookIn(piece: Evidence): Subject["look"] | undefined {
  if (piece.kind === "price") return quoteOf(piece)?.item ?? undefined;
  return "appearance" in piece ? { class: piece.class, appearance: piece.appearance } : undefined;
}

/** Sorts evidence by its subject, in the order of first sight. */
export function subjectsOf(evidence: readonly Evidence[], version: GameVersion): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const piece of evidence) {
    const look = lookIn(piece);
    if (!look) continue;
    const items = wearers(version, look);
    const hasAppearance = look.identity === undefined && look.appearance !== undefined;
    const shuffleGroup = hasAppearance ? items[0]?.shuffleGroup : undefined;
    const isType = hasAppearance && (shuffleGroup !== undefined || items.length === 0);
    const key = isType ? `${look.class} ${look.appearance ?? ""}` : piece.id;
    const subject = subjects.get(key) ?? { key, look, items, group: shuffleGroup ?? key, evidence: [] };
    subject.evidence.push(piece);
    subjects.set(key, subject);
  }
  return [...subjects.values()];
}

/** Sorts values into lists by a key, in the order of first sight. */
export function groupBy<Value, Key>(
  values: Iterable<Value>,
  keyOf: (value: Value) => Key,
): Map<Key, Value[]> {
  const groups = new Map<Key, Value[]>();
  for (const value of values) {
    const key = keyOf(value);
    const group = groups.get(key);
    if (group) group.push(value);
    else groups.set(key, [value]);
  }
  return groups;
}
