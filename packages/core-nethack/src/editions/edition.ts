// An edition is one release of the game as one value: its rules, items, wordings and clues. Each is written as a patch
// on its parent.
import type { ItemPatch, ItemSource } from "../items/item-patch.ts";
import type { Rules } from "./rules.ts";

/** A way of saying something that only some editions have. */
export type Wording =
  /** "only 80 for this scroll" */
  | "pickup-without-currency"
  /** "only 80 zorkmids for this scroll" */
  | "pickup-with-currency"
  /** "For you, 80 zorkmids", from a shopkeeper who is calm again and keeps the anger markup */
  | "pickup-without-title"
  /** "For you, vermin;" is said for dislike of the hero's race too, so an insult does not show anger. */
  | "insults-by-race"
  /** "Sell it? [ynaq] (y)" */
  | "sell-default-yes"
  | "sell-default-no"
  /** "a scroll, price 80 zorkmids." */
  | "chat-lower-case"
  | "chat-capitalised"
  | "chat-quoted"
  /** The game as released shows a price on the floor. Some servers patch that into one that does not. */
  | "floor-prices"
  /** "(80 zorkmids)" */
  | "tag-bare"
  /** "(for sale, 80 zorkmids)" */
  | "tag-for-sale"
  /** "(contents, 80 zorkmids)" */
  | "tag-contents"
  /** "a - 80 Zm, a scroll" */
  | "pay-menu"
  /** "{buy 80-107}" */
  | "remembered-prices"
  /** "Exp:1" */
  | "status-exp"
  /** "Xp:1", with no points after it */
  | "status-xp-alone"
  /** The release's number can end the status lines. */
  | "status-release";

/** What gives an edition away. */
export interface Clues {
  /** The numbers that a version of vanilla NetHack gives as its own: "3.6.7". */
  readonly release?: RegExp;
  /** How a variant's opening screen starts. */
  readonly banner?: RegExp;
  /** The name in its "welcome to NAME!". */
  readonly greeting?: string;
  /** A second status line that no other game has. */
  readonly status?: RegExp;
  /** A second status line that shows the black market. Any other that `status` matches shows another place. */
  readonly blackMarket?: RegExp;
  /** The last year of its copyright line, where that alone tells it. */
  readonly copyright?: number;
  /** The number that it went by before it was released, from a copyright year on. */
  readonly formerly?: { readonly release: RegExp; readonly since: number };
}

/** An edition, whatever its names are. `Edition` in editions.ts is this, with the names that there are. */
export interface NamedEdition<
  Version extends string,
  Variant extends string | undefined = undefined,
> extends ItemSource {
  /** Its version of vanilla NetHack, or the one that a variant is built on. */
  readonly version: Version;
  readonly variant: Variant;
  /** The game's name: "NetHack", "EvilHack". */
  readonly title: string;
  /** The release that is followed. */
  readonly release: string;
  readonly rules: Rules;
  readonly wordings: ReadonlySet<Wording>;
  readonly clues: Clues;
}

/** How an edition differs from its parent. Clues are never inherited. */
interface Changes {
  readonly rules?: Partial<Rules>;
  readonly items?: () => ItemPatch;
  readonly wordings?: { readonly add?: readonly Wording[]; readonly drop?: readonly Wording[] };
  readonly clues: Clues;
}

function patched<Version extends string>(
  parent: NamedEdition<Version>,
  { rules, items, wordings = {}, clues }: Changes,
): NamedEdition<Version> {
  const kept = [...parent.wordings].filter((wording) => !wordings.drop?.includes(wording));
  return {
    ...parent,
    rules: { ...parent.rules, ...rules },
    itemPatches: items ? [...parent.itemPatches, items] : parent.itemPatches,
    wordings: new Set([...kept, ...(wordings.add ?? [])]),
    clues,
  };
}

/** A later version of vanilla NetHack. */
export function versionAfter<const Version extends string>(
  parent: NamedEdition<string>,
  changes: Changes & { readonly version: Version },
): NamedEdition<Version> {
  return { ...patched(parent, changes), version: changes.version, release: changes.version };
}

/** A variant that is built on a version of vanilla NetHack. */
export function variantOf<Version extends string, const Variant extends string>(
  parent: NamedEdition<Version>,
  changes: Changes & { readonly variant: Variant; readonly title: string; readonly release: string },
): NamedEdition<Version, Variant> {
  return {
    ...patched(parent, changes),
    variant: changes.variant,
    title: changes.title,
    release: changes.release,
  };
}
