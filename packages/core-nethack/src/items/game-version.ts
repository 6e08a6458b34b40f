/** Oldest first. "3.6" is 3.6.1 to 3.6.7, and "3.7" is the development line that became 5.0. */
export const GAME_VERSIONS = ["3.4.3", "3.6.0", "3.6", "3.7", "5.0"] as const;
export type GameVersion = (typeof GAME_VERSIONS)[number];

export const NEWEST_VERSION: GameVersion = "5.0";

export function since(version: GameVersion): GameVersion[] {
  return GAME_VERSIONS.slice(GAME_VERSIONS.indexOf(version));
}

export function upTo(version: GameVersion): GameVersion[] {
  return GAME_VERSIONS.slice(0, GAME_VERSIONS.indexOf(version) + 1);
}

/** The versions that a further clue leaves. A clue that would leave none is set aside. */
export function narrow(
  versions: readonly GameVersion[],
  clue: readonly GameVersion[],
): readonly GameVersion[] {
  const left = versions.filter((version) => clue.includes(version));
  return left.length > 0 ? left : versions;
}

export interface Rules {
  /** Markups are multiplied together and rounded once, rather than applied and rounded one by one. */
  readonly roundsOnce: boolean;
  /** A shopkeeper always lowballs or never does, rather than rolling at each offer. */
  readonly lowballPerShopkeeper: boolean;
  /** A pickup quote or an offer says so when it covers a container's contents. */
  readonly namesContents: boolean;
  /** The token offer for an unknown gem is cut as any other offer is. */
  readonly cutsTokenOffer: boolean;
  /** The position that the first gem has in the sum behind a token offer. */
  readonly firstGemPosition: number;
}

const RULES_3_4_3: Rules = {
  roundsOnce: false,
  lowballPerShopkeeper: false,
  namesContents: false,
  cutsTokenOffer: false,
  firstGemPosition: 391,
};
const RULES_3_6_0: Rules = {
  ...RULES_3_4_3,
  roundsOnce: true,
  namesContents: true,
  cutsTokenOffer: true,
  firstGemPosition: 412,
};
const RULES_3_6: Rules = { ...RULES_3_6_0, lowballPerShopkeeper: true };
const RULES_3_7: Rules = { ...RULES_3_6, cutsTokenOffer: false, firstGemPosition: 0 };

export const RULES: Readonly<Record<GameVersion, Rules>> = {
  "3.4.3": RULES_3_4_3,
  "3.6.0": RULES_3_6_0,
  "3.6": RULES_3_6,
  "3.7": RULES_3_7,
  "5.0": RULES_3_7,
};
