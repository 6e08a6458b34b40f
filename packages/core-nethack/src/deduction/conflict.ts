import { GAME_VERSIONS, type GameVersion } from "../editions/editions.ts";
import { noteOf } from "../notebook/evidence-kinds.ts";
import { eitherOf } from "../notebook/evidence-text.ts";
import type { Evidence, EvidenceNote } from "../notebook/evidence.ts";
import { readSighting } from "../notebook/stored-price.ts";
import { versionsIn } from "../notebook/version-evidence.ts";
import { isConsistent, type Sifted } from "./consistency.ts";

/** Evidence that cannot all be true. It is left out of the deduction until the wrong piece is retracted. */
export interface Conflict {
  readonly message: string;
  readonly evidence: readonly EvidenceNote[];
}

/** The circumstances under which a clash would be none. */
function waysOut(clash: readonly Evidence[], allowed: readonly GameVersion[]): string[] {
  const ways = [];
  const versions = GAME_VERSIONS.filter((version) => isConsistent(clash, version));
  if (versions.length > 0) ways.push(`this is ${eitherOf(versions)}`);
  const isAsked = (piece: Evidence): boolean =>
    piece.kind === "price" && readSighting(piece)?.direction === "buy";
  const angered = clash.map((piece) => (isAsked(piece) ? { ...piece, angry: true } : piece));
  if (allowed.some((version) => isConsistent(angered, version))) ways.push("the shopkeeper was angry");
  return ways;
}

/** Puts the clashes in words, after any disagreement between the player and the game over its version. */
export function conflictsIn(evidence: readonly Evidence[], clashes: Sifted["clashes"]): Conflict[] {
  const conflicts = clashes.map((clash): Conflict => {
    const ways = waysOut(clash, versionsIn(evidence));
    const fault = clash.length === 1 ? "nothing fits this" : "these cannot all be true";
    return {
      message: ways.length > 0 ? `${fault}, unless ${ways.join(", or ")}` : fault,
      evidence: clash.map(noteOf),
    };
  });

  const clues = evidence
    .filter((piece) => piece.kind === "version")
    .filter(({ source }) => source !== "wording");
  const isAgreed = GAME_VERSIONS.some((version) => clues.every(({ versions }) => versions.includes(version)));
  if (isAgreed) return conflicts;
  return [{ message: "these name different versions", evidence: clues.map(noteOf) }, ...conflicts];
}
