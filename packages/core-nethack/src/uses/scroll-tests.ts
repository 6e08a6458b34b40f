// What scrolls show when they are read [doread, seffects] or picked up [pickup_object].
import { sign, unusual, type TestRow } from "./item-test.ts";
import { CREATES_MONSTER } from "./wand-tests.ts";

export const STRANGE_FEELING = /^You have a strange feeling for a moment, then it passes\.$/;
export const NORMAL_FEELING = /^You have a normal feeling for a moment, then it passes\.$/;
export const RUMBLES = /^The [a-z' ]+ rumbles (?:above|around|in the middle) /;

/** What follows the name of a thing that is enchanted, or proofed by a confused reader. */
const ENCHANTED = String.raw`(?:(?:violently )?glows?(?! purple)(?: [a-z -]+)? for a (?:moment|while)|(?:is|are) covered by a |feels? warm for a )`;

export const READ: TestRow = {
  id: "read",
  classes: ["scroll"],
  action: "read it",
  done: "read",
  verbs: /read/,
  safety: "risky",
  asides: [
    /^Being (?:confused|so trippy), you /,
    /^The scroll disintegrates\.$/,
    / (?:looks?|feels?) as good as new!$/,
    / suddenly vibrates? (?:unexpectedly|again)\.$/,
  ],
  outcomes: [
    sign("identify", "this is an identify scroll", /^(?:This is|You identify this as) an identify scroll\.$/),
    sign("genocide", "you have found genocide", /^You have found a scroll of genocide!$/),
    sign("stinking cloud", "you have found stinking cloud", /^You have found a scroll of stinking cloud!$/),
    sign(
      "charging",
      "this is a charging scroll, or you feel charged up",
      /^(?:This is a charging scroll\.|You feel (?:charged up!|discharged\.))$/,
    ),
    sign(
      "fire",
      "a tower of flame, or it catches fire",
      /^The scroll (?:erupts in a tower of flame!|catches fire and you burn )/,
      /^(?:This is a scroll of fire!|Oh, look, what a pretty fire in |You feel a pleasant warmth in )/,
    ),
    sign("earth", "the ceiling rumbles", RUMBLES),
    sign(
      "punishment",
      "you are punished, or feel guilty",
      /^You (?:are being punished for your misbehavior!|feel guilty\.)$/,
    ),
    sign(
      "amnesia",
      "you think of Maud and forget",
      /^(?:Who was that Maud person anyway\?|Thinking of Maud you forget everything else\.)$/,
      /^(?:As your mind turns inward on itself|Your mind releases itself from mundane concerns)/,
    ),
    sign(
      "magic mapping",
      "a map coalesces",
      /^(?:A map coalesces in your mind|Your mind is filled with crazy lines)!$/,
    ),
    sign(
      "light",
      "a lit field or darkness surrounds you",
      /^(?:A lit field (?:briefly )?surrounds you|You are surrounded by darkness|Lights appear all around you)!$/,
    ),
    sign(
      "remove curse",
      "you feel like someone is helping you, or need some help",
      /^You feel like (?:someone is helping you|you need some help)\.$/,
      /^You feel (?:in touch with the Universal Oneness\.|the power of the Force against you!)$/,
    ),
    sign("scare monster", "maniacal laughter or sad wailing", /^You hear (?:maniacal laughter|sad wailing) /),
    sign(
      "confuse monster",
      "your hands glow or tingle, or you feel confused",
      /^Your [a-z]+ (?:begin to (?:glow|tingle)|glow an? (?:even more )?brilliant |tingle[ .])/,
      /^(?:A .+ surrounds your [a-z]+|The .+ glow of your [a-z]+ intensifies|You feel confused)\.$/,
    ),
    {
      ...sign(
        "taming",
        "nothing interesting happens, or the neighborhood is friendlier",
        /^(?:Nothing interesting (?:happens|seems to happen)|The neighborhood (?:is|seems) (?:un)?friendlier)\.$/,
      ),
      usualWith: "reports-taming",
    },
    sign(
      "gold detection",
      "you feel greedy, poor or entrapped, or your toes itch",
      /^You feel (?:very greedy|entrapped|materially poor|worried about your future financial)/,
      /^(?:You notice some gold between your |Your toes (?:stop itching|itch)\.$)/,
    ),
    sign(
      "food detection",
      "your nose tingles or twitches, or you smell food",
      /^Your nose (?:twitches|tingles|starts to tingle)/,
      /^You (?:smell|sense)(?: a lack of)? (?:food|something)(?: nearby)?\.$/,
    ),
    {
      ...sign(
        "teleportation",
        "you teleport, or shudder",
        /^(?:You shudder for a moment\.|You materialize |A mysterious force prevents you from teleporting!)/,
        /^Do you wish to teleport\?/,
      ),
      needsName: true,
    },
    CREATES_MONSTER,
    {
      ...sign(
        "enchant armor",
        "your armor glows silver or is covered, or your skin glows",
        new RegExp(`^Your (?<armor>.+?) ${ENCHANTED}`),
        /^Your skin (?:glows then fades|feels warm for a moment)\.$/,
        / merges and hardens!$/,
      ),
      provisos: [{ when: ["hallucinating", "confused"], add: ["destroy armor"] }],
    },
    sign(
      "enchant weapon",
      "your weapon glows blue or is covered, or your hands twitch",
      new RegExp(`^Your (?<weapon>.+?) ${ENCHANTED}`),
      /^Your (?:hands (?:twitch|itch)|weapon feels warm for a moment)\.$/,
    ),
    {
      ...sign(
        "destroy armor",
        "your armor crumbles, erodes or glows purple, or your skin or bones itch",
        /^Your (?:skin itches|bones itch)\.$/,
        /^Your (?<armor>.+?) (?:vibrates?|glows? purple for a moment)\.$/,
        /^Your [a-z ]+ (?:crumbles? (?:and|into|away)|turns? to dust and |(?:vanish|disintegrate)!$)/,
      ),
      provisos: [{ when: ["hallucinating"], add: ["enchant armor"] }],
    },
    unusual({
      id: "erodes",
      seen: "your armor smoulders, rusts, rots or corrodes",
      says: [/^Your (?<armor>.+?) (?:smoulder|rust|rot|corrode|crack)s?(?: further| completely)?!$/],
      identities: ["destroy armor"],
      needsName: true,
    }),
    unusual({
      id: "glows",
      seen: "something glows or vibrates",
      says: [/ (?:glow|vibrate)s?(?: [a-z -]+)? for a (?:moment|while)/, / (?:is|are) covered by a /],
      identities: ["enchant armor", "enchant weapon", "destroy armor"],
    }),
    unusual({
      id: "strange-feeling",
      seen: "a strange feeling",
      says: [STRANGE_FEELING, NORMAL_FEELING],
      identities: ["enchant armor", "destroy armor", "enchant weapon", "food detection", "gold detection"],
    }),
    unusual({
      id: "nothing",
      seen: "nothing happens",
      identities: ["create monster", "teleportation"],
      // Earth does nothing on the Rogue level, or where there is no ceiling.
      rarely: ["earth"],
      provisos: [
        { when: ["shallow"], remove: ["earth"] },
        { when: ["hides-taming"], add: ["taming"] },
        { when: ["erodes-armor"], add: ["destroy armor"] },
        { when: ["blind"], add: ["light", "enchant weapon"] },
        { when: ["confused"], add: ["confuse monster"] },
        { when: ["confused", "makes-lights"], add: ["light"] },
        { when: ["deaf"], add: ["scare monster", "earth"] },
        { when: ["skipped"], add: "all" },
      ],
    }),
  ],
};

export const PICK_UP: TestRow = {
  id: "pick-up",
  classes: ["scroll"],
  action: "pick it up",
  done: "picked up",
  verbs: /pick/,
  safety: "not by choice",
  outcomes: [unusual(sign("scare monster", "it turns to dust", /^The scrolls? turns? to dust as you pick /))],
};
