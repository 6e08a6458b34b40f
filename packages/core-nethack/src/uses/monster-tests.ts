// What items show in a monster's hands [use_defensive, use_misc, use_offensive, muse_unslime]. Monsters use only a few
// types, so the use alone says something.
import { sign, type OutcomeRow, type TestRow } from "./item-test.ts";
import { RUMBLES } from "./scroll-tests.ts";
import { MONSTER_APPEARS, MOVES_FASTER, RAYS, WAND_HITS } from "./wand-tests.ts";

const FADES =
  /^Suddenly you cannot see | body takes on a \w+ transparency\.$| briefly seems to be transparent\.$/;
const TELEPORTS = [
  / (?:vanishes(?:!| and reappears.*)|shudders for a moment\.|seems (?:very )?disoriented for a moment\.)$/,
  /^A mysterious force prevents (?!you ).+ from teleporting!$/,
];

const used = (...identities: string[]): OutcomeRow => ({
  id: "nothing",
  seen: "no more was seen",
  identities,
});

const BY_MONSTER = { action: "watch a monster use it", safety: "not by choice" } as const;

/** In the order in which a player's words are tried. */
export const MONSTER_TESTS: readonly TestRow[] = [
  {
    ...BY_MONSTER,
    id: "monster-quaff",
    classes: ["potion"],
    done: "drunk by a monster",
    verbs: /^(?=.*monster).*(?:dr[aiu]nk|quaff)/,
    asides: [/ can see again\.$/],
    outcomes: [
      sign("healing", "it looks better", / looks better\.$/),
      sign("extra healing", "it looks much better", / looks much better\.$/),
      {
        // Sickness heals Pestilence.
        ...sign(
          "full healing",
          "it looks completely healed",
          /^(?!Pestilence ).+ looks completely healed\.$/,
        ),
        provisos: [{ when: ["hallucinating"], add: ["sickness"] }],
      },
      sign("speed", "it moves faster", MOVES_FASTER),
      sign("invisibility", "you cannot see it", FADES),
      sign("polymorph", "it mutates", / suddenly mutates!$/),
      sign(
        "gain level",
        "it seems more experienced, rises up or looks uneasy",
        / (?:seems more experienced\.|rises up, through the .+!|looks uneasy\.)$/,
      ),
      used(
        ...["healing", "extra healing", "full healing", "sickness"],
        ...["speed", "invisibility", "polymorph", "gain level"],
      ),
    ],
  },
  {
    ...BY_MONSTER,
    id: "monster-throw",
    classes: ["potion"],
    done: "hurled by a monster",
    verbs: /hurl|thr[eo]w/,
    outcomes: [
      {
        ...used("paralysis", "blindness", "confusion", "sleeping", "acid"),
        seen: "they throw only harmful ones",
      },
    ],
  },
  {
    ...BY_MONSTER,
    id: "monster-read",
    classes: ["scroll"],
    done: "read by a monster",
    verbs: /^(?=.*monster).*read/,
    asides: [/^Being confused, .+ mispronounces the magic words\.\.\.$/],
    outcomes: [
      sign("earth", "the ceiling rumbles", RUMBLES),
      sign("teleportation", "it vanishes or shudders", ...TELEPORTS),
      sign("create monster", "a monster appears", MONSTER_APPEARS),
      {
        ...used("teleportation", "create monster"),
        provisos: [
          { when: ["slimed"], add: ["fire"] },
          { when: ["unseen"], add: ["earth", "fire"] },
          { when: ["skipped"], add: ["earth", "fire"] },
        ],
      },
    ],
  },
  {
    ...BY_MONSTER,
    id: "monster-zap-self",
    classes: ["wand"],
    done: "zapped by a monster at itself",
    verbs: /^(?=.*monster)(?=.*self).*zap/,
    outcomes: [
      sign("speed monster", "it moves faster", MOVES_FASTER),
      sign("make invisible", "you cannot see it", FADES),
      sign("teleportation", "it vanishes", ...TELEPORTS),
      sign("polymorph", "it turns into something else", / turns into an? /),
      {
        ...used("teleportation", "polymorph"),
        provisos: [
          { when: ["slimed"], add: ["fire"] },
          { when: ["skipped"], add: ["speed monster", "make invisible", "fire"] },
        ],
      },
    ],
  },
  {
    ...BY_MONSTER,
    id: "monster-zap",
    classes: ["wand"],
    done: "zapped by a monster",
    verbs: /^(?=.*monster).*zap/,
    outcomes: [
      ...RAYS,
      { ...WAND_HITS, says: [...(WAND_HITS.says ?? []), /^Boing!$/] },
      sign(
        "digging",
        "it makes a hole",
        / has made a (?:hole|pit) in the [a-z ]+\.$/,
        /^The (?:digging ray is ineffective|[a-z ]+ here is too hard to dig in)\.$/,
      ),
      sign("create monster", "a monster appears", MONSTER_APPEARS),
      used(
        ...RAYS.map(({ id }) => id),
        ...["striking", "digging", "create monster", "teleportation", "undead turning"],
      ),
    ],
  },
];
