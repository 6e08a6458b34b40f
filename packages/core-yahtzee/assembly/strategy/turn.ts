// One turn of optimal play, for eight cards at once: one in each lane.
import { needMask, cardWith, holds50, layOutCards, needOn, openOn } from "./card";
import { LANES, ROW, rowOf, rows } from "./keeps";
import { UPPER_SET, roundNeed } from "./needs";
import { MOST_BOXES, jokerPointsOf, payoutsOf, pointsOf } from "./payouts";
import { averageOverRerolls, chooseFirstKeeps, chooseKeeps, fillRolls, raiseRows } from "./rows";

const NO_JOKER = 0;
const FORCED_JOKER = 2;
const UPPER_BOXES = 6;
/** An upper box takes from none to five dice. */
const OUTCOMES = 6;

/** It is -1 where the rules leave it out, and so shifts to a bit that no set of boxes has. */
let yahtzeeBox = 0;
let upperBonus = 0;
let yahtzeeBonus = 0;
let joker = NO_JOKER;
let rerolls = 0;
/** For each card, the points still to come. */
let table: usize = 0;

/** The card in each lane. */
const cards = memory.data(LANES * 4, 4);
const fiveAlikeRows = memory.data(6 * 2, 2);
/** For each outcome of each box, the points to come after it, with the upper bonus if it earns that. */
const outlook = memory.data(MOST_BOXES * OUTCOMES * ROW, 64);
const bestZeros = memory.data(ROW, 64);

/** Returns how many cards the table has room for. */
export function setTraits(
  boxes: i32,
  yahtzee: i32,
  upper: i32,
  further: i32,
  jokerKind: i32,
  upperTarget: i32,
  rerollCount: i32,
): i32 {
  yahtzeeBox = yahtzee;
  upperBonus = upper;
  yahtzeeBonus = further;
  joker = jokerKind;
  rerolls = rerollCount;
  const size = layOutCards(boxes, upperTarget, further > 0);
  table = heap.alloc(8 * size);
  for (let face = 0; face < 6; face++) store<u16>(fiveAlikeRows + 2 * face, rowOf(5 * 6 ** face));
  return size;
}

export function setLane(lane: i32, card: i32): void {
  store<i32>(cards + 4 * lane, card);
}

export function cardIn(lane: i32): i32 {
  return load<i32>(cards + 4 * lane);
}

/** The points still to come on a solved card. */
export function valueOf(card: i32): f64 {
  return load<f64>(table + 8 * card);
}

/** Whether a card with these open boxes may have had a 50 written on it since `start`. */
export function mayHaveScored50(start: i32, open: i32): bool {
  return (openOn(start) & ~open & (1 << yahtzeeBox)) != 0;
}

/** The row of what is to come after `points` go in a box. Most lower boxes lead to one card, whatever they hold. */
function after(box: i32, points: i32): usize {
  const outcome = box < UPPER_BOXES ? points / (box + 1) : i32(box == yahtzeeBox && points > 0);
  return outlook + (box * OUTCOMES + outcome) * ROW;
}

/** Fills a box's rows of the outlook. A lane in which the box is filled gets minus infinity. */
function lookAhead(box: i32): void {
  for (let lane = 0; lane < LANES; lane++) {
    const card = cardIn(lane);
    const next = card & ~cardWith(1 << box);
    const at = outlook + box * OUTCOMES * ROW + 8 * lane;
    if (next == card) {
      for (let outcome = 0; outcome < OUTCOMES; outcome++) store<f64>(at + outcome * ROW, -Infinity);
    } else if (box < UPPER_BOXES) {
      const settled = next & ~needMask;
      const reached = valueOf(settled) + (needOn(card) > 0 ? upperBonus : 0);
      for (let count = 0, need = needOn(card); count < OUTCOMES; count++, need -= box + 1) {
        store<f64>(at + count * ROW, need > 0 ? valueOf(settled | roundNeed(openOn(next), need)) : reached);
      }
    } else {
      store<f64>(at, valueOf(next));
      if (box == yahtzeeBox) store<f64>(at + ROW, valueOf(next | holds50));
    }
  }
}

/** Gives each roll the value of its best box. Points never hurt, so every roll may start from the best zero. */
function chooseBoxes(): void {
  let open = 0;
  for (let lane = 0; lane < LANES; lane++) open |= openOn(cardIn(lane));
  for (let rest = open; rest != 0; rest &= rest - 1) lookAhead(ctz(rest));
  for (let at = 0; at < ROW; at += 16) {
    let bestZero = f64x2.splat(0);
    for (let rest = open; rest != 0; rest &= rest - 1) {
      bestZero = f64x2.pmax(bestZero, v128.load(outlook + ctz(rest) * OUTCOMES * ROW + at));
    }
    v128.store(bestZeros + at, bestZero);
  }
  fillRolls(bestZeros);
  for (let rest = open; rest != 0; rest &= rest - 1) offerBox(ctz(rest));
  if (joker == NO_JOKER && yahtzeeBonus == 0) return;
  for (let lane = 0; lane < LANES; lane++) chooseForFurtherYahtzees(lane);
}

/** Raises each roll that scores in a box to the value of putting it there. See `payoutsOf` for the layout. */
function offerBox(box: i32): void {
  for (let payout = payoutsOf(box); load<u16>(payout) != 0;) {
    const points: i32 = load<u16>(payout);
    const end = payout + 4 + 2 * load<u16>(payout, 2);
    raiseRows<f64>(payout + 4, end, after(box, points), points);
    payout = end;
  }
}

/** Five alike has rules of its own once the Yahtzee box is filled. */
function chooseForFurtherYahtzees(lane: i32): void {
  const card = cardIn(lane);
  const open = openOn(card);
  if (open & (1 << yahtzeeBox)) return;
  for (let face = 1; face <= 6; face++) {
    const row: usize = load<u16>(fiveAlikeRows + 2 * (face - 1));
    const ownUpperBox = open & (1 << (face - 1));
    const isJoker = joker != NO_JOKER && ownUpperBox == 0;
    let allowed = open;
    if (joker == FORCED_JOKER && ownUpperBox != 0) allowed = ownUpperBox;
    else if (joker == FORCED_JOKER && open > UPPER_SET) allowed = open & ~UPPER_SET;
    let best: f64 = 0;
    for (; allowed != 0; allowed &= allowed - 1) {
      const box = ctz(allowed);
      const points = isJoker ? jokerPointsOf(box, face) : pointsOf(box, row);
      best = max(best, load<f64>(after(box, points) + 8 * lane) + points);
    }
    store<f64>(row + 8 * lane, card & holds50 ? best + yahtzeeBonus : best);
  }
}

/** Leaves in each short handful's row the value of keeping it, with at least one reroll left. */
export function weighKeepsInLanes(rerollsLeft: i32): void {
  chooseBoxes();
  averageOverRerolls<f64>();
  for (let left = 2; left <= rerollsLeft; left++) {
    chooseKeeps<f64>();
    averageOverRerolls<f64>();
  }
}

/** Enters the cards in the table. All that can follow them must be there. */
export function solveLanes(): void {
  weighKeepsInLanes(rerolls);
  // With no reroll, the row of the empty handful already holds the mean of the first roll.
  if (rerolls > 0) chooseFirstKeeps<f64>();
  for (let lane = 0; lane < LANES; lane++) {
    store<f64>(table + 8 * cardIn(lane), load<f64>(rows + 8 * lane));
  }
}
