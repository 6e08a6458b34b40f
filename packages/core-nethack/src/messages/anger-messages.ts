// The messages which show that a shopkeeper is angry, or was. To take one too many for anger only keeps more candidates.
import { anyOf } from "../support/any-of.ts";
import type { Message } from "./wording.ts";

/** Words that only such a message has, by the function that prints them. */
const SIGNS_OF_ANGER = {
  "rob_shop, call_kops": ["You stole ", "without paying!", "Keystone Kops", "alarm sounds"],
  "stolen_value, ship_object": ["a thief!", '"Thief!', "worth of goods", "is infuriated"],
  "pay_for_damage, getcad": [
    ...["worth of damage", "How dare you", "Who dared", "You'll pay", "decided to "],
    ...["toward your neck", "Mollified"],
  ],
  "shk_move, shopdig": ["t like customers", "forget to pay", "upturned", "t fool", "curses you in"],
  u_entered_shop: [
    "dare return",
    "your return to",
    "Back again,",
    "unwelcoming",
    "imprecations",
    "combing through",
  ],
  u_left_shop: ["makes it clear"],
  dopay: ["after blood", "after your hide", "to appease", "angry as ever", "look satisfied", "been robbed"],
  make_happy_shk: ["calms down", "Satisfied, "],
  shk_chat: ["rude customers", "paying customers", "recent robbery", "watching you care", "taps you on"],
  "sellobj, special_stock": ["you, scum!", "way, scum", "to restock"],
};

export const ANGER_MESSAGES: readonly Message[] = [
  {
    // "It" is a shopkeeper whom the hero cannot see [setmangry, make_angry_shk].
    cue: anyOf("angry!", "furious!"),
    word: "!",
    pattern: "^(?<monster>The |Your )?.*(?:gets angry|is furious)!$",
    read: ({ monster }) => [{ kind: "anger", ifHallucinating: monster !== undefined }],
  },
  { cue: Object.values(SIGNS_OF_ANGER).flat().join("|"), read: () => [{ kind: "anger" }] },
];
