// The list of editions, and the families into which they fall.
import { cached } from "../support/cache.ts";
import type { NamedEdition, Wording } from "./edition.ts";
import { EVILHACK } from "./evilhack.ts";
import { NETHACK_3_4_3 } from "./nethack-3.4.3.ts";
import { NETHACK_3_6_0 } from "./nethack-3.6.0.ts";
import { NETHACK_3_6 } from "./nethack-3.6.ts";
import { NETHACK_3_7 } from "./nethack-3.7.ts";
import { NETHACK_5_0 } from "./nethack-5.0.ts";
import { SLASHEM } from "./slashem.ts";
import { UNNETHACK } from "./unnethack.ts";
import { XNETHACK } from "./xnethack.ts";

/** Oldest first. */
const VANILLA_EDITIONS = [NETHACK_3_4_3, NETHACK_3_6_0, NETHACK_3_6, NETHACK_3_7, NETHACK_5_0] as const;
const VARIANT_EDITIONS = [EVILHACK, XNETHACK, UNNETHACK, SLASHEM] as const;

/** One field of each edition, as a tuple whose type keeps the names. */
function eachOnes<Key extends string, List extends readonly Record<Key, string>[]>(
  key: Key,
  list: List,
): { readonly [Index in keyof List]: List[Index][Key] } {
  return Object.freeze(list.map((edition) => edition[key])) as { [Index in keyof List]: List[Index][Key] };
}

/** Oldest first. "3.6" is 3.6.1 to 3.6.7, and "3.7" is the development line that became 5.0. */
export const GAME_VERSIONS = eachOnes("version", VANILLA_EDITIONS);
export type GameVersion = (typeof GAME_VERSIONS)[number];

/** The variants whose prices are known. */
export const VARIANTS = eachOnes("variant", VARIANT_EDITIONS);
export type Variant = (typeof VARIANTS)[number];

export type Edition = NamedEdition<GameVersion, Variant | undefined>;

/** The editions that one screen may be from: all of vanilla NetHack's, or a variant's one. */
export interface Family {
  readonly variant: Variant | undefined;
  readonly title: string;
  /** Oldest first. */
  readonly editions: readonly [Edition, ...Edition[]];
  readonly versions: readonly GameVersion[];
}

function family(editions: Family["editions"]): Family {
  const [{ variant, title }] = editions;
  return { variant, title, editions, versions: Object.freeze(editions.map(({ version }) => version)) };
}

export const VANILLA = family(VANILLA_EDITIONS);
export const VARIANT_FAMILIES = VARIANT_EDITIONS.map((edition) => family([edition]));

export function familyOf(variant: Variant | undefined): Family {
  return (variant && VARIANT_FAMILIES.find((each) => each.variant === variant)) ?? VANILLA;
}

/** A family's edition of that version, or else its latest. */
export function editionOf({ editions }: Family, version?: GameVersion): Edition {
  return editions.find((edition) => edition.version === version) ?? editions.at(-1) ?? editions[0];
}

export const editionsOf = (among: Family, versions: readonly GameVersion[]): Edition[] =>
  versions.map((version) => editionOf(among, version));

export const versionsOf = (editions: readonly Edition[]): GameVersion[] =>
  editions.map(({ version }) => version);

const versionsByWording = new WeakMap<Family, Map<Wording, readonly GameVersion[]>>();

/** Those of a family's versions that have a wording. */
export function versionsWith(among: Family, wording: Wording): readonly GameVersion[] {
  const byWording = cached(versionsByWording, among, () => new Map<Wording, readonly GameVersion[]>());
  return cached(byWording, wording, () =>
    Object.freeze(
      among.editions.filter(({ wordings }) => wordings.has(wording)).map(({ version }) => version),
    ),
  );
}

/** The versions that a further clue leaves. A clue that would leave none is set aside. */
export function narrow(
  versions: readonly GameVersion[],
  clue: readonly GameVersion[],
): readonly GameVersion[] {
  if (versions.length === 1 || versions === clue) return versions;
  const left = versions.filter((version) => clue.includes(version));
  return left.length > 0 ? left : versions;
}
