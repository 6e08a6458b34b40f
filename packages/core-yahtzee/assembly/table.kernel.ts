// The table of optimal play: for each card between turns, the points still to come. A card is its open boxes and a
// slot, which is its need (see needs.ts) plus HOLDS_50 if further Yahtzees earn a bonus. Cards with the same open
// boxes offer the same choices, so they are solved eight at a time, one in each lane of a row (see keeps.ts).
import {
  LANES,
  ROLLS,
  ROW,
  averageOverRerolls,
  averageOverRolls,
  chooseKeeps,
  fillRows,
  linkKeeps,
  raiseRow,
  raiseRows,
  rollRows,
  rowOf,
} from "./keeps";
import { UPPER_SET, findNeedsAhead, needsAhead, roundNeed, tabulateNeeds } from "./needs";

const MOST_BOXES = 15;
const MOST_POINTS = 50;
const HOLDS_50 = 64;
const NO_JOKER = 0;
const FORCED_JOKER = 2;

let yahtzeeBox = 0;
let upperBonus = 0;
let yahtzeeBonus = 0;
let joker = NO_JOKER;
let slots = 0;
let table: usize = 0;
/** For each set of open boxes, two sets of needs that are in the table: without HOLDS_50, and with it. */
let solved: usize = 0;

const pointsOf = memory.data(MOST_BOXES * ROLLS);
const jokerPointsOf = memory.data(MOST_BOXES * 6);
const fiveAlikeRows = memory.data(6 * 2, 2);
/** For each box, a list of its payouts, ended by 0. A payout is its points, a count, and that many rolls' rows. */
const PAYOUT_BYTES = 2 * (ROLLS + 2 * MOST_POINTS + 1);
const payouts = memory.data(MOST_BOXES * PAYOUT_BYTES, 2);

const slotInLane = memory.data(LANES);
/** For each open box, the points to come after a zero in it. */
const afterZero = memory.data(MOST_BOXES * LANES * 8, 16);
const scratchRow = memory.data(LANES * 8, 16);

export function setRules(boxes: i32, yahtzee: i32, upper: i32, further: i32, jokerKind: i32): void {
  yahtzeeBox = yahtzee;
  upperBonus = upper;
  yahtzeeBonus = further;
  joker = jokerKind;
  slots = further > 0 ? 2 * HOLDS_50 : HOLDS_50;
  linkKeeps();
  tabulateNeeds();
  solved = heap.alloc(16 << boxes);
  table = heap.alloc((8 * slots) << boxes);
  // A full card has nothing to come.
  store<u64>(solved, 1);
  store<u64>(solved, 1, 8);
  for (let face = 0; face < 6; face++) store<u16>(fiveAlikeRows + 2 * face, rowOf(5 * 6 ** face));
}

function pointsAt(box: i32, row: usize): usize {
  return pointsOf + box * ROLLS + (row - rollRows) / ROW;
}

export function setPoints(box: i32, code: i32, points: i32): void {
  store<u8>(pointsAt(box, rowOf(code)), points);
}

export function setJokerPoints(box: i32, face: i32, points: i32): void {
  store<u8>(jokerPointsOf + 6 * box + face - 1, points);
}

/** Groups the rolls by what they score in a box, once all its points are set. */
export function listPayouts(box: i32): void {
  let payout = payouts + box * PAYOUT_BYTES;
  for (let points = 1; points <= MOST_POINTS; points++) {
    let count = 0;
    for (let roll = 0; roll < ROLLS; roll++) {
      if (load<u8>(pointsOf + box * ROLLS + roll) != points) continue;
      store<u16>(payout + 2 * count++, rollRows + roll * ROW, 4);
    }
    if (count == 0) continue;
    store<u16>(payout, points);
    store<u16>(payout, count, 2);
    payout += 4 + 2 * count;
  }
}

function entry(open: i32, slot: i32): usize {
  return table + 8 * (open * slots + slot);
}

/** Fills a row with what is to come after `points` go in a box, with the upper bonus if they earn it. */
function lookAhead(row: usize, open: i32, box: i32, points: i32): usize {
  const left = open ^ (1 << box);
  const upperPoints = (1 << box) & UPPER_SET ? points : 0;
  const gained = box == yahtzeeBox && points > 0 && yahtzeeBonus > 0 ? HOLDS_50 : 0;
  for (let lane = 0; lane < LANES; lane++) {
    const slot: i32 = load<u8>(slotInLane + lane);
    const need = slot & ~HOLDS_50;
    const next = roundNeed(left, need - upperPoints) | (slot & HOLDS_50) | gained;
    const bonus = u32(need - 1) < u32(upperPoints) ? upperBonus : 0;
    store<f64>(row + 8 * lane, load<f64>(entry(left, next)) + bonus);
  }
  return row;
}

/** The row of what is to come after `points` go in a box. Most lower boxes lead to one card, whatever they hold. */
function after(open: i32, box: i32, points: i32): usize {
  const leadsElsewhere = points > 0 && (((1 << box) & UPPER_SET) != 0 || box == yahtzeeBox);
  return leadsElsewhere ? lookAhead(scratchRow, open, box, points) : afterZero + box * ROW;
}

/** Gives each roll the value of its best box. Points never hurt, so every roll may start from the best zero. */
function chooseBoxes(open: i32): void {
  memory.fill(scratchRow, 0, ROW);
  for (let rest = open; rest != 0; rest &= rest - 1) {
    const box = ctz(rest);
    raiseRow(scratchRow, lookAhead(afterZero + box * ROW, open, box, 0), 0);
  }
  fillRows(rollRows, rollRows + ROLLS * ROW, scratchRow);
  for (let rest = open; rest != 0; rest &= rest - 1) {
    const box = ctz(rest);
    for (let payout = payouts + box * PAYOUT_BYTES; load<u16>(payout) != 0;) {
      const points: i32 = load<u16>(payout);
      const end = payout + 4 + 2 * load<u16>(payout, 2);
      raiseRows(payout + 4, end, after(open, box, points), points);
      payout = end;
    }
  }
  if (open & (1 << yahtzeeBox) || (joker == NO_JOKER && yahtzeeBonus == 0)) return;
  for (let face = 0; face < 6; face++) chooseForFurtherYahtzee(open, face);
}

/** Five alike has rules of its own once the Yahtzee box is filled. `face` counts from 0. */
function chooseForFurtherYahtzee(open: i32, face: i32): void {
  const row: usize = load<u16>(fiveAlikeRows + 2 * face);
  const ownUpperBox = open & (1 << face);
  const isJoker = joker != NO_JOKER && ownUpperBox == 0;
  let allowed = open;
  if (joker == FORCED_JOKER && ownUpperBox != 0) allowed = ownUpperBox;
  else if (joker == FORCED_JOKER && open > UPPER_SET) allowed = open & ~UPPER_SET;
  for (let at = 0; at < ROW; at += 16) v128.store(row + at, f64x2.splat(0));
  for (; allowed != 0; allowed &= allowed - 1) {
    const box = ctz(allowed);
    const points: i32 = load<u8>(isJoker ? jokerPointsOf + 6 * box + face : pointsAt(box, row));
    raiseRow(row, after(open, box, points), points);
  }
  for (let lane = 0; lane < LANES; lane++) {
    if (load<u8>(slotInLane + lane) & HOLDS_50)
      store<f64>(row + 8 * lane, load<f64>(row + 8 * lane) + yahtzeeBonus);
  }
}

/** Leaves in each short handful's row the value of keeping it, with one or two rerolls left. */
function weighKeepsInLanes(open: i32, rerollsLeft: i32): void {
  chooseBoxes(open);
  averageOverRerolls();
  if (rerollsLeft == 1) return;
  chooseKeeps();
  averageOverRerolls();
}

/** Solves the cards in the first `count` lanes. The other lanes repeat the first, so they too read solved cards. */
function solveLanes(open: i32, count: i32): void {
  for (let lane = count; lane < LANES; lane++) store<u8>(slotInLane + lane, load<u8>(slotInLane));
  weighKeepsInLanes(open, 2);
  chooseKeeps();
  const values = averageOverRolls();
  for (let lane = 0; lane < count; lane++) {
    store<f64>(entry(open, load<u8>(slotInLane + lane)), load<f64>(values + 8 * lane));
  }
}

function slotOf(open: i32, need: i32, holds50: bool): i32 {
  return roundNeed(open, need) | (holds50 && yahtzeeBonus > 0 ? HOLDS_50 : 0);
}

let startOpen = 0;
let startSlot = 0;

/** Names the card from which `solve` looks ahead. Returns false if it is solved, and so all that can follow it. */
export function startFrom(open: i32, need: i32, holds50: bool): bool {
  startOpen = open;
  startSlot = slotOf(open, need, holds50);
  const needs = load<u64>(solved + 16 * open + 8 * (startSlot / HOLDS_50));
  if ((needs >> (startSlot & ~HOLDS_50)) & 1) return false;
  findNeedsAhead(open, need);
  return true;
}

/** Solves the cards with these open boxes that can follow from the start. Their subsets must have had their turn. */
export function solve(open: i32): void {
  const mayHaveScored50 = yahtzeeBonus > 0 && (startOpen & ~open & (1 << yahtzeeBox)) != 0;
  const least = startSlot / HOLDS_50;
  let count = 0;
  for (let holds50 = least; holds50 <= (mayHaveScored50 ? 1 : least); holds50++) {
    const at = solved + 16 * open + 8 * holds50;
    for (let needs = needsAhead(open) & ~load<u64>(at); needs != 0; needs &= needs - 1) {
      store<u8>(slotInLane + count++, i32(ctz(needs)) + holds50 * HOLDS_50);
      if (count < LANES) continue;
      solveLanes(open, count);
      count = 0;
    }
    store<u64>(at, load<u64>(at) | needsAhead(open));
  }
  if (count > 0) solveLanes(open, count);
}

/** The points to come on a solved card. */
export function remaining(open: i32, need: i32, holds50: bool): f64 {
  return load<f64>(entry(open, slotOf(open, need, holds50)));
}

/** Prepares `keepValue` for a turn on the start card, which must be solved. */
export function weighKeeps(rerollsLeft: i32): void {
  memory.fill(slotInLane, u8(startSlot), LANES);
  weighKeepsInLanes(startOpen, rerollsLeft);
}

export function keepValue(code: i32): f64 {
  return load<f64>(rowOf(code));
}
