import type { GameVersion } from "../editions/editions.ts";
import { isTypeAlone, type Evidence } from "../notebook/evidence.ts";
import { isSolvable } from "../solver/possible-identities.ts";
import { groupBy } from "../support/collection.ts";
import { backgroundOf, buildModel } from "./build-puzzle.ts";
import { subjectsOf } from "./subject.ts";

/** Evidence sorted into what can be used, and the smallest sets that cannot all be true. */
export interface Sifted {
  readonly usable: readonly Evidence[];
  readonly clashes: readonly (readonly Evidence[])[];
}

type Test = (evidence: readonly Evidence[]) => boolean;

/** A part of `suspects` that fails beside `given`, with no piece to spare (Junker's QuickXplain). */
function smallestClash(
  given: readonly Evidence[],
  suspects: readonly Evidence[],
  holds: Test,
): readonly Evidence[] {
  if (!holds(given)) return [];
  if (suspects.length === 1) return suspects;
  const [early, late] = [suspects.slice(0, suspects.length >> 1), suspects.slice(suspects.length >> 1)];
  const fromLate = smallestClash([...given, ...early], late, holds);
  return [...smallestClash([...given, ...fromLate], early, holds), ...fromLate];
}

function testFor(evidence: readonly Evidence[], version: GameVersion): Test {
  const { angryLevels } = backgroundOf(evidence);
  return (part) => isSolvable(buildModel(part, version, { ...backgroundOf(part), angryLevels }));
}

export function isConsistent(evidence: readonly Evidence[], version: GameVersion): boolean {
  return testFor(evidence, version)(evidence);
}

/**
 * Nothing tells which piece of a clash is the wrong one, so all are set aside, but for the discoveries list, which
 * is the game's own word. Clashes are sought in small parts first, where they are quick to find.
 */
export function sift(evidence: readonly Evidence[], version: GameVersion): Sifted {
  const holds = testFor(evidence, version);
  const subjects = subjectsOf(evidence, version);
  const shown = evidence.filter(isTypeAlone);
  const groups = Array.from(groupBy(subjects, ({ group }) => group).values(), (members) =>
    members.flatMap((subject) => subject.evidence),
  );
  const parts = [
    ...subjects.flatMap((subject) => subject.evidence.map((piece) => [piece])),
    ...subjects.map((subject) => subject.evidence),
    ...groups.map((group) => [...group, ...shown]),
    evidence,
  ];

  const aside = new Set<Evidence>();
  const clashes: (readonly Evidence[])[] = [];
  for (const part of parts) {
    for (let left; !holds((left = part.filter((piece) => !aside.has(piece))));) {
      const clash = smallestClash([], left, holds);
      const doubtful = clash.filter((piece) => piece.kind !== "discovery" || isTypeAlone(piece));
      for (const piece of doubtful.length > 0 ? doubtful : clash) aside.add(piece);
      clashes.push(clash);
    }
  }
  return { usable: evidence.filter((piece) => !aside.has(piece)), clashes };
}
