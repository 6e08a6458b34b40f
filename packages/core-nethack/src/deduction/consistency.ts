// Finds the smallest sets of evidence that cannot all be true, and sets them aside.
import type { Edition } from "../editions/editions.ts";
import { kindOf } from "../notebook/evidence-kinds.ts";
import { earlierTypesOf, isTypeAlone, type Evidence } from "../notebook/evidence.ts";
import { isSolvable } from "../solver/possible-identities.ts";
import { flattened, groupBy } from "../support/collection.ts";
import { constraintsOf, modelsOf, type Model } from "./model.ts";
import { groupOf, type Subject } from "./subject.ts";

/** In a notebook with more, the conflicts that a shopkeeper makes between groups are sought on each level first. */
const MANY_PIECES = 600;

type Pieces = readonly Evidence[];

/** Evidence sorted into what can be used, and the sets that cannot all be true. */
export interface Sifted {
  readonly usable: Pieces;
  readonly conflicts: readonly Pieces[];
  /** How badly the evidence fits: the number of conflicts, with each piece counted in one that was not narrowed down. */
  readonly faults: number;
}

/** A part of `suspects` that fails beside `given`, with no piece to spare (Junker's QuickXplain). */
function smallestConflict(
  given: Pieces,
  suspects: Pieces,
  holds: (part: Pieces) => boolean,
  isTested = true,
): Pieces {
  if (!isTested && !holds(given)) return [];
  if (suspects.length === 1) return suspects;
  const [early, late] = [suspects.slice(0, suspects.length >> 1), suspects.slice(suspects.length >> 1)];
  const fromLate = smallestConflict([...given, ...early], late, holds, false);
  return [...smallestConflict([...given, ...fromLate], early, holds, fromLate.length === 0), ...fromLate];
}

export function isConsistent(evidence: Pieces, edition: Edition): boolean {
  return isSolvable(constraintsOf(modelsOf(evidence)(edition), evidence));
}

/** The parts to look in, from the smallest up. A group that is sound as a whole needs no closer look. */
function partsOf(evidence: Pieces, model: Model): Pieces[] {
  const shown = evidence.filter(isTypeAlone);
  function withEarlierTypes(own: Pieces): Pieces {
    if (shown.length === 0) return own;
    const cited = new Set(own.flatMap(earlierTypesOf));
    return [...own, ...shown.filter(({ id }) => cited.has(id))];
  }
  const groups = new Map<Subject | string, Pieces>();
  groupBy(model.subjects, groupOf).forEach((members, group) => {
    const whole = withEarlierTypes(flattened(members.map((subject) => subject.evidence)));
    if (!isSolvable(constraintsOf(model, whole))) groups.set(group, whole);
  });
  const subjects = model.subjects
    .filter((subject) => groups.has(groupOf(subject)))
    .map((subject) => subject.evidence);
  const levelOf = (piece: Evidence): unknown => piece.kind === "price" && piece.dungeonLevel;
  return flattened<Pieces>([
    flattened(subjects).map((piece) => [piece]),
    subjects.filter((own) => own.length > 1),
    [...groups.values()],
    evidence.length > MANY_PIECES ? [...groupBy(evidence, levelOf).values()] : [],
    [evidence],
  ]);
}

const isDoubtful = (piece: Evidence): boolean => !kindOf(piece).isBeyondDoubt?.(piece);

/**
 * Nothing tells which piece of a conflict is the wrong one, so all are set aside, but for the game's own word. Once
 * `mostWork` pieces have been tested in narrowing conflicts down, a part that fails is set aside whole.
 */
export function sift(evidence: Pieces, model: Model, mostWork: number): Sifted {
  let work = 0;
  const holds = (part: Pieces): boolean => isSolvable(constraintsOf(model, part));
  const counted = (part: Pieces): boolean => {
    work += part.length;
    return holds(part);
  };
  const aside = new Set<Evidence>();
  const conflicts: Pieces[] = [];
  const isUsable = (piece: Evidence): boolean => !aside.has(piece);
  let faults = 0;
  for (const part of partsOf(evidence, model)) {
    for (let left; (left = part.filter(isUsable)).length > 0 && !holds(left);) {
      const isNarrowed = work < mostWork;
      const conflict = isNarrowed
        ? smallestConflict([], left, counted)
        : left.filter((piece) => model.clues.has(piece));
      const doubtful = conflict.length > 1 ? conflict.filter(isDoubtful) : conflict;
      for (const piece of doubtful.length > 0 ? doubtful : conflict) aside.add(piece);
      conflicts.push(conflict);
      faults += isNarrowed ? 1 : conflict.length;
    }
  }
  return { usable: evidence.filter(isUsable), conflicts, faults };
}
