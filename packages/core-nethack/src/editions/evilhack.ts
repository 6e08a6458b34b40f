// EvilHack, in which prices turn on the races of shopkeeper and hero.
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
  release: "0.9.3",
  rules: {
    askingByCharisma: [[2, 1], [3, 2], [4, 3], [1, 1], [1, 1], [11, 12], [5, 6]],
    offersByCharisma: [[1, 1], [1, 1], [1, 1], [1, 1], [4, 3], [3, 2], [5, 3]],
    capsOffers: true,
    firstGemPosition: 520,
    pricesCondition: true,
    scalesArmor: true,
    hasOwnArtifacts: true,
    bookWeight: { least: 30, costPerUnit: 20 },
    materialValues: {
      liquid: 1, wax: 1, organic: 1, flesh: 3, paper: 2, cloth: 3, "spider silk": 30, leather: 5, wooden: 8,
      bone: 20, dragonhide: 200, iron: 10, steel: 15, copper: 18, bronze: 12, silver: 30, gold: 60, platinum: 80,
      mithril: 50, adamantine: 70, plastic: 10, glass: 20, crystal: 500, stone: 10,
    },
    impartialShopkeeper: { name: "Izchak", race: "human" },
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
      illithid: { byRace: { illithid: [1, 1], draugr: [20, 1], demon: [10, 1] }, otherwise: [10, 1] },
      gnome: { attribute: "intelligence", steps: [[6, [6, 1]], [11, [2, 1]], [14, [3, 2]], [17, [4, 3]]] },
      nymph: { attribute: "charisma", steps: [[6, [8, 1]], [11, [3, 1]], [14, [5, 3]], [17, [4, 3]]] },
    },
  },
  wordings: { add: ["insults-by-race"], drop: ["tag-bare"] },
  clues: {
    banner: /^EvilHack, copyright \d{4}/,
    greeting: "EvilHack",
    status: / AC:-?\d+ +MC:\d+ +TH:-?\d/,
  },
  items: () => ({
    sections: {
      scroll: {
        rows: [["magic detection", 300, 25], ["consecration", 5000, 0]],
        shuffled: ["GILCHEX FRONUTS"],
      },
      potion: { drop: ["sickness", "dark green"] },
      spellbook: {
        rows: [
          ["dig", 300, 20], ["sleep", 200, 20], ["lightning", 400, 10], ["poison blast", 500, 10],
          ["acid blast", 600, 5], ["psionic wave", 100, 0], ["power word kill", 700, 5],
          ["detect monsters", 200, 20], ["confuse monster", 100, 20], ["detect food", 100, 20],
          ["charm monster", 500, 15], ["detect unseen", 200, 20], ["restore ability", 200, 25],
          ["invisibility", 300, 20], ["turn undead", 400, 10], ["dispel evil", 500, 10],
          ["create familiar", 300, 10], ["jumping", 200, 20], ["repair armor", 300, 20],
          ["reflection", 500, 10], ["critical healing", 600, 10], ["burning hands", 100, 20],
          ["shocking grasp", 200, 15], ["orb of fire", 200, 15], ["orb of frost", 200, 15],
          ["entangle", 100, 20], ["barkskin", 200, 20], ["create grass", 200, 20],
          ["summon animal", 300, 15], ["create trees", 400, 10], ["stoneskin", 400, 15],
          ["change metal to wood", 500, 10], ["summon elemental", 600, 5],
        ],
        shuffled: [
          "electric blue", "olive green", "acid green", "worn", "ominous", "archaic", "platinum", "decrepit",
          "antique", "crinkled", "warped", "canvas", "hardcover", "singed", "torn", "moldy", "blood-stained",
          "smudged", "moth-eaten", "faded", "mysterious",
        ],
      },
      wand: { rows: [["nothing", 500, 75]], shuffled: ["bronze"], drop: ["brass"] },
      amulet: {
        rows: [
          ["amulet of magic resistance", 150, 30], ["amulet of guarding", 150, 75],
          ["amulet of flying", 150, 60],
        ],
        shuffled: ["oblong", "perforated", "cubical"],
      },
      helmet: {
        rows: [["helm of caution", 50, 3], ["helm of speed", 50, 2], ["helm of telekinesis", 100, 1]],
        shuffled: ["winged helmet", "spiked helmet"],
        drop: ["helm of brilliance"],
      },
      "other helmets": {
        rows: [
          ["toque", 1, 0], ["elven helm", 8, 5, "hat"], ["dark elven helm", 16, 1, "spider silk hat"],
          ["orcish helm", 10, 6, "skull cap"], ["dwarvish helm", 20, 6, "hard hat"],
          ["helm of brilliance", 100, 3, "crystal helmet"],
        ],
        drop: ["elven leather helm", "dwarvish iron helm"],
      },
      cloak: { shuffled: ["dusty cloak"], drop: ["piece of cloth"] },
      "other cloaks": {
        rows: [["dark elven cloak", 120, 1, "spider silk pall"], ["cloak", 40, 8]],
        drop: ["leather cloak"],
      },
      gloves: {
        rows: [
          ["gloves", 8, 16], ["dark elven gloves", 20, 1], ["gauntlets", 50, 12],
          ["gauntlets of protection", 60, 4],
        ],
        shuffled: ["archer gloves", "falconry gloves", "boxing gloves"],
        drop: ["leather gloves"],
      },
      boots: { rows: [["dark elven boots", 16, 1]], shuffled: ["logger boots"] },
      "other boots": {
        rows: [["dwarvish boots", 16, 7, "hard shoes"], ["orcish boots", 16, 8, "crude shoes"]],
        drop: ["iron shoes"],
      },
      shields: {
        rows: [
          ["shield of reflection", 50, 3, "polished shield"], ["shield of light", 400, 3, "shiny shield"],
          ["shield of mobility", 300, 3, "slippery shield"], ["bracers", 10, 4],
          ["dark elven bracers", 30, 1, "etched bracers"], ["runed bracers", 100, 0],
        ],
      },
      suits: {
        rows: [
          ["shimmering dragon scales", 700, 0], ["gold dragon scales", 500, 0],
          ["sea dragon scales", 500, 0], ["shadow dragon scales", 700, 0],
          ["celestial dragon scales", 1000, 0], ["chromatic dragon scales", 1500, 0],
          ["crystal plate mail", 5000, 4], ["large splint mail", 150, 0], ["dwarvish chain mail", 75, 12],
          ["elven chain mail", 75, 14], ["dark elven chain mail", 150, 1], ["studded armor", 15, 75],
          ["armor", 5, 82], ["dark elven tunic", 15, 1, "spider silk tunic"], ["jacket", 10, 12],
          ["striped shirt", 2, 0],
        ],
        drop: [
          "gray dragon scale mail", "silver dragon scale mail", "red dragon scale mail",
          "white dragon scale mail", "orange dragon scale mail", "black dragon scale mail",
          "blue dragon scale mail", "green dragon scale mail", "yellow dragon scale mail",
          "bronze plate mail", "dwarvish mithril-coat", "elven mithril-coat", "studded leather armor",
          "leather armor", "leather jacket",
        ],
      },
      weapons: {
        rows: [
          ["dark elven arrow", 5, 3, "etched arrow"], ["ya", 4, 15, "long arrow"],
          ["dark elven crossbow bolt", 5, 5, "etched crossbow bolt"],
          ["dark elven spear", 10, 5, "etched spear"], ["atlatl", 10, 0],
          ["dark elven dagger", 10, 2, "etched dagger"],
          ["dwarvish bearded axe", 25, 20, "broad bearded axe"],
          ["dark elven short sword", 20, 2, "etched short sword"],
          ["orcish scimitar", 15, 15, "crude curved sword"], ["saber", 75, 6],
          ["dark elven broadsword", 20, 1, "etched broadsword"],
          ["elven long sword", 40, 10, "runed long sword"],
          ["orcish long sword", 12, 10, "crude long sword"],
          ["dark elven long sword", 80, 2, "etched long sword"], ["dark elven mace", 10, 3, "etched mace"],
          ["heavy mace", 10, 15], ["dark elven heavy mace", 20, 2, "etched heavy mace"],
          ["rod", 250, 0, "ornate mace"], ["orcish morning star", 10, 8, "crude morning star"],
          ["heavy war hammer", 10, 10], ["staff of divination", 400, 5, "wormwood staff"],
          ["staff of healing", 400, 5, "twisted staff"], ["staff of holiness", 400, 5, "bone-carved staff"],
          ["staff of matter", 450, 5, "etched staff"], ["staff of escape", 400, 5, "darkwood staff"],
          ["staff of war", 425, 5, "ironshod staff"], ["staff of evocation", 400, 5, "gnarled staff"],
          ["ashwood staff", 600, 0], ["triple-headed flail", 30, 0],
          ["dark elven bow", 100, 3, "etched bow"], ["dark elven hand crossbow", 80, 5, "etched crossbow"],
        ],
        drop: ["silver arrow", "silver spear", "silver dagger", "silver saber"],
      },
      containers: {
        rows: [
          ["iron safe", 50, 10], ["crystal chest", 20, 1], ["hidden chest", 999, 0, "magic chest"],
          ["bag of treasure", 100, 1, "bag"], ["bag of devouring", 100, 1, "bag"],
        ],
      },
      tools: {
        rows: [
          ["magic key", 1000, 0, "ornate key"], ["lantern", 12, 30], ["magic lamp", 500, 15, "lamp"],
          ["eight ball", 30, 0, "plastic orb"], ["goggles", 50, 1], ["barding", 300, 4],
          ["spiked barding", 300, 2], ["barding of reflection", 600, 1, "polished barding"],
          ["runed barding", 900, 0], ["trap kit", 100, 1], ["blacksmith hammer", 300, 0, "runed hammer"],
          ["magic marker", 50, 0, "marker"], ["arrow trap", 20, 0], ["bolt trap", 20, 0],
          ["dart trap", 20, 0], ["spear trap", 40, 0], ["sleeping gas trap", 75, 0], ["fire trap", 75, 0],
          ["ice trap", 75, 0], ["teleportation trap", 100, 0], ["magic trap", 250, 0],
          ["anti-magic trap", 200, 0], ["polymorph trap", 300, 0], ["magic beam trap", 75, 0],
          ["pea whistle", 10, 100, "whistle"], ["flute", 12, 4, "flute"], ["pan flute", 24, 0],
          ["harp", 50, 4, "harp"], ["Bell of Opening", 5000, 0, "engraved silver bell"],
        ],
        drop: ["brass lantern", "tin whistle", "wooden flute", "wooden harp"],
      },
      stones: { rows: [["sling bullet", 10, 30, "shiny"]] },
      food: {
        rows: [
          ["eyeball", 5, 0], ["strip of bacon", 5, 0], ["meat suit", 1, 0], ["meat helmet", 1, 0],
          ["meat shield", 1, 0], ["meat gloves", 1, 0], ["meat boots", 1, 0], ["mistletoe", 10, 3],
        ],
      },
      "other gloves": { new: { class: "armor", trait: "gloves" }, rows: [["mummified hand", 100, 0]] },
      "other rings": { new: { class: "ring" }, rows: [["ancient", 800, 0], ["lustrous", 600, 0]] },
      "other potions": {
        new: { class: "potion" },
        rows: [["sickness", 50, 42, "dark green"], ["drow poison", 300, 8, "inky"]],
      },
      blood: {
        new: { class: "potion", trait: "blood" },
        rows: [["blood", 50, 0, "blood-red"], ["vampire blood", 300, 0, "blood-red"]],
      },
    },
    odds: {
      scroll: { "enchant armor": 65, "gold detection": 34 },
      potion: { "gain ability": 40, paralysis: 40, speed: 40, "gain energy": 40 },
      spellbook: {
        "magic missile": 25, light: 25, healing: 25, knock: 25, "force bolt": 30, "cure blindness": 20,
        "slow monster": 20, "wizard lock": 20, "create monster": 20, "cause fear": 20, "cure sickness": 25,
        "haste self": 25, "extra healing": 25, "remove curse": 20, "magic mapping": 15, cancellation: 5,
        protection: 15, "blank paper": 15,
      },
      ring: {
        adornment: 1, "gain strength": 1, "gain constitution": 1, "increase accuracy": 1,
        "increase damage": 1, protection: 1, regeneration: 1, searching: 1, stealth: 1, "sustain ability": 1,
        levitation: 1, hunger: 1, "aggravate monster": 1, conflict: 1, warning: 1, "poison resistance": 1,
        "fire resistance": 1, "cold resistance": 1, "shock resistance": 1, "free action": 1,
        "slow digestion": 1, teleportation: 1, "teleport control": 1, polymorph: 1, "polymorph control": 1,
        invisibility: 1, "see invisible": 1, "protection from shape changers": 1,
      },
      wand: {
        light: 285, "secret door detection": 150, enlightenment: 58, "create monster": 135, wishing: 1,
        striking: 225, "make invisible": 135, "slow monster": 150, "speed monster": 150,
        "undead turning": 150, polymorph: 135, cancellation: 135, teleportation: 135, opening: 75,
        locking: 75, probing: 90, digging: 165, "magic missile": 150, fire: 120, cold: 120, sleep: 150,
        death: 16, lightning: 120,
      },
      amulet: {
        "amulet of ESP": 120, "amulet of strangulation": 115, "amulet of restful sleep": 115,
        "amulet versus poison": 115, "amulet of change": 115, "amulet of unchanging": 60,
        "amulet of magical breathing": 75,
      },
      armor: {
        "helm of opposite alignment": 5, "cloak of magic resistance": 1, "elven cloak": 7, "speed boots": 8,
        "high boots": 14, "dwarvish roundshield": 2,
      },
      gem: {
        "worthless piece of white glass": 74, "worthless piece of blue glass": 74,
        "worthless piece of red glass": 73, "worthless piece of yellowish brown glass": 73,
        "worthless piece of orange glass": 73, "worthless piece of yellow glass": 73,
        "worthless piece of black glass": 73, "worthless piece of green glass": 74,
        "worthless piece of violet glass": 74,
      },
    },
    materials: {
      wooden: [
        "elven arrow", "ya", "boomerang", "elven spear", "atlatl", "elven dagger", "elven short sword",
        "elven broadsword", "elven long sword", "club", "quarterstaff", "staff of divination",
        "staff of healing", "staff of escape", "staff of evocation", "ashwood staff", "bow", "elven bow",
        "orcish bow", "yumi", "crossbow", "small shield", "elven shield", "runed bracers", "large box",
        "chest", "flute", "pan flute", "magic flute", "harp", "magic harp",
      ],
      adamantine: [
        "dark elven arrow", "dark elven crossbow bolt", "dark elven spear", "dark elven dagger",
        "dark elven short sword", "dark elven broadsword", "dark elven long sword", "dark elven mace",
        "dark elven heavy mace", "staff of matter", "dark elven bow", "dark elven hand crossbow",
        "helm of telekinesis", "dark elven chain mail", "dark elven bracers",
      ],
      steel: [
        "athame", "scalpel", "katana", "tsurugi", "lance", "helm of speed", "shield of mobility",
        "amulet of ESP", "amulet of life saving", "amulet of strangulation", "amulet of restful sleep",
        "amulet versus poison", "amulet of change", "amulet of unchanging", "amulet of reflection",
        "amulet of magical breathing", "amulet of magic resistance", "amulet of guarding",
        "amulet of flying", "lock pick", "runed barding", "pea whistle", "magic whistle",
      ],
      bone: [
        "worm tooth", "crysknife", "staff of holiness", "triple-headed flail", "skeleton key", "tooled horn",
        "frost horn", "fire horn", "horn of plenty", "unicorn horn",
      ],
      crystal: [
        "rod", "helm of brilliance", "crystal plate mail", "Amulet of Yendor", "crystal chest",
        "hidden chest", "magic key",
      ],
      plastic: [
        "rubber hose", "cheap plastic imitation of the Amulet of Yendor", "ice box", "credit card",
        "expensive camera", "eight ball", "goggles", "magic marker",
      ],
      leather: [
        "bullwhip", "sling", "elven helm", "studded armor", "armor", "jacket", "cloak", "bracers", "gloves",
        "gauntlets of dexterity", "gauntlets of fumbling", "low boots", "high boots", "speed boots",
        "water walking boots", "jumping boots", "elven boots", "levitation boots", "fumble boots", "saddle",
        "leash", "trap kit", "leather drum", "drum of earthquake",
      ],
      cloth: [
        "dunce cap", "cornuthaum", "fedora", "toque", "Hawaiian shirt", "striped shirt", "T-shirt",
        "mummy wrapping", "elven cloak", "orcish cloak", "dwarvish cloak", "oilskin cloak", "robe",
        "alchemy smock", "cloak of protection", "cloak of invisibility", "cloak of magic resistance",
        "cloak of displacement", "gauntlets of protection", "sack", "oilskin sack", "bag of holding",
        "bag of tricks", "bag of treasure", "bag of devouring", "blindfold", "towel",
      ],
      "spider silk": [
        "dark elven helm", "dark elven tunic", "dark elven cloak", "dark elven gloves", "dark elven boots",
      ],
      dragonhide: [
        "gray dragon scales", "silver dragon scales", "shimmering dragon scales", "red dragon scales",
        "white dragon scales", "orange dragon scales", "black dragon scales", "blue dragon scales",
        "green dragon scales", "gold dragon scales", "sea dragon scales", "yellow dragon scales",
        "shadow dragon scales", "celestial dragon scales", "chromatic dragon scales",
      ],
      copper: ["elven chain mail", "lantern", "oil lamp", "magic lamp", "bell", "bugle"],
      silver: ["shield of reflection", "barding of reflection", "Bell of Opening"],
      gold: ["shield of light", "Candelabrum of Invocation"],
      flesh: ["mummified hand"],
      wax: ["tallow candle", "wax candle"],
      glass: ["mirror", "crystal ball", "lenses"],
      stone: ["figurine"],
    },
  }),
});
