// What the Yahtzee commands that give advice share: a solver, and the wording of a move.
import { createSolver, type Action, type Rules, type Solver } from "@reckoner/core-yahtzee";
import { progressBar } from "../io/terminal.ts";

/** A solver that shows a bar while it builds its table. */
export function solverWithProgress(rules: Rules): Solver {
  const bar = progressBar("Working out the best play");
  return createSolver(rules, { onProgress: (share) => (share < 1 ? bar.update(share) : bar.clear()) });
}

/** "keep 1 1", "reroll all", "full house for 25". */
export function describeAction(rules: Rules, action: Action): string {
  if ("keep" in action) return action.keep.length > 0 ? `keep ${action.keep.join(" ")}` : "reroll all";
  const box = rules.boxes.find(({ name }) => name === action.score);
  return `${box?.label.toLowerCase() ?? action.score} for ${action.points}`;
}

/** Points given away. A loss too small to show must not look like none. */
export function describeLoss(loss: number): string {
  return loss > 0 && loss < 0.005 ? "<0.01" : loss.toFixed(2);
}

export function sentence(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
