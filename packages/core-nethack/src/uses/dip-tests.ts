// What potions show when something is dipped into them [dodip, mixtype], or they are poured into a sink [dipsink].
import { sign, unusual, type OutcomeRow, type TestRow } from "./item-test.ts";
import { VAPORS } from "./potion-tests.ts";
import { SINK_TRANSFORMS } from "./ring-tests.ts";

const CURED = ["blindness", "confusion", "hallucination"];
const HEALINGS = ["healing", "extra healing", "full healing"];

/** Sickness and booze turn into fruit juice, whose colour is the group `juice`. */
const turns = (...identities: string[]): OutcomeRow => ({
  id: "turns",
  seen: "it turns another colour",
  says: [/^The (?:(?<colour>.+) )?potion(?: that you dipped into)? turns (?<juice>.+)\.$/],
  identities,
  // A hallucinating hero sees water as a colour too.
  provisos: [{ when: ["hallucinating"], add: CURED }],
});

const interesting = (...allBut: string[]): OutcomeRow => ({
  id: "nothing",
  seen: "interesting: nothing happens",
  says: [/^Interesting\.\.\.$/],
  identities: { allBut },
});

const CLEARS: OutcomeRow = {
  id: "clears",
  seen: "it clears",
  says: [/^The (?<item>(?:.+ )?potion)(?: that you dipped into)? clears\.$/],
  identities: CURED,
};
const COATS = sign("sickness", "it forms a coating", /^(?:One of the|The) (?<item>.+?) forms a coating on /);
const WEARS_OFF: OutcomeRow = {
  id: "wears-off",
  seen: "a coating wears off",
  says: [/^A coating wears off /],
  identities: HEALINGS,
};
const CORRODES = unusual(sign("acid", "it corrodes", /^Your .+ corrodes?(?: further| completely)?!$/));
const SPILLS = /^The potion spills and covers your .+ with oil\.$/;
const OILS = sign("oil", "it gleams with an oily sheen", / gleams? with an oily sheen\.$/, SPILLS);
const CHANGES = sign("polymorph", "the thing dipped changes into another", /^[a-zA-Z] - (?!.*potion)/);

const DIPPING = { classes: ["potion"], safety: "safe" } as const;

/** In the order in which a player's words are tried, the least particular last. */
export const DIPS: readonly TestRow[] = [
  {
    ...DIPPING,
    id: "dip-horn",
    action: "dip a unicorn horn into it",
    done: "unicorn horn dipped",
    verbs: /horn/,
    outcomes: [
      CLEARS,
      turns("sickness"),
      OILS,
      CHANGES,
      interesting(...CURED, "sickness", "oil", "polymorph"),
    ],
  },
  {
    ...DIPPING,
    id: "dip-amethyst",
    action: "dip an amethyst into it",
    done: "amethyst dipped",
    verbs: /amethyst/,
    outcomes: [turns("booze"), unusual(OILS), CHANGES, interesting("booze", "polymorph")],
  },
  {
    ...DIPPING,
    id: "dip-poisoned-darts",
    action: "dip poisoned darts or arrows into it",
    done: "poisoned darts dipped",
    verbs: /poisoned/,
    outcomes: [WEARS_OFF, OILS, CORRODES, CHANGES, interesting(...HEALINGS, "oil", "polymorph")],
  },
  {
    ...DIPPING,
    id: "dip-darts",
    action: "dip darts or arrows into it",
    done: "darts dipped",
    verbs: /dart|arrow/,
    outcomes: [COATS, OILS, CORRODES, CHANGES, interesting("sickness", "oil", "polymorph")],
  },
  {
    id: "pour",
    classes: ["potion"],
    action: "pour it into a sink",
    done: "poured into a sink",
    verbs: /pour|sink/,
    safety: "uses it up",
    needs: "pouring",
    asides: [/^(?:A wisp of vapor rises up\.\.\.|Ulch!|Flupp!)$/],
    outcomes: [
      sign("oil", "it leaves an oily film", /^It leaves an oily film on the basin\.$/),
      sign(
        "acid",
        "the drain seems less clogged",
        /^(?:The drain seems less clogged|You hear a sucking sound)\.$/,
      ),
      sign("polymorph", "the sink transforms", SINK_TRANSFORMS, /^The sink vanishes\.$/),
      sign("levitation", "muddy waste pops up", /^Muddy waste pops up from the drain\.$/),
      sign("object detection", "you sense a ring", /^You sense a ring lost down the drain\.$/),
      ...VAPORS,
      {
        id: "nothing-seems",
        seen: "nothing seems to happen",
        says: [/^Nothing seems to happen\.$/],
        identities: ["gain level", "gain energy", "monster detection", "fruit juice"],
        rarely: ["object detection"],
        provisos: [{ when: ["blind"], add: ["oil", "acid"] }],
      },
      {
        id: "wisp",
        seen: "only a wisp of vapor",
        identities: [
          ...HEALINGS,
          "enlightenment",
          "gain ability",
          "restore ability",
          "see invisible",
          "sickness",
        ],
        rarely: ["invisibility", "speed"],
        provisos: [
          { when: ["confused"], add: ["confusion", "booze"] },
          { when: ["blind"], add: ["blindness"] },
          { when: ["skipped"], add: "all" },
        ],
      },
    ],
  },
  {
    ...DIPPING,
    id: "dip",
    action: "dip something into it",
    done: "something dipped",
    verbs: /dip/,
    safety: "not by choice",
    outcomes: [CLEARS, turns("sickness", "booze"), COATS, WEARS_OFF, CORRODES, OILS],
  },
];

/** The potion that sickness or booze has become. */
export const JUICE = { test: "named", outcome: "fruit juice" } as const;
