// How an edition's items differ from its parent's [objects.c; objects.h from 3.7].
import type { Row, Section } from "./item-table.ts";
import type { ItemClass } from "./item.ts";

export interface SectionPatch {
  /** What a section is, if the parent lacks it. */
  readonly new?: Omit<Section, "rows" | "shuffled">;
  /** New rows, and rows that replace those of the same name. */
  readonly rows?: readonly Row[];
  /** Further appearances to shuffle. */
  readonly shuffled?: readonly string[];
  /** Items and shuffled appearances that leave the section. */
  readonly drop?: readonly string[];
  /** One weight for all of its rows. */
  readonly odds?: number;
}

export interface ItemPatch {
  readonly sections?: Readonly<Record<string, SectionPatch>>;
  /** Changes of weight alone. */
  readonly odds?: Partial<Record<ItemClass, Readonly<Record<string, number>>>>;
  /** The weapons, armor, tools and amulets of each material, by the game's word for it. The rest are of iron. */
  readonly materials?: Readonly<Record<string, readonly string[]>>;
}

/** An edition, as far as its items go. */
export interface ItemSource {
  /** The changes to the items of 3.4.3, oldest first. Each is a function, so that start-up builds no unused table. */
  readonly itemPatches: readonly (() => ItemPatch)[];
}
