// Finds the players in a sheet's column whose heading is not known, so that their turns do not pass for one player's.
import { quoted } from "@reckoner/text-io";
import { MOST_PLAYERS } from "../game/match.ts";
import type { Cell } from "./csv-row.ts";

/** One word or two. */
const LIKE_A_NAME = /^\p{L}[\p{L}\d.'’-]*( [\p{L}\d.'’-]+)?$/u;

/** Whether texts are names that take turns: a round of them, and at least two of the next round. */
export function takeTurns(texts: readonly string[]): boolean {
  const names = texts.map((text) => text.toLowerCase());
  const players = new Set(names).size;
  if (players < 2 || names.length < players + 2) return false;
  return names.every((name, row) => LIKE_A_NAME.test(name) && name === names[row % players]);
}

/** Watches the columns that are not known, for one that has held one of a few names in every turn. */
export class IgnoredColumns {
  /** By heading. A column is dropped once it holds anything else. */
  #names: Map<string, Set<string>> | undefined;

  seeTurn(cells: readonly (Cell & { readonly heading: string })[]): void {
    this.#names ??= new Map(cells.map(({ heading }) => [heading, new Set()]));
    for (const [heading, names] of this.#names) {
      const text = cells.find((cell) => cell.heading === heading)?.text ?? "";
      names.add(text.toLowerCase());
      if (!LIKE_A_NAME.test(text) || names.size > MOST_PLAYERS) this.#names.delete(heading);
    }
  }

  warnings(): string[] {
    return [...(this.#names ?? [])]
      .filter(([, names]) => names.size > 1)
      .map(([heading]) => `ignored the column ${quoted(heading)}; if it says who played, head it "Player"`);
  }
}
