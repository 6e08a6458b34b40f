// EvilHack 0.9.3, in which prices turn on the races of shopkeeper and hero.
import { variantOf } from "./edition.ts";
import { NETHACK_3_6 } from "./nethack-3.6.ts";
import type { RacialPrices, Ratio } from "./rules.ts";

/** A shopkeeper who goes by race. Each of these charges the undead far more. */
function byRace(...rows: readonly (readonly [Ratio, ...string[]])[]): RacialPrices {
  const own = rows.flatMap(([ratio, ...races]) => races.map((race) => [race, ratio] as const));
  return { byRace: { ...Object.fromEntries(own), vampire: [5, 1], draugr: [20, 1] } };
}

// prettier-ignore
export const EVILHACK = variantOf(NETHACK_3_6, {
  variant: "evilhack",
  title: "EvilHack",
  rules: {
    askingByCharisma: [[2, 1], [3, 2], [4, 3], [1, 1], [1, 1], [11, 12], [5, 6]],
    offersByCharisma: [[1, 1], [1, 1], [1, 1], [1, 1], [4, 3], [3, 2], [5, 3]],
    capsOffers: true,
    shopkeeperRaces: [
      ["human", 0.14], ["elf", 0.11], ["drow", 0.09], ["dwarf", 0.1], ["orc", 0.09], ["centaur", 0.08],
      ["giant", 0.08], ["aasimar", 0.1], ["gnome", 0.12], ["nymph", 0.06], ["illithid", 0.03],
    ],
    racialPrices: {
      human: byRace([[4, 3], "orc", "gnome"], [[3, 2], "centaur"], [[4, 5], "aasimar"]),
      elf: byRace([[2, 1], "orc", "illithid", "drow"], [[4, 3], "dwarf", "tortle"], [[4, 5], "elf"]),
      drow: byRace([[2, 1], "orc", "illithid", "elf"], [[4, 3], "dwarf", "tortle"], [[4, 5], "drow"]),
      dwarf: byRace(
        [[2, 1], "orc", "illithid"], [[3, 2], "giant"], [[4, 3], "elf", "drow"], [[4, 5], "aasimar"],
        [[3, 4], "dwarf"],
      ),
      orc: byRace(
        [[3, 1], "elf", "drow", "gnome", "hobbit"], [[5, 3], "dwarf", "tortle"], [[4, 3], "human", "aasimar"],
        [[2, 3], "orc"],
      ),
      centaur: byRace(
        [[3, 2], "human", "gnome", "dwarf", "orc", "illithid", "tortle", "aasimar"], [[3, 4], "centaur"],
      ),
      giant: byRace(
        [[3, 2], "dwarf"], [[4, 3], "human", "gnome", "illithid", "orc", "hobbit", "tortle"],
        [[4, 5], "aasimar"], [[3, 4], "giant"],
      ),
      aasimar: byRace(
        [[3, 2], "dwarf", "elf", "drow"],
        [[4, 3], "human", "gnome", "illithid", "orc", "hobbit", "tortle", "giant"], [[3, 4], "aasimar"],
      ),
      illithid: { byRace: { illithid: [1, 1], draugr: [20, 1] }, otherwise: [10, 1] },
      gnome: { attribute: "intelligence", steps: [[6, [6, 1]], [11, [2, 1]], [14, [3, 2]], [17, [4, 3]]] },
      nymph: { attribute: "charisma", steps: [[6, [8, 1]], [11, [3, 1]], [14, [5, 3]], [17, [4, 3]]] },
    },
  },
  wordings: { add: ["insults-by-race"], drop: ["tag-bare"] },
  clues: { release: /^0\.9\./ },
});
