// The prompts and messages after which an item may have left the pack, or changed where it lies.
import type { ItemClass } from "../items/item.ts";
import type { Pack } from "./pack.ts";

interface Change {
  readonly says: RegExp;
  /** Words in `says` for which a recording must be looked at. A prompt for an item needs none. */
  readonly cue?: string;
  readonly apply: (pack: Pack) => void;
}

const doubting =
  (itemClass?: ItemClass): Change["apply"] =>
  (pack) =>
    pack.doubt(itemClass);

export const PACK_CHANGES: readonly Change[] = [
  { says: /^What do you want to adjust\?/, apply: (pack) => pack.forget() },
  { says: /^What do you want to (?:eat|sacrifice)\?/, apply: doubting("food") },
  { says: /^What do you want to (?:drop|throw|fire|stash|give|charge)\?/, apply: doubting() },
  { says: /^(?:Drop|Put in) what type|^What would you like to drop|^Put in what\?/, apply: doubting() },
  { says: /^You (?:drop|put) /, cue: "You drop|You put", apply: doubting() },
  { says: / (?:stole|steals|snatches) /, cue: "stole|steals", apply: doubting() },
  { says: / explodes?!$| to dust[.!]| shatters?!$| and burns?!$/, cue: "explode|to dust", apply: doubting() },
  {
    // Alchemy leaves another potion under the same letter.
    says: /^The (?:mixture |potions mix)/,
    cue: "The mixture",
    apply: (pack) => pack.forget((_, item) => item.class === "potion"),
  },
];
