// What potions show when they are drunk [peffects], or when their vapor is breathed [potionbreathe].
import { sign, unusual, type OutcomeRow, type TestRow } from "./item-test.ts";
import { NORMAL_FEELING, STRANGE_FEELING } from "./scroll-tests.ts";
import { FLOATS, TURNS_INVISIBLE } from "./wear-tests.ts";

const DETECTIONS = ["monster detection", "object detection"];
/** These do nothing to a hero who has their effect already, or is proof against it. */
const IDLE = [
  "blindness",
  "hallucination",
  "invisibility",
  "levitation",
  "monster detection",
  "gain ability",
];
const IF_CONFUSED = { when: ["confused"], add: ["confusion"] } as const;

export const QUAFF: TestRow = {
  id: "quaff",
  classes: ["potion"],
  action: "drink it",
  done: "drunk",
  verbs: /quaff|dr[aiu]nk/,
  safety: "risky",
  asides: [
    /^(?:Yecch|Ooph|Wow|Ulch|Gee|Oh wow|Oh, bummer|Far out, man|You're walking on air)!$/,
    /^(?:Huh, What\?|You pass out\.|You can see again\.|You feel (?:smart|wise|very smart|very wise)!)$/,
  ],
  outcomes: [
    sign("healing", "you feel better", /^You feel better\.$/),
    sign("extra healing", "you feel much better", /^You feel much better\.$/),
    sign("full healing", "you feel completely healed", /^You feel completely healed\.$/),
    sign("sickness", "it tastes like poison", /^This stuff tastes like poison\.$/),
    sign(
      "booze",
      "it tastes like liquid fire",
      /^This tastes like (?:watered down )?(?:liquid fire|dandelion wine)!$/,
    ),
    sign("oil", "that was smooth, or castor oil", /^(?:That was smooth!|This tastes like castor oil\.)$/),
    {
      id: "juice",
      seen: "it tastes like fruit juice, or rotten",
      says: [/^This tastes (?:like .+ (?:juice|all-natural beverage)|rotten|overripe)\.$/],
      identities: ["fruit juice", "see invisible"],
      // Cancellation turns sickness into fruit juice where it lies in the pack.
      needsName: true,
    },
    {
      ...sign(
        "acid",
        "it burns, or tastes sour",
        /^This (?:burns(?: like .+| a little| a lot)!|tastes (?:sour|tangy)\.)$/,
      ),
      rarely: ["water"],
    },
    sign("restore ability", "it makes you feel good, great or mediocre", /^This makes you feel \w+!$/),
    {
      ...sign(
        "gain ability",
        "you feel strong, agile or tough, or it tasted foul",
        /^(?:That potion tasted foul|You feel (?:strong|agile|tough|charismatic))!$/,
      ),
      // Exercise gives the same words.
      needsName: true,
    },
    sign(
      "enlightenment",
      "you feel self-knowledgeable",
      /^You (?:feel self-knowledgeable|have an uneasy feeling)\.\.\.$/,
    ),
    sign(
      "gain level",
      "you feel more experienced, or rise up through the ceiling",
      /^You (?:feel more experienced\.|have an uneasy feeling\.|rise up, through the .+!)$/,
    ),
    sign(
      "gain energy",
      "magical energies course, or you feel lackluster",
      /^(?:Magical energies course through your body|You feel lackluster)\.$/,
    ),
    sign("speed", "you are moving faster", /^You are suddenly moving (?:much )?faster\.$/),
    sign(
      "blindness",
      "a cloud of darkness falls",
      /^(?:A cloud of darkness falls upon you\.|Everything is dark!)$/,
    ),
    sign("confusion", "huh, what? where am I?", /^(?:Where am I\?|What a trippy feeling!)$/),
    sign("hallucination", "everything looks cosmic", /^Everything (?:looks|feels) so cosmic!$/),
    sign("levitation", "you float", FLOATS),
    sign("sleeping", "you fall asleep, or yawn", /^You (?:suddenly fall asleep!|yawn\.)$/),
    sign(
      "paralysis",
      "your feet are frozen, or you stiffen",
      /^Your [a-z ]+ are frozen to the [a-z ]+!$/,
      /^You (?:are frozen in place!|are motionlessly suspended\.|stiffen momentarily\.)$/,
    ),
    sign(
      "invisibility",
      "you can't see yourself, or your presence is known",
      TURNS_INVISIBLE,
      /^For some reason, you feel your presence is known\.$/,
    ),
    sign("polymorph", "you feel a little strange", /^You feel a little (?:strange|normal)\.$/),
    sign("object detection", "you detect objects", /^You detect the (?:presence|absence) of /),
    sign(
      "monster detection",
      "you sense monsters, or feel lonely or threatened",
      /^You (?:sense the presence of monsters|feel lonely|feel threatened|get the heebie jeebies)\.$/,
    ),
    unusual({
      id: "strange-feeling",
      seen: "a strange feeling",
      says: [STRANGE_FEELING],
      identities: DETECTIONS,
    }),
    unusual({
      id: "peculiar-feeling",
      seen: "a peculiar feeling",
      says: [/^You have a peculiar feeling for a moment, then it passes\.$/],
      identities: IDLE,
      provisos: [IF_CONFUSED],
    }),
    unusual({
      id: "normal-feeling",
      seen: "a normal feeling",
      says: [NORMAL_FEELING],
      identities: [...IDLE, ...DETECTIONS],
      provisos: [IF_CONFUSED],
    }),
  ],
};

export const VAPORS: readonly OutcomeRow[] = [
  sign("paralysis", "something seems to be holding you", /^Something seems to be holding you\.$/),
  sign("sleeping", "you feel rather tired", /^You feel rather tired\.$/),
  sign("blindness", "it suddenly gets dark", /^It suddenly gets dark\.$/),
  sign("hallucination", "you have a momentary vision", /^You have a momentary vision\.$/),
  sign("invisibility", "for an instant you couldn't see yourself", /^For an instant you could/),
  sign("speed", "your knees seem more flexible", /^Your knees seem more flexible now\.$/),
  {
    id: "dizzy",
    seen: "you feel somewhat dizzy",
    says: [/^You feel somewhat dizzy\.$/],
    identities: ["confusion", "booze"],
  },
  unusual({
    id: "smells",
    seen: "it smells terrible",
    says: [/^That potion smells terrible!$/],
    identities: ["gain ability", "restore ability"],
  }),
];

export const VAPOR: TestRow = {
  id: "vapor",
  classes: ["potion"],
  action: "breathe its vapor",
  done: "breathed",
  verbs: /vapou?r|breath|shatter|broke/,
  safety: "not by choice",
  asides: [/^(?:Ulch!|You smell a peculiar odor\.\.\.)$/, / crashes on your .+ and breaks into shards\.$/],
  outcomes: [...VAPORS, sign("acid", "it burns", /^This burns(?: a little| a lot)?!$/)],
};
