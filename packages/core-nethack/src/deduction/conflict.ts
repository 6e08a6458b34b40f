// Puts conflicts in words.
import { GAME_VERSIONS, VANILLA, versionsOf, type Edition } from "../editions/editions.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import { eitherOf } from "../notebook/evidence-text.ts";
import type { Evidence, EvidenceNote } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { editionsIn } from "../notebook/variant-evidence.ts";
import { isConsistent, type Sifted } from "./consistency.ts";

/** Ways out are sought for so many pieces of evidence in all. */
const MOST_EXPLAINED = 150;

/** Evidence that cannot all be true. It is left out of the deduction until the wrong piece is retracted. */
export interface Conflict {
  readonly message: string;
  readonly evidence: readonly EvidenceNote[];
}

/** The circumstances under which a conflict would be none. */
function waysOut(conflict: readonly Evidence[], allowed: readonly Edition[]): string[] {
  const ways = [];
  const others = allowed[0]?.variant ? [] : VANILLA.editions;
  const editions = others.filter((edition) => isConsistent(conflict, edition));
  if (editions.length > 0) ways.push(`this is ${eitherOf(versionsOf(editions))}`);
  const isAsked = (piece: Evidence): boolean =>
    piece.kind === "price" && readSighting(piece)?.direction === "buy";
  if (!conflict.some(isAsked)) return ways;
  const angered = conflict.map((piece) => (isAsked(piece) ? { ...piece, angry: true } : piece));
  const failing = allowed.filter((edition) => !editions.includes(edition));
  if (failing.some((edition) => isConsistent(angered, edition))) ways.push("the shopkeeper was angry");
  return ways;
}

/** Puts the sets that were found in words, after any disagreement between the player and the game over its version. */
export function conflictsIn(evidence: readonly Evidence[], found: Sifted["conflicts"]): Conflict[] {
  const allowed = editionsIn(evidence);
  let explained = 0;
  const conflicts = found.map((pieces): Conflict => {
    const ways = (explained += pieces.length) <= MOST_EXPLAINED ? waysOut(pieces, allowed) : [];
    const fault = pieces.length === 1 ? "nothing fits this" : "these cannot all be true";
    return {
      message: ways.length > 0 ? `${fault}, unless ${ways.join(", or ")}` : fault,
      evidence: pieces.map(noteOf),
    };
  });

  const clues = evidence
    .filter((piece) => piece.kind === "version")
    .filter(({ source }) => source !== "wording");
  const isAgreed = GAME_VERSIONS.some((version) => clues.every(({ versions }) => versions.includes(version)));
  if (isAgreed || allowed[0]?.variant) return conflicts;
  return [{ message: "these name different versions", evidence: clues.map(noteOf) }, ...conflicts];
}
