// One turn, played for any values that its outcomes are given, in eight lanes at once. Working back from the last
// roll finds the best moves; following them forward gives the chance of each outcome. To learn which move is best, and
// not only its value, a value is rounded and a tag that names the move is put below it. A tie goes to the higher tag.
import {
  KEEPS,
  LANES,
  LINKS,
  ROLLS,
  ROW,
  SHORT_KEEPS,
  larger,
  linkKeeps,
  rollRows,
  rowOf,
  rows,
  rowsEnd,
} from "./keeps";
import { clearFiveAlike, listAt } from "./roll-lists";
import { averageOverRerolls, chooseKeeps, fillRolls, raiseRows } from "./rows";

export { setRoll } from "./roll-lists";

/** The tags count down through the outcomes, and below those are the keeps. */
const TAGS = 1024;
const MOST_OUTCOMES = TAGS - SHORT_KEEPS;
/** Values below 2^15 are rounded to this, which with the tag fills the 53 bits of a double. */
const STEPS_IN_POINT = f64(1 << 28);
const MOST_ROLLS = 10;
const ROLL_ROWS = ROLLS * ROW;

/** For each outcome, its stretch of the roll lists, and its row of values. */
const stretches = memory.data(MOST_OUTCOMES * 8, 4);
const values = memory.data(MOST_OUTCOMES * ROW, 64);
const offered = memory.data(ROW, 64);
const bestZero = memory.data(ROW, 64);
/** Each keep's tag, and the row of the keep that each tag names. */
const keepTags = memory.data(SHORT_KEEPS * 2, 2);
const taggedRows = memory.data(SHORT_KEEPS * 2, 2);
/** For each number of rerolls left, the tagged value of each roll's best move. */
let bestMoves: usize = 0;
let untagged: usize = 0;
/** For each tag, the chance that its move is made. */
let taken: usize = 0;

let outcomeCount = 0;
let hasJokerRule = false;

export function setUp(): void {
  linkKeeps();
  bestMoves = heap.alloc(MOST_ROLLS * ROLL_ROWS);
  untagged = heap.alloc(KEEPS * ROW);
  taken = heap.alloc(TAGS * ROW);
}

/** Gives a keep its tag: its rank among the keeps, from the one that loses every tie. */
export function rankKeep(code: i32, tag: i32): void {
  store<u16>(keepTags + 2 * ((rowOf(code) - rows) / ROW), tag);
  store<u16>(taggedRows + 2 * tag, rowOf(code));
}

export function startTurn(jokerRule: bool): void {
  outcomeCount = 0;
  hasJokerRule = jokerRule;
}

/** Adds an outcome: a stretch of the roll lists, where an empty one means any roll. The earlier outcome wins a tie. */
export function offer(from: i32, to: i32): void {
  store<u32>(stretches + 8 * outcomeCount, listAt(from));
  store<u32>(stretches + 8 * outcomeCount++, listAt(to), 4);
}

export function setValue(outcome: i32, lane: i32, value: f64): void {
  store<f64>(values + outcome * ROW + 8 * lane, value);
}

function tagRow(from: usize, to: usize, tag: i32): void {
  for (let lane = 0; lane < ROW; lane += 16) {
    // The odd fraction keeps whole numbers, which often tie, away from the edge of the rounding.
    const scaled = f64x2.add(
      f64x2.mul(v128.load(from + lane), f64x2.splat(STEPS_IN_POINT)),
      f64x2.splat(0.37),
    );
    v128.store(to + lane, f64x2.add(f64x2.mul(f64x2.floor(scaled), f64x2.splat(TAGS)), f64x2.splat(tag)));
  }
}

function valuesOf(outcome: i32, isTagged: bool): usize {
  if (!isTagged) return values + outcome * ROW;
  tagRow(values + outcome * ROW, offered, TAGS - 1 - outcome);
  return offered;
}

/** Gives each roll the value of its best outcome. */
function chooseOutcomes(isTagged: bool): void {
  memory.fill(bestZero, 0, ROW);
  for (let outcome = 0; outcome < outcomeCount; outcome++) {
    if (load<u32>(stretches + 8 * outcome) != load<u32>(stretches + 8 * outcome, 4)) continue;
    const row = valuesOf(outcome, isTagged);
    for (let lane = 0; lane < ROW; lane += 16) {
      v128.store(bestZero + lane, f64x2.pmax(v128.load(bestZero + lane), v128.load(row + lane)));
    }
  }
  fillRolls(bestZero);
  if (hasJokerRule) clearFiveAlike();
  for (let outcome = 0; outcome < outcomeCount; outcome++) {
    const list = load<u32>(stretches + 8 * outcome);
    const end = load<u32>(stretches + 8 * outcome, 4);
    if (list != end) raiseRows<f64>(list, end, valuesOf(outcome, isTagged), 0);
  }
}

/** Prepares `keepValue` for a keep that is followed by this many rolls. */
export function weighKeeps(rolls: i32): void {
  chooseOutcomes(false);
  averageOverRerolls<f64>();
  for (let roll = 1; roll < rolls; roll++) {
    chooseKeeps<f64>();
    averageOverRerolls<f64>();
  }
}

/** In the first lane, the value of keeping the handful with this code (see keeps.ts). */
export function keepValue(code: i32): f64 {
  return load<f64>(rowOf(code));
}

function findBestMoves(rerolls: i32): void {
  chooseOutcomes(true);
  memory.copy(bestMoves, rollRows, ROLL_ROWS);
  chooseOutcomes(false);
  for (let left = 1; left <= rerolls; left++) {
    averageOverRerolls<f64>();
    if (left < rerolls) memory.copy(untagged, rows, KEEPS * ROW);
    for (let keep = 0; keep < SHORT_KEEPS; keep++) {
      inline.always(tagRow(rows + keep * ROW, rows + keep * ROW, load<u16>(keepTags + 2 * keep)));
    }
    memory.copy(rollRows, bestMoves, ROLL_ROWS);
    chooseKeeps<f64>();
    memory.copy(bestMoves + left * ROLL_ROWS, rollRows, ROLL_ROWS);
    if (left == rerolls) break;
    memory.copy(rows, untagged, KEEPS * ROW);
    chooseKeeps<f64>();
  }
}

/** Adds the chance of each roll, which is in its row, to that of its best move. */
function makeMoves(moves: usize, lanes: i32): void {
  for (let row: usize = 0; row < usize(ROLL_ROWS); row += ROW) {
    for (let lane: usize = 0; lane < usize(8 * lanes); lane += 8) {
      // Above 2^52 the low bits of a double are those of the whole number.
      const tag = usize(reinterpret<u64>(load<f64>(moves + row + lane) + 4503599627370496.0)) & (TAGS - 1);
      const at = taken + tag * ROW + lane;
      store<f64>(at, load<f64>(at) + load<f64>(rollRows + row + lane));
    }
  }
}

/** From the chance of each keep, the chance of each roll: one die is thrown at a time. */
function throwDice(): void {
  memory.fill(rollRows, 0, rowsEnd - rollRows);
  for (let tag = 0; tag < SHORT_KEEPS; tag++)
    memory.copy(load<u16>(taggedRows + 2 * tag), taken + tag * ROW, ROW);
  memory.fill(taken, 0, SHORT_KEEPS * ROW);
  const sixth = f64x2.splat(1.0 / 6);
  for (let keep = 0; keep < SHORT_KEEPS; keep++) {
    const row = rows + keep * ROW;
    const a = f64x2.mul(v128.load(row, 0), sixth);
    const b = f64x2.mul(v128.load(row, 16), sixth);
    const c = f64x2.mul(v128.load(row, 32), sixth);
    const d = f64x2.mul(v128.load(row, 48), sixth);
    if (!v128.any_true(v128.or(v128.or(a, b), v128.or(c, d)))) continue;
    for (let face = 0; face < 6; face++) {
      const next: usize = load<u16>(larger + keep * LINKS + 2 * face);
      v128.store(next, f64x2.add(v128.load(next, 0), a), 0);
      v128.store(next, f64x2.add(v128.load(next, 16), b), 16);
      v128.store(next, f64x2.add(v128.load(next, 32), c), 32);
      v128.store(next, f64x2.add(v128.load(next, 48), d), 48);
    }
  }
}

/** Plays on, in the first `lanes` lanes, from the handful with this code and with this many rolls to come. */
export function playFrom(code: i32, rolls: i32, lanes: i32): void {
  findBestMoves(rolls - 1);
  memory.fill(taken, 0, SHORT_KEEPS * ROW);
  memory.fill(taken + (TAGS - outcomeCount) * ROW, 0, outcomeCount * ROW);
  const start = taken + load<u16>(keepTags + 2 * ((rowOf(code) - rows) / ROW)) * ROW;
  for (let lane = 0; lane < LANES; lane++) store<f64>(start + 8 * lane, 1);
  for (let left = rolls - 1; left >= 0; left--) {
    throwDice();
    makeMoves(bestMoves + left * ROLL_ROWS, lanes);
  }
}

/** The chance that the turn just played ended in an outcome. */
export function chanceOf(outcome: i32, lane: i32): f64 {
  return load<f64>(taken + (TAGS - 1 - outcome) * ROW + 8 * lane);
}
