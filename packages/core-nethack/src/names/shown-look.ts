import { catalogue, hasAppearance, isLabeled, itemsWithLook } from "../items/catalogue.ts";
import { GAME_VERSIONS, NEWEST_VERSION } from "../items/game-version.ts";
import type { ItemClass } from "../items/item.ts";
import { reminder } from "./call-name.ts";
import type { ItemName } from "./item-name.ts";
import { describe } from "./lexicon.ts";

/** What a name shows of an item, whatever the size of the stack. */
export type ShownLook = Omit<ItemName, "count">;

/** Whether it is a scroll with a label that no version of the game has. */
export function hasStrangeLabel(look: ShownLook): boolean {
  return isLabeled(look) && !hasAppearance(NEWEST_VERSION, "scroll", look.appearance ?? "");
}

/** Calling a type hides its appearance. A name that starts as the suggested ones do, "KIR 80", gives it back. */
export function unmasked(look: ShownLook): ShownLook {
  const start = /^(.+?) \d/.exec(look.called ?? "")?.[1];
  if (start === undefined || look.appearance !== undefined || look.identity !== undefined) return look;
  for (const version of GAME_VERSIONS) {
    const hidden = itemsWithLook(version, look);
    for (const { items, appearances } of catalogue(version, look.class).groups.values()) {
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
export function nameOfLook(itemClass: ItemClass, appearance: string): string {
  const [type = { class: itemClass }] = itemsWithLook(NEWEST_VERSION, { class: itemClass, appearance });
  return describe(type, appearance);
}
