// Which roll goes in which box, once a card's points are known and the order of play matters.
import type { Dice } from "../rules/dice.ts";
import { allBoxes, yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";
import type { PointsTable, Points } from "./points-table.ts";

/**
 * The box of each roll in a legal game that writes these points and earns these Yahtzee bonuses, if there is one.
 * Of all such games, it is the one in which each roll in turn takes the first box that it can.
 */
export function boxesInOrder(
  table: PointsTable,
  rolls: readonly Dice[],
  points: Points,
  yahtzeeBonus: number,
): number[] | undefined {
  const earnsBonuses = (points[yahtzeeIndex(table.rules)] ?? 0) > 0;
  const deadEnds = new Set<number>();

  function boxesFrom(turn: number, open: BoxSet, bonusLeft: number): number[] | undefined {
    const dice = rolls[turn];
    if (!dice) return bonusLeft === 0 ? [] : undefined;
    const stage = bonusLeft * 2 ** points.length + open;
    if (deadEnds.has(stage)) return undefined;
    const roll = table.played(dice, open);
    for (let box = 0; box < points.length; box++) {
      if (!(roll.allowed & (1 << box)) || roll.points[box] !== points[box]) continue;
      const later = boxesFrom(
        turn + 1,
        open ^ (1 << box),
        bonusLeft - (earnsBonuses ? roll.yahtzeeBonus : 0),
      );
      if (later) return [box, ...later];
    }
    deadEnds.add(stage);
    return undefined;
  }
  return boxesFrom(0, allBoxes(table.rules), yahtzeeBonus);
}
