// The table of optimal play: for each card between turns, the points still to come. This file decides which cards to
// solve, and in what order: those that can follow from one start, fewest open boxes first. Cards with equally many
// open boxes do not depend on each other, so any eight of them can be solved together (see turn.ts).
import { cardWith, holds50, needMask, openOn } from "./card";
import { LANES, linkKeeps, rowOf } from "./keeps";
import { findNeedsAhead, needsAhead, roundNeed, tabulateNeeds } from "./needs";
import { cardIn, mayHaveScored50, setLane, setTraits, solveLanes, valueOf, weighKeepsInLanes } from "./turn";

export { listPayouts, setJokerPoints, setPoints } from "./payouts";

/** A bit for each card that is in the table. The bits of one word differ only in the need. */
let solved: usize = 0;
let lanesFilled = 0;

/** The card that is being solved, with all that can follow it. */
let start = 0;
/** How far that has come: the size of the sets of open boxes now in hand, the last set, and the count of sets. */
let openCount = 0;
let cursor = 0;
let setsDone = 0;

export function setRules(
  boxes: i32,
  yahtzeeBox: i32,
  upperBonus: i32,
  yahtzeeBonus: i32,
  joker: i32,
  upperTarget: i32,
  rerolls: i32,
): void {
  linkKeeps();
  tabulateNeeds(upperTarget);
  solved = heap.alloc(
    setTraits(boxes, yahtzeeBox, upperBonus, yahtzeeBonus, joker, upperTarget, rerolls) / 8,
  );
  // A full card has nothing to come.
  store<u64>(solvedAt(0), 1);
  store<u64>(solvedAt(holds50), 1);
}

function solvedAt(card: i32): usize {
  return solved + 8 * (card >> 6);
}

/** Names the card that the functions below are about. Returns false if it is solved, and so all that can follow. */
export function startFrom(open: i32, need: i32, has50: bool): bool {
  start = (has50 ? holds50 : 0) | cardWith(open) | roundNeed(open, need);
  if ((load<u64>(solvedAt(start)) >> (start & 63)) & 1) return false;
  findNeedsAhead(open, need);
  openCount = 1;
  cursor = 0;
  setsDone = 0;
  return true;
}

/** Fills the spare lanes with a copy of the first, so that they too read only solved cards. */
function fillSpareLanes(): void {
  for (let lane = lanesFilled; lane < LANES; lane++) setLane(lane, cardIn(0));
  lanesFilled = 0;
}

function flush(): void {
  if (lanesFilled == 0) return;
  fillSpareLanes();
  solveLanes();
}

/** Queues each card that differs from `base` only in its need, if it is ahead and unsolved. */
function queue(base: i32): void {
  for (let first = 0; first < needMask; first += 64) {
    const ahead = needsAhead(openOn(base), first >> 6);
    const done = load<u64>(solvedAt(base | first));
    for (let needs = ahead & ~done; needs != 0; needs &= needs - 1) {
      setLane(lanesFilled++, base | first | i32(ctz(needs)));
      if (lanesFilled == LANES) flush();
    }
    store<u64>(solvedAt(base | first), done | ahead);
  }
}

/** Solves about one part in `parts` of what can follow from the start. Returns the share done so far. */
export function solveMore(parts: i32): f64 {
  const open = openOn(start);
  const sets = (1 << popcnt(open)) - 1;
  const goal = min(sets, setsDone + 1 + sets / parts);
  while (setsDone < goal) {
    // Steps through the subsets of `open`, and round to 0.
    cursor = (cursor - open) & open;
    if (cursor == 0) {
      flush();
      openCount++;
    } else if (popcnt(cursor) == openCount) {
      queue((start & holds50) | cardWith(cursor));
      if (mayHaveScored50(start, cursor)) queue(holds50 | cardWith(cursor));
      setsDone++;
    }
  }
  flush();
  return f64(setsDone) / sets;
}

/** The points to come on the start card, once it is solved. */
export function remaining(): f64 {
  return valueOf(start);
}

/** The points to come on any card, or 0 if it is unsolved. A family is the bits above the need, which is rounded. */
export function knownRemaining(family: i32, need: i32): f64 {
  return valueOf(cardWith(family) | need);
}

/** Prepares `keepValue` for a turn on the start card, once it is solved. */
export function weighKeeps(rerollsLeft: i32): void {
  setLane(0, start);
  fillSpareLanes();
  weighKeepsInLanes(rerollsLeft);
}

/** The points to come after keeping the handful with this code (see keeps.ts). */
export function keepValue(code: i32): f64 {
  return load<f64>(rowOf(code));
}
