// Slash'EM, which charges some roles more, and has a black market.
import { variantOf } from "./edition.ts";
import { NETHACK_3_4_3 } from "./nethack-3.4.3.ts";

// prettier-ignore
export const SLASHEM = variantOf(NETHACK_3_4_3, {
  variant: "slashem",
  title: "Slash'EM",
  release: "0.0.8E0F2",
  rules: {
    firstGemPosition: 493,
    hasOwnArtifacts: true,
    forgetsUnseen: true,
    roleFactors: { Barbarian: 3, Rogue: 2, Samurai: 2 },
    blackMarket: { magical: 50, mundane: 25 },
  },
  clues: {
    banner: /^This is SuperLotsoAddedStuffHack-Extended Magic/,
    greeting: "SlashEM",
  },
  items: () => ({
    sections: {
      potion: {
        rows: [["clairvoyance", 100, 20], ["ESP", 150, 20], ["invulnerability", 300, 5]],
        shuffled: ["luminescent", "muddy", "icy"],
      },
      spellbook: {
        rows: [
          ["drain life", 300, 10], ["command undead", 500, 10], ["summon undead", 500, 10],
          ["identify", 500, 30], ["enchant weapon", 700, 5], ["enchant armor", 700, 5],
          ["resist poison", 100, 20], ["resist sleep", 100, 20], ["endure cold", 200, 15],
          ["endure heat", 200, 15], ["insulate", 200, 15], ["remove curse", 500, 25], ["enlighten", 400, 15],
          ["passwall", 600, 5], ["flame sphere", 100, 20], ["freeze sphere", 100, 20],
          ["cone of cold", 500, 15], ["lightning", 400, 10], ["poison blast", 400, 5],
          ["acid stream", 400, 5],
        ],
        shuffled: [
          "dark", "black", "wide", "big", "fuzzy", "deep", "spotted", "long", "torn", "faded", "ochre",
          "canvas", "hardcover", "rainbow", "tattered", "colorful", "tartan", "stylish", "psychedelic",
          "spiral-bound", "left-handed", "stapled",
        ],
      },
      ring: {
        rows: [
          ["mood", 100, 30], ["sleeping", 100, 30], ["gain dexterity", 150, 30],
          ["gain intelligence", 150, 30], ["gain wisdom", 150, 30],
        ],
        shuffled: ["ridged", "wedding", "obsidian", "plain", "glass"],
      },
      wand: {
        rows: [
          ["healing", 150, 60], ["draining", 175, 15], ["fear", 200, 25], ["create horde", 300, 5],
          ["extra healing", 300, 30], ["fireball", 300, 5],
        ],
        shuffled: ["bamboo", "ceramic", "rusty", "black", "bronze", "octagonal"],
      },
      amulet: {
        rows: [
          ["amulet of drain resistance", 150, 60], ["amulet of flying", 150, 50],
          ["amulet versus stone", 150, 60],
        ],
        shuffled: ["warped", "convex", "lunate"],
      },
      cloak: { rows: [["poisonous cloak", 40, 5]], shuffled: ["dirty rag"] },
      "other cloaks": { rows: [["lab coat", 60, 10, "white coat"]], drop: ["robe", "alchemy smock"] },
      gloves: { rows: [["gauntlets of swimming", 50, 8]], shuffled: ["black gloves"] },
      boots: { shuffled: ["steel boots"], drop: ["buckled boots"] },
      suits: {
        rows: [
          ["dark elven mithril-coat", 240, 0], ["shimmering dragon scale mail", 1200, 0],
          ["deep dragon scale mail", 1200, 0], ["shimmering dragon scales", 700, 0],
          ["deep dragon scales", 500, 0],
        ],
      },
      weapons: {
        rows: [
          ["dark elven dagger", 4, 0, "black runed dagger"], ["wooden stake", 50, 0],
          ["great dagger", 500, 0], ["scalpel", 4, 0], ["silver short sword", 50, 2],
          ["dark elven short sword", 10, 2, "black runed short sword"], ["silver long sword", 75, 2],
          ["rapier", 40, 0], ["baseball bat", 50, 0], ["fly swatter", 3, 2], ["silver mace", 65, 12],
          ["heavy hammer", 500, 0], ["dark elven bow", 60, 0, "black runed bow"],
          ["dark elven arrow", 2, 0, "black runed arrow"], ["pistol", 100, 0], ["submachine gun", 250, 0],
          ["heavy machine gun", 2000, 0], ["rifle", 150, 0], ["assault rifle", 1000, 0],
          ["sniper rifle", 4000, 0], ["shotgun", 200, 0], ["auto shotgun", 1500, 0],
          ["rocket launcher", 3500, 0], ["grenade launcher", 1500, 0], ["bullet", 5, 0],
          ["silver bullet", 15, 0], ["shotgun shell", 10, 0], ["rocket", 450, 0], ["frag grenade", 350, 0],
          ["gas grenade", 350, 0], ["stick of dynamite", 150, 0, "red stick"],
        ],
      },
      containers: { rows: [["medical kit", 500, 10, "leather bag"]] },
      candles: {
        rows: [
          ["tallow candle", 1, 50, "candle"], ["wax candle", 2, 40, "candle"],
          ["magic candle", 500, 5, "candle"],
        ],
      },
      tools: {
        rows: [
          ["magic lamp", 1000, 10, "lamp"], ["spoon", 5000, 0], ["fishing pole", 50, 5], ["torch", 8, 25],
          ["green lightsaber", 500, 1, "lightsaber"], ["blue lightsaber", 500, 1, "lightsaber"],
          ["red lightsaber", 500, 1, "lightsaber"], ["red double lightsaber", 1000, 0, "double lightsaber"],
          ["bandage", 1, 0], ["phial", 1, 0],
        ],
      },
      stones: { rows: [["healthstone", 60, 8, "gray"], ["whetstone", 45, 3, "gray"]] },
      food: {
        rows: [
          ["eyeball", 5, 0], ["severed hand", 7, 0], ["asian pear", 8, 1], ["mushroom", 9, 1],
          ["sandwich", 10, 10], ["tortilla", 9, 1], ["cheese", 17, 10], ["pill", 5, 1],
          ["holy wafer", 12, 7],
        ],
      },
      robe: {
        new: { class: "armor", trait: "suit" },
        rows: [
          ["robe", 25, 1], ["robe of protection", 50, 1], ["robe of power", 50, 0],
          ["robe of weakness", 50, 1],
        ],
        shuffled: ["red robe", "blue robe", "orange robe", "green robe"],
      },
      "other potions": {
        new: { class: "potion" },
        rows: [
          ["blood", 50, 0, "blood-red"], ["vampire blood", 350, 0, "blood-red"],
          ["amnesia", 100, 16, "sparkling"],
        ],
      },
    },
    odds: {
      scroll: { identify: 185, "confuse monster": 43, fire: 33, earth: 20 },
      potion: {
        booze: 40, "fruit juice": 40, "see invisible": 38, sickness: 40, sleeping: 40, confusion: 40,
        healing: 55, "extra healing": 45, blindness: 38, "gain energy": 40, "monster detection": 38,
        "object detection": 38, "full healing": 20, levitation: 38, speed: 38, acid: 20, "gain ability": 38,
        paralysis: 38, water: 55,
      },
      spellbook: {
        "force bolt": 25, "create monster": 25, healing: 30, "cure blindness": 20, "cure sickness": 20,
        "extra healing": 15, "restore ability": 15, light: 30, "detect monsters": 20, "detect food": 15,
        "detect unseen": 15, "detect treasure": 25, "magic mapping": 15, "confuse monster": 25,
        "slow monster": 25, "cause fear": 20, protection: 5, "turn undead": 15, jumping: 15,
        "haste self": 20, invisibility: 20, levitation: 15, polymorph: 15, knock: 25, "magic missile": 40,
        fireball: 15, sleep: 35, "blank paper": 20,
      },
      ring: {
        adornment: 30, hunger: 30, protection: 30, "protection from shape changers": 30, stealth: 30,
        "sustain ability": 30, warning: 30, "aggravate monster": 30, "cold resistance": 30,
        "gain constitution": 30, "gain strength": 30, "increase accuracy": 30, "increase damage": 30,
        "slow digestion": 30, invisibility: 30, "poison resistance": 30, "see invisible": 30,
        "shock resistance": 30, "fire resistance": 31, "free action": 31, levitation: 31, regeneration: 31,
        searching: 31, teleportation: 31, conflict: 31, polymorph: 31, "polymorph control": 31,
        "teleport control": 31,
      },
      wand: {
        light: 50, nothing: 20, enlightenment: 30, "secret door detection": 30, "slow monster": 45,
        "speed monster": 45, striking: 65, "undead turning": 45, "create monster": 35, digging: 50, fire: 25,
        cold: 30, lightning: 20,
      },
      amulet: {
        "amulet of change": 110, "amulet of ESP": 140, "amulet of life saving": 60,
        "amulet of magical breathing": 50, "amulet of reflection": 60, "amulet of restful sleep": 110,
        "amulet of strangulation": 110, "amulet of unchanging": 50, "amulet versus poison": 140,
      },
      tool: {
        sack: 40, "oilskin sack": 10, "oil lamp": 25, "tin whistle": 63, "magic whistle": 25,
        "wooden flute": 2, "magic flute": 1, "tooled horn": 2, "frost horn": 1, "fire horn": 1,
        "horn of plenty": 1, "wooden harp": 2, "magic harp": 1, "leather drum": 2, "drum of earthquake": 1,
        mirror: 40, "crystal ball": 10,
      },
      gem: {
        "worthless piece of white glass": 76, "worthless piece of blue glass": 76,
        "worthless piece of red glass": 76, "worthless piece of yellowish brown glass": 76,
        "worthless piece of yellow glass": 76, "worthless piece of green glass": 76,
        "worthless piece of violet glass": 76, touchstone: 4,
      },
    },
  }),
});
