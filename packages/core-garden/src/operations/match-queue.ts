// Keeps a search's matches within the grid, and in reading order. A ragged grid is as wide as its longest row, so a
// match that overhangs the right edge may become true when a longer row arrives.
import { MAX_OVERHANGS } from "../base/limits.ts";
import type { Orientation } from "../base/orientation.ts";
import { inReadingOrder, type Rectangle } from "../base/picture.ts";

/** Where the pattern lies in the grid, and how it is turned there. */
export interface Match extends Rectangle, Orientation {}

/** At most this many matches wait behind one that may yet become true. */
const MOST_WAITING = 2 ** 16;

export function inMatchOrder(a: Match, b: Match): number {
  return inReadingOrder(a, b) || Number(a.mirrored) - Number(b.mirrored) || a.rotation - b.rotation;
}

export class MatchQueue {
  count = 0;
  /** The grid's, so far. */
  width: number;
  /** Whether an overhanging match was dropped for want of room, so that the grid must not widen. */
  isOverfull = false;
  readonly #onMatch: (match: Match) => void;
  readonly #canWiden: boolean;
  #mustWait: boolean;
  #waiting: Match[] = [];
  #overhangs: Match[] = [];

  /** `matchesSoil` is whether the pattern would match in the padding that a longer row gives the rows above. */
  constructor(width: number | undefined, matchesSoil: boolean, onMatch: (match: Match) => void) {
    this.width = width ?? 0;
    this.#canWiden = width === undefined;
    this.#mustWait = this.#canWiden && matchesSoil;
    this.#onMatch = onMatch;
  }

  add(match: Match): void {
    if (match.column + match.width - 1 <= this.width) {
      this.count++;
      if (!this.#mustWait) this.#onMatch(match);
      else if (this.#waiting.push(match) === MOST_WAITING) this.flush();
    } else if (this.#canWiden) {
      this.#mustWait = true;
      if (this.#overhangs.length < MAX_OVERHANGS) this.#overhangs.push(match);
      else this.isOverfull = true;
    }
  }

  widen(width: number): void {
    this.width = width;
    const overhangs = this.#overhangs;
    this.#overhangs = [];
    for (const match of overhangs) this.add(match);
  }

  flush(): void {
    const waiting = this.#waiting.sort(inMatchOrder);
    this.#waiting = [];
    for (const match of waiting) this.#onMatch(match);
  }
}
