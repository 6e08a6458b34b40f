// What rings, amulets and armor show when they are put on [Ring_on, Amulet_on, Boots_on, Cloak_on, Helmet_on].
import { sign, unusual, type TestRow } from "./item-test.ts";

/** These are silent on a hero who has their power already, which no status line need show. */
const POWERS = [
  "levitation",
  "invisibility",
  "stealth",
  "speed boots",
  "elven boots",
  "levitation boots",
  "cloak of invisibility",
  "cloak of displacement",
  "amulet of flying",
  "helm of opposite alignment",
  "gauntlets of power",
];

export const FLOATS = /^(?:You start to float in the air|Up, up, and awaaaay)!$/;
export const TURNS_INVISIBLE = /^All of a sudden, you (?:can't see|can see right through) yourself\.$/;

export const WEAR: TestRow = {
  id: "wear",
  classes: ["ring", "amulet", "armor"],
  action: "put it on",
  done: "put on",
  verbs: /put|wear|wor[en]/,
  safety: "risky",
  asides: [/^(?:Gee|Far out, man|You're walking on air)!$/],
  outcomes: [
    { id: "floats", seen: "you float", says: [FLOATS], identities: ["levitation", "levitation boots"] },
    {
      id: "invisible",
      seen: "you cannot see yourself",
      says: [TURNS_INVISIBLE, /^Suddenly you can(?:not see| see through) yourself\.$/],
      identities: ["invisibility", "cloak of invisibility"],
    },
    {
      id: "quiet",
      seen: "you move or walk very quietly",
      says: [/^You (?:move|walk) very quietly\.$/, /^You float imperceptibly\.$/],
      identities: ["stealth", "elven boots", "elven cloak"],
      usualWith: "reports-stealth",
    },
    sign("speed boots", "you speed up", /^You feel yourself speed up(?: a bit more)?\.$/),
    sign("cloak of displacement", "monsters cannot pinpoint you", /^You feel that monsters have difficulty /),
    sign("cloak of protection", "it is named a cloak of protection"),
    sign("gauntlets of power", "your Strength becomes 25"),
    unusual(sign("gauntlets of dexterity", "your Dexterity changes")),
    unusual(sign("helm of brilliance", "your Intelligence and Wisdom change")),
    sign("helm of opposite alignment", "your mind oscillates", /^Your mind oscillates (?:briefly|wildly)\.$/),
    sign("amulet of strangulation", "it constricts your throat", /^It constricts your throat!$/),
    sign("amulet of flying", "you are in flight", /^You are now in flight\.$/),
    sign("amulet of guarding", "it is named an amulet of guarding"),
    sign(
      "amulet of change",
      "you change sex, and the amulet disintegrates",
      /^You are suddenly very (?:feminine|masculine)!$/,
      /^You don't feel like yourself\.$/,
    ),
    {
      id: "nothing",
      seen: "nothing happens",
      identities: {
        allBut: [
          ...POWERS,
          "cloak of protection",
          "amulet of guarding",
          "amulet of change",
          "amulet of strangulation",
        ],
      },
      rarely: POWERS,
      provisos: [
        { when: ["strangles-by-form"], add: ["amulet of strangulation"] },
        { when: ["change-can-fail"], add: ["amulet of change"] },
        { when: ["skipped"], add: ["amulet of change", "amulet of strangulation"] },
      ],
    },
  ],
};
