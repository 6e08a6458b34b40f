// What a notebook knows of the game's version.
import { GAME_VERSIONS, narrow, type GameVersion } from "../editions/editions.ts";
import { idOf } from "./evidence-id.ts";
import { addEvidence } from "./evidence-list.ts";
import { VERSION_SOURCES, type Evidence, type VersionClue } from "./evidence.ts";

/** The versions that the most trusted clues leave. A clue that contradicts those before it is passed over. */
export function versionsIn(evidence: readonly Evidence[]): readonly GameVersion[] {
  const clues = evidence.filter((piece) => piece.kind === "version");
  const rankOf = (clue: VersionClue): number => VERSION_SOURCES.indexOf(clue.source);
  clues.sort((a, b) => rankOf(a) - rankOf(b));
  return clues.map((clue) => clue.versions).reduce(narrow, GAME_VERSIONS);
}

/** Adds a clue that tells something. The player's word replaces the player's earlier word. */
export function addVersion(
  evidence: readonly Evidence[],
  source: VersionClue["source"],
  versions: readonly GameVersion[] | undefined,
): readonly Evidence[] {
  if (!versions || versions.length === GAME_VERSIONS.length) return evidence;
  if (source === "wording") {
    const left = versionsIn(evidence);
    const kept = left.filter((version) => versions.includes(version)).length;
    if (kept === 0 || kept === left.length) return evidence;
  }
  const id = idOf("version", source, versions);
  const isReplaced = (piece: Evidence): boolean =>
    source === "player" && piece.kind === "version" && piece.source === source && piece.id !== id;
  const others = evidence.some(isReplaced) ? evidence.filter((piece) => !isReplaced(piece)) : evidence;
  return addEvidence(others, { id, kind: "version", source, versions });
}
