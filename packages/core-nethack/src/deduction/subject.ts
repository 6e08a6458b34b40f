// What evidence is about: a shuffled appearance, or else one object.
import { familyOf, type Edition } from "../editions/editions.ts";
import { itemsWithLook } from "../items/catalogue.ts";
import type { Item } from "../items/item.ts";
import { hasStrangeLabel, type ShownLook } from "../names/shown-look.ts";
import { kindOf, lookIn } from "../notebook/evidence-kinds.ts";
import type { Evidence } from "../notebook/evidence.ts";
import { cached } from "../support/cache.ts";

export interface Subject {
  /** The same in every version. */
  readonly key: string;
  /** The label of the one object. There is none for a shuffled appearance. */
  readonly object: string | undefined;
  readonly look: ShownLook;
  /** What it may be, before any evidence. */
  readonly items: readonly Item[];
  /** Subjects of one group are all different identities. */
  readonly group: string;
  readonly evidence: Evidence[];
}

/** Sorts evidence by its subject, in the order of first sight. */
export function subjectsOf(evidence: readonly Evidence[], edition: Edition): Subject[] {
  const subjects = new Map<string, Subject>();
  for (const piece of evidence) {
    const look = lookIn(piece);
    if (!look) continue;
    const items = itemsWithLook(edition, look);
    const showsLook = look.identity === undefined && look.appearance !== undefined;
    const isType = showsLook && (items[0]?.shuffleGroup !== undefined || items.length === 0);
    const object = isType ? undefined : (kindOf(piece).objectOf?.(piece) ?? piece.id);
    const key = `${look.class} ${look.appearance ?? ""}${isType ? "" : `: ${object}`}`;
    const subject = cached(subjects, key, (): Subject => {
      // A label that the game lacks may be a misspelling of one already seen, so it must not rule anything out.
      const shuffleGroup =
        isType && !hasStrangeLabel(look, familyOf(edition.variant)) ? items[0]?.shuffleGroup : undefined;
      return { key, object, look, items, group: shuffleGroup ?? key, evidence: [] };
    });
    subject.evidence.push(piece);
  }
  return [...subjects.values()];
}
