// The best card's entry points: for one game's dice, and for a text of plain games, which it turns into their lines.
import { ROLL_IN_BOX } from "./assignment";
import {
  MAX_BOXES,
  UPPER_BOXES,
  bonusesAfter,
  keyOfDie,
  pointsOf,
  setRoll,
  size,
  upperBonus,
  upperTarget,
  yahtzeeBonus,
  yahtzeeBox,
} from "./game";
import { isJoker } from "./jokers";
import { findBestCard, rollOfBox } from "./search";

export { setEntry, setRules } from "./game";
export { rollOfBox };

const LF = 10;
const CR = 13;
const SPACE = 32;
const ZERO = 48;
const TEXT_BYTES = 1 << 16;

export const dice: usize = memory.data(MAX_BOXES * 5);
/** 32-bit numbers: the boxes, the upper bonus, the Yahtzee bonuses if the rules have them, and the total. */
export const figures: usize = memory.data((MAX_BOXES + 3) * 4, 4);
export const textBytes = TEXT_BYTES;
/** A line may be read a little past the end of the text. */
export const text: usize = memory.data(TEXT_BYTES + 16);
/** A game takes at least 36 bytes for each 6 boxes, and its line under twice that. */
export const lines: usize = memory.data(2 * TEXT_BYTES);
/** What `scoreText` did: the count of games and of lines that it read, and the bytes that it wrote to `lines`. */
export const tally: usize = memory.data(12, 4);

let harmless = 0;

export function setHarmless(count: i32): void {
  harmless = count;
}

/** Solves the game whose rolls are set, and returns the count of its figures. */
function solve(): i32 {
  findBestCard(harmless);
  // The rolls of the best card lie as they would in a branch that starts here.
  const card = rollOfBox - ROLL_IN_BOX;
  let total = 0;
  let subtotal = 0;
  for (let box = 0; box < size; box++) {
    const roll: i32 = load<u8>(rollOfBox + box);
    const points = pointsOf(roll, box, isJoker(card, roll));
    store<i32>(figures + 4 * box, points);
    total += points;
    if (box == UPPER_BOXES - 1) subtotal = total;
  }
  let count = size;
  const bonus = subtotal >= upperTarget ? upperBonus : 0;
  store<i32>(figures + 4 * count++, bonus);
  const bonuses = yahtzeeBonus > 0 ? bonusesAfter(load<u8>(rollOfBox + yahtzeeBox)) : 0;
  if (yahtzeeBonus > 0) store<i32>(figures + 4 * count++, bonuses);
  store<i32>(figures + 4 * count++, total + bonus + bonuses);
  return count;
}

/** Reads a game from `dice`, writes its best card to `rollOfBox` and `figures`, and returns the count of figures. */
export function scoreDice(): i32 {
  for (let roll = 0; roll < size; roll++) {
    let key = 0;
    for (let die = 0; die < 5; die++) key += keyOfDie(load<u8>(dice + 5 * roll + die));
    setRoll(roll, key);
  }
  return solve();
}

/** The address after the line end at `at`, or 0 if there is none. */
function pastLineEnd(at: usize): usize {
  if (load<u8>(at) == LF) return at + 1;
  return load<u8>(at) == CR && load<u8>(at, 1) == LF ? at + 2 : 0;
}

/** Reads five dice that are run together, or parted by one and the same space, comma, semicolon or tab. Else it is 0. */
function readRoll(at: usize, roll: i32): usize {
  const gap = load<u8>(at, 1);
  const step: usize = gap == SPACE || gap == 44 || gap == 59 || gap == 9 ? 2 : 1;
  if (step == 2 && (load<u8>(at, 3) != gap || load<u8>(at, 5) != gap || load<u8>(at, 7) != gap)) return 0;
  let key = 0;
  for (let die = 0; die < 5; die++, at += step) {
    const face = i32(load<u8>(at)) - ZERO;
    if (u32(face - 1) > 5) return 0;
    key += keyOfDie(face);
  }
  setRoll(roll, key);
  at -= step - 1;
  return pastLineEnd(at + usize(load<u8>(at) == SPACE));
}

function writeNumber(at: usize, number: u32): usize {
  const tens = number / 10;
  if (tens > 9) {
    at = writeNumber(at, tens);
  } else {
    store<u8>(at, ZERO + tens);
    at += usize(tens > 0);
  }
  store<u8>(at, ZERO + number - 10 * tens);
  return at + 1;
}

/** Scores whole games from the start of `text`, up to the first that is not plain. Returns how many bytes they took. */
export function scoreText(length: i32, skipsBlankLines: bool): i32 {
  store<u8>(text + length, 0);
  let done = text;
  let written = lines;
  let games = 0;
  let linesRead = 0;
  for (; ; games++) {
    let at = done;
    let blanks = 0;
    for (; skipsBlankLines && pastLineEnd(at); blanks++) at = pastLineEnd(at);
    for (let roll = 0; at && roll < size; roll++) at = inline.always(readRoll(at, roll));
    if (!at) break;
    done = at;
    linesRead += blanks + size;
    for (let figure = 0, count = solve(); figure < count; figure++) {
      written = writeNumber(written, load<u32>(figures + 4 * figure));
      store<u8>(written++, SPACE);
    }
    store<u8>(written - 1, LF);
  }
  store<i32>(tally, games);
  store<i32>(tally, linesRead, 4);
  store<i32>(tally, i32(written - lines), 8);
  return i32(done - text);
}
