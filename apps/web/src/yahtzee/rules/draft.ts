// House rules while they are being edited: the form's fields, from rules and back.
import {
  resolveRules,
  rulesNamed,
  type BoxName,
  type HouseRules,
  type Rules,
  type RulesName,
} from "@reckoner/core-yahtzee";

export interface BoxDraft {
  readonly name: BoxName;
  readonly label: string;
  readonly isPlayed: boolean;
  readonly pays: "fixed" | "all" | "matched";
  /** As typed. It counts only if the box pays fixed points. */
  readonly points: string;
}

export type NumberName = "rerolls" | "upperTarget" | "upperBonus" | "yahtzeeBonus";

export interface Draft extends Readonly<Record<NumberName, string>> {
  readonly base: RulesName;
  readonly joker: Rules["joker"];
  /** Every lower box of the base, played or not. */
  readonly boxes: readonly BoxDraft[];
}

export function draftOf(rules: Rules): Draft {
  const lower = rulesNamed(rules.name).boxes.filter(({ section }) => section === "lower");
  return {
    base: rules.name,
    rerolls: String(rules.rerolls),
    upperTarget: String(rules.upperTarget),
    upperBonus: String(rules.upperBonus),
    yahtzeeBonus: String(rules.yahtzeeBonus),
    joker: rules.joker,
    boxes: lower.map((usual) => {
      const played = rules.boxes.find(({ name }) => name === usual.name);
      const { name, label, pays } = played ?? usual;
      const payout =
        typeof pays === "number" ? { pays: "fixed" as const, points: String(pays) } : { pays, points: "" };
      return { name, label, isPlayed: played !== undefined, ...payout };
    }),
  };
}

/** Jokers and the Yahtzee bonus need the Yahtzee box. */
export function playsYahtzeeBox({ boxes }: Draft): boolean {
  return boxes.some(({ name, isPlayed }) => name === "yahtzee" && isPlayed);
}

/** Throws an `InputError` if a number is out of range. */
export function rulesFrom(draft: Draft): Rules {
  const played = draft.boxes.filter(({ isPlayed }) => isPlayed);
  const house: HouseRules = {
    extends: draft.base,
    rerolls: parseFloat(draft.rerolls),
    upperTarget: parseFloat(draft.upperTarget),
    upperBonus: parseFloat(draft.upperBonus),
    ...(playsYahtzeeBox(draft) && { yahtzeeBonus: parseFloat(draft.yahtzeeBonus), joker: draft.joker }),
    pays: Object.fromEntries(
      played.map(({ name, pays, points }) => [name, pays === "fixed" ? parseFloat(points) : pays]),
    ),
    without: draft.boxes.filter(({ isPlayed }) => !isPlayed).map(({ name }) => name),
  };
  return resolveRules(house);
}
