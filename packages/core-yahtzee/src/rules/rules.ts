// What a rule set is, and the table of the built-in ones.
import { InputError, shownValue } from "@reckoner/text-io";
import { RULES_NAMES, type RulesName } from "./rules-names.ts";

export { RULES_NAMES, type RulesName };

/** A box keeps its name in every rule set; only its label changes. */
export type BoxName =
  | "ones"
  | "twos"
  | "threes"
  | "fours"
  | "fives"
  | "sixes"
  | "onePair"
  | "twoPairs"
  | "threeOfAKind"
  | "fourOfAKind"
  | "fullHouse"
  | "smallStraight"
  | "largeStraight"
  | "yahtzee"
  | "chance";

/** What the dice must show for a box to pay. */
export type Pattern =
  /** Any number of dice with this face. */
  | { readonly kind: "face"; readonly face: number }
  /** Up to two groups of these sizes, largest first, each of a different face. Chance asks for no group at all. */
  | { readonly kind: "alike"; readonly groups: readonly number[]; readonly orFiveAlike?: boolean }
  /** This many faces in a row, starting at any of `from`. */
  | { readonly kind: "run"; readonly length: number; readonly from: readonly number[] };

export interface Box {
  readonly name: BoxName;
  /** What the printed card calls it. */
  readonly label: string;
  readonly section: "upper" | "lower";
  readonly pattern: Pattern;
  /** Fixed points, or the sum of all the dice, or the sum of those that make the pattern. */
  readonly pays: number | "all" | "matched";
}

/** Changes to a built-in rule set. This is also the JSON of a rules file. */
export interface HouseRules {
  readonly extends: RulesName;
  readonly upperTarget?: number;
  readonly upperBonus?: number;
  readonly yahtzeeBonus?: number;
  readonly rerolls?: number;
  readonly joker?: Rules["joker"];
  /** What lower boxes pay, by their names. */
  readonly pays?: Readonly<Record<string, Box["pays"]>>;
  /** The lower boxes to leave out. */
  readonly without?: readonly string[];
}

export interface Rules {
  /** The built-in set, or the one that the house rules change. */
  readonly name: RulesName;
  readonly label: string;
  /** In the card's order. Ones to sixes always come first. */
  readonly boxes: readonly Box[];
  /** How often the dice may be rolled again in a turn. */
  readonly rerolls: number;
  /** The upper subtotal that earns the upper bonus. */
  readonly upperTarget: number;
  readonly upperBonus: number;
  /** Paid for each further five alike, once the Yahtzee box holds points. */
  readonly yahtzeeBonus: number;
  /**
   * Once the Yahtzee box and the upper box of its face are filled, five alike is a joker, which earns any lower box's fixed points.
   * A forced one must take its upper box if that is open, or else a lower box if there is one.
   */
  readonly joker: "none" | "free" | "forced";
  /** What differs from the built-in set, if anything does. */
  readonly houseRules?: HouseRules;
}

export const UPPER_BOXES = 6;
/** A kernel knows a kind of joker by its place here. */
export const JOKER_KINDS = ["none", "free", "forced"] as const;

const alike = (...groups: number[]): Pattern => ({ kind: "alike", groups });
const run = (length: number, ...from: number[]): Pattern => ({ kind: "run", length, from });

function upper(name: BoxName, label: string, face: number): Box {
  return { name, label, section: "upper", pattern: { kind: "face", face }, pays: "matched" };
}

function lower(name: BoxName, label: string, pattern: Pattern, pays: Box["pays"]): Box {
  return { name, label, section: "lower", pattern, pays };
}

const UPPER_SECTION = [
  upper("ones", "Ones", 1),
  upper("twos", "Twos", 2),
  upper("threes", "Threes", 3),
  upper("fours", "Fours", 4),
  upper("fives", "Fives", 5),
  upper("sixes", "Sixes", 6),
];

const YAHTZEE: Rules = {
  name: "yahtzee",
  label: "Yahtzee",
  boxes: [
    ...UPPER_SECTION,
    lower("threeOfAKind", "Three of a kind", alike(3), "all"),
    lower("fourOfAKind", "Four of a kind", alike(4), "all"),
    lower("fullHouse", "Full house", alike(3, 2), 25),
    lower("smallStraight", "Small straight", run(4, 1, 2, 3), 30),
    lower("largeStraight", "Large straight", run(5, 1, 2), 40),
    lower("yahtzee", "Yahtzee", alike(5), 50),
    lower("chance", "Chance", alike(), "all"),
  ],
  rerolls: 2,
  upperTarget: 63,
  upperBonus: 35,
  yahtzeeBonus: 100,
  joker: "forced",
};

const RULES: Readonly<Record<RulesName, Rules>> = deepFreeze({
  yahtzee: YAHTZEE,
  "yahtzee-free-joker": {
    ...YAHTZEE,
    name: "yahtzee-free-joker",
    label: "Yahtzee, free joker",
    joker: "free",
  },
  "yahtzee-plain": {
    ...YAHTZEE,
    name: "yahtzee-plain",
    label: "Yahtzee, no joker",
    yahtzeeBonus: 0,
    joker: "none",
  },
  yatzy: {
    name: "yatzy",
    label: "Scandinavian Yatzy",
    boxes: [
      ...UPPER_SECTION,
      lower("onePair", "One pair", alike(2), "matched"),
      lower("twoPairs", "Two pairs", alike(2, 2), "matched"),
      lower("threeOfAKind", "Three of a kind", alike(3), "matched"),
      lower("fourOfAKind", "Four of a kind", alike(4), "matched"),
      lower("smallStraight", "Small straight", run(5, 1), 15),
      lower("largeStraight", "Large straight", run(5, 2), 20),
      lower("fullHouse", "Full house", alike(3, 2), "all"),
      lower("chance", "Chance", alike(), "all"),
      lower("yahtzee", "Yatzy", alike(5), 50),
    ],
    rerolls: 2,
    upperTarget: 63,
    upperBonus: 50,
    yahtzeeBonus: 0,
    joker: "none",
  },
  uva: {
    name: "uva",
    label: "UVa 10149",
    boxes: [
      ...UPPER_SECTION,
      lower("chance", "Chance", alike(), "all"),
      lower("threeOfAKind", "Three of a kind", alike(3), "all"),
      lower("fourOfAKind", "Four of a kind", alike(4), "all"),
      lower("yahtzee", "Five of a kind", alike(5), 50),
      lower("smallStraight", "Short straight", run(4, 1, 2, 3), 25),
      lower("largeStraight", "Long straight", run(5, 1, 2), 35),
      lower("fullHouse", "Full house", alike(3, 2), 40),
    ],
    rerolls: 2,
    upperTarget: 63,
    upperBonus: 35,
    yahtzeeBonus: 0,
    joker: "none",
  },
  yacht: {
    name: "yacht",
    label: "Yacht",
    boxes: [
      ...UPPER_SECTION,
      lower("fourOfAKind", "Four of a kind", alike(4), "matched"),
      lower("smallStraight", "Little straight", run(5, 1), 30),
      lower("largeStraight", "Big straight", run(5, 2), 30),
      lower("fullHouse", "Full house", alike(3, 2), "all"),
      lower("chance", "Choice", alike(), "all"),
      lower("yahtzee", "Yacht", alike(5), 50),
    ],
    rerolls: 2,
    upperTarget: 63,
    upperBonus: 0,
    yahtzeeBonus: 0,
    joker: "none",
  },
});

/** Makes a value and all that it holds read-only, so that no caller can change another's answers. */
export function deepFreeze<Value extends object>(value: Value): Value {
  for (const part of Object.values(value) as unknown[])
    if (typeof part === "object" && part) deepFreeze(part);
  return Object.freeze(value);
}

/** The boxes and traits of a built-in rule set. */
export function rulesNamed(name: RulesName): Rules {
  if (RULES_NAMES.includes(name)) return RULES[name];
  throw new InputError(`there is no rule set ${shownValue(name)}; choose from ${RULES_NAMES.join(", ")}`);
}

const asKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[\s_,-]+/g, " ")
    .trim();

const RULES_OF_KEY = new Map(
  Object.values(RULES).flatMap((rules) => [rules.name, rules.label].map((name) => [asKey(name), rules])),
);

/** The built-in set that has this name or label, whatever the case, spaces and hyphens. */
export function rulesCalled(text: string): Rules | undefined {
  return RULES_OF_KEY.get(asKey(text));
}

/** The same rules, under the reading that five alike is also a full house. */
export function withFiveAsFullHouse(rules: Rules): Rules {
  const pattern: Pattern = { kind: "alike", groups: [3, 2], orFiveAlike: true };
  return {
    ...rules,
    boxes: rules.boxes.map((box) => (box.name === "fullHouse" ? { ...box, pattern } : box)),
  };
}
