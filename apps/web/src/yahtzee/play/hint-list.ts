// Advice for any aim, in the one form that the page draws.
import type { Action, Advice, ChanceReport, Contest } from "@reckoner/core-yahtzee";

interface Hint {
  readonly action: Action;
  readonly expectedScore: number;
  /** The chance of the target or of the win, if the hints are for one. */
  readonly chance?: number;
  /** How far it falls short of the best move, in that chance or else in points. */
  readonly loss: number;
}

export interface Hints {
  readonly aim: "average" | "target" | "win";
  /** Every legal move, best first. */
  readonly moves: readonly Hint[];
  readonly exact: boolean;
  readonly reason?: string | null;
  readonly assumes?: string | null;
}

export function forAverage({ total }: Contest, advice: readonly Advice[]): Hints {
  const moves = advice.map(({ action, expectedRemaining, loss }) => ({
    action,
    expectedScore: total + expectedRemaining,
    loss,
  }));
  return { aim: "average", moves, exact: true };
}

export function forChance(aim: Hints["aim"], { total }: Contest, { advice, ...report }: ChanceReport): Hints {
  const moves = advice.map(({ action, expectedRemaining, chance }) => ({
    action,
    expectedScore: total + expectedRemaining,
    chance,
    loss: (advice[0]?.chance ?? 0) - chance,
  }));
  return { ...report, aim, moves };
}
