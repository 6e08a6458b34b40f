// Reads a card so far from a list such as `ones=3 full house=25`.
import { InputError, quoted } from "@reckoner/text-io";
import { addUp, checkedScorecard, type Scorecard } from "../game/scorecard.ts";
import { boxNamed } from "../rules/box-names.ts";
import { resolveRules, type RulesChoice } from "../rules/resolve-rules.ts";
import type { Box } from "../rules/rules.ts";
import { checkedText } from "./input-text.ts";

/** A label and its points, with `=` or `:` between them, or else just a space. */
const ENTRY = /^([^=:]*?)(?:[=:]\s*|(?<=\p{L})\s+(?=\d+(?![^\s,;])))([^\s,;]*)[\s,;]*/u;
const CROSSED_OUT = /^[x-]$/i;
const BONUS = /^(yahtzee[\s-]*)?bonus$/i;

/**
 * Reads a card so far, typed as `ones=3 full house=25 yahtzee=50 bonus=100`. Boxes left out are open.
 * `bonus` is the sum of the Yahtzee bonuses; the upper bonus is worked out.
 */
export function parseScorecard(text: string, choice: RulesChoice): Scorecard {
  const rules = resolveRules(choice);
  const filled = new Map<Box | "bonus", number>();
  for (let rest = checkedText(text).trim(); rest !== "";) {
    const [entry, label = "", written = ""] = ENTRY.exec(rest) ?? [];
    const points = written.replace(CROSSED_OUT, "0");
    if (entry === undefined || !/^\d{1,5}$/.test(points)) {
      throw new InputError(`${quoted((entry ?? rest).trim())} is not a filled box; write it like sixes=18`);
    }
    const key = BONUS.test(label.trim()) ? "bonus" : boxNamed(rules, label.trim());
    if (filled.has(key)) throw new InputError(`${quoted(label.trim())} is given twice; name each box once`);
    filled.set(key, Number(points));
    rest = rest.slice(entry.length);
  }
  const boxes = rules.boxes.map((box) => ({ box: box.name, points: filled.get(box) ?? null }));
  return checkedScorecard(addUp(rules, boxes, filled.get("bonus") ?? 0));
}
