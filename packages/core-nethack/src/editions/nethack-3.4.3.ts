// NetHack 3.4.3, from which every other edition descends. Its items are in items/item-table.ts.
import type { NamedEdition } from "./edition.ts";

// prettier-ignore
export const NETHACK_3_4_3: NamedEdition<"3.4.3"> = {
  version: "3.4.3",
  variant: undefined,
  title: "NetHack",
  release: "3.4.3",
  rules: {
    roundsOnce: false,
    surchargeChance: 1 / 4,
    lowballChance: 1 / 4,
    lowballPerShopkeeper: false,
    namesContents: false,
    cutsTokenOffer: false,
    firstGemPosition: 391,
    askingByCharisma: [[2, 1], [3, 2], [4, 3], [1, 1], [3, 4], [2, 3], [1, 2]],
    shopkeeperRaces: [],
    uses: [
      "empty-wands-write", "hides-search", "hides-taming", "sink-changes-unfelt", "drums-alike", "change-can-fail",
    ],
  },
  itemPatches: [],
  wordings: new Set(["pickup-without-currency", "sell-default-yes", "chat-lower-case", "tag-bare", "status-exp"]),
  clues: { release: /^3\.4\./, copyright: 2003 },
};
