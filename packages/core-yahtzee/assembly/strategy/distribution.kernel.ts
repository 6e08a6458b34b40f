// Histograms: for each card that play can reach, the chance of reaching it with each number of points. One histogram
// at a time is taken in hand, and poured into those of the cards that follow. Many outcomes lead to one card and differ
// only in their gain, so these are poured together: each block of the receiving histogram is read and written once.

/** The chances follow these fields. */
@unmanaged
class Histogram {
  /** It has room for `SMALLEST << size` chances, of which the first is for `base` points. */
  size: i32;
  base: i32;
  /** The points outside this range have no chance. */
  first: i32;
  end: i32;
}

const SMALLEST = 32;
const SIZES = 16;
/** For each size, a list of spare histograms, linked through `base`. Their chances are all 0. */
const spares = memory.data(SIZES * 4, 4);

/** `pour` works on this many chances at a time, so it may add zeros to as many past a histogram's room. */
const BLOCK = 8;
/** No rules let a game score more. */
const MOST_POINTS = 1 << 15;
/** The chances in hand, with zeros on both sides for any gain to shift in. They are for `held` points from `heldFirst`. */
const hand = heap.alloc(3 * 8 * MOST_POINTS) + 8 * MOST_POINTS;
let heldFirst = 0;
let held = 0;

/** One outcome's part of the histogram in hand: all of it times `chance`, with `gain` more points. */
@unmanaged
class Share {
  chance: f64;
  gain: f64;
  /** How far the gain shifts the chances, in bytes. */
  shift: usize;
}

const SHARE = 24;
const MOST_SHARES = 1024;
const shares = memory.data(MOST_SHARES * SHARE, 8);

function chanceAt(histogram: Histogram, points: i32): usize {
  return changetype<usize>(histogram) + offsetof<Histogram>() + 8 * (points - histogram.base);
}

/** An empty histogram with room for a range, and some to spare on each side. */
function create(first: i32, end: i32): Histogram {
  let size = 0;
  while (SMALLEST << size < end - first + SMALLEST / 2) size++;
  const spare: usize = load<u32>(spares + 4 * size);
  const histogram = changetype<Histogram>(
    spare || heap.alloc(offsetof<Histogram>() + 8 * ((SMALLEST << size) + BLOCK)),
  );
  if (spare) store<u32>(spares + 4 * size, histogram.base);
  histogram.size = size;
  histogram.base = max(0, first - ((SMALLEST << size) - (end - first)) / 2);
  histogram.first = first;
  histogram.end = end;
  return histogram;
}

/** The histogram of the start, where no points have been scored. */
export function start(): Histogram {
  const histogram = create(0, 1);
  store<f64>(chanceAt(histogram, 0), 1);
  return histogram;
}

function release(histogram: Histogram): void {
  memory.fill(chanceAt(histogram, histogram.first), 0, 8 * (histogram.end - histogram.first));
  histogram.base = load<u32>(spares + 4 * histogram.size);
  store<u32>(spares + 4 * histogram.size, changetype<usize>(histogram));
}

function widened(old: Histogram, first: i32, end: i32): Histogram {
  if (first >= old.base && end <= old.base + (SMALLEST << old.size)) {
    old.first = first;
    old.end = end;
    return old;
  }
  const wider = create(first, end);
  memory.copy(chanceAt(wider, old.first), chanceAt(old, old.first), 8 * (old.end - old.first));
  release(old);
  return wider;
}

/** Takes a histogram in hand, without the chances at each end that are below `least`. Returns the sum of the rest. */
export function take(histogram: Histogram, least: f64): f64 {
  let first = histogram.first;
  let end = histogram.end;
  while (first < end && load<f64>(chanceAt(histogram, first)) < least) first++;
  while (first < end && load<f64>(chanceAt(histogram, end - 1)) < least) end--;
  if (held > end - first) memory.fill(hand + 8 * (end - first), 0, 8 * (held - (end - first)));
  heldFirst = first;
  held = end - first;
  memory.copy(hand, chanceAt(histogram, first), 8 * held);
  release(histogram);
  let sum = f64x2.splat(0);
  for (let at = hand; at < hand + 8 * held; at += 32)
    sum = f64x2.add(sum, f64x2.add(v128.load(at), v128.load(at, 16)));
  return f64x2.extract_lane(sum, 0) + f64x2.extract_lane(sum, 1);
}

/** Where the caller writes the shares for `pour`, three doubles apart. */
export function sharesAt(): usize {
  return shares;
}

/** Adds one or more shares to `to`, which may be 0. Returns where `to` now is. */
export function pour(count: i32, to: Histogram): Histogram {
  const sharesEnd = shares + count * SHARE;
  let leastGain = MOST_POINTS;
  let mostGain = 0;
  for (let at = shares; at < sharesEnd; at += SHARE) {
    const share = changetype<Share>(at);
    const gain = i32(share.gain);
    share.shift = 8 * gain;
    leastGain = min(leastGain, gain);
    mostGain = max(mostGain, gain);
  }
  const first = heldFirst + leastGain;
  const end = heldFirst + held + mostGain;
  to = changetype<usize>(to) ? widened(to, min(first, to.first), max(end, to.end)) : create(first, end);
  const blocksEnd = chanceAt(to, end);
  let unshifted = hand + 8 * leastGain;
  for (let block = chanceAt(to, first); block < blocksEnd; block += 8 * BLOCK, unshifted += 8 * BLOCK) {
    let a = v128.load(block, 0);
    let b = v128.load(block, 16);
    let c = v128.load(block, 32);
    let d = v128.load(block, 48);
    let share = shares;
    do {
      const chance = f64x2.splat(changetype<Share>(share).chance);
      const source = unshifted - changetype<Share>(share).shift;
      a = f64x2.add(a, f64x2.mul(v128.load(source, 0), chance));
      b = f64x2.add(b, f64x2.mul(v128.load(source, 16), chance));
      c = f64x2.add(c, f64x2.mul(v128.load(source, 32), chance));
      d = f64x2.add(d, f64x2.mul(v128.load(source, 48), chance));
      share += SHARE;
    } while (share < sharesEnd);
    v128.store(block, a, 0);
    v128.store(block, b, 16);
    v128.store(block, c, 32);
    v128.store(block, d, 48);
  }
  return to;
}

export function endOf(histogram: Histogram): i32 {
  return histogram.end;
}

export function chanceOf(histogram: Histogram, points: i32): f64 {
  return points < histogram.first || points >= histogram.end ? 0 : load<f64>(chanceAt(histogram, points));
}
