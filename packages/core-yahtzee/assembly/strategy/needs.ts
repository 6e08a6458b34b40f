// A card's upper subtotal matters only through its need: the points that it lacks for the bonus. A need is rounded up
// to the next sum that the open upper boxes can make, since no play tells the two apart. A need that is met, and one
// that cannot be, are both 0: no bonus is to come. A set of needs is a 64-bit mask.

export const UPPER_SET = 63;
const UPPER_TARGET = 63;
const MOST_IN_UPPER_SECTION = 105;

/** For each set of open upper boxes and each need, the need rounded up. */
const rounded = memory.data(64 * 64);
/** For each set of open upper boxes, the needs that `findNeedsAhead` found. */
const ahead = memory.data(64 * 8, 8);

export function tabulateNeeds(): void {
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
      if (canMake[open * width + sum]) next = min(sum, UPPER_TARGET);
      if (sum <= UPPER_TARGET) store<u8>(rounded + 64 * open + sum, next);
    }
    canMake[open * width] = true;
  }
}

export function roundNeed(open: i32, need: i32): i32 {
  return load<u8>(rounded + 64 * (open & UPPER_SET) + max(need, 0));
}

/** Works out which needs can follow from one card, for each set of upper boxes that may be left open. */
export function findNeedsAhead(open: i32, need: i32): void {
  const start = open & UPPER_SET;
  store<u64>(ahead + 8 * start, u64(1) << roundNeed(start, need));
  for (let left = start; left != 0;) {
    left = (left - 1) & start;
    const filled = ctz(start & ~left);
    let needs: u64 = 0;
    for (let before = needsAhead(left | (1 << filled)); before != 0; before &= before - 1) {
      for (let count = 0; count <= 5; count++) {
        needs |= u64(1) << roundNeed(left, i32(ctz(before)) - count * (filled + 1));
      }
    }
    store<u64>(ahead + 8 * left, needs);
  }
}

export function needsAhead(open: i32): u64 {
  return load<u64>(ahead + 8 * (open & UPPER_SET));
}
