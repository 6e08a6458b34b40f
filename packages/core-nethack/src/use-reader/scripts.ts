// How each use goes on the screen: what opens it, what else may be said before it is over, and when its silence counts.
// A group named `item`, `label` or `colour` tells which item it is, and `letter` where that is in the pack.
import type { ItemClass } from "../items/item.ts";
import type { Condition, TestId } from "../uses/item-test.ts";

/** What has happened in the course of a use. */
export type Mark =
  "prompted" | "named" | "called" | "old text" | "asked for text" | "faded" | "started" | "interrupted";

export interface Step {
  readonly says: RegExp;
  readonly mark?: Mark;
  readonly condition?: Condition;
}

export interface Script {
  readonly test: TestId;
  readonly opens: RegExp;
  /** Words in `opens` for which a recording must be looked at. A prompt for an item needs none. */
  readonly cue?: string;
  /** Its prompt offers every item of this class. */
  readonly offers?: ItemClass;
  /** It may take an item of this class out of the pack. */
  readonly usesUp?: ItemClass | "any";
  /** The item was chosen at the prompt before. */
  readonly followsPrompt?: true;
  /** No outcome counts before the mark "started". */
  readonly mustStart?: true;
  /** An outcome may come after a pause in the game's output. */
  readonly isAnimated?: true;
  readonly steps?: readonly Step[];
  /** The outcome that shows as a change in St, Dx, Co, In, Wi and Ch. */
  readonly byAttributes?: (before: readonly string[], after: readonly string[]) => string | undefined;
  /** The outcome that it has if no message gives one. */
  readonly silence?: (has: (mark: Mark) => boolean) => string | undefined;
}

const prompt = (verb: string): RegExp => new RegExp(String.raw`^What do you want to (?:${verb})\?$`);
/** Not the hero, and not an item's name, which may hold any words. */
const MONSTER = String.raw`^(?!You )(?:(?! called | named ).)+?`;
const byMonster = (verb: string): RegExp => new RegExp(`${MONSTER} ${verb} (?<item>.+)!$`);

/** The Call prompt comes last, so with it the silence is known to be whole. */
const ifCalled =
  (outcome: string): Script["silence"] =>
  (has) =>
    has("called") ? outcome : undefined;
const always: Script["silence"] = () => "nothing";

const ATTRIBUTES = ["St", "Dx", "Co", "In", "Wi", "Ch"];
const DIRECTION: Step = { says: /^In what direction\?$/ };
const WRITING = "(?:write|add to the|burn into|melt into|engrave|scrawl on) [a-z ]+?";
const WRITES_WITH = new RegExp(String.raw`^You ${WRITING} with (?<item>.+)\.$`);

const ENGRAVING: Script = {
  test: "engrave",
  opens: prompt("write with"),
  offers: "wand",
  steps: [
    { says: /^Do you want to add to the current engraving\?$/, mark: "old text" },
    { says: /^You wipe out the message that was /, mark: "old text" },
    { says: /^(?:You will overwrite the current message|The feeling subsides)\.$/ },
    { says: WRITES_WITH, mark: "named" },
    { says: new RegExp(String.raw`^What do you want to ${WRITING} here\?$`), mark: "asked for text" },
    { says: / glows, then fades\.$/, mark: "faded", condition: "no-text" },
  ],
  silence(has) {
    if (!has("prompted") || !has("named") || !has("asked for text")) return undefined;
    return `${has("old text") ? "nothing-over-text" : "nothing"}${has("faded") ? "-fades" : ""}`;
  },
};

const READS = /^(?:As you read the scroll, it disappears|You read the scroll)\.$/;
const READS_BLIND = /^(?:As you|You) (?:pronounce|cogitate) the formula on /;
const READING: Script = {
  test: "read",
  opens: prompt("read"),
  offers: "scroll",
  usesUp: "scroll",
  mustStart: true,
  steps: [
    { says: READS, mark: "started" },
    { says: READS_BLIND, mark: "started", condition: "blind" },
    { says: /^Being (?:confused|so trippy), you /, condition: "confused" },
  ],
  silence: ifCalled("nothing"),
};

const dipping = (test: TestId, thing: string): Script => ({
  test,
  opens: prompt(`dip ${thing}into`),
  offers: "potion",
  usesUp: "any",
});

/** A thing's article or count, and the words that may follow. A name that is cut short starts with "the". */
const SOME = String.raw`(?:an?|\d+) (?:(?:blessed|uncursed|cursed|greased|very|thoroughly|rusty|corroded|burnt|rotted|\w+proof|[+-]\d+) )*`;
const MISSILES = String.raw`(?:[+-]\d+ )?(?:(?:elven|orcish|silver|runed|crude|bamboo|crossbow) )?(?:dart|arrow|bolt)s? `;
const HELD = String.raw`(?:\([a-z ;]+\) )?`;
const DIPPINGS: readonly Script[] = [
  dipping("dip-horn", `${SOME}unicorn horn ${HELD}`),
  dipping("dip-amethyst", `${SOME}amethyst(?: stone)?s? ${HELD}`),
  dipping("dip-poisoned-darts", `${SOME}poisoned (?:[a-z]+ )*?${MISSILES}${HELD}`),
  dipping("dip-darts", `${SOME}${MISSILES}${HELD}`),
  dipping("dip", "(?:.+ )?"),
];

/** The first that fits a sentence is taken, but a hurled potion opens two. */
export const SCRIPTS: readonly Script[] = [
  ENGRAVING,
  READING,
  ...DIPPINGS,
  { test: "zap", opens: prompt("zap"), offers: "wand", isAnimated: true, steps: [DIRECTION] },
  { test: "quaff", opens: prompt("drink"), offers: "potion", usesUp: "potion" },
  { test: "quaff", opens: /^Some (?<colour>.+) liquid flows from the faucet\.$/, cue: "liquid flows" },
  {
    test: "wear",
    opens: prompt("put on|wear"),
    isAnimated: true,
    steps: [
      { says: /^Which .+, Right or Left\?$/ },
      {
        says: /^(?<letter>[a-zA-Z]) - (?<item>.+ \((?:on (?:left|right) [a-z ]+|being worn)\))\.$/,
        mark: "named",
      },
      { says: /^You finish your dressing maneuver\.$/, mark: "started" },
      { says: /^You are now wearing (?<item>.+)\.$/, mark: "named" },
      { says: /^The (?<item>.+ helmet) (?:glows [a-z -]+|vibrates) for a moment\.$/ },
    ],
    byAttributes(before, after) {
      const changed = ATTRIBUTES.filter((_, i) => before[i] !== after[i]).join(" ");
      if (changed === "St" && after[0] === "25") return "gauntlets of power";
      if (changed === "Dx") return "gauntlets of dexterity";
      return changed === "In Wi" ? "helm of brilliance" : undefined;
    },
    silence: (has) => (has("named") ? "nothing" : undefined),
  },
  {
    test: "sink",
    opens: /^You drop (?<item>.+) down the drain\.$/,
    cue: "down the drain",
    silence: ifCalled("nothing"),
  },
  {
    test: "pour",
    opens: /^You pour (?:one of )?the (?<item>.+) down the drain\.$/,
    cue: "down the drain",
    usesUp: "potion",
    steps: [{ says: /^A wisp of vapor rises up\.\.\.$/, mark: "started" }],
    silence: (has) => (has("started") && has("called") ? "wisp" : undefined),
  },
  { test: "pick-up", opens: /^The scrolls? turns? to dust as you pick /, cue: "to dust" },
  {
    test: "vapor",
    opens: /^(?:The|An?) (?<item>(?:[a-z-]+ )+potion|potion called .+) (?:evaporates\.|shatters!)$/,
    cue: "evaporates|shatters",
  },
  { test: "monster-throw", opens: byMonster("hurls"), cue: "hurls", silence: always },
  { test: "monster-quaff", opens: byMonster("drinks"), cue: "drinks", silence: always },
  { test: "monster-read", opens: byMonster("reads"), cue: "reads", silence: always },
  {
    test: "monster-read",
    opens: /^You hear [\w' -]+? (?:reading (?<item>a scroll .+)|(?:attempting to )?incant (?<label>.+))\.$/,
    cue: "reading a|incant",
    steps: [{ says: /^You hear /, condition: "unseen" }],
    silence: always,
  },
  {
    test: "monster-zap-self",
    opens: byMonster(String.raw`zaps \w+sel(?:f|ves) with`),
    cue: "zaps",
    silence: always,
  },
  { test: "monster-zap", opens: byMonster("zaps"), cue: "zaps", isAnimated: true, silence: always },
  {
    test: "kick",
    opens: /^You kick (?<item>a gray stone)\.$/,
    cue: "You kick a gray",
    // "Thump!" is one of several ways to say that it stayed.
    silence: (has) => (has("interrupted") ? undefined : "slides"),
  },
  { test: "rub-lamp", opens: prompt("rub") },
  { test: "rub-stone", opens: prompt("rub on the stones?"), followsPrompt: true },
  {
    test: "apply",
    opens: prompt("use or apply"),
    isAnimated: true,
    steps: [DIRECTION, { says: /^Improvise\?$/ }],
  },
];

/** A pasted screen may start in the middle of a use. These open at any sentence that only that test has. */
export const LATE_OPENINGS: readonly Script[] = [
  {
    ...ENGRAVING,
    opens:
      /^This .+ is a wand of |^The (?:bugs|engraving|wand unsucc)|riddled|^A few ice|^You (?:write|add) /,
  },
  { ...READING, opens: new RegExp(`${READS.source}|${READS_BLIND.source}`) },
  { test: "sink", opens: /\b(?:sink|faucets?|flow|drain|regurgitated|water's force)\b/ },
  { test: "dip", opens: / (?:potion.* (?:clears|turns)|coating)\b/ },
  { test: "apply", opens: /^You produce |^(?:The|Your) (?:flute|harp) / },
  { test: "rub-stone", opens: /scritch/ },
];
