// The rules as tables, and the game at hand laid out for the search. A set of rolls is a mask, with a bit for each turn.

export const MAX_BOXES: i32 = 16;
export const UPPER_BOXES: i32 = 6;
/** A weight is shifted left, to make room for the tag that assignment.ts puts below it. */
const TAG_BITS: i64 = 9;

export const NO_JOKER = 0;
export const FORCED_JOKER = 2;

/** The 252 different rolls, and then five alike of each face as a joker. */
const HANDFULS: i32 = 252;
const ENTRIES: i32 = HANDFULS + 6;

export let size = 0;
export let yahtzeeBox = 0;
export let joker = 0;
export let upperTarget = 0;
export let upperBonus = 0;
export let yahtzeeBonus = 0;
/** The weight of one point. */
export let pointWeight: i64 = 0;

const entryPoints: usize = memory.data(ENTRIES * MAX_BOXES * 2, 16);
const entryWeights: usize = memory.data(ENTRIES * MAX_BOXES * 8, 16);
/** For each handful, eight 16-bit lanes: its count of each face, and last its face if it is five alike. */
const handfulCounts: usize = memory.data(HANDFULS * 16, 16);
const handfulOfKey: usize = memory.data(6 ** 5);
/** A roll's key is the sum of these over its dice. It spells the counts of five faces in base 6. */
const keyOfFace: usize = memory.data<u16>([0, 0, 1, 6, 36, 216, 1296, 0]);

const handfulOfRoll: usize = memory.data(MAX_BOXES, 16);
const rollCounts: usize = memory.data(MAX_BOXES * 16, 16);
/** For each count up to 5, and each face in a 16-bit lane, the rolls that have at least so many. */
const rollsWithCount: usize = memory.data(6 * 16, 16);
/** This game's weights, a row of rolls for each box. */
export const weights: usize = memory.data(MAX_BOXES * MAX_BOXES * 8, 16);
export let fiveAlikeRolls = 0;
/** The rolls that `weights` now takes for jokers. */
let weighedAsJokers = 0;

export function slot(list: usize, index: i32): usize {
  return list + (usize(index) << 3);
}

export function setRules(
  boxes: i32,
  yahtzee: i32,
  jokerKind: i32,
  target: i32,
  upper: i32,
  further: i32,
  point: f64,
): void {
  size = boxes;
  yahtzeeBox = yahtzee;
  joker = jokerKind;
  upperTarget = target;
  upperBonus = upper;
  yahtzeeBonus = further;
  pointWeight = i64(point) << TAG_BITS;
}

/** Records what a handful or a joker scores in a box, and the weight of that. */
export function setEntry(entry: i32, box: i32, points: i32, weight: f64): void {
  store<u16>(entryPoints + 2 * (entry * MAX_BOXES + box), points);
  store<i64>(slot(entryWeights, entry * MAX_BOXES + box), i64(weight) << TAG_BITS);
  if (box >= UPPER_BOXES || entry >= HANDFULS) return;
  const counts = handfulCounts + (entry << 4);
  const count = points / (box + 1);
  store<u16>(counts + (box << 1), count);
  if (count == 5) store<u16>(counts, box + 1, 14);
  if (box < UPPER_BOXES - 1) return;
  let key = 0;
  for (let face = 1; face <= 6; face++) key += keyOfDie(face) * load<u16>(counts + 2 * (face - 1));
  store<u8>(handfulOfKey + key, entry);
}

export function keyOfDie(face: i32): i32 {
  return load<u16>(keyOfFace + (face << 1));
}

export function setRoll(roll: i32, key: i32): void {
  store<u8>(handfulOfRoll + roll, load<u8>(handfulOfKey + key));
}

/** How many dice of a roll count in an upper box. */
export function countIn(roll: i32, box: i32): i32 {
  return load<u16>(rollCounts + (roll << 4) + (box << 1));
}

/** The upper box of a roll of five alike. */
export function ownBoxOf(roll: i32): i32 {
  return i32(load<u16>(rollCounts + (roll << 4), 14)) - 1;
}

/** For each upper box in a 16-bit lane, the rolls of which at least `count` dice count there. */
export function rollsWithEach(count: i32): v128 {
  return v128.load(rollsWithCount + (count << 4));
}

export function rollsWith(box: i32, count: i32): i32 {
  return load<u16>(rollsWithCount + (count << 4) + (box << 1));
}

function entryOf(roll: i32, isJoker: bool): i32 {
  return isJoker ? HANDFULS + ownBoxOf(roll) : load<u8>(handfulOfRoll + roll);
}

export function pointsOf(roll: i32, box: i32, isJoker: bool): i32 {
  return load<u16>(entryPoints + 2 * (entryOf(roll, isJoker) * MAX_BOXES + box));
}

/** The bonuses that follow if a roll fills the Yahtzee box. */
export function bonusesAfter(roll: i32): i32 {
  return pointsOf(roll, yahtzeeBox, false) > 0 ? yahtzeeBonus * popcnt(fiveAlikeRolls >> (roll + 1)) : 0;
}

/** Fills the tables of the game whose rolls were given to `setRoll`. */
export function layOutGame(): void {
  const boxes = size;
  let bit = i16x8.splat(1);
  let one = i16x8.splat(0);
  let two = one;
  let three = one;
  let four = one;
  let five = one;
  for (let roll = 0; roll < boxes; roll++, bit = i16x8.shl(bit, 1)) {
    const counts = v128.load(handfulCounts + (i32(load<u8>(handfulOfRoll + roll)) << 4));
    v128.store(rollCounts + (roll << 4), counts);
    one = v128.or(one, v128.and(bit, i16x8.gt_s(counts, i16x8.splat(0))));
    two = v128.or(two, v128.and(bit, i16x8.gt_s(counts, i16x8.splat(1))));
    three = v128.or(three, v128.and(bit, i16x8.gt_s(counts, i16x8.splat(2))));
    four = v128.or(four, v128.and(bit, i16x8.gt_s(counts, i16x8.splat(3))));
    five = v128.or(five, v128.and(bit, i16x8.gt_s(counts, i16x8.splat(4))));
  }
  v128.store(rollsWithCount, one, 16);
  v128.store(rollsWithCount, two, 32);
  v128.store(rollsWithCount, three, 48);
  v128.store(rollsWithCount, four, 64);
  v128.store(rollsWithCount, five, 80);
  fiveAlikeRolls = i16x8.extract_lane_u(one, 7);
  weighedAsJokers = 0;

  // Two rolls by two boxes at a time. With an odd count, the last of each is spare.
  for (let roll = 0; roll < boxes; roll += 2) {
    const first = slot(entryWeights, entryOf(roll, false) * MAX_BOXES);
    const second = slot(entryWeights, entryOf(roll + 1, false) * MAX_BOXES);
    for (let box = 0; box < boxes; box += 2) {
      const a = v128.load(slot(first, box));
      const b = v128.load(slot(second, box));
      const cell = slot(weights, box * MAX_BOXES + roll);
      v128.store(cell, v128.shuffle<i64>(a, b, 0, 2));
      v128.store(cell, v128.shuffle<i64>(a, b, 1, 3), MAX_BOXES * 8);
    }
  }
}

/** The Yahtzee bonuses depend only on which roll fills the Yahtzee box, so they are added to its weight there. */
export function weighYahtzeeBonuses(): void {
  for (let rest = fiveAlikeRolls; rest; rest &= rest - 1) {
    const cell = slot(weights, yahtzeeBox * MAX_BOXES + ctz(rest));
    store<i64>(cell, load<i64>(cell) + pointWeight * bonusesAfter(ctz(rest)));
  }
}

/** Gives these rolls the weights of jokers, and any others their own. */
export function weighAsJokers(rolls: i32): void {
  for (let changed = rolls ^ weighedAsJokers; changed; changed &= changed - 1) {
    const roll = ctz(changed);
    const entry = slot(entryWeights, entryOf(roll, ((rolls >> roll) & 1) != 0) * MAX_BOXES);
    for (let box = UPPER_BOXES; box < size; box++) {
      if (box != yahtzeeBox) store<i64>(slot(weights, box * MAX_BOXES + roll), load<i64>(slot(entry, box)));
    }
  }
  weighedAsJokers = rolls;
}
