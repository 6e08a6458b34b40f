// The prompts and messages after which an item may have left the pack, changed its letter, or become another.
import type { ItemClass } from "../items/item.ts";
import { memoized } from "../support/cache.ts";
import type { Pack } from "./pack.ts";

interface Change {
  readonly says: RegExp;
  /** Words in `says` for which a recording must be looked at. A prompt for an item is looked at anyway. */
  readonly cue?: string;
  readonly apply: (pack: Pack) => void;
}

const doubting =
  (itemClass?: ItemClass): Change["apply"] =>
  (pack) =>
    pack.doubt(itemClass);

const PACK_CHANGES: readonly Change[] = [
  {
    says: /^What do you want to adjust\?|^(?:Moving|Swapping|Merging|Splitting)\b.* [a-zA-Z] - /,
    apply: (pack) => pack.forget(),
  },
  { says: /^What do you want to (?:eat|sacrifice)\?/, apply: doubting("food") },
  { says: /^What do you want to (?:drop|throw|fire|stash|give|charge)\?|^Do what with /, apply: doubting() },
  { says: /^(?:Drop|Put in) what type|^What would you like to drop|^Put in what\?/, apply: doubting() },
  { says: /^You (?:drop|put) /, cue: "You drop|You put", apply: doubting() },
  { says: / (?:stole|steals|snatches) /, cue: "stole|steals|snatches", apply: doubting() },
  { says: / explodes?!$| to dust[.!]| shatters?!$| and burns?!$/, cue: "explode|to dust", apply: doubting() },
  {
    // Alchemy leaves another potion under the same letter, and a second wetting leaves water.
    says: /^The (?:mixture |potions mix)| dilutes? further\.$/,
    cue: "The mixture|dilutes? further",
    apply: (pack) => pack.forget(({ item }) => item.class === "potion"),
  },
];

export const packChangesIn = memoized((text): readonly Change[] =>
  PACK_CHANGES.filter(({ says }) => says.test(text)),
);

/** The last is for a line such as "f - an oak wand." */
export const PACK_CUES = [...PACK_CHANGES.flatMap(({ cue }) => cue ?? []), String.raw` - (?:an?|the|\d+) `];
