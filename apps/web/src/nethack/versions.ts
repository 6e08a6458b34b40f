import type { GameVersion, Identification } from "@reckoner/core-nethack";

/** The versions in which some item has this price, oldest first. */
export function fittingVersions({ versions, candidates }: Identification): GameVersion[] {
  return versions.filter((version) => candidates.some((candidate) => candidate.versions.includes(version)));
}
