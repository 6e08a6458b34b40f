// UnNetHack. It descends from 3.4.3, but has taken over the arithmetic of 3.7, and has a black market.
import { variantOf } from "./edition.ts";
import { NETHACK_3_4_3 } from "./nethack-3.4.3.ts";
import { NETHACK_3_7 } from "./nethack-3.7.ts";

/** The status line names the branch, where others have "Dlvl". */
// prettier-ignore
const BRANCHES = [
  "The Dungeons of Doom", "The Gnomish Mines", "Mine Town", "Sokoban", "Town", "Gehennom", "Sheol",
  "The Ruins of Moria", "Vlad's Tower", "The Dragon Caves", "The Wizard's Tower", "Advent Calendar",
];

// prettier-ignore
export const UNNETHACK = variantOf(NETHACK_3_4_3, {
  variant: "unnethack",
  title: "UnNetHack",
  release: "6.0.15",
  rules: {
    ...NETHACK_3_7.rules,
    hasOwnArtifacts: true,
    forgetsUnseen: true,
    blackMarket: { magical: 25, mundane: 15, byRole: { Convict: { magical: 20, mundane: 12 } } },
  },
  wordings: {
    add: [
      "pickup-with-currency", "pickup-without-title", "sell-default-no", "chat-quoted", "floor-prices",
      "pay-menu", "status-xp-alone",
    ],
    drop: ["pickup-without-currency", "sell-default-yes", "chat-lower-case"],
  },
  clues: {
    banner: /^UnNetHack(?: \d+)?, Copyright \d{4}/,
    greeting: "UnNetHack",
    status: new RegExp(String.raw`^(?:(?:${BRANCHES.join("|")}): ?-?\d|(?:Town|Blackmarket) +\S:\d)`),
    blackMarket: /^Blackmarket /,
  },
  items: () => ({
    sections: {
      scroll: {
        rows: [["flood", 200, 35]],
        shuffled: [
          "AQUE BRAGH", "ETAOIN SHRDLU", "LOREM IPSUM", "FNORD", "KO BATE", "ABRA KA DABRA", "ASHPD SODALG",
          "ZLORFIK", "GNIK SISI VLE", "HAPAX LEGOMENON", "HZLRC KSTSBD MPFNG", "EIRIS SAZUN IDISI",
          "PHOL ENDE WODAN", "GHOTI", "MAPIRO MAHAMA DIROMAT", "VAS CORP BET MANI", "XOR OTA",
          "STRC PRST SKRZ KRK",
        ],
        drop: ["amnesia", "DUAM XNAHT"],
      },
      potion: {
        shuffled: [
          "indigo", "amber", "ochre", "silver", "viscous", "muddy", "sparkling", "luminescent", "icy",
          "squishy", "greasy", "slimy", "soapy", "steamy", "gooey",
        ],
        drop: ["cyan", "brilliant blue", "purple-red"],
      },
      spellbook: {
        rows: [["sleep", 300, 50]],
        shuffled: [
          "colorful", "dark", "spotted", "faded", "long", "rainbow", "ochre", "tattered", "wide", "big",
          "fuzzy", "black", "left-handed", "psychedelic", "spiral-bound", "stapled", "stylish", "tartan",
          "chartreuse", "decrepit", "paperback", "crimson", "charcoal",
        ],
      },
      ring: {
        rows: [["gain intelligence", 150, 32], ["gain wisdom", 150, 32], ["gain dexterity", 150, 32]],
        shuffled: [
          "plain", "glass", "obsidian", "quartz", "porcelain", "ceramic", "ridged", "wedding", "mithril",
          "platinum", "jacinth", "citrine", "amber", "jet", "chrysoberyl", "plastic",
        ],
      },
      wand: {
        rows: [["detection", 150, 50]],
        shuffled: [
          "black", "ceramic", "porcelain", "quartz", "bronze", "rusty", "octagonal", "bamboo", "walnut",
          "mahogany", "cedar", "chrome", "titanium", "nickel", "mithril", "grooved", "bent", "plastic",
          "bone", "alabaster", "orichalcum", "electrum",
        ],
        drop: ["secret door detection"],
      },
      amulet: {
        rows: [["amulet of flying", 150, 95]],
        shuffled: ["warped", "convex", "lunate", "spiked", "rectangular", "elliptic"],
      },
      "other helmets": { rows: [["tinfoil hat", 1, 1]] },
      suits: {
        rows: [
          ["chromatic dragon scale mail", 2400, 0, "chromatic dragon scale mail"],
          ["chromatic dragon scales", 1500, 0, "chromatic dragon scales"], ["striped shirt", 2, 0],
        ],
        drop: [
          "gray dragon scale mail", "silver dragon scale mail", "red dragon scale mail",
          "white dragon scale mail", "orange dragon scale mail", "black dragon scale mail",
          "blue dragon scale mail", "green dragon scale mail", "yellow dragon scale mail",
          "gray dragon scales", "silver dragon scales", "red dragon scales", "white dragon scales",
          "orange dragon scales", "black dragon scales", "blue dragon scales", "green dragon scales",
          "yellow dragon scales",
        ],
      },
      containers: { rows: [["iron safe", 50, 10]] },
      tools: { rows: [["crystal pick", 500, 0]] },
      gems: { rows: [["small piece of unrefined mithril", 10000, 0, "silvery metal"]] },
      "dragon scale mail": {
        new: { class: "armor", trait: "suit", costFollowsLook: true },
        rows: [
          ["magic dragon scale mail", 1200, 0], ["reflecting dragon scale mail", 1200, 0],
          ["fire dragon scale mail", 900, 0], ["ice dragon scale mail", 900, 0],
          ["sleep dragon scale mail", 900, 0], ["disintegration dragon scale mail", 1200, 0],
          ["electric dragon scale mail", 900, 0], ["poison dragon scale mail", 900, 0],
          ["stone dragon scale mail", 900, 0], ["acid dragon scale mail", 900, 0],
        ],
        shuffled: [
          "tatzelworm scale mail", "amphitere scale mail", "draken scale mail", "lindworm scale mail",
          "sarkany scale mail", "sirrush scale mail", "leviathan scale mail", "wyvern scale mail",
          "glowing dragon scale mail", "guivre scale mail",
        ],
      },
      "dragon scales": {
        new: { class: "armor", trait: "suit", costFollowsLook: true },
        rows: [
          ["magic dragon scales", 700, 0], ["reflecting dragon scales", 700, 0],
          ["fire dragon scales", 500, 0], ["ice dragon scales", 500, 0], ["sleep dragon scales", 500, 0],
          ["disintegration dragon scales", 700, 0], ["electric dragon scales", 500, 0],
          ["poison dragon scales", 500, 0], ["stone dragon scales", 500, 0], ["acid dragon scales", 500, 0],
        ],
        shuffled: [
          "tatzelworm scales", "amphitere scales", "draken scales", "lindworm scales", "sarkany scales",
          "sirrush scales", "leviathan scales", "wyvern scales", "glowing dragon scales", "guivre scales",
        ],
      },
      "other potions": {
        new: { class: "potion" },
        rows: [["blood", 50, 0, "blood-red"], ["vampire blood", 350, 0, "blood-red"]],
      },
    },
    odds: {
      ring: {
        adornment: 33, "gain strength": 32, "gain constitution": 32, "increase accuracy": 32,
        "increase damage": 32, protection: 32, regeneration: 32, searching: 33, stealth: 33,
        "sustain ability": 32, levitation: 32, hunger: 32, "aggravate monster": 33, conflict: 32,
        warning: 32, "poison resistance": 33, "fire resistance": 33, "cold resistance": 33,
        "shock resistance": 32, "free action": 32, "slow digestion": 32, teleportation: 32,
        "teleport control": 32, polymorph: 32, "polymorph control": 32, invisibility: 33,
        "see invisible": 32, "protection from shape changers": 32,
      },
      amulet: {
        "amulet of ESP": 160, "amulet of strangulation": 115, "amulet of restful sleep": 115,
        "amulet versus poison": 145, "amulet of change": 115, "amulet of unchanging": 40,
      },
    },
  }),
});
