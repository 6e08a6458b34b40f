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
  /** The same for looks that stand for the same items. */
  readonly lookKey: string;
  /** What it may be, before any evidence. */
  readonly items: readonly Item[];
  /** Subjects of one group are all different identities. There is none where no other can be in it. */
  readonly group: string | undefined;
  readonly evidence: Evidence[];
}

export const groupOf = (subject: Subject): Subject | string => subject.group ?? subject;

/** What a piece of evidence says that it is about. Whether that is a type or one object depends on the edition. */
export interface Mention extends Pick<Subject, "look" | "lookKey"> {
  readonly piece: Evidence;
  readonly typeKey: string;
  readonly object: string;
  readonly objectKey: string;
}

export function mentionIn(piece: Evidence): Mention | undefined {
  const look = lookIn(piece);
  if (!look) return undefined;
  const typeKey = `${look.class} ${look.appearance ?? ""}`;
  const lookKey = `${look.class} ${look.appearance} ${look.identity} ${look.noun} ${look.unseen}`;
  const object = kindOf(piece).objectOf?.(piece) ?? piece.id;
  return { piece, look, lookKey, typeKey, object, objectKey: `${typeKey}: ${object}` };
}

/** What a look means in one edition. */
interface Meaning extends Pick<Subject, "items" | "group"> {
  readonly isType: boolean;
}

function meaningOf(look: ShownLook, edition: Edition): Meaning {
  const items = itemsWithLook(edition, look);
  const showsLook = look.identity === undefined && look.appearance !== undefined;
  const isType = showsLook && (items[0]?.shuffleGroup !== undefined || items.length === 0);
  // A label that the game lacks may be a misspelling of one already seen, so it must not rule anything out.
  const isDealt = isType && !hasStrangeLabel(look, familyOf(edition.variant));
  return { items, isType, group: isDealt ? items[0]?.shuffleGroup : undefined };
}

/** Sorts evidence by its subject. */
export class Subjects {
  readonly #edition: Edition;
  readonly #meanings = new Map<string, Meaning>();
  readonly #byKey = new Map<string, Subject>();

  constructor(edition: Edition) {
    this.#edition = edition;
  }

  /** In the order of first sight. */
  get all(): Subject[] {
    return [...this.#byKey.values()];
  }

  /** Files a piece under its subject, and returns that. */
  add({ piece, look, lookKey, typeKey, object, objectKey }: Mention): Subject {
    const { items, isType, group } = cached(this.#meanings, lookKey, () => meaningOf(look, this.#edition));
    const key = isType ? typeKey : objectKey;
    let subject = this.#byKey.get(key);
    if (subject) subject.evidence.push(piece);
    else {
      subject = { key, object: isType ? undefined : object, look, lookKey, items, group, evidence: [piece] };
      this.#byKey.set(key, subject);
    }
    return subject;
  }
}
