import {
  InputError,
  boxNamed,
  parseRoll,
  parseScorecard,
  positionOn,
  type Dice,
  type Position,
  type Rules,
} from "@reckoner/core-yahtzee";
import { plural } from "@reckoner/text-io";
import { printJson, printLines } from "../io/output.ts";
import { paint, table } from "../io/terminal.ts";
import { describeAction, describeLoss, solverWithProgress } from "./actions.ts";
import { loadRules } from "./load-rules.ts";

export interface AdviseFlags {
  readonly rules: string;
  readonly rerolls?: number;
  readonly open?: string;
  readonly upper?: number;
  readonly holds50?: boolean;
  readonly json?: boolean;
}

/** The flags, once the rules are loaded. */
interface Settings extends Omit<AdviseFlags, "rules"> {
  readonly rules: Rules;
  readonly rerolls: number;
}

const DICE_IN_ROLL = 5;
/** The dice may be grouped in any way: "11 346" or "1-1-3-4-6". */
const BETWEEN_DICE = /(?<=\d)[\s,-]+(?=\d)/g;

interface Question {
  readonly position: Position;
  /** The score so far, which a list of open boxes does not tell. */
  readonly total: number | null;
}

function fromCard(dice: Dice, boxes: string, flags: Settings): Question {
  if (flags.upper !== undefined || flags.holds50) {
    throw new InputError(
      "--upper and --holds-50 go with --open; or else give the filled boxes, like sixes=18",
    );
  }
  const card = parseScorecard(boxes, flags.rules);
  return { position: positionOn(card, dice, flags.rerolls), total: card.total };
}

function fromOpenBoxes(dice: Dice, list: string, flags: Settings): Question {
  const { rules } = flags;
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
  const position = {
    open: open.map(({ name }) => name),
    upperSubtotal: flags.upper ?? 0,
    yahtzeeBoxHolds50: flags.holds50 ?? false,
    dice,
    rerollsLeft: flags.rerolls,
  };
  return { position, total: null };
}

/** How many of the words are dice. The 3 of a following "3 of a kind=20" is not. */
function countDiceWords(words: readonly string[]): number {
  let digits = 0;
  for (const [index, word] of words.entries()) {
    if (digits >= DICE_IN_ROLL || (index > 0 && /[\p{L}=:]/u.test(word))) return index;
    digits += word.replace(/\D/g, "").length;
  }
  return words.length;
}

/** `words` are the dice, then any filled boxes. */
function readQuestion(words: readonly string[], flags: Settings): Question {
  const diceWords = countDiceWords(words);
  const dice = parseRoll(words.slice(0, diceWords).join(" ").replace(BETWEEN_DICE, ""));
  const boxes = words.slice(diceWords).join(" ");
  if (flags.open === undefined) return fromCard(dice, boxes, flags);
  if (boxes === "") return fromOpenBoxes(dice, flags.open, flags);
  throw new InputError("give either the filled boxes or --open, and part the open boxes with commas");
}

/** What was taken for granted about a card that is known only by its open boxes. */
function assumptions({ open, yahtzeeBoxHolds50 }: Position, rules: Rules): string[] {
  const matters = rules.yahtzeeBonus > 0 && !open.includes("yahtzee") && !yahtzeeBoxHolds50;
  return matters ? ["The Yahtzee box is taken to hold 0; if not, add --holds-50."] : [];
}

export async function advise(words: readonly string[], flags: AdviseFlags): Promise<void> {
  const rules = await loadRules(flags.rules);
  const { position, total } = readQuestion(words, {
    ...flags,
    rules,
    rerolls: flags.rerolls ?? rules.rerolls,
  });
  const advice = solverWithProgress(rules)
    .advise(position)
    .map((entry) => ({ ...entry, expectedScore: total === null ? null : total + entry.expectedRemaining }));
  if (flags.json)
    return printJson({ rules: rules.name, houseRules: rules.houseRules, position, total, advice });

  const { label, boxes } = rules;
  const rows = advice.map(({ action, expectedScore, expectedRemaining, loss }) =>
    [describeAction(rules, action), (expectedScore ?? expectedRemaining).toFixed(2), describeLoss(loss)].map(
      (cell) => (loss === 0 ? paint("bold", cell) : cell),
    ),
  );
  const header = ["Action", total === null ? "Points to come" : "Final score", "Loses"];
  const turn = `turn ${boxes.length - position.open.length + 1} of ${boxes.length}`;
  // The answer comes again at the end, since a long list scrolls its top away.
  return printLines([
    `${label}, ${turn}: ${position.dice.join(" ")} with ${plural(position.rerollsLeft, "reroll")} left`,
    ...(total === null ? assumptions(position, rules) : []),
    "",
    ...table("lrr", [header.map((cell) => paint("dim", cell)), ...rows]),
    "",
    `Best: ${rows[0]?.[0] ?? ""}`,
  ]);
}
