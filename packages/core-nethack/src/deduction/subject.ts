import { VANILLA, editionOf, type GameVersion } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import { hasStrangeLabel, type ShownLook } from "../names/shown-look.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import type { Evidence } from "../notebook/evidence.ts";

/** What evidence is about: a shuffled appearance, or else the one object that was priced. */
export interface Subject {
  readonly key: string;
  readonly look: ShownLook;
  /** What it may be, before any evidence. */
  readonly items: readonly Item[];
  /** Subjects of one group are all different identities. */
  readonly group: string;
  readonly evidence: Evidence[];
}

/** Sorts evidence by its subject, in the order of first sight. */
export function subjectsOf(evidence: readonly Evidence[], version: GameVersion): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const piece of evidence) {
    const look = kindOf(piece).lookOf?.(piece);
    if (!look) continue;
    const items = itemsWithLook(editionOf(VANILLA, version), look);
    const showsLook = look.identity === undefined && look.appearance !== undefined;
    const isType = showsLook && (items[0]?.shuffleGroup !== undefined || items.length === 0);
    // A label that the game lacks may be a misspelling of one already seen, so it must not rule anything out.
    const shuffleGroup = isType && !hasStrangeLabel(look) ? items[0]?.shuffleGroup : undefined;
    const key = isType ? `${look.class} ${look.appearance ?? ""}` : piece.id;
    const subject = subjects.get(key) ?? { key, look, items, group: shuffleGroup ?? key, evidence: [] };
    subject.evidence.push(piece);
    subjects.set(key, subject);
  }
  return [...subjects.values()];
}
