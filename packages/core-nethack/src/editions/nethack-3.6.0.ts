// NetHack 3.6.0, which rounds a price once and shows it on the floor.
import { versionAfter } from "./edition.ts";
import { NETHACK_3_4_3 } from "./nethack-3.4.3.ts";

// prettier-ignore
export const NETHACK_3_6_0 = versionAfter(NETHACK_3_4_3, {
  version: "3.6.0",
  rules: {
    roundsOnce: true, namesContents: true, cutsTokenOffer: true, firstGemPosition: 412,
    uses: [
      "hides-search", "reports-taming", "reports-stealth", "sink-changes-unfelt", "drums-alike", "makes-lights",
      "strangles-by-form", "change-can-fail",
    ],
  },
  wordings: {
    add: ["pickup-with-currency", "chat-capitalised", "floor-prices", "tag-contents"],
    drop: ["pickup-without-currency", "chat-lower-case"],
  },
  clues: { release: /^3\.6\.0$/ },
  items: () => ({
    sections: {
      scroll: { shuffled: [
        "ETAOIN SHRDLU", "LOREM IPSUM", "FNORD", "KO BATE", "ABRA KA DABRA", "ASHPD SODALG", "ZLORFIK",
        "GNIK SISI VLE", "HAPAX LEGOMENON", "EIRIS SAZUN IDISI", "PHOL ENDE WODAN", "GHOTI",
        "MAPIRO MAHAMA DIROMAT", "VAS CORP BET MANI", "XOR OTA", "STRC PRST SKRZ KRK",
      ] },
      spellbook: { drop: ["leather"], shuffled: ["leathery"] },
      novel: { rows: [["novel", 20, 0, "paperback"]] },
      remains: { rows: [
        ["glob of gray ooze", 6, 0], ["glob of brown pudding", 6, 0], ["glob of green slime", 6, 0],
        ["glob of black pudding", 6, 0],
      ] },
    },
  }),
});
