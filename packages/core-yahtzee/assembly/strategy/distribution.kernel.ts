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
  gain: i32;
  /** The card that it goes to. */
  card: i32;
}

const SHARE = 16;
const MOST_SHARES = 1024;
const shares = memory.data(MOST_SHARES * SHARE, 8);

/** The caller describes a turn in these, with a row for each outcome and a lane for each card that plays it. */
const LANES = 8;
const nextCards = memory.data(MOST_SHARES * LANES * 4, 8);
const gains = memory.data(MOST_SHARES * LANES * 4, 8);
/** These rows are in the reverse order, as the turn player has them. */
const chances = memory.data(MOST_SHARES * LANES * 8, 8);
/** A gain has two marks above its points. For each, `marked` sums the chance that an outcome with that mark comes. */
const MARK_BIT = 16;
const marked = memory.data(2 * 8, 8);

/** For each card, its histogram, or 0 if it has not been reached. */
let histograms: usize = 0;
/** The cards that have been reached, in that order. */
let reached: usize = 0;
let reachedCount = 0;
/** What `fetchAhead` has read, which is kept so that the reading is not left out. */
const fetched = memory.data(4, 4);

function histogramOf(card: i32): Histogram {
  return changetype<Histogram>(load<u32>(histograms + 4 * card));
}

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

/** Makes room for the cards below `size`, and starts on one of them with no points scored. */
export function start(size: i32, card: i32): void {
  histograms = heap.alloc(4 * size);
  reached = heap.alloc(4 * size);
  const histogram = create(0, 1);
  store<f64>(chanceAt(histogram, 0), 1);
  store<u32>(histograms + 4 * card, changetype<usize>(histogram));
}

export function reachedAt(): usize {
  return reached;
}

/** Returns how many cards have been reached since the last call, and begins their list anew. */
export function endTurn(): i32 {
  const count = reachedCount;
  reachedCount = 0;
  return count;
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

/** Takes a card's histogram in hand, without the chances at each end that are below `least`. Returns the sum of the rest. */
function take(card: i32, least: f64): f64 {
  const histogram = histogramOf(card);
  store<u32>(histograms + 4 * card, 0);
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

/** Adds one or more shares to `to`, which may be 0. Returns where `to` now is. */
function pourInto(to: Histogram, firstShare: usize, sharesEnd: usize): Histogram {
  let leastGain = MOST_POINTS;
  let mostGain = 0;
  for (let at = firstShare; at < sharesEnd; at += SHARE) {
    leastGain = min(leastGain, changetype<Share>(at).gain);
    mostGain = max(mostGain, changetype<Share>(at).gain);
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
    let share = firstShare;
    do {
      const chance = f64x2.splat(changetype<Share>(share).chance);
      const source = unshifted - 8 * changetype<Share>(share).gain;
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

/** The histograms lie far apart. Asking for all at once lets the processor wait for them together, and not in turn. */
function fetchAhead(sharesEnd: usize): void {
  let sum = 0;
  for (let at = shares; at < sharesEnd; at += SHARE) sum += histogramOf(changetype<Share>(at).card).base;
  for (let at = shares; at < sharesEnd; at += SHARE) {
    const share = changetype<Share>(at);
    const to = histogramOf(share.card);
    const block = chanceAt(to, min(max(heldFirst + share.gain, to.first), to.end));
    if (changetype<usize>(to)) sum += load<i32>(block) + load<i32>(block, 64);
  }
  store<i32>(fetched, sum);
}

/** Pours the histogram in hand by so many shares. Those for one card should lie together. */
function pour(count: i32): void {
  const sharesEnd = shares + count * SHARE;
  fetchAhead(sharesEnd);
  for (let first = shares, end = shares; first < sharesEnd; first = end) {
    const card = changetype<Share>(first).card;
    do end += SHARE;
    while (end < sharesEnd && changetype<Share>(end).card == card);
    const before = histogramOf(card);
    if (!changetype<usize>(before)) store<i32>(reached + 4 * reachedCount++, card);
    store<u32>(histograms + 4 * card, changetype<usize>(pourInto(before, first, end)));
  }
}

export function nextCardsAt(): usize {
  return nextCards;
}

export function gainsAt(): usize {
  return gains;
}

export function chancesAt(): usize {
  return chances;
}

/** Pours a card's histogram on to the cards that follow in its lane, less the chances at its ends that are below `least`. */
export function leave(card: i32, lane: i32, outcomes: i32, least: f64): void {
  const reach = take(card, least);
  if (reach == 0) return;
  let count = 0;
  let firstMark: f64 = 0;
  let secondMark: f64 = 0;
  for (let outcome = 0; outcome < outcomes; outcome++) {
    const chance = load<f64>(chances + 8 * ((outcomes - 1 - outcome) * LANES + lane));
    const gain = load<i32>(gains + 4 * (outcome * LANES + lane));
    // A share with no chance is written over. That is quicker than a branch that cannot be foreseen.
    const share = changetype<Share>(shares + count * SHARE);
    share.chance = chance;
    share.gain = gain & ((1 << MARK_BIT) - 1);
    share.card = load<i32>(nextCards + 4 * (outcome * LANES + lane));
    count += i32(chance > 0);
    if (gain >> MARK_BIT == 0) continue;
    if (gain & (1 << MARK_BIT)) firstMark += chance;
    else secondMark += chance;
  }
  store<f64>(marked, load<f64>(marked) + reach * firstMark);
  store<f64>(marked, load<f64>(marked, 8) + reach * secondMark, 8);
  pour(count);
}

/** The chance that a game has an outcome with the first mark, 0, or the second. */
export function chanceOfMark(mark: i32): f64 {
  return load<f64>(marked + 8 * mark);
}

export function endOf(card: i32): i32 {
  return histogramOf(card).end;
}

export function chanceOf(card: i32, points: i32): f64 {
  const histogram = histogramOf(card);
  return points < histogram.first || points >= histogram.end ? 0 : load<f64>(chanceAt(histogram, points));
}
