// What an item is, and what a name shows of one.
/** The classes in which an item can be unidentified. */
export const ITEM_CLASSES = Object.freeze([
  "scroll",
  "potion",
  "ring",
  "wand",
  "spellbook",
  "amulet",
  "armor",
  "weapon",
  "tool",
  "gem",
] as const);
export type ItemClass = (typeof ITEM_CLASSES)[number] | "food" | "rock" | "ball" | "chain";

/** What the rules of pricing and naming ask about an item, beyond its class. */
export type Trait =
  | "water"
  | "blood"
  | "container"
  | "candle"
  | "remains"
  | "gem"
  | "glass"
  | "stone"
  | "novel"
  | "helmet"
  | "cloak"
  | "gloves"
  | "boots"
  | "shield"
  | "suit";

export interface Item {
  readonly class: ItemClass;
  readonly name: string;
  readonly cost: number;
  /** Its share of its class when the game makes an item at random. Never 0, since any item can be met. */
  readonly odds: number;
  /** Its fixed look, or the colours of which a game picks one. Empty if it is shuffled or always known. */
  readonly appearances: readonly string[];
  readonly shuffleGroup?: string | undefined;
  readonly trait?: Trait | undefined;
  /** Its own material, in an edition where an object of its class may be of another. */
  readonly material?: string | undefined;
  /** Its cost is shuffled along with its look, so it may have that of any item in its group. */
  readonly costFollowsLook?: boolean | undefined;
}

/** What a name shows of an item's type. With a class alone, it is any unidentified item of that class. */
export interface Look {
  readonly class: ItemClass;
  readonly identity?: string | undefined;
  readonly appearance?: string | undefined;
  /** The bare word that is left when the appearance is hidden: the "boots" of "boots called x". */
  readonly noun?: string | undefined;
  /** The hero has not seen it up close, so it may even be of a known type. */
  readonly unseen?: boolean | undefined;
}
