// A best card as a table for a terminal.
import { rulesOf, type BestCard } from "@reckoner/core-yahtzee";
import { paint, table } from "../io/terminal.ts";

/** A card as a player would write it, with the roll that fills each box. */
export function scorecardLines(card: BestCard): string[] {
  const rules = rulesOf(card);
  const section = (name: "upper" | "lower"): string[][] =>
    card.boxes.flatMap(({ points, roll, dice }, index) => {
      const box = rules.boxes[index];
      return box?.section === name ? [[box.label, String(roll + 1), dice.join(" "), String(points)]] : [];
    });
  const sum = (label: string, points: number): string[] => [label, "", "", String(points)];
  return table("lrlr", [
    ["Box", "Roll", "Dice", "Points"].map((cell) => paint("dim", cell)),
    ...section("upper"),
    ...(rules.upperBonus > 0
      ? [["Upper bonus", "", `subtotal ${card.upperSubtotal}`, String(card.upperBonus)]]
      : []),
    ...section("lower"),
    ...(rules.yahtzeeBonus > 0 ? [sum("Yahtzee bonus", card.yahtzeeBonus)] : []),
    sum("Total", card.total).map((cell) => paint("bold", cell)),
  ]);
}
