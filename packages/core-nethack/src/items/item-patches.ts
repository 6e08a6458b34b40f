import type { GameVersion } from "./game-version.ts";
import type { ITEM_TABLE, Row } from "./item-table.ts";
import type { ItemClass } from "./item.ts";

export interface SectionPatch {
  /** New rows, and rows that replace those of the same name. */
  readonly rows?: readonly Row[];
  /** Further appearances to shuffle. */
  readonly shuffled?: readonly string[];
  /** Items and shuffled appearances that leave the section. */
  readonly drop?: readonly string[];
  /** One weight for all of its rows. */
  readonly odds?: number;
}

export interface Patch {
  readonly sections?: Partial<Record<keyof typeof ITEM_TABLE, SectionPatch>>;
  /** Changes of weight alone. */
  readonly odds?: Partial<Record<ItemClass, Readonly<Record<string, number>>>>;
}

/** How each version's items differ from those of the one before [objects.c; objects.h from 3.7]. */
// prettier-ignore
export const ITEM_PATCHES: Readonly<Record<GameVersion, Patch>> = {
  "3.4.3": {},
  "3.6.0": {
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
  },
  "3.6": {},
  "3.7": {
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
  },
  "5.0": {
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
  },
};
