// The development line of NetHack 3.7, as of October 2024.
import { versionAfter } from "./edition.ts";
import { NETHACK_3_6 } from "./nethack-3.6.ts";

// prettier-ignore
export const NETHACK_3_7 = versionAfter(NETHACK_3_6, {
  version: "3.7",
  rules: {
    cutsTokenOffer: false, firstGemPosition: 0,
    uses: [
      "hides-search", "reports-search", "reports-taming", "reports-stealth", "makes-lights", "erodes-armor",
      "strangles-by-form", "change-can-fail", "pouring",
    ],
  },
  wordings: {
    add: ["pickup-without-title", "sell-default-no", "chat-quoted", "pay-menu", "status-release"],
    drop: ["sell-default-yes", "chat-capitalised", "tag-bare", "status-exp"],
  },
  clues: { release: /^3\.7\./ },
  items: () => ({
    sections: {
      potion: { rows: [["healing", 20, 115]] },
      spellbook: { shuffled: ["checkered"], rows: [
        ["sleep", 300, 30], ["confuse monster", 100, 49], ["charm monster", 500, 20],
        ["chain lightning", 200, 25],
      ] },
      ring: { odds: 1 },
      amulet: { shuffled: ["perforated", "cubical"], rows: [
        ["amulet of guarding", 150, 75], ["amulet of flying", 150, 60],
      ] },
      helmet: { drop: ["helm of brilliance"], rows: [["helm of caution", 50, 3]] },
      "other helmets": { rows: [["helm of brilliance", 50, 3, "crystal helmet"]] },
      suits: { rows: [["gold dragon scale mail", 900, 0], ["gold dragon scales", 500, 0]] },
      tools: { rows: [["grappling hook", 50, 5]] },
      food: { drop: ["huge chunk of meat"], rows: [["enormous meatball", 105, 0], ["eucalyptus leaf", 5, 3]] },
    },
    odds: {
      potion: {
        "gain ability": 40, confusion: 40, blindness: 30, paralysis: 40, speed: 40, levitation: 40,
        hallucination: 30, "see invisible": 40, "extra healing": 45, "object detection": 40,
        "gain energy": 40, sleeping: 40, booze: 40, sickness: 40, "fruit juice": 40, water: 80,
      },
      spellbook: { knock: 25, "force bolt": 30, "wizard lock": 25, invisibility: 20, novel: 1 },
      amulet: {
        "amulet of ESP": 120, "amulet of strangulation": 115, "amulet of restful sleep": 115,
        "amulet versus poison": 115, "amulet of change": 115, "amulet of unchanging": 60,
        "amulet of magical breathing": 75,
      },
    },
  }),
});
