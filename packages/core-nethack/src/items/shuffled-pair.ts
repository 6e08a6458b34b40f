// Which appearances and identities belong to one shuffle.
import { catalogue } from "./catalogue.ts";
import { GAME_VERSIONS } from "./game-version.ts";
import type { Look } from "./item.ts";

/** Whether some version of the game shuffles this identity and this appearance together. */
export function isShuffledPair(look: Look): boolean {
  return GAME_VERSIONS.some((version) =>
    [...catalogue(version, look.class).groups.values()].some(
      (group) =>
        group.appearances.includes(look.appearance ?? "") &&
        group.items.some((item) => item.name === look.identity),
    ),
  );
}
