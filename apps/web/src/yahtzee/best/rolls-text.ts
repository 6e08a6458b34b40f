// The text of a game's rolls, one a line, while it is being typed or clicked in.
import { DICE_IN_ROLL } from "@reckoner/core-yahtzee";
import TWO_GAMES from "../../../../../examples/yahtzee-1.in?raw";

/** No game that is still short is longer than this. */
const LONGEST_BEGUN = 1000;

/** The second game of the puzzle's example, then as much of the first as longer rules need. */
export function exampleOf(rolls: number): string {
  const lines = TWO_GAMES.trim().split("\n");
  const half = lines.length / 2;
  return `${[...lines.slice(half), ...lines.slice(0, half)].slice(0, rolls).join("\n")}\n`;
}

const diceIn = (line: string): number => line.replace(/\D/g, "").length;

/** How many rolls a game lacks, if that is all that is wrong with it. Being short for now is no error. */
export function rollsToGo(text: string, rolls: number): number {
  if (text.length > LONGEST_BEGUN || /[^1-6\s,;]/.test(text)) return 0;
  const counts = text.trim().split("\n").map(diceIn);
  const whole = counts.filter((count) => count === DICE_IN_ROLL).length;
  const isBegun =
    whole === counts.length || (whole === counts.length - 1 && (counts.at(-1) ?? 0) < DICE_IN_ROLL);
  return isBegun ? Math.max(0, rolls - whole) : 0;
}

/** Adds a die to the last line, spaced as that line is, or starts a line if that one is full. */
export function withDie(text: string, face: number): string {
  const kept = text.trimEnd();
  if (kept === "") return String(face);
  const line = kept.slice(kept.lastIndexOf("\n") + 1);
  if (diceIn(line) === 0 || diceIn(line) >= DICE_IN_ROLL) return `${kept}\n${face}`;
  return `${kept}${/\d\d$/.test(line) ? "" : " "}${face}`;
}

export function withoutLastDie(text: string): string {
  return text.trimEnd().slice(0, -1).trimEnd();
}
