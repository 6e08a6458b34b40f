// The first thing that is wrong with the figures given as a best card.
import { plural } from "@reckoner/text-io";
import type { BestCard, CardFinder } from "../hindsight/card-finder.ts";
import type { PointsTable } from "../hindsight/points-table.ts";
import { rollsOf, sumOf, type Dice, type GameDice } from "../rules/dice.ts";
import { UPPER_BOXES } from "../rules/rules.ts";
import { shortageOfRolls, yahtzeeBonusesInOrder } from "./achievable.ts";

/** What is wrong with a card. */
export interface CardFault {
  readonly kind: "malformed" | "not-achievable" | "wrong-bonus" | "wrong-sum" | "not-best";
  readonly message: string;
  /** With `not-best`: a card that is. */
  readonly better?: BestCard;
}

/** The first thing wrong with the figures given for a game, or undefined if they are any best card. */
export function faultIn(
  figures: readonly number[],
  game: GameDice,
  finder: CardFinder,
): CardFault | undefined {
  const best = finder.bestFigures(game);
  const { rules } = finder.table;
  if (figures.length !== best.length) {
    const bonuses = rules.yahtzeeBonus > 0 ? "the upper bonus, the Yahtzee bonus" : "the bonus";
    const wanted = `a card has ${best.length}: ${rules.boxes.length} boxes, ${bonuses} and the total`;
    return {
      kind: "malformed",
      message: `not a card: this line has ${plural(figures.length, "number")}; ${wanted}`,
    };
  }
  if (figures.every((figure, at) => figure === best[at])) return undefined;

  const fault = faultAsCard(figures, rollsOf(game), finder.table);
  const [total = 0, bestTotal = 0] = [figures.at(-1), best.at(-1)];
  if (fault || total === bestTotal) return fault;
  const message = `not the best: it makes ${total}, but ${bestTotal} is possible: ${best.join(" ")}`;
  return { kind: "not-best", message, better: finder.bestCard(game) };
}

/** The first thing that keeps the figures from being any card at all for these rolls. */
function faultAsCard(
  figures: readonly number[],
  rolls: readonly Dice[],
  table: PointsTable,
): CardFault | undefined {
  const { rules } = table;
  const points = figures.slice(0, rules.boxes.length);
  const [upperBonus = 0, yahtzeeBonus = 0] = figures.slice(rules.boxes.length, -1);
  const total = figures.at(-1) ?? 0;

  const shortage = shortageOfRolls(points, rolls, table);
  if (shortage) return { kind: "not-achievable", message: `not achievable with these rolls: ${shortage}` };
  const isOrdered = rules.joker !== "none" || rules.yahtzeeBonus > 0;
  const yahtzeeBonuses = isOrdered ? yahtzeeBonusesInOrder(points, rolls, table) : [0];
  if (yahtzeeBonuses.length === 0) {
    const message = "not achievable with these rolls: in the order played, the joker rules forbid it";
    return { kind: "not-achievable", message };
  }

  const subtotal = sumOf(points.slice(0, UPPER_BOXES));
  const due = subtotal >= rules.upperTarget ? rules.upperBonus : 0;
  if (upperBonus !== due) {
    const message = `wrong bonus: ones to sixes add up to ${subtotal}, so the bonus is ${due}, not ${upperBonus}`;
    return { kind: "wrong-bonus", message };
  }
  if (!yahtzeeBonuses.includes(yahtzeeBonus)) {
    const message = `wrong bonus: with these boxes the Yahtzee bonus is ${yahtzeeBonuses.join(" or ")}, not ${yahtzeeBonus}`;
    return { kind: "wrong-bonus", message };
  }
  const sum = sumOf(figures.slice(0, -1));
  if (total === sum) return undefined;
  return { kind: "wrong-sum", message: `wrong sum: the card adds up to ${sum}, not ${total}` };
}
