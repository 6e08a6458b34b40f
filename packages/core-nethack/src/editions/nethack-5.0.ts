// NetHack 5.0. The 3.7 line went on changing until it was released under this number.
import { versionAfter } from "./edition.ts";
import { NETHACK_3_7 } from "./nethack-3.7.ts";

// prettier-ignore
export const NETHACK_5_0 = versionAfter(NETHACK_3_7, {
  version: "5.0",
  rules: {
    uses: [
      "reports-search", "reports-taming", "reports-stealth", "makes-lights", "erodes-armor", "strangles-by-form",
      "pouring",
    ],
  },
  wordings: { add: ["remembered-prices"] },
  clues: { release: /^5\.0\./, formerly: { release: /^3\.7\./, since: 2025 } },
  items: () => ({
    sections: {
      wand: { shuffled: ["redwood"], rows: [["stasis", 150, 45]] },
      shields: { rows: [
        ["small shield", 3, 6, "wooden shield"], ["shield of drain resistance", 50, 12, "wooden shield"],
        ["shield of shock resistance", 50, 12, "wooden shield"],
      ] },
      weapons: { rows: [["silver mace", 60, 2]] },
    },
    odds: {
      wand: { "create monster": 50, striking: 30, opening: 30, locking: 30, digging: 40 },
      armor: {
        cornuthaum: 5, "dunce cap": 5, "helm of brilliance": 6, "helm of caution": 6,
        "helm of opposite alignment": 10, "helm of telepathy": 4, "plate mail": 40, "bronze plate mail": 23,
        "splint mail": 57, "banded mail": 66, "chain mail": 66, "orcish chain mail": 19, "scale mail": 66,
        "studded leather armor": 66, "ring mail": 66, "orcish ring mail": 19, "leather armor": 75,
        "leather jacket": 11, robe: 6, "alchemy smock": 11, "cloak of protection": 11,
        "cloak of invisibility": 12, "cloak of magic resistance": 6, "cloak of displacement": 12,
        "large shield": 4, "dwarvish roundshield": 3, "shield of reflection": 7, "leather gloves": 15,
        "low boots": 23, "high boots": 14,
      },
    },
  }),
});
