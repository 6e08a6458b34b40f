// A card's upper subtotal matters only through its need: the points that it lacks for the bonus. A need is rounded up
// to the next sum that the open upper boxes can make, since no play tells the two apart. A need that is met, and one
// that cannot be, are both 0: no bonus is to come. A set of needs is a mask of two 64-bit words.

export const UPPER_SET = 63;
const NEEDS = 128;
const MOST_IN_UPPER_SECTION = 105;

/** For each set of open upper boxes and each need, the need rounded up. */
const rounded = memory.data(64 * NEEDS);
/** For each set of open upper boxes, the needs that `findNeedsAhead` found. */
const ahead = memory.data(64 * 16, 16);

export function tabulateNeeds(upperTarget: i32): void {
  const width = MOST_IN_UPPER_SECTION + 1;
  const canMake = new StaticArray<bool>(64 * width);
  canMake[0] = true;
  for (let open = 1; open <= UPPER_SET; open++) {
    const face = ctz(open) + 1;
    const others = open & (open - 1);
    let next = 0;
    for (let sum = MOST_IN_UPPER_SECTION; sum > 0; sum--) {
      for (let points = 0; points <= min(sum, 5 * face); points += face) {
        if (canMake[others * width + sum - points]) canMake[open * width + sum] = true;
      }
      if (canMake[open * width + sum]) next = min(sum, upperTarget);
      if (sum <= upperTarget) store<u8>(rounded + NEEDS * open + sum, next);
    }
    canMake[open * width] = true;
  }
}

export function roundNeed(open: i32, need: i32): i32 {
  return load<u8>(rounded + NEEDS * (open & UPPER_SET) + max(need, 0));
}

function addAhead(open: i32, need: i32): void {
  const rounded = roundNeed(open, need);
  const word = ahead + 16 * open + 8 * (rounded >> 6);
  store<u64>(word, load<u64>(word) | (u64(1) << rounded));
}

/** Works out which needs can follow from one card, for each set of upper boxes that may be left open. */
export function findNeedsAhead(open: i32, need: i32): void {
  const start = open & UPPER_SET;
  memory.fill(ahead, 0, 64 * 16);
  addAhead(start, need);
  for (let left = start; left != 0;) {
    left = (left - 1) & start;
    const filled = ctz(start & ~left);
    for (let word = 0; word < 2; word++) {
      for (let before = needsAhead(left | (1 << filled), word); before != 0; before &= before - 1) {
        for (let count = 0; count <= 5; count++)
          addAhead(left, 64 * word + i32(ctz(before)) - count * (filled + 1));
      }
    }
  }
}

/** The needs ahead from 0 to 63, or in the second word, from 64 up. */
export function needsAhead(open: i32, word: i32): u64 {
  return load<u64>(ahead + 16 * (open & UPPER_SET) + 8 * word);
}
