// A notebook, and the changes that a player makes to one by hand.
import { InputError, checkOptions, checkType, quoted, shownValue } from "@reckoner/text-io";
import { defined } from "../support/defined.ts";
import { idOf } from "./evidence-id.ts";
import { faultIn } from "./evidence-kinds.ts";
import { MOST_EVIDENCE, addEvidence } from "./evidence-list.ts";
import type { Evidence, Fact } from "./evidence.ts";
import {
  faultInFields,
  isCharisma,
  isId,
  isRecord,
  isText,
  listOf,
  optional,
  since2,
  type Check,
} from "./schema.ts";
import { rereadInVariant } from "./variant-evidence.ts";
import { addVersion } from "./version-evidence.ts";

/** Whose game a notebook is of, and the latest turn seen. */
export interface Hero {
  readonly name: string;
  readonly role?: string;
  readonly turn?: number;
}

/** One game's evidence, and no conclusions. It is plain data, and no function changes one in place. */
export interface Notebook {
  readonly evidence: readonly Evidence[];
  /** The last that the status lines showed, for when a menu covers them. */
  readonly charisma?: number;
  readonly dungeonLevel?: number;
  readonly hero?: Hero;
  /** The other values that Charisma has had on this level. A bill may date from any of them. */
  readonly earlierCharismas?: readonly number[];
  /** Shopkeepers who have made offers at this depth, and may not be those of the same names who are here now. */
  readonly namesakes?: readonly string[];
  /** The one last met on this level, in a game where a shopkeeper's race bears on prices. */
  readonly shopkeeper?: string;
  /** The ids of the prices or results that were seen last. */
  readonly atHand: readonly string[];
}

const HERO_FIELDS = { name: isText, role: optional(isText), turn: optional(Number.isInteger) };

/** In the order of the file. */
export const NOTEBOOK_FIELDS: Readonly<Record<keyof Notebook, Check>> = {
  charisma: optional(isCharisma),
  dungeonLevel: optional(Number.isInteger),
  hero: since2((hero) => isRecord(hero) && faultInFields(hero, HERO_FIELDS) === undefined),
  earlierCharismas: since2(listOf(isCharisma)),
  namesakes: since2(listOf(isText)),
  shopkeeper: since2(isText),
  atHand: listOf(isId),
  evidence: Array.isArray,
};

export function emptyNotebook(): Notebook {
  return { evidence: [], atHand: [] };
}

/** Lists and pieces of evidence that have passed, since a notebook is checked at every screen. */
const checked = new WeakSet<object>();

/** Refuses what a caller passes for a notebook, if it is none. */
export function checkNotebook(notebook: Notebook, what = "the notebook"): void {
  if (!isRecord(notebook) || Array.isArray(notebook)) {
    throw new InputError(`${what} is ${shownValue(notebook)}; get one from emptyNotebook or parseNotebook`);
  }
  const fault = faultInFields(notebook, NOTEBOOK_FIELDS);
  if (fault !== undefined)
    throw new InputError(`${what} ${fault}; get one from emptyNotebook or parseNotebook`);
  const { evidence } = notebook;
  if (checked.has(evidence)) return;
  if (evidence.length > MOST_EVIDENCE) {
    throw new InputError(`${what} has more than ${MOST_EVIDENCE} pieces of evidence`);
  }
  for (const [index, piece] of evidence.entries()) {
    if (checked.has(piece)) continue;
    const own = faultIn(piece);
    if (own !== undefined) throw new InputError(`in ${what}, piece ${index + 1} of the evidence ${own}`);
    checked.add(piece);
  }
  checked.add(evidence);
}

/** The same notebook comes back if the evidence is the same. */
export function withEvidence(notebook: Notebook, evidence: readonly Evidence[]): Notebook {
  return evidence === notebook.evidence ? notebook : { ...notebook, evidence };
}

/** Adds what the player knows. */
export function stateFact(notebook: Notebook, fact: Fact): Notebook {
  checkNotebook(notebook);
  checkOptions("the fact", fact, {
    class: "any",
    appearance: "any",
    identity: "any",
    holds: "any",
    alternatives: "any",
  });
  const { class: itemClass, appearance, identity, holds, alternatives } = fact;
  const others = Array.isArray(alternatives) && alternatives.length === 0 ? undefined : alternatives;
  const piece = defined({
    id: "0",
    kind: "fact",
    class: itemClass,
    appearance,
    identity,
    holds,
    alternatives: others,
  });
  if (faultIn(piece) !== undefined) {
    throw new InputError(
      "a fact needs a class, an appearance and an identity that are shuffled together, and holds: true or false",
    );
  }
  const id = idOf("fact", itemClass, appearance, others ? [identity, ...others].sort() : identity, holds);
  const stated = defined({ ...piece, id, alternatives: others && [...others] });
  return withEvidence(notebook, addEvidence(notebook.evidence, stated));
}

/** Takes a piece of evidence back. */
export function retract(notebook: Notebook, id: string): Notebook {
  checkNotebook(notebook);
  checkType("the id", id, "string");
  const evidence = notebook.evidence.filter((piece) => piece.id !== id);
  if (evidence.length === notebook.evidence.length) {
    throw new InputError(
      `no evidence has the id ${quoted(id)}; the notebook shows each piece's id beside it`,
    );
  }
  return { ...notebook, evidence, atHand: notebook.atHand.filter((other) => other !== id) };
}

/** The notebook just before one screen was added to it, and just after. */
export interface NotedScreen {
  readonly before: Notebook;
  readonly after: Notebook;
}

/**
 * Takes back what one screen added or amended, and keeps the evidence that has come since. Noting a screen again can
 * say more of it, but only this can unsay an anger or a version.
 */
export function undoScreen(notebook: Notebook, noted: NotedScreen): Notebook {
  checkNotebook(notebook);
  checkOptions("the noted screen", noted, { before: "any", after: "any" });
  const { before, after } = noted;
  checkNotebook(before, "the notebook before");
  checkNotebook(after, "the notebook after");
  const earlier = new Map(before.evidence.map((piece) => [piece.id, piece]));
  const touched = new Set(
    after.evidence.filter((piece) => piece !== earlier.get(piece.id)).map(({ id }) => id),
  );
  const evidence = notebook.evidence.flatMap((piece) =>
    touched.has(piece.id) ? (earlier.get(piece.id) ?? []) : piece,
  );
  return { ...before, evidence };
}

/** Adds the evidence of `other`, from the same game, that `notebook` lacks. Doing so again changes nothing. */
export function mergeNotebooks(notebook: Notebook, other: Notebook): Notebook {
  checkNotebook(notebook);
  checkNotebook(other, "the other notebook");
  const evidence = other.evidence.reduce(
    (merged, piece) =>
      piece.kind === "version"
        ? addVersion(merged, piece.source, piece.versions)
        : addEvidence(merged, piece),
    notebook.evidence,
  );
  return evidence === notebook.evidence
    ? notebook
    : { ...notebook, ...other, evidence: rereadInVariant(evidence) };
}
