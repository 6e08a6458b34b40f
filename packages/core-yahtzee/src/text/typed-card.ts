import { InputError, quoted } from "@reckoner/text-io";
import { addUp, type Scorecard } from "../game/scorecard.ts";
import { boxNamed } from "../rules/box-names.ts";
import { DICE_IN_ROLL, FACES, handfuls } from "../rules/dice.ts";
import { rulesNamed, type Box, type Rules, type RulesName } from "../rules/rules.ts";
import { boxPoints } from "../rules/scoring.ts";
import { checkedText } from "./input-text.ts";

const ENTRY = /^([^=:]*)[=:]\s*([^\s,;]*)[\s,;]*/;
const BONUS = /^(yahtzee[\s-]*)?bonus$/i;

/**
 * Reads a card so far, typed as `ones=3 full house=25 yahtzee=50 bonus=100`. Boxes left out are open.
 * `bonus` is the sum of the Yahtzee bonuses; the upper bonus is worked out.
 */
export function parseScorecard(text: string, name: RulesName): Scorecard {
  const rules = rulesNamed(name);
  const filled = new Map<Box | "bonus", number>();
  for (let rest = checkedText(text).trim(); rest !== "";) {
    const [entry, label = "", points = ""] = ENTRY.exec(rest) ?? [];
    if (entry === undefined || !/^\d{1,4}$/.test(points)) {
      throw new InputError(`${quoted((entry ?? rest).trim())} is not a filled box; write it like sixes=18`);
    }
    const key = BONUS.test(label.trim()) ? "bonus" : boxNamed(rules, label.trim());
    if (filled.has(key)) throw new InputError(`${quoted(label.trim())} is given twice; name each box once`);
    if (key !== "bonus") checkPoints(key, Number(points));
    filled.set(key, Number(points));
    rest = rest.slice(entry.length);
  }
  const boxes = rules.boxes.map((box) => ({ box: box.name, points: filled.get(box) ?? null }));
  const card = addUp(rules, boxes, filled.get("bonus") ?? 0);
  checkYahtzeeBonus(rules, card);
  return card;
}

/** A joker adds nothing to this list: it scores what some other roll would. */
function checkPoints(box: Box, points: number): void {
  const possible = [...new Set(handfuls(DICE_IN_ROLL).map((roll) => boxPoints(box, roll)))].sort(
    (a, b) => a - b,
  );
  if (possible.includes(points)) return;
  throw new InputError(`${box.label.toLowerCase()} cannot hold ${points}; it can hold ${inRanges(possible)}`);
}

/** Rising numbers as "0, 5 to 30". */
function inRanges(numbers: readonly number[]): string {
  const firsts = numbers.filter((number) => !numbers.includes(number - 1));
  const lasts = numbers.filter((number) => !numbers.includes(number + 1));
  return firsts
    .map((first, i) => (first === lasts[i] ? first : `${first} to ${lasts[i] ?? first}`))
    .join(", ");
}

/** Whether five alike, as a joker or not, can score these points in a box. */
function fitsFiveAlike(box: Box, points: number | null): boolean {
  const rolls = FACES.map((face) => Array<number>(DICE_IN_ROLL).fill(face));
  return rolls.some((roll) => boxPoints(box, roll) === points || boxPoints(box, roll, true) === points);
}

function checkYahtzeeBonus(rules: Rules, { boxes, yahtzeeBonus }: Scorecard): void {
  if (yahtzeeBonus === 0) return;
  if (rules.yahtzeeBonus === 0 || yahtzeeBonus % rules.yahtzeeBonus !== 0) {
    const right = rules.yahtzeeBonus === 0 ? `${rules.name} has none` : `each is ${rules.yahtzeeBonus}`;
    throw new InputError(
      `"bonus" is for Yahtzee bonuses, and ${right}; the upper bonus is worked out for you`,
    );
  }
  if (!boxes.some(({ box, points }) => box === "yahtzee" && points)) {
    throw new InputError("a Yahtzee bonus needs 50 in the Yahtzee box; add yahtzee=50");
  }
  const fitting = rules.boxes.filter(
    (box, index) => box.name !== "yahtzee" && fitsFiveAlike(box, boxes[index]?.points ?? null),
  );
  if (yahtzeeBonus > fitting.length * rules.yahtzeeBonus) {
    throw new InputError(
      `a bonus of ${yahtzeeBonus} is impossible: each further Yahtzee fills a box, and ${fitting.length} of these could hold one`,
    );
  }
}
