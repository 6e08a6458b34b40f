// Histograms: for each card that play can reach, the chance of reaching it with each number of points. Nearly all the
// time goes to `pour`, which adds one histogram, shifted and scaled, to another.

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

function chanceAt(histogram: Histogram, points: i32): usize {
  return changetype<usize>(histogram) + offsetof<Histogram>() + 8 * (points - histogram.base);
}

/** An empty histogram with room for a range, and some to spare on each side. */
function create(first: i32, end: i32): Histogram {
  let size = 0;
  while (SMALLEST << size < end - first + SMALLEST / 2) size++;
  const spare: usize = load<u32>(spares + 4 * size);
  const histogram = changetype<Histogram>(
    spare || heap.alloc(offsetof<Histogram>() + ((8 * SMALLEST) << size)),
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

export function release(histogram: Histogram): void {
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

/** Adds `from`, with `gain` more points and times `chance`, to `to`, which may be 0. Returns where `to` now is. */
export function pour(from: Histogram, to: Histogram, gain: i32, chance: f64): Histogram {
  const first = from.first + gain;
  const end = from.end + gain;
  to = changetype<usize>(to) ? widened(to, min(first, to.first), max(end, to.end)) : create(first, end);
  const scale = f64x2.splat(chance);
  const sourceEnd = chanceAt(from, from.end);
  let source = chanceAt(from, from.first);
  let sum = chanceAt(to, first);
  for (; source + 64 <= sourceEnd; source += 64, sum += 64) {
    v128.store(sum, f64x2.add(v128.load(sum, 0), f64x2.mul(v128.load(source, 0), scale)), 0);
    v128.store(sum, f64x2.add(v128.load(sum, 16), f64x2.mul(v128.load(source, 16), scale)), 16);
    v128.store(sum, f64x2.add(v128.load(sum, 32), f64x2.mul(v128.load(source, 32), scale)), 32);
    v128.store(sum, f64x2.add(v128.load(sum, 48), f64x2.mul(v128.load(source, 48), scale)), 48);
  }
  for (; source < sourceEnd; source += 8, sum += 8)
    store<f64>(sum, load<f64>(sum) + load<f64>(source) * chance);
  return to;
}

/** Drops the chances at each end that are below `least`. Returns the sum of the rest. */
export function trim(histogram: Histogram, least: f64): f64 {
  while (histogram.first < histogram.end && chanceOf(histogram, histogram.first) < least) {
    store<f64>(chanceAt(histogram, histogram.first++), 0);
  }
  while (histogram.first < histogram.end && chanceOf(histogram, histogram.end - 1) < least) {
    store<f64>(chanceAt(histogram, --histogram.end), 0);
  }
  let sum: f64 = 0;
  for (let points = histogram.first; points < histogram.end; points++)
    sum += load<f64>(chanceAt(histogram, points));
  return sum;
}

export function endOf(histogram: Histogram): i32 {
  return histogram.end;
}

export function chanceOf(histogram: Histogram, points: i32): f64 {
  return points < histogram.first || points >= histogram.end ? 0 : load<f64>(chanceAt(histogram, points));
}
