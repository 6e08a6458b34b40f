// xNetHack, in which an object's material bears on its price.
import { variantOf } from "./edition.ts";
import { NETHACK_3_7 } from "./nethack-3.7.ts";

// prettier-ignore
export const XNETHACK = variantOf(NETHACK_3_7, {
  variant: "xnethack",
  title: "xNetHack",
  release: "9.1.0",
  rules: {
    scalesArmor: true,
    hasOwnArtifacts: true,
    bookWeight: { least: 30, costPerUnit: 20 },
    materialValues: {
      liquid: 1, wax: 1, organic: 1, flesh: 3, paper: 2, cloth: 3, leather: 5, wooden: 8, bone: 20,
      dragonhide: 200, iron: 10, metal: 10, copper: 10, silver: 30, gold: 60, platinum: 80, mithril: 50,
      plastic: 3, glass: 20, gemstone: 500, stone: 10,
    },
  },
  clues: { banner: /^xNetHack, Copyright \d{4}/, greeting: "xNetHack" },
  items: () => ({
    sections: {
      scroll: { rows: [["water", 200, 35]], shuffled: ["EGULED EL IOM SERPA"] },
      spellbook: {
        rows: [
          ["dig", 300, 20], ["detect monsters", 300, 43], ["confuse monster", 200, 30],
          ["drain life", 300, 10], ["slow monster", 100, 30], ["clairvoyance", 200, 15],
          ["charm monster", 600, 20], ["detect unseen", 200, 20], ["restore ability", 300, 25],
          ["invisibility", 100, 0], ["turn undead", 200, 16], ["jumping", 200, 20],
        ],
        drop: ["identify", "bronze"],
      },
      ring: { rows: [["carrying", 200, 1]], shuffled: ["glittery"] },
      wand: { rows: [["wishing", 5000, 0]], shuffled: ["gold", "gilded"] },
      "other helmets": {
        rows: [
          ["elven helm", 8, 6], ["orcish helm", 10, 6, "skull cap"], ["dwarvish helm", 20, 6, "hard hat"],
        ],
        drop: ["elven leather helm", "dwarvish iron helm"],
      },
      cloak: { shuffled: ["dusty cloak"], drop: ["piece of cloth"] },
      "other cloaks": { rows: [["plain cloak", 40, 8]], drop: ["leather cloak"] },
      gloves: { rows: [["gloves", 8, 16]], drop: ["leather gloves"] },
      "other boots": { rows: [["dwarvish boots", 16, 7, "hard shoes"]], drop: ["iron shoes"] },
      shields: { rows: [["shield of reflection", 50, 3, "polished shield"]] },
      suits: {
        rows: [
          ["studded armor", 15, 72], ["dwarvish ring mail", 120, 10], ["elven ring mail", 100, 15],
          ["orcish ring mail", 60, 20, "crude ring mail"], ["light armor", 5, 82], ["jacket", 10, 12],
        ],
        drop: [
          "gray dragon scale mail", "silver dragon scale mail", "red dragon scale mail",
          "white dragon scale mail", "orange dragon scale mail", "black dragon scale mail",
          "blue dragon scale mail", "green dragon scale mail", "yellow dragon scale mail",
          "bronze plate mail", "dwarvish mithril-coat", "elven mithril-coat", "orcish chain mail",
          "studded leather armor", "leather armor", "leather jacket", "gold dragon scale mail",
        ],
      },
      weapons: {
        rows: [["ya", 4, 15, "long arrow"], ["saber", 75, 6]],
        drop: [
          "silver arrow", "silver spear", "silver dagger", "stiletto", "silver saber", "ranseur", "spetum",
          "bardiche", "voulge", "fauchard", "guisarme", "bill-guisarme", "lucern hammer",
        ],
      },
      tools: {
        rows: [
          ["lantern", 12, 30], ["magic lamp", 500, 15, "lamp"], ["magic marker", 200, 15],
          ["pea whistle", 10, 100, "whistle"], ["magic whistle", 100, 30, "whistle"],
          ["mundane flute", 12, 4, "flute"], ["magic flute", 144, 2, "flute"],
          ["frost horn", 200, 2, "horn"], ["fire horn", 200, 2, "horn"], ["horn of plenty", 200, 2, "horn"],
          ["mundane harp", 50, 4, "harp"], ["magic harp", 200, 2, "harp"],
          ["drum of earthquake", 100, 2, "drum"], ["Bell of Opening", 5000, 0, "engraved silver bell"],
        ],
        drop: ["brass lantern", "tin whistle", "wooden flute", "wooden harp"],
      },
      stones: { rows: [["thiefstone", 60, 10, "gray"]], drop: ["loadstone"] },
    },
    odds: {
      scroll: { amnesia: 15 },
      spellbook: { sleep: 50, "cure blindness": 0, "detect food": 0 },
    },
    materials: {
      copper: [
        "elven arrow", "elven spear", "elven dagger", "elven broadsword", "elven ring mail", "lantern",
        "oil lamp", "magic lamp", "bell", "bugle",
      ],
      wooden: [
        "ya", "boomerang", "elven short sword", "club", "quarterstaff", "bow", "elven bow", "orcish bow",
        "yumi", "crossbow", "small shield", "elven shield", "large box", "chest", "mundane flute",
        "magic flute", "mundane harp", "magic harp",
      ],
      metal: [
        "athame", "scalpel", "tsurugi", "amulet of ESP", "amulet of life saving", "amulet of strangulation",
        "amulet of restful sleep", "amulet versus poison", "amulet of change", "amulet of unchanging",
        "amulet of reflection", "amulet of magical breathing", "amulet of guarding", "amulet of flying",
        "pea whistle", "magic whistle",
      ],
      bone: [
        "worm tooth", "crysknife", "tooled horn", "frost horn", "fire horn", "horn of plenty",
        "unicorn horn",
      ],
      plastic: [
        "rubber hose", "cheap plastic imitation of the Amulet of Yendor", "ice box", "credit card",
        "expensive camera", "can of grease", "magic marker",
      ],
      leather: [
        "bullwhip", "sling", "elven helm", "studded armor", "light armor", "jacket", "plain cloak", "gloves",
        "gauntlets of fumbling", "gauntlets of dexterity", "low boots", "high boots", "speed boots",
        "water walking boots", "jumping boots", "elven boots", "fumble boots", "levitation boots", "saddle",
        "leash", "leather drum", "drum of earthquake",
      ],
      cloth: [
        "fedora", "cornuthaum", "dunce cap", "Hawaiian shirt", "T-shirt", "mummy wrapping", "elven cloak",
        "orcish cloak", "dwarvish cloak", "oilskin cloak", "robe", "alchemy smock", "cloak of protection",
        "cloak of invisibility", "cloak of magic resistance", "cloak of displacement", "sack",
        "oilskin sack", "bag of holding", "bag of tricks", "blindfold", "towel",
      ],
      glass: ["helm of brilliance", "crystal plate mail", "mirror", "crystal ball", "lenses"],
      dragonhide: [
        "gray dragon scales", "gold dragon scales", "silver dragon scales", "red dragon scales",
        "white dragon scales", "orange dragon scales", "black dragon scales", "blue dragon scales",
        "green dragon scales", "yellow dragon scales",
      ],
      silver: ["shield of reflection", "Bell of Opening"],
      mithril: ["Amulet of Yendor"],
      wax: ["tallow candle", "wax candle"],
      stone: ["figurine"],
      gold: ["Candelabrum of Invocation"],
    },
  }),
});
