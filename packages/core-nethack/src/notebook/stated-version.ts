// The version that the player has said the game is, which is trusted above any that the screens suggest.
import type { GameVersion } from "../editions/editions.ts";
import { parseGameVersion } from "../shop/context.ts";
import type { VersionClue } from "./evidence.ts";
import { checkNotebook, retract, withEvidence, type Notebook } from "./notebook.ts";
import { addVersion } from "./version-evidence.ts";

function playersClue(notebook: Notebook): VersionClue | undefined {
  checkNotebook(notebook);
  return notebook.evidence
    .filter((piece) => piece.kind === "version")
    .find(({ source }) => source === "player");
}

/** Undefined if the player has given none. */
export function statedVersion(notebook: Notebook): GameVersion | undefined {
  return playersClue(notebook)?.versions[0];
}

/** Puts `version` in place of the one given before. Undefined leaves the version to the screens again. */
export function stateVersion(notebook: Notebook, version: GameVersion | undefined): Notebook {
  const clue = playersClue(notebook);
  if (version === undefined) return clue ? retract(notebook, clue.id) : notebook;
  return withEvidence(notebook, addVersion(notebook.evidence, "player", [parseGameVersion(version)]));
}
