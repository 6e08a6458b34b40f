// Adding to a list of evidence. A list is never changed in place, and the same list comes back if nothing is new.
import { InputError } from "@reckoner/text-io";
import type { Evidence } from "./evidence.ts";

/** A long game gives a few hundred pieces. */
export const MOST_EVIDENCE = 5000;

export function addEvidence(evidence: readonly Evidence[], piece: Evidence): readonly Evidence[] {
  if (evidence.some(({ id }) => id === piece.id)) return evidence;
  if (evidence.length >= MOST_EVIDENCE) {
    throw new InputError(
      `a notebook holds at most ${MOST_EVIDENCE} pieces of evidence; keep one for each game`,
    );
  }
  return [...evidence, piece];
}

export function addOrAmend(evidence: readonly Evidence[], piece: Evidence): readonly Evidence[] {
  const index = evidence.findIndex(({ id }) => id === piece.id);
  if (index < 0) return addEvidence(evidence, piece);
  return evidence[index] === piece ? evidence : evidence.with(index, piece);
}
