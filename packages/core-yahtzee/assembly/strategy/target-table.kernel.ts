// The greatest chance of reaching a target, one card at a time. A card's curve holds that chance for each number of
// points needed. The lanes of a row are sixteen needs side by side, so that scoring some points is only a shift in
// where the next card's curve is read. This file knows no rules: it is told the outcomes of the turn.
import { ROW, linkKeeps, rows } from "./keeps";
import { clearFiveAlike, listAt } from "./roll-lists";
import {
  averageOverRerolls,
  chooseFirstKeeps,
  chooseKeeps,
  copyRow,
  fillRolls,
  fillRow,
  raiseRows,
} from "./rows";

export { setRoll } from "./roll-lists";

const LANES = 16;
/** A curve is its first need and its length, then ones, its chances, and zeros. A read past an end meets the padding. */
const PADDING = LANES + 4;
const CHANCES = 8 + 4 * PADDING;
/** No rules let a game score more. */
const MOST_NEEDS = 1 << 15;
const MOST_OUTCOMES = 1024;

@unmanaged
class Outcome {
  list: usize;
  listEnd: usize;
  curve: usize;
  /** What it adds to the need. Only a coarse table has a fraction, and mixes in another curve. */
  shift: i32;
  fraction: f32;
  otherCurve: usize;
  otherShare: f32;
}

const outcomes = memory.data(MOST_OUTCOMES * offsetof<Outcome>(), 4);
let outcomesEnd = outcomes;
const offered = memory.data(ROW, 64);
const bestZero = memory.data(ROW, 64);
/** The curve in hand, by need. */
let draft: usize = 0;

let rerolls = 0;
/** A chance this small counts as 0, and one this close to 1 as 1. */
let negligible: f32 = 0;

/** Returns the curve of a full card, on which a need of exactly 1 is worth `shortByOne`. */
export function setUp(rerollCount: i32, tolerance: f32, shortByOne: f32): usize {
  linkKeeps();
  rerolls = rerollCount;
  negligible = tolerance;
  draft = heap.alloc(4 * (MOST_NEEDS + 2 * LANES)) + 4 * LANES;
  store<f32>(draft + 4, shortByOne);
  return keepDraft(1, 1);
}

/**
 * Adds an outcome to the next turn: a stretch of the roll lists, where an empty one means any roll, and its gain. It
 * leads to a curve or, if `otherCurve` is not 0, to a mixture in which that has a share.
 */
export function offer(from: i32, to: i32, gain: f64, curve: usize, otherCurve: usize, otherShare: f32): void {
  const outcome = changetype<Outcome>(outcomesEnd);
  outcome.list = listAt(from);
  outcome.listEnd = listAt(to);
  outcome.curve = curve;
  outcome.shift = i32(floor(-gain));
  outcome.otherCurve = otherCurve;
  outcome.otherShare = otherShare;
  outcome.fraction = f32(-gain - floor(-gain));
  outcomesEnd += offsetof<Outcome>();
}

/** Where a curve's chances lie for the needs from `need`. */
function chancesIn(curve: usize, need: i32): usize {
  return curve + CHANCES + 4 * min(max(need - load<i32>(curve), -PADDING), load<i32>(curve, 4));
}

/** The share of each of four chances, at -1, 0, 1 and 2, in the cubic through them at a fraction between 0 and 1. */
function cubicWeights(fraction: f32): v128 {
  const at = f32x4.splat(fraction);
  const first = f32x4.mul(f32x4.add(at, f32x4(0, 1, 1, 1)), f32x4.add(at, f32x4(-1, -1, 0, 0)));
  const last = f32x4.mul(f32x4.add(at, f32x4(-2, -2, -2, -1)), f32x4(-1.0 / 6, 0.5, -0.5, 1.0 / 6));
  return f32x4.mul(first, last);
}

function mixed(at: usize, other: usize, share: v128): v128 {
  return f32x4.add(v128.load(at), f32x4.mul(f32x4.sub(v128.load(other), v128.load(at)), share));
}

/**
 * Where the chances after an outcome lie, for the needs from `need`. A straight line between two needs would blur the
 * curve a little more with each turn, which a cubic does not.
 */
function chancesAfter(outcome: Outcome, need: i32): usize {
  if (outcome.otherCurve == 0) return chancesIn(outcome.curve, need + outcome.shift);
  const at = chancesIn(outcome.curve, need + outcome.shift - 1);
  const other = chancesIn(outcome.otherCurve, need + outcome.shift - 1);
  const share = f32x4.splat(outcome.otherShare);
  const fraction = outcome.fraction;
  const weights = inline.always(cubicWeights(fraction));
  const a = f32x4.splat(f32x4.extract_lane(weights, 0));
  const b = f32x4.splat(f32x4.extract_lane(weights, 1));
  const c = f32x4.splat(f32x4.extract_lane(weights, 2));
  const d = f32x4.splat(f32x4.extract_lane(weights, 3));
  let low = inline.always(mixed(at, other, share));
  for (let lane = 0; lane < ROW; lane += 16) {
    const high = inline.always(mixed(at + lane + 16, other + lane + 16, share));
    const left = f32x4.add(f32x4.mul(low, a), f32x4.mul(f32x4.shuffle(low, high, 1, 2, 3, 4), b));
    const right = f32x4.add(
      f32x4.mul(f32x4.shuffle(low, high, 2, 3, 4, 5), c),
      f32x4.mul(f32x4.shuffle(low, high, 3, 4, 5, 6), d),
    );
    v128.store(offered + lane, f32x4.add(left, right));
    low = high;
  }
  return offered;
}

function beatsBestZero(chances: usize): bool {
  const a = f32x4.gt(v128.load(chances, 0), v128.load(bestZero, 0));
  const b = f32x4.gt(v128.load(chances, 16), v128.load(bestZero, 16));
  const c = f32x4.gt(v128.load(chances, 32), v128.load(bestZero, 32));
  const d = f32x4.gt(v128.load(chances, 48), v128.load(bestZero, 48));
  return v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)));
}

/** Gives each roll the chances of its best outcome. Points never hurt, so every roll may start from the best zero. */
function chooseOutcomes(need: i32, hasJokerRule: bool): void {
  fillRow(bestZero, 0);
  let at = outcomes;
  for (; at < outcomesEnd; at += offsetof<Outcome>()) {
    const outcome = changetype<Outcome>(at);
    if (outcome.list != outcome.listEnd) break;
    const chances = chancesAfter(outcome, need);
    for (let lane = 0; lane < ROW; lane += 16) {
      v128.store(bestZero + lane, f32x4.pmax(v128.load(bestZero + lane), v128.load(chances + lane)));
    }
  }
  fillRolls(bestZero);
  if (hasJokerRule) clearFiveAlike();
  for (; at < outcomesEnd; at += offsetof<Outcome>()) {
    const outcome = changetype<Outcome>(at);
    const list = outcome.list;
    const end = outcome.listEnd;
    const chances = chancesAfter(outcome, need);
    // A lone roll may be five alike, which does not start from the best zero.
    if (list + 2 == end || inline.always(beatsBestZero(chances)))
      inline.always(raiseRows<f32>(list, end, chances, 0));
  }
}

/** Plays the turn for sixteen needs from `need`, into the draft. */
function solveRow(need: i32, hasJokerRule: bool): void {
  chooseOutcomes(need, hasJokerRule);
  averageOverRerolls<f32>();
  for (let reroll = 1; reroll < rerolls; reroll++) {
    chooseKeeps<f32>();
    averageOverRerolls<f32>();
  }
  if (rerolls > 0) chooseFirstKeeps<f32>();
  copyRow(draft + 4 * need, rows);
}

function drafted(need: i32): f32 {
  return load<f32>(draft + 4 * need);
}

function keepDraft(first: i32, last: i32): usize {
  const length = last - first + 1;
  const curve = heap.alloc(CHANCES + 4 * (length + PADDING));
  store<i32>(curve, first);
  store<i32>(curve, length, 4);
  for (let lane = 0; lane < PADDING; lane++) store<f32>(curve + 4 * lane, 1, 8);
  memory.copy(curve + CHANCES, draft + 4 * first, 4 * length);
  return curve;
}

/** A need from which to work outwards: the highest that matters, or else about the highest that is sure. */
function startingNeed(least: i32, most: i32): i32 {
  let sure = 1;
  let possible = 1;
  for (let at = outcomes; at < outcomesEnd; at += offsetof<Outcome>()) {
    const outcome = changetype<Outcome>(at);
    if (outcome.list != outcome.listEnd) break;
    const first = load<i32>(outcome.curve) - outcome.shift;
    // A coarse step may be more than the turn is sure to add, and a second row for that one need would be waste.
    sure = max(sure, outcome.otherCurve ? first - 1 : first);
    possible = max(possible, first + load<i32>(outcome.curve, 4));
  }
  return most < possible + LANES ? most - LANES + 1 : min(max(sure, least), most);
}

/** Cubics leave ripples beside a sudden fall, but a greater need is never more likely. */
function levelRipples(first: i32, last: i32): void {
  for (let need = first + 1; need <= last; need++)
    store<f32>(draft + 4 * need, min(drafted(need), drafted(need - 1)));
}

/** Solves the turn that was offered, for the needs from `least` to `most` that are in doubt. Returns its curve. */
export function solve(least: i32, most: i32, hasJokerRule: bool): usize {
  const sure = f32(1) - max<f32>(negligible, 1e-6);
  let first = startingNeed(least, most);
  let last = first - 1;
  do {
    solveRow(last + 1, hasJokerRule);
    last += LANES;
  } while (last < most && drafted(last) > negligible);
  while (first > least && drafted(first) < sure) solveRow((first -= LANES), hasJokerRule);
  first = max(first, least);
  last = min(last, most);
  while (first <= last && drafted(first) >= sure) first++;
  while (last >= first && drafted(last) <= negligible) last--;
  if (changetype<Outcome>(outcomes).otherCurve) levelRipples(first, last);
  outcomesEnd = outcomes;
  return keepDraft(first, last);
}

/** A curve's chance for a need, which may lie between two whole numbers. */
export function chanceAt(curve: usize, need: f64): f64 {
  const place = min<f64>(max<f64>(need - load<i32>(curve), -1), load<i32>(curve, 4));
  const at = curve + CHANCES + 4 * i32(floor(place));
  const part = place - floor(place);
  const start: f64 = load<f32>(at);
  const end: f64 = load<f32>(at, 4);
  // A cubic whose slopes are at most three times its fall never rises.
  const fall = max(start - end, 0);
  const firstSlope = min(max((load<f32>(at - 4) - end) / 2, 0), 3 * fall);
  const lastSlope = min(max((start - load<f32>(at, 8)) / 2, 0), 3 * fall);
  const bend = (1 - part) * (firstSlope - fall) - part * (lastSlope - fall);
  return start - part * (fall + (1 - part) * bend);
}

/** The same curve with each two needs made one, so that its steps are twice as long. */
export function halved(curve: usize): usize {
  const first = (load<i32>(curve) + 1) >> 1;
  const last = (load<i32>(curve) + load<i32>(curve, 4)) >> 1;
  for (let need = first; need <= last; need++)
    store<f32>(draft + 4 * need, f32(chanceAt(curve, 2.0 * need - 0.5)));
  return keepDraft(first, last);
}
