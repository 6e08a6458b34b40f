import { plural } from "@reckoner/text-io";
import type { BestCard, Hindsight } from "./best-card.ts";
import { isFiveAlike, sumOf, type Dice } from "./dice.ts";
import { rollsOf, type GameDice } from "./rolls.ts";
import { UPPER_BOXES, UPPER_TARGET, type Rules } from "./rules.ts";
import { allBoxes, boxPoints, yahtzeeIndex, type BoxSet } from "./scoring.ts";
import type { WorthTable } from "./worth.ts";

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
  hindsight: Hindsight,
): CardFault | undefined {
  const best = hindsight.bestFigures(game);
  const { rules } = hindsight.table;
  if (figures.length !== best.length) {
    const bonuses = rules.yahtzeeBonus > 0 ? "the upper bonus, the Yahtzee bonus" : "the bonus";
    const wanted = `a card has ${best.length}: ${rules.boxes.length} boxes, ${bonuses} and the total`;
    return {
      kind: "malformed",
      message: `not a card: this line has ${plural(figures.length, "number")}; ${wanted}`,
    };
  }
  if (figures.every((figure, at) => figure === best[at])) return undefined;

  const fault = faultAsCard(figures, rollsOf(game), hindsight.table);
  if (fault || figures.at(-1) === best.at(-1)) return fault;
  const message = `not the best: it makes ${figures.at(-1) ?? 0}, and this card makes ${best.at(-1) ?? 0}: ${best.join(" ")}`;
  return { kind: "not-best", message, better: hindsight.bestCard(game) };
}

function faultAsCard(
  figures: readonly number[],
  rolls: readonly Dice[],
  table: WorthTable,
): CardFault | undefined {
  const { rules } = table;
  const points = figures.slice(0, rules.boxes.length);
  const [upperBonus = 0, yahtzeeBonus = 0] = figures.slice(rules.boxes.length, -1);
  const total = figures.at(-1) ?? 0;

  const shortage = shortageOfRolls(points, rolls, table);
  if (shortage) return { kind: "not-achievable", message: `not achievable with these rolls: ${shortage}` };
  const yahtzeeBonuses = rules.joker === "none" ? [0] : yahtzeeBonusesInOrder(points, rolls, table);
  if (yahtzeeBonuses.length === 0) {
    const message = "not achievable with these rolls: in the order played, the joker rules forbid it";
    return { kind: "not-achievable", message };
  }

  const subtotal = sumOf(points.slice(0, UPPER_BOXES));
  const due = subtotal >= UPPER_TARGET ? rules.upperBonus : 0;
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

/**
 * Tries to give each box a roll that scores its points (Kuhn's matching), taking any five alike for a possible joker.
 * If that fails, the boxes met in the last attempt have too few rolls between them, and this says so.
 */
function shortageOfRolls(
  points: readonly number[],
  rolls: readonly Dice[],
  table: WorthTable,
): string | undefined {
  const { rules } = table;
  const fitting = rules.boxes.map((box, index) =>
    rolls.flatMap((dice, roll) => {
      const asJoker =
        rules.joker !== "none" && isFiveAlike(dice) && boxPoints(box, dice, true) === points[index];
      return asJoker || table.plain(dice).points[index] === points[index] ? [roll] : [];
    }),
  );
  const entry = (box: number): string => `${points[box] ?? 0} in ${labelOf(rules, box)}`;
  const hopeless = fitting.findIndex((candidates) => candidates.length === 0);
  if (hopeless >= 0) return `no roll scores ${entry(hopeless)}`;

  const boxOf = new Map<number, number>();
  const place = (box: number, tried: Set<number>): boolean =>
    (fitting[box] ?? []).some((roll) => {
      if (tried.has(roll)) return false;
      tried.add(roll);
      const rival = boxOf.get(roll);
      if (rival !== undefined && !place(rival, tried)) return false;
      boxOf.set(roll, box);
      return true;
    });
  for (const box of points.keys()) {
    const tried = new Set<number>();
    if (place(box, tried)) continue;
    const rivals = [...tried].map((roll) => boxOf.get(roll) ?? box);
    const entries = [...rivals, box].sort(rising).map(entry);
    const numbers = [...tried].sort(rising).map((roll) => String(roll + 1));
    const only = tried.size === 1 ? `roll ${listed(numbers)} fits` : `rolls ${listed(numbers)} fit`;
    return `${listed(entries)} need a roll each, and only ${only}`;
  }
  return undefined;
}

/** Plays the rolls in order, in every legal way that writes these points. Lists the Yahtzee bonuses that can result. */
function yahtzeeBonusesInOrder(
  points: readonly number[],
  rolls: readonly Dice[],
  table: WorthTable,
): number[] {
  const holds50 = (points[yahtzeeIndex(table.rules)] ?? 0) > 0;
  let bonusesByOpen = new Map<BoxSet, Set<number>>([[allBoxes(table.rules), new Set([0])]]);
  for (const dice of rolls) {
    const next = new Map<BoxSet, Set<number>>();
    for (const [open, bonuses] of bonusesByOpen) {
      const roll = table.played(dice, open);
      points.forEach((figure, box) => {
        if (!(open & roll.allowed & (1 << box)) || roll.points[box] !== figure) return;
        const after = next.get(open ^ (1 << box)) ?? new Set();
        for (const bonus of bonuses) after.add(holds50 ? bonus + roll.yahtzeeBonus : bonus);
        next.set(open ^ (1 << box), after);
      });
    }
    bonusesByOpen = next;
  }
  return [...(bonusesByOpen.get(0) ?? [])].sort(rising);
}

const rising = (a: number, b: number): number => a - b;

function labelOf(rules: Rules, box: number): string {
  return rules.boxes[box]?.label.toLowerCase() ?? "";
}

function listed(items: readonly string[]): string {
  return [items.slice(0, -1).join(", "), items.at(-1)].filter(Boolean).join(" and ");
}
