// What wands show when they are engraved with [doengrave, zapnodir] or zapped [weffects, bhitm, zapyourself].
import { sign, unusual, type OutcomeRow, type Proviso, type TestRow } from "./item-test.ts";

const WAND_ASIDES = [/^You wrest one last charge /, /^"?Usage fee, /];

/** Wands that take no direction act at once, however they are used. */
const AT_ONCE: readonly OutcomeRow[] = [
  sign("light", "a lit field surrounds you", /^A lit field (?:briefly )?surrounds you!$/),
  sign("enlightenment", "you feel self-knowledgeable", /^You feel self-knowledgeable\.\.\.$/),
  sign("wishing", "you may wish", /^You may wish for an object\.$/, /^Unfortunately, nothing happens\.$/),
  {
    ...sign(
      "secret door detection",
      "you find something, or don't find anything",
      /^You don't find anything\.$/,
      /^You reveal (?:an?|\d+) (?:secret|trap|hidden)/,
    ),
    usualWith: "reports-search",
  },
];

export const MONSTER_APPEARS = / suddenly appears? (?:next to you|close by)!$/;

/** A monster that comes by chance may be announced in the same words. */
export const CREATES_MONSTER: OutcomeRow = {
  ...sign("create monster", "a monster appears", MONSTER_APPEARS),
  needsName: true,
};

const VANISHERS = ["cancellation", "make invisible", "teleportation"];
const QUIET = ["nothing", "undead turning", "opening", "locking", "probing", "stasis"];
/** These speak only once text has been entered, and but for striking only to a hero who can see. */
const LATE = ["slow monster", "speed monster", "magic missile", "sleep", "death", "cold"];

const SILENCE_PROVISOS: readonly Proviso[] = [
  { when: ["hides-search"], add: ["secret door detection"] },
  { when: ["no-text"], add: [...LATE, "striking"] },
  { when: ["skipped"], add: [...LATE, "striking"] },
  { when: ["blind"], add: [...LATE, ...VANISHERS, "polymorph", "light"] },
];

/** Where an empty wand writes like any other, only "glows, then fades" proves a charge. */
const silence = (id: string, seen: string, identities: readonly string[]): OutcomeRow[] => [
  {
    id,
    seen,
    identities,
    rarely: ["create monster"],
    provisos: [...SILENCE_PROVISOS, { when: ["empty-wands-write"], add: "all" }],
  },
  {
    id: `${id}-fades`,
    seen: `${seen}, and the wand glows, then fades`,
    identities: [...identities, ...LATE, "striking"],
    rarely: ["create monster"],
    provisos: SILENCE_PROVISOS,
    isUnusual: true,
  },
];

export const ENGRAVE: TestRow = {
  id: "engrave",
  classes: ["wand"],
  action: "engrave with it",
  done: "engraved",
  verbs: /engrav|writ|wrote|e-?test/,
  safety: "safe",
  asides: WAND_ASIDES,
  outcomes: [
    ...AT_ONCE,
    CREATES_MONSTER,
    sign(
      "digging",
      "gravel flies up",
      /^This (?<item>.+) is a wand of digging!$/,
      /^(?:Gravel flies|Ice chips fly|Splinters fly) up from |^Chips fly out from /,
      /^You (?:hear drilling!|feel tremors\.)$/,
    ),
    sign(
      "fire",
      "flames fly from the wand",
      /^This (?<item>.+) is a wand of fire!$/,
      /^(?:Flames fly from the wand|You feel the wand heat up)\.$/,
    ),
    sign(
      "lightning",
      "lightning arcs from the wand",
      /^This (?<item>.+) is a wand of lightning!$/,
      /^(?:Lightning arcs from the wand\.|You hear crackling!|Your hair stands up!)$/,
    ),
    sign("polymorph", "the engraving now reads something else", /^The engraving now reads:/),
    sign("striking", "the wand fights your attempt to write", /^The wand unsuccessfully fights your attempt/),
    sign("slow monster", "the bugs slow down", /^The bugs on the [a-z ]+ slow down!$/),
    sign("speed monster", "the bugs speed up", /^The bugs on the [a-z ]+ speed up!$/),
    sign(
      "magic missile",
      "the floor is riddled by bullet holes",
      /^The [a-z ]+ is riddled by bullet holes!$/,
    ),
    sign("cold", "ice cubes drop from the wand", /^A few ice cubes drop from the wand\.$/),
    {
      id: "bugs-stop",
      seen: "the bugs stop moving",
      says: [/^The bugs on the [a-z ]+ stop moving!$/],
      identities: ["sleep", "death"],
    },
    {
      id: "vanishes",
      seen: "the engraving vanishes",
      says: [/^The engraving on the [a-z ]+ vanishes!$/],
      identities: VANISHERS,
      // Cold wipes out burned text, and gives its own message later.
      provisos: [
        { when: ["no-text"], add: ["cold"] },
        { when: ["skipped"], add: ["cold"] },
      ],
    },
    ...silence("nothing-over-text", "nothing happens to the old text", QUIET),
    ...silence("nothing", "nothing happens", [...QUIET, ...VANISHERS, "polymorph"]).map(unusual),
  ],
};

const ray = (identity: string, name: string, ...others: RegExp[]): OutcomeRow => ({
  ...sign(
    identity,
    `a ${name}`,
    new RegExp(`^The ${name} (?:bounces!|hits |misses |whizzes by )`),
    ...others,
  ),
  // Only a sound tells that a monster out of sight has zapped a wand of its own.
  provisos: [{ when: ["deaf"], add: "all" }],
});

export const RAYS: readonly OutcomeRow[] = [
  ray("magic missile", "magic missile"),
  ray("fire", "bolt of fire", /^You've set yourself afire!$/),
  ray("cold", "bolt of cold", /^You imitate a popsicle!$/),
  ray("sleep", "sleep ray"),
  ray("death", "death ray"),
  ray("lightning", "bolt of lightning", /^You shock yourself!$/),
];

export const WAND_HITS = sign("striking", "the wand hits or misses", /^The wand (?:hits|misses) /);
export const MOVES_FASTER = / is suddenly moving faster\.$/;

export const ZAP: TestRow = {
  id: "zap",
  classes: ["wand"],
  action: "zap it",
  done: "zapped",
  verbs: /zap/,
  safety: "risky",
  asides: [...WAND_ASIDES, /^You (?:kill|destroy) /],
  outcomes: [
    ...AT_ONCE,
    ...RAYS,
    CREATES_MONSTER,
    sign("digging", "you dig a hole", /^You dig a (?:hole through|pit in) the /, /^You loosen a rock from /),
    sign("probing", "you probe it, or see its status", /^Status of /, /^You probe (?:beneath|towards) the /),
    unusual(WAND_HITS),
    unusual(sign("slow monster", "it moves slower", / seems to be moving slower\.$/)),
    unusual(sign("speed monster", "it moves faster", MOVES_FASTER)),
    unusual(sign("opening", "the lock opens", /^(?:Klick|The door unlocks)!$/)),
    unusual(
      sign("locking", "the lock closes", /^(?:Klunk|The door locks|The door swings shut, and locks)!$/),
    ),
    { ...unusual(sign("polymorph", "it turns into something else", / turns into an? /)), needsName: true },
    {
      id: "vanishes",
      seen: "it vanishes",
      says: [/^(?!The engraving ).+ vanishes(?:!| and reappears.*)$/],
      identities: ["make invisible", "teleportation"],
      isUnusual: true,
      needsName: true,
    },
  ],
};
