// One turn, played for any values that its outcomes are given, in eight lanes at once. Working back from the last
// roll finds the best moves; following them forward gives the chance of each outcome. To learn which move is best, and
// not only its value, a value is rounded and a tag that names the move is put below it. A tie goes to the higher tag.
import {
  KEEPS,
  LINKS,
  ROLLS,
  ROW,
  SHORT_KEEPS,
  chances,
  rollRows,
  rowOf,
  rows,
  rowsEnd,
  smaller,
} from "./keeps";
import { clearFiveAlike, listAt } from "./roll-lists";
import {
  averageOverRerolls,
  chooseKeeps,
  chooseKeepsAside,
  chooseKeepsFrom,
  copyRow,
  fillRolls,
  fillRow,
  raiseRows,
} from "./rows";

export { linkKeeps } from "./keeps";
export { setRoll } from "./roll-lists";

/** The tags count down through the outcomes, and below those are the keeps. */
const TAGS = 1024;
const MOST_OUTCOMES = TAGS - SHORT_KEEPS;
/** With this added, all values have one exponent, so the tag's bits are worth the same in each: under 2^-27. */
const OFFSET = f64(1 << 15);
/** It keeps whole numbers, which often tie, away from the edge of the rounding. */
const ODD_FRACTION = 0.37 / f64(1 << 27);
const MOST_ROLLS = 10;
const ROLL_ROWS = ROLLS * ROW;

/** For each outcome, its stretch of the roll lists, and its row of values. */
const stretches = memory.data(MOST_OUTCOMES * 8, 4);
const values = memory.data(MOST_OUTCOMES * ROW, 64);
const offered = memory.data(ROW, 64);
const bestZero = memory.data(ROW, 64);
const zeros = memory.data(ROW, 64);
const keepTags = memory.data(SHORT_KEEPS * 2, 2);
/** For each number of rerolls left, the tagged value of each roll's best move. */
const bestMoves = memory.data(MOST_ROLLS * ROLL_ROWS, 64);
/** The keeps' values, while their own rows hold tagged ones. */
const untagged = memory.data(SHORT_KEEPS * ROW, 64);
/** For each tag, the chance that its move is made. */
const taken = memory.data(TAGS * ROW, 64);

let outcomeCount = 0;
let hasJokerRule = false;

/** Gives a keep its tag: its rank among the keeps, from the one that loses every tie. */
export function rankKeep(code: i32, tag: i32): void {
  store<u16>(keepTags + 2 * ((rowOf(code) - rows) / ROW), tag);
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

/** Where the caller writes the outcomes' values, a row for each. */
export function valuesAt(): usize {
  return values;
}

/** Where the caller reads the chance of each move, a row for each tag. */
export function takenAt(): usize {
  return taken;
}

function tagged(pair: v128, tag: v128): v128 {
  const shifted = f64x2.add(pair, f64x2.splat(OFFSET + ODD_FRACTION));
  return v128.or(v128.and(shifted, i64x2.splat(-TAGS)), tag);
}

function tagRow(from: usize, to: usize, tag: i32): void {
  const tags = i64x2.splat(tag);
  v128.store(to, inline.always(tagged(v128.load(from, 0), tags)), 0);
  v128.store(to, inline.always(tagged(v128.load(from, 16), tags)), 16);
  v128.store(to, inline.always(tagged(v128.load(from, 32), tags)), 32);
  v128.store(to, inline.always(tagged(v128.load(from, 48), tags)), 48);
}

function valuesOf(outcome: i32, isTagged: bool): usize {
  if (!isTagged) return values + outcome * ROW;
  tagRow(values + outcome * ROW, offered, TAGS - 1 - outcome);
  return offered;
}

/** Gives each roll the value of its best outcome. */
function chooseOutcomes(isTagged: bool): void {
  fillRow(bestZero, 0);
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
    for (let keep = 0; keep < SHORT_KEEPS; keep++) {
      if (left < rerolls) inline.always(copyRow(untagged + keep * ROW, rows + keep * ROW));
      inline.always(tagRow(rows + keep * ROW, rows + keep * ROW, load<u16>(keepTags + 2 * keep)));
    }
    chooseKeepsAside<f64>(bestMoves, bestMoves + left * ROLL_ROWS);
    if (left == rerolls) break;
    chooseKeepsFrom<f64>(untagged);
  }
}

/** Where the chance is summed of the move that is tagged at `move`, in a lane. */
function takenBy(move: usize, lane: usize): usize {
  return taken + (load<u32>(move + 8 * lane) & (TAGS - 1)) * ROW + 8 * lane;
}

function takenOfKeep(keep: i32): usize {
  return taken + load<u16>(keepTags + 2 * keep) * ROW;
}

function addTo(sum: usize, chance: usize): void {
  store<f64>(sum, load<f64>(sum) + load<f64>(chance));
}

/** Adds the chance of each roll, which is in its row, to that of its best move. See rows.ts for the order of steps. */
function makeMoves(moves: usize): void {
  for (let row = rollRows, move = moves; row < rowsEnd; row += ROW, move += ROW) {
    const a = inline.always(takenBy(move, 0));
    const b = inline.always(takenBy(move, 1));
    const c = inline.always(takenBy(move, 2));
    const d = inline.always(takenBy(move, 3));
    const e = inline.always(takenBy(move, 4));
    const f = inline.always(takenBy(move, 5));
    const g = inline.always(takenBy(move, 6));
    const h = inline.always(takenBy(move, 7));
    inline.always(addTo(a, row));
    inline.always(addTo(b, row + 8));
    inline.always(addTo(c, row + 16));
    inline.always(addTo(d, row + 24));
    inline.always(addTo(e, row + 32));
    inline.always(addTo(f, row + 40));
    inline.always(addTo(g, row + 48));
    inline.always(addTo(h, row + 56));
  }
}

/** The chance of each roll when nothing is kept. */
function throwAllDice(): void {
  for (let roll = SHORT_KEEPS; roll < KEEPS; roll++)
    inline.always(fillRow(rows + roll * ROW, load<f64>(chances + 8 * roll)));
}

/** Sets a handful's row to `own`, plus a sixth of the chance of each handful with one die fewer. */
function throwInto(handful: i32, own: usize, sixth: v128): void {
  const links = smaller + handful * LINKS;
  let before: usize = load<u16>(links, 0);
  let a = v128.load(before, 0);
  let b = v128.load(before, 16);
  let c = v128.load(before, 32);
  let d = v128.load(before, 48);
  for (let link = 2; link <= 8 && (before = load<u16>(links + link)) != 0; link += 2) {
    a = f64x2.add(a, v128.load(before, 0));
    b = f64x2.add(b, v128.load(before, 16));
    c = f64x2.add(c, v128.load(before, 32));
    d = f64x2.add(d, v128.load(before, 48));
  }
  const row = rows + handful * ROW;
  v128.store(row, f64x2.add(v128.load(own, 0), f64x2.mul(a, sixth)), 0);
  v128.store(row, f64x2.add(v128.load(own, 16), f64x2.mul(b, sixth)), 16);
  v128.store(row, f64x2.add(v128.load(own, 32), f64x2.mul(c, sixth)), 32);
  v128.store(row, f64x2.add(v128.load(own, 48), f64x2.mul(d, sixth)), 48);
}

/** From the chance of each keep, the chance of each roll: one die is thrown at a time. */
function throwDice(): void {
  const sixth = v128.load_splat<f64>(chances + 8);
  copyRow(rows, takenOfKeep(0));
  for (let handful = 1; handful < KEEPS; handful++)
    inline.always(throwInto(handful, handful < SHORT_KEEPS ? takenOfKeep(handful) : zeros, sixth));
  memory.fill(taken, 0, SHORT_KEEPS * ROW);
}

/** Plays on from the handful with this code, with this many rolls to come. */
export function playFrom(code: i32, rolls: i32): void {
  findBestMoves(rolls - 1);
  memory.fill(taken, 0, SHORT_KEEPS * ROW);
  memory.fill(taken + (TAGS - outcomeCount) * ROW, 0, outcomeCount * ROW);
  if (code == 0) {
    throwAllDice();
  } else {
    fillRow(takenOfKeep(i32(rowOf(code) - rows) / ROW), 1);
    throwDice();
  }
  for (let left = rolls - 1; left >= 0; left--) {
    makeMoves(bestMoves + left * ROLL_ROWS);
    if (left > 0) throwDice();
  }
}
