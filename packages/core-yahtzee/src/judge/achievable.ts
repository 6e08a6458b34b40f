// Whether a game's rolls can write given points in the boxes.
import { listed } from "@reckoner/text-io";
import type { PointsTable } from "../hindsight/points-table.ts";
import type { Dice } from "../rules/dice.ts";
import { allBoxes, yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";

/** Boxes that have too few fitting rolls between them. Both lists hold indices. */
interface Shortage {
  readonly boxes: readonly number[];
  readonly rolls: readonly number[];
}

/** Why no roll can be found for some box, in words. Order is ignored, so any five alike is taken for a possible joker. */
export function shortageOfRolls(
  points: readonly number[],
  rolls: readonly Dice[],
  table: PointsTable,
): string | undefined {
  const { rules } = table;
  const plain = rolls.map((dice) => table.plain(dice));
  const asJoker = rolls.map((dice) => table.asJoker(dice));
  const turns = [...rolls.keys()];
  const fitting = points.map((figure, box) =>
    turns.filter((roll) => plain[roll]?.[box] === figure || asJoker[roll]?.[box] === figure),
  );
  const entry = (box: number): string =>
    `${points[box] ?? 0} in ${rules.boxes[box]?.label.toLowerCase() ?? ""}`;

  const hopeless = fitting.findIndex((candidates) => candidates.length === 0);
  if (hopeless >= 0) return `no roll scores ${entry(hopeless)}`;
  const shortage = shortageIn(fitting);
  if (!shortage) return undefined;
  const numbers = listed(shortage.rolls.map((roll) => String(roll + 1)));
  const only = shortage.rolls.length === 1 ? `roll ${numbers} fits` : `rolls ${numbers} fit`;
  return `${listed(shortage.boxes.map(entry))} need a roll each, and only ${only}`;
}

/**
 * Gives each box one of the rolls that fit it, moving earlier boxes on to other rolls where it must (Kuhn's matching).
 * If that fails, the boxes met in the last attempt outnumber their rolls.
 */
function shortageIn(fitting: readonly (readonly number[])[]): Shortage | undefined {
  const boxOfRoll = new Map<number, number>();

  function place(box: number, tried: Set<number>): boolean {
    for (const roll of fitting[box] ?? []) {
      if (tried.has(roll)) continue;
      tried.add(roll);
      const rival = boxOfRoll.get(roll);
      if (rival !== undefined && !place(rival, tried)) continue;
      boxOfRoll.set(roll, box);
      return true;
    }
    return false;
  }

  for (const box of fitting.keys()) {
    const tried = new Set<number>();
    if (place(box, tried)) continue;
    const rivals = [...tried].map((roll) => boxOfRoll.get(roll) ?? box);
    return { boxes: rising([...rivals, box]), rolls: rising(tried) };
  }
  return undefined;
}

/** Plays the rolls in order, in every legal way that writes these points. Lists the Yahtzee bonuses that can result. */
export function yahtzeeBonusesInOrder(
  points: readonly number[],
  rolls: readonly Dice[],
  table: PointsTable,
): number[] {
  const holds50 = (points[yahtzeeIndex(table.rules)] ?? 0) > 0;
  let bonusesByOpen = new Map<BoxSet, Set<number>>([[allBoxes(table.rules), new Set([0])]]);
  for (const dice of rolls) {
    const next = new Map<BoxSet, Set<number>>();
    for (const [open, bonuses] of bonusesByOpen) {
      const roll = table.played(dice, open);
      points.forEach((figure, box) => {
        if (!(roll.allowed & (1 << box)) || roll.points[box] !== figure) return;
        const after = next.get(open ^ (1 << box)) ?? new Set();
        for (const bonus of bonuses) after.add(holds50 ? bonus + roll.yahtzeeBonus : bonus);
        next.set(open ^ (1 << box), after);
      });
    }
    bonusesByOpen = next;
  }
  return rising(bonusesByOpen.get(0) ?? []);
}

function rising(numbers: Iterable<number>): number[] {
  return [...numbers].sort((a, b) => a - b);
}
