// The vocabulary of the tables in this folder: a test is a way to use an item, and an outcome is what that can show.
import type { UseTrait } from "../editions/rules.ts";
import type { ItemClass } from "../items/item.ts";

/** Notebook files hold these ids, and those of outcomes and conditions, so none may change. */
export type TestId =
  | "engrave"
  | "zap"
  | "sink"
  | "wear"
  | "read"
  | "pick-up"
  | "quaff"
  | "dip"
  | "dip-horn"
  | "dip-amethyst"
  | "dip-darts"
  | "dip-poisoned-darts"
  | "pour"
  | "vapor"
  | "monster-quaff"
  | "monster-throw"
  | "monster-read"
  | "monster-zap"
  | "monster-zap-self"
  | "kick"
  | "rub-stone"
  | "rub-lamp"
  | "apply"
  | "named";

/** What held during a test, or may have, that changes what its outcome means. Each is worded to follow a result. */
export const CONDITIONS = {
  blind: "blind",
  deaf: "deaf",
  confused: "confused",
  hallucinating: "hallucinating",
  "no-text": "with no text entered",
  unseen: "out of sight",
  skipped: "with messages perhaps missed",
  slimed: "while turning to slime",
  "maybe-glass": "perhaps with glass",
  strong: "perhaps with great strength",
  shallow: "above Dlvl 15",
} as const;
export type Condition = keyof typeof CONDITIONS;

/** What a test showed. It holds what was seen, so that its meaning follows the game's version. */
export interface UseResult {
  readonly test: TestId;
  /** An outcome's id. For the test "named", the identity that the game gave. */
  readonly outcome: string;
  readonly conditions?: readonly Condition[];
}

/** How an outcome's identities change when all of `when` hold. */
export interface Proviso {
  readonly when: readonly (Condition | UseTrait)[];
  readonly add?: readonly string[] | "all";
  readonly remove?: readonly string[];
}

export interface OutcomeRow {
  readonly id: string;
  /** In a few plain words. */
  readonly seen: string;
  /**
   * The game's sentences. Silence has none, and a sentence belongs to the first outcome that fits it. A group named
   * `armor` or `weapon` must be the name of such an item; `item` or `colour` tells which item was used.
   */
  readonly says?: readonly RegExp[];
  /** What usually gives it. Names that a look or an edition lacks are passed over. */
  readonly identities: readonly string[] | { readonly allBut: readonly string[] };
  /** What else can give it, for causes that no screen shows. */
  readonly rarely?: readonly string[];
  /** The chance that one of those gives it, where the game's odds are known. */
  readonly rareChance?: number;
  /** An identified item of another kind that gives it too. */
  readonly alsoFrom?: string;
  readonly provisos?: readonly Proviso[];
  /** It needs a curse, an ailment, a target or luck, so advice does not count on it. */
  readonly isUnusual?: true;
  /** Advice counts on it only in editions with this trait. */
  readonly usualWith?: UseTrait;
  /** Its words also come from other causes, so an inventory letter is not enough: the game must name the item. */
  readonly needsName?: true;
}

export type Safety = "safe" | "uses it up" | "risky" | "not by choice";

export interface TestRow {
  readonly id: TestId;
  readonly classes: readonly ItemClass[];
  /** The shared appearances that it tells apart, one object at a time. Without them, it is for shuffled looks. */
  readonly appearances?: readonly string[];
  /** "engrave with it" */
  readonly action: string;
  /** "engraved" */
  readonly done: string;
  /** The words by which a player may state it, beyond those of `done`. */
  readonly verbs: RegExp;
  readonly safety: Safety;
  /** Only editions with this trait have the test. */
  readonly needs?: UseTrait;
  /** Sentences that may come with any outcome, and say nothing. */
  readonly asides?: readonly RegExp[];
  readonly outcomes: readonly OutcomeRow[];
}

/** An outcome that one identity gives, and that takes that identity as its id. */
export function sign(identity: string, seen: string, ...says: RegExp[]): OutcomeRow {
  return { id: identity, seen, says, identities: [identity] };
}

export const unusual = (row: OutcomeRow): OutcomeRow => ({ ...row, isUnusual: true });

export interface Outcome {
  readonly id: string;
  readonly seen: string;
  /** What usually gives it, among the items with the look that was asked about. */
  readonly identities: readonly string[];
  /** A hero in good health sees it with an uncursed, charged item. */
  readonly isUsual: boolean;
}

/** A test as it stands for one look in one edition. */
export interface ItemTest extends Pick<TestRow, "id" | "action" | "done" | "safety"> {
  readonly outcomes: readonly Outcome[];
}
