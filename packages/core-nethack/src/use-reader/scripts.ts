// How each use goes on the screen once it has begun: what else may be said before it is over, and when its silence
// counts. A group named `item` tells which item it is, and `letter` where that is in the pack.
import type { ItemClass, Look } from "../items/item.ts";
import type { Condition, TestId, TestRow } from "../uses/item-test.ts";
import { testNamed } from "../uses/item-tests.ts";
import { MONSTER_APPEARS } from "../uses/wand-tests.ts";

/** What has happened in the course of a use. */
export type Mark =
  "prompted" | "named" | "called" | "old text" | "asked for text" | "faded" | "started" | "interrupted";

/** A sentence that is part of a use, but not its outcome. */
interface Step {
  readonly says: RegExp;
  readonly mark?: Mark;
  readonly condition?: Condition;
}

export interface Script {
  readonly test: TestRow;
  /** Its prompt offers every item of this class. */
  readonly offers?: ItemClass;
  /** Its prompt offers some items, but none for which this is false. */
  readonly mayOffer?: (item: Look) => boolean;
  /** It may take an item of this class out of the pack. */
  readonly usesUp?: ItemClass | "any";
  /** Nothing can come into the pack while it is under way. */
  readonly gainsNothing?: true;
  /** No outcome counts before the mark "started". */
  readonly mustStart?: true;
  /** An outcome may come after a pause in the game's output. */
  readonly isAnimated?: true;
  /** One outcome may follow another, and then the later one holds. */
  readonly mayShowTwo?: true;
  /** Messages that are skipped before this mark do not matter. */
  readonly speaksAfter?: Mark;
  readonly steps?: readonly Step[];
  /** The outcome that shows as a change in St, Dx, Co, In, Wi and Ch. */
  readonly byAttributes?: (before: readonly string[], after: readonly string[]) => string | undefined;
  /** The outcome that it has if every message was seen, and none gave one. */
  readonly silence?: (has: (mark: Mark) => boolean) => string | undefined;
  /** The outcome that the use has by itself, whatever may have followed. */
  readonly leastOutcome?: string;
}

export function scriptFor(id: TestId, course: Omit<Script, "test"> = {}): Script {
  const test = testNamed(id);
  if (!test) throw new Error(`no test has the id ${id}`);
  return { test, ...course };
}

/** The Call prompt comes last, so with it the silence is known to be whole. */
const nothingIfCalled: Script["silence"] = (has) => (has("called") ? "nothing" : undefined);

const DIRECTION: Step = { says: /^In what direction\?$/ };
const WRITING = "(?:write|add to the|burn into|melt into|engrave|scrawl on) [a-z ]+?";
const OLD_TEXT = /^(?:Do you want to add to the current engraving\?$|You wipe out the message that was )/;
export const WRITES_WITH = new RegExp(String.raw`^You ${WRITING} with (?<item>.+)\.$`);

export const ENGRAVING = scriptFor("engrave", {
  offers: "wand",
  gainsNothing: true,
  // Cold wipes out burned text before it drops its ice cubes.
  mayShowTwo: true,
  speaksAfter: "asked for text",
  steps: [
    { says: OLD_TEXT, mark: "old text" },
    { says: /^(?:You will overwrite the current message|The feeling subsides)\.$/ },
    // A monster may come by chance. One that the wand made identifies it, which the next step then shows.
    { says: MONSTER_APPEARS },
    { says: WRITES_WITH, mark: "named" },
    { says: new RegExp(String.raw`^What do you want to ${WRITING} here\?$`), mark: "asked for text" },
    { says: / glows, then fades\.$/, mark: "faded", condition: "no-text" },
  ],
  silence(has) {
    if (!has("named") || !has("asked for text")) return undefined;
    return `${has("old text") ? "nothing-over-text" : "nothing"}${has("faded") ? "-fades" : ""}`;
  },
});

export const ZAPPING = scriptFor("zap", { offers: "wand", isAnimated: true, steps: [DIRECTION] });

export const READS = /^(?:As you read the scroll, it disappears|You read the scroll)\.$/;
export const READS_BLIND = /^(?:As you|You) (?:pronounce|cogitate) the formula on /;

export const READING = scriptFor("read", {
  offers: "scroll",
  usesUp: "scroll",
  mustStart: true,
  steps: [
    { says: READS, mark: "started" },
    { says: READS_BLIND, mark: "started", condition: "blind" },
    { says: /^Being (?:confused|so trippy), you /, condition: "confused" },
  ],
  silence: nothingIfCalled,
});

export const DRINKING = scriptFor("quaff", { offers: "potion", usesUp: "potion" });

const ATTRIBUTES = ["St", "Dx", "Co", "In", "Wi", "Ch"];
const WORN = String.raw`\((?:on (?:left|right) [a-z ]+|being worn)\)`;
const WORN_CLASSES: readonly string[] = ["ring", "amulet", "armor"];
const WORN_OTHERS: readonly string[] = ["blindfold", "towel", "lenses", "meat ring"];

export const WEARING = scriptFor("wear", {
  mayOffer: (item) => WORN_CLASSES.includes(item.class) || WORN_OTHERS.includes(item.identity ?? ""),
  isAnimated: true,
  steps: [
    { says: /^Which .+, Right or Left\?$/ },
    { says: new RegExp(String.raw`^(?<letter>[a-zA-Z]) - (?<item>.+ ${WORN})\.$`), mark: "named" },
    { says: /^You finish your dressing maneuver\.$/, mark: "started" },
    { says: /^You are now wearing (?<item>.+)\.$/, mark: "named" },
    { says: /^The (?<item>.+ helmet) (?:glows [a-z -]+|vibrates) for a moment\.$/ },
  ],
  // Dexterity alone proves nothing, since a wounded leg or exercise changes it too.
  byAttributes(before, after) {
    const changed = ATTRIBUTES.filter((_, i) => before[i] !== after[i]).join(" ");
    if (changed === "St" && after[0] === "25") return "gauntlets of power";
    return changed === "In Wi" ? "helm of brilliance" : undefined;
  },
  silence: (has) => (has("named") ? "nothing" : undefined),
});

export const DROPPING_IN_SINK = scriptFor("sink", { gainsNothing: true, silence: nothingIfCalled });

export const POURING = scriptFor("pour", {
  usesUp: "potion",
  steps: [{ says: /^A wisp of vapor rises up\.\.\.$/, mark: "started" }],
  silence: (has) => (has("started") && has("called") ? "wisp" : undefined),
});

/** "Thump!" is one of several ways to say that the stone stayed. */
export const KICKING = scriptFor("kick", { silence: (has) => (has("interrupted") ? undefined : "slides") });

export const APPLYING = scriptFor("apply", {
  isAnimated: true,
  steps: [DIRECTION, { says: /^Improvise\?$/ }],
});

export const dipping = (id: TestId): Script => scriptFor(id, { offers: "potion", usesUp: "any" });

/** Monsters use only a few types, so the use alone says something. */
export const byMonster = (id: TestId, course: Omit<Script, "test"> = {}): Script =>
  scriptFor(id, { ...course, leastOutcome: "nothing" });
