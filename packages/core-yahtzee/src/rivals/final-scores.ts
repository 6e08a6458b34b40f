// Where each player's score will end, and what a final score is worth against the others.
//
// A player who has not finished is taken to reach each score with the greatest chance that any play for it has. That
// is generous, since no one way of playing is best for every score, but a player who watches the rivals comes close.
import { countBoxes } from "../rules/scoring.ts";
import type { Card } from "../strategy/card-graph.ts";
import type { Tables } from "../strategy/tables.ts";
import { ANY_NEED } from "../strategy/target-table.ts";

/** A player's card, and the points on it. */
export interface Runner {
  readonly card: Card;
  readonly total: number;
}

/** With no more boxes open than this, a card's exact chances take a twentieth of a second. */
const FEW_BOXES = 6;

/** The chance of at least each number of points more, by index. Past the end it is 0. */
export function reachOf(tables: Tables, card: Card): number[] {
  const isLate = countBoxes(tables.graph.openOn(card)) <= FEW_BOXES;
  const table = isLate ? tables.exactChances() : tables.coarseChances;
  if (isLate) table.solveFrom(card, ANY_NEED);
  const chanceOf = table.curveOf(card);
  const reach = [];
  for (let chance = 1; chance > 0; chance = chanceOf(reach.length)) reach.push(chance);
  return reach;
}

/** The chance of at least each final score, by index. */
export function finalReachOf(tables: Tables, { card, total }: Runner): number[] {
  return Array<number>(total).fill(1).concat(reachOf(tables, card));
}

/**
 * For each final score, the share of a win that it earns against rivals of these final reaches. Players who tie for
 * first share the win equally. The last entry is 1, as is any beyond.
 */
export function winShares(rivals: readonly (readonly number[])[]): number[] {
  const length = Math.max(0, ...rivals.map((reach) => reach.length)) + 1;
  const shares = [];
  /** The chance that no rival so far is ahead and that so many are level. */
  const level = new Float64Array(rivals.length + 1);
  for (let score = 0; score < length; score++) {
    level.fill(0)[0] = 1;
    for (const reach of rivals) {
      const below = 1 - (reach[score] ?? 0);
      const equal = (reach[score] ?? 0) - (reach[score + 1] ?? 0);
      for (let count = rivals.length; count >= 0; count--) {
        level[count] = (level[count] ?? 0) * below + (count > 0 ? (level[count - 1] ?? 0) * equal : 0);
      }
    }
    shares.push(level.reduce((sum, chance, count) => sum + chance / (count + 1), 0));
  }
  return shares;
}

/** The chance to win of a player with `total` points, and this reach for more. */
export function chanceToWin(shares: readonly number[], total: number, reach: readonly number[]): number {
  let chance = shares[total] ?? 1;
  const end = Math.min(reach.length, shares.length - total);
  for (let more = 1; more < end; more++) {
    chance += (reach[more] ?? 0) * ((shares[total + more] ?? 1) - (shares[total + more - 1] ?? 1));
  }
  return Math.min(1, Math.max(0, chance));
}
