// A card, and perhaps dice, as they are typed on the command line.
import {
  DICE_IN_ROLL,
  InputError,
  RULES_NAMES,
  boxNamed,
  parseRoll,
  parseScorecard,
  type CardPosition,
  type Dice,
  type Rules,
} from "@reckoner/core-yahtzee";
import { plural, quoted } from "@reckoner/text-io";

export interface PositionFlags {
  readonly rules: string;
  readonly rerolls?: number;
  readonly open?: string;
  readonly upper?: number;
  readonly holds50?: boolean;
}

export interface TypedCard {
  readonly card: CardPosition;
  /** The score so far, which a list of open boxes does not tell. */
  readonly total: number | null;
}

/** The dice may be grouped in any way: "11 346" or "1-1-3-4-6". */
const BETWEEN_DICE = /(?<=\d)[\s,-]+(?=\d)/g;
const PART_OF_BOX = /[\p{L}=:]/u;

function fromFilledBoxes(boxes: string, rules: Rules, flags: PositionFlags): TypedCard {
  if (flags.upper !== undefined || flags.holds50) {
    throw new InputError(
      "--upper and --holds-50 go with --open; or else give the filled boxes, like sixes=18",
    );
  }
  const typed = parseScorecard(boxes, rules);
  const card = {
    open: typed.boxes.filter(({ points }) => points === null).map(({ box }) => box),
    upperSubtotal: typed.upperSubtotal,
    yahtzeeBoxHolds50: typed.boxes.some(({ box, points }) => box === "yahtzee" && Boolean(points)),
  };
  return { card, total: typed.total };
}

function fromOpenBoxes(list: string, rules: Rules, flags: PositionFlags): TypedCard {
  const open = list
    .split(/[,;]/)
    .filter((name) => name.trim() !== "")
    .map((name) => boxNamed(rules, name.trim()));
  const upper = rules.boxes.filter(({ section }) => section === "upper");
  if (
    flags.upper === undefined &&
    rules.upperBonus > 0 &&
    new Set(upper.map((box) => open.includes(box))).size > 1
  ) {
    throw new InputError("the upper subtotal matters here; give it with --upper");
  }
  const card = {
    open: open.map(({ name }) => name),
    upperSubtotal: flags.upper ?? 0,
    yahtzeeBoxHolds50: flags.holds50 ?? false,
  };
  return { card, total: null };
}

/** A rule set's name is a box's too, but then its points follow. */
function refuseStrayRules(words: readonly string[]): void {
  const stray = words.find(
    (word, at) =>
      /\.json$/i.test(word) ||
      (RULES_NAMES.some((name) => name === word.toLowerCase() && name !== "yahtzee") &&
        !/^[=:\d]|^[x-]$/.test(words[at + 1] ?? "")),
  );
  if (stray)
    throw new InputError(`${quoted(stray)} is not a filled box; for those rules, write --rules before it`);
}

/** `words` are the filled boxes, unless the flags list the open ones. */
export function readCard(words: readonly string[], rules: Rules, flags: PositionFlags): TypedCard {
  refuseStrayRules(words);
  if (flags.open === undefined) return fromFilledBoxes(words.join(" "), rules, flags);
  if (words.join("") === "") return fromOpenBoxes(flags.open, rules, flags);
  throw new InputError("give either the filled boxes or --open, and part the open boxes with commas");
}

/** No box holds so many points, so this is a roll wherever it stands. */
const isWholeRoll = (word: string): boolean => /^\d{5}$/.test(word);

/** The 3 of "3 of a kind=20" is no die. */
function startsWithDice(words: readonly string[]): boolean {
  const [first = ""] = words;
  return first !== "" && !PART_OF_BOX.test(first) && !/^\d of /.test(words.join(" "));
}

export function hasDice(words: readonly string[]): boolean {
  return startsWithDice(words) || words.some(isWholeRoll);
}

/** How many of the words are dice. The 3 of a following "3 of a kind=20" is not. */
function countDiceWords(words: readonly string[]): number {
  let digits = 0;
  for (const [index, word] of words.entries()) {
    if (digits >= DICE_IN_ROLL || (index > 0 && PART_OF_BOX.test(word))) return index;
    digits += word.replace(/\D/g, "").length;
  }
  return words.length;
}

/** The dice, which start the words unless they are run together, and the other words. */
export function takeDice(words: readonly string[]): [Dice, string[]] {
  if (!startsWithDice(words)) {
    const at = words.findIndex(isWholeRoll);
    if (at >= 0) return [parseRoll(words[at] ?? ""), words.toSpliced(at, 1)];
    if (/[=:]/.test(words[0] ?? "")) throw new InputError("give the dice first, like 11346 sixes=18");
  }
  const count = countDiceWords(words);
  return [parseRoll(words.slice(0, count).join(" ").replace(BETWEEN_DICE, "")), words.slice(count)];
}

/** The heading of an answer: the turn, any dice, and what was taken for granted about the card. */
export function headingLines(
  rules: Rules,
  { card, total }: TypedCard,
  roll?: { dice: Dice; rerollsLeft: number },
): string[] {
  const { label, boxes, yahtzeeBonus } = rules;
  const turn =
    card.open.length === 0 ? "a full card" : `turn ${boxes.length - card.open.length + 1} of ${boxes.length}`;
  const dice = roll ? `: ${roll.dice.join(" ")} with ${plural(roll.rerollsLeft, "reroll")} left` : "";
  const isAssumed =
    total === null && yahtzeeBonus > 0 && !card.open.includes("yahtzee") && !card.yahtzeeBoxHolds50;
  return [
    `${label}, ${turn}${dice}`,
    ...(isAssumed ? ["The Yahtzee box is taken to hold 0; if not, add --holds-50."] : []),
  ];
}
