// What can go wrong when an unknown item is used. Curses are left out, since an altar or a pet shows those.
import type { ItemClass } from "../items/item.ts";
import type { TestId } from "../uses/item-test.ts";

/** By identity, what it does to the hero. */
export type Effects = Readonly<Record<string, string>>;

interface BlindUse {
  readonly action: string;
  readonly effects: Effects;
}

const MONSTER = "makes a monster";
const BOUNCES = "its ray can bounce back";
const TRIPS = "you trip and drop things, and it is mostly cursed";

/** How each class is tried, and the identities that then do harm [peffects, seffects, Ring_on, weffects, mksobj]. */
export const BLIND_USES: Readonly<Partial<Record<ItemClass, BlindUse>>> = {
  potion: {
    action: "drinking it",
    effects: {
      paralysis: "you cannot move",
      sleeping: "you fall asleep",
      blindness: "blinds you",
      hallucination: "you hallucinate",
      confusion: "confuses you",
      booze: "confuses you",
      sickness: "poisons you",
      acid: "burns you",
      polymorph: "changes your form, which can burst armor",
    },
  },
  scroll: {
    action: "reading it",
    effects: {
      amnesia: "you forget",
      "destroy armor": "ruins a piece of worn armor",
      fire: "burns you and what you carry",
      punishment: "chains you to an iron ball",
      "create monster": MONSTER,
      earth: "drops a boulder on you",
      teleportation: "sends you somewhere unknown",
    },
  },
  ring: {
    action: "putting it on",
    effects: {
      teleportation: "teleports you at random, and is mostly cursed",
      polymorph: "changes your form at random, and is mostly cursed",
      hunger: "you hunger fast, and it is mostly cursed",
      "aggravate monster": "wakes monsters, and is mostly cursed",
      conflict: "pets and peaceful monsters attack",
    },
  },
  amulet: {
    action: "putting it on",
    effects: {
      "amulet of strangulation": "kills in a few turns, and is mostly cursed",
      "amulet of restful sleep": "you fall asleep at random, and it is mostly cursed",
      "amulet of change": "changes your sex",
    },
  },
  armor: {
    action: "putting it on",
    effects: {
      "helm of opposite alignment": "changes your alignment, and curses itself",
      "dunce cap": "lowers Intelligence and Wisdom, and curses itself",
      "levitation boots": "you cannot reach the floor, and they are mostly cursed",
      "fumble boots": TRIPS,
      "gauntlets of fumbling": TRIPS,
    },
  },
  wand: {
    action: "zapping it",
    effects: {
      death: BOUNCES,
      sleep: BOUNCES,
      fire: BOUNCES,
      cold: BOUNCES,
      lightning: BOUNCES,
      "magic missile": BOUNCES,
      "create monster": MONSTER,
    },
  },
  gem: { action: "picking it up", effects: { loadstone: "very heavy, and cannot be dropped" } },
  tool: {
    action: "applying it",
    effects: {
      "bag of tricks": MONSTER,
      "drum of earthquake": "opens pits around you",
      "frost horn": BOUNCES,
      "fire horn": BOUNCES,
    },
  },
};

interface TestNotes {
  readonly note?: string;
  readonly effects?: Effects;
}

const DIPPING: TestNotes = {
  note: "a potion that reacts is changed or used up",
  effects: { polymorph: "can change what you dip" },
};

/** What to know before a test that counts as safe, and the little that can still go wrong. */
export const TEST_NOTES: Readonly<Partial<Record<TestId, TestNotes>>> = {
  engrave: {
    note: "write in the dust with a finger first, then add to it; this spends a charge",
    effects: { lightning: "blinds you for a while", "create monster": MONSTER },
  },
  sink: { note: "leave some junk on the sink first, to show hunger" },
  "dip-horn": DIPPING,
  "dip-amethyst": DIPPING,
  "dip-darts": DIPPING,
  "dip-poisoned-darts": DIPPING,
  apply: { effects: BLIND_USES.tool?.effects },
};
