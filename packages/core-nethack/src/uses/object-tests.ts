// What stones, lamps, bags and instruments show [kick_object, use_stone, dorub, use_whistle, do_improvisation]. Their
// looks are shared and not shuffled, so a result holds for one object.
import { sign, unusual, type OutcomeRow, type TestRow } from "./item-test.ts";

const NOTHING_HAPPENS = /^Nothing happens\.$/;

/** A leaf sounds like a tin whistle, or when blessed like a magic one. */
const whistle = (identity: string, seen: string, says: RegExp): OutcomeRow => ({
  ...sign(identity, seen, says),
  alsoFrom: "eucalyptus leaf",
});

export const OBJECT_TESTS: readonly TestRow[] = [
  {
    id: "kick",
    classes: ["gem"],
    appearances: ["gray"],
    action: "kick it across open floor",
    done: "kicked",
    verbs: /kick/,
    safety: "safe",
    outcomes: [
      // Any stone with a wall or door behind it stays put, so only the player can tell the first of these.
      sign("loadstone", "thump, with open floor behind it"),
      unusual({
        id: "thump",
        seen: "thump",
        says: [/^Thump!$/],
        identities: ["loadstone"],
        rarely: ["luckstone", "touchstone", "flint"],
      }),
      {
        id: "slides",
        seen: "it slides or moves away",
        identities: { allBut: ["loadstone"] },
        provisos: [
          { when: ["skipped"], add: "all" },
          { when: ["strong"], add: "all" },
        ],
      },
    ],
  },
  {
    id: "rub-stone",
    classes: ["gem"],
    appearances: ["gray"],
    action: "rub something of iron on it",
    done: "rubbed",
    verbs: /rub|appl/,
    safety: "safe",
    outcomes: [
      {
        ...sign("touchstone", "scritch, scritch", /^"scritch, scritch"$/),
        provisos: [{ when: ["blind"], add: "all" }],
      },
      {
        id: "scratches",
        seen: "you make scratch marks",
        says: [/^You make scratch marks on the stones?\.$/],
        identities: { allBut: ["touchstone"] },
        // A touchstone gives the same with glass, which the screen does not tell from iron.
        provisos: [{ when: ["maybe-glass"], add: "all" }],
      },
    ],
  },
  {
    id: "rub-lamp",
    classes: ["tool"],
    appearances: ["lamp"],
    action: "rub it",
    done: "rubbed",
    verbs: /rub/,
    safety: "risky",
    asides: [/^You now wield /],
    outcomes: [
      sign("magic lamp", "a puff of smoke", /^You (?:see a puff of|smell) smoke\.$/),
      {
        id: "nothing",
        seen: "nothing happens",
        says: [NOTHING_HAPPENS],
        identities: ["oil lamp"],
        rarely: ["magic lamp"],
        rareChance: 1 / 3,
      },
    ],
  },
  {
    id: "apply",
    classes: ["tool"],
    appearances: ["whistle", "flute", "harp", "horn", "drum", "bag"],
    action: "apply it",
    done: "applied",
    verbs: /appl|bl[eo]w|play|open|use/,
    safety: "safe",
    asides: [
      /^You (?:start playing|disseminate a|generate a raucous|radiate an) /,
      /^What you \w+ is quite far /,
    ],
    outcomes: [
      whistle(
        "tin whistle",
        "a high or shrill whistling sound",
        /^You produce a (?:high|shrill) whistling sound\.$/,
      ),
      whistle(
        "magic whistle",
        "a strange whistling sound, or humming",
        /^You produce a (?:(?:strange|normal) whistling sound|high-pitched humming noise)\.$/,
      ),
      sign("magic flute", "soft music", /^You (?:seem to )?produce (?:soft|piped) music\.$/),
      sign("magic harp", "very attractive music", / produces very attractive music\.$/),
      sign("horn of plenty", "something spills out", / spills? out\.$/),
      sign("drum of earthquake", "a thunderous rolling", /^You produce a heavy, thunderous rolling!$/),
      sign("frost horn", "a bolt of cold", /^The bolt of cold /),
      sign("fire horn", "a bolt of fire", /^The bolt of fire /),
      sign("bag of tricks", "a monster appears"),
      {
        id: "toots",
        seen: "it toots or trills",
        says: [/^The flute (?:toots|trills)\.$/],
        identities: ["wooden flute"],
        rarely: ["magic flute"],
      },
      {
        id: "twangs",
        seen: "it twangs",
        says: [/^(?:The|Your) harp (?:twangs|produces a lilting melody)\.$/],
        identities: ["wooden harp"],
        rarely: ["magic harp"],
      },
      {
        id: "frightful",
        seen: "a frightful, grave sound",
        says: [/^You produce a frightful, grave sound\.$/],
        identities: ["tooled horn"],
        rarely: ["frost horn", "fire horn"],
      },
      {
        ...sign("leather drum", "a deafening row", /^You beat a deafening row!$/),
        provisos: [{ when: ["drums-alike"], add: ["drum of earthquake"] }],
      },
      unusual({
        id: "drumbeat",
        seen: "you butcher, manage or pull off a beat",
        says: [/^You (?:butcher|manage|pull off) an? /],
        identities: ["drum of earthquake"],
      }),
      {
        id: "opens",
        seen: "it opens",
        says: [
          /^(?:(?:The|Your) bag is empty\.|You (?:carefully )?open (?:the|your) bag\.\.\.)/,
          /^Do (?:what with|you want to take something out of) (?:the|your) bag\?/,
        ],
        identities: ["sack", "oilskin sack", "bag of holding"],
      },
      unusual({
        id: "empty",
        seen: "nothing happens",
        says: [NOTHING_HAPPENS],
        identities: ["bag of tricks", "horn of plenty"],
        // An empty camera or can, or an unlit candelabrum, may be the cause.
        needsName: true,
      }),
    ],
  },
];
