// What a name shows of an item, and the look behind a name that hides it.
import { VANILLA, type Family } from "../editions/editions.ts";
import { catalogue, isLabeled, itemsWithLook } from "../items/catalogue.ts";
import type { ItemClass } from "../items/item.ts";
import { reminder } from "./call-name.ts";
import type { ItemName } from "./item-name.ts";
import { describe, labelsIn } from "./lexicon.ts";

/** What a name shows of an item, whatever the size of the stack. */
export type ShownLook = Omit<ItemName, "count">;

/** Whether it is a scroll with a label that none of a family's editions has. */
export function hasStrangeLabel(look: ShownLook, family: Family = VANILLA): boolean {
  return isLabeled(look) && !labelsIn(family).includes(look.appearance ?? "");
}

/** Calling a type hides its appearance. A name that starts as the suggested ones do, "KIR 80", gives it back. */
export function unmasked(look: ShownLook, family: Family = VANILLA): ShownLook {
  const start = /^(.+?) \d/.exec(look.called ?? "")?.[1];
  if (start === undefined || look.appearance !== undefined || look.identity !== undefined) return look;
  for (const edition of family.editions) {
    const hidden = itemsWithLook(edition, look);
    for (const { items, appearances } of catalogue(edition, look.class).groups.values()) {
      if (!items.some((item) => hidden.includes(item))) continue;
      const appearance = appearances.find(
        (own) => reminder({ class: look.class, appearance: own }) === start,
      );
      if (appearance !== undefined) return { class: look.class, appearance };
    }
  }
  return look;
}

/** "scroll labeled KIRJE", "oak wand", "snow boots". */
export function nameOfLook(itemClass: ItemClass, appearance: string, family: Family = VANILLA): string {
  const look = { class: itemClass, appearance };
  for (const edition of family.editions) {
    const type = itemsWithLook(edition, look)[0];
    if (type) return describe(type, appearance);
  }
  return describe(look, appearance);
}
