// Estimates what `exactMarginals` finds, for a group whose evidence is too varied for that. Assignments are drawn one
// unknown at a time, by guessed chances that spare the identities which later unknowns need, and each counts by its
// true weight over its chance of being drawn (sequential importance sampling). The guesses only affect the speed.
import { sum } from "../support/collection.ts";
import { feasibleOptions } from "./matching.ts";
import type { Likelihoods, Marginals } from "./puzzle.ts";

/** Drawing goes on until the draws are worth this many fair ones, or have looked at this many options in all. */
const ENOUGH_DRAWS = 40_000;
const MOST_LOOKS = 6_000_000;
/** Enough for a rough total weight. If all meet dead ends, up to so many are tried. */
const LEAST_DRAWS = 40;
const MOST_DEAD_ENDS = 4000;
/** Draws come in blocks of this prime size. */
const BLOCK = 251;
/** What a turn costs, beside its options. */
const LOOKS_PER_TURN = 6;
const BALANCING_ROUNDS = 30;
/** Keeps a guess finite where no later unknown can take an identity. */
const LEAST_NEED = 1e-9;

/** The choice of one unknown's identity. */
interface Turn {
  readonly row: number;
  /** A bit for each identity that it may take, 32 to a word. */
  readonly options: Int32Array;
  /** By identity, how keenly it is drawn, and its weight over that. */
  readonly guesses: Float64Array;
  readonly corrections: Float64Array;
  /** Draw n of a block uses the fraction of offset + n × stride, so that each block covers 0 to 1 evenly. */
  stride: number;
  offset: number;
}

/** Scales a square table in place until its rows, and nearly its columns, add up to 1 (Sinkhorn). */
function balance(table: readonly Float64Array[]): void {
  const columns = new Float64Array(table.length).fill(1);
  const factors = new Float64Array(table.length);
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    for (let i = 0; i < columns.length; i++) factors[i] = 1 / ((columns[i] ?? 0) || 1);
    columns.fill(0);
    for (const row of table) {
      let total = 0;
      for (let i = 0; i < row.length; i++) total += (row[i] ?? 0) * (factors[i] ?? 0);
      for (let i = 0; i < row.length; i++) {
        const share = ((row[i] ?? 0) * (factors[i] ?? 0)) / total;
        row[i] = share;
        columns[i] = (columns[i] ?? 0) + share;
      }
    }
  }
}

const wordsFor = (size: number): number => Math.ceil(size / 32);

/** `weights` are in the order of drawing. */
function planTurns(weights: Likelihoods, order: readonly number[], size: number): Turn[] {
  // The appearances not seen take what is left, with no preference.
  const shares = Array.from({ length: size }, (_, turn) => {
    const own = weights[turn];
    return own ? new Float64Array(own) : new Float64Array(size).fill(1);
  });
  balance(shares);
  const needs = new Float64Array(size).fill(LEAST_NEED);
  const turns: Turn[] = [];
  for (const [turn, own] of [...shares.entries()].reverse()) {
    const row = order[turn];
    if (row !== undefined) {
      const options = new Int32Array(wordsFor(size));
      own.forEach((share, identity) => {
        if (share) options[identity >> 5] = (options[identity >> 5] ?? 0) | (1 << identity);
      });
      const guesses = own.map((share, identity) => share / (needs[identity] ?? 0));
      const corrections = guesses.map((guess, identity) => (weights[turn]?.[identity] ?? 0) / guess);
      turns.unshift({ row, options, guesses, corrections, stride: 0.5, offset: 0.5 });
    }
    own.forEach((share, identity) => (needs[identity] = (needs[identity] ?? 0) + share));
  }
  return turns;
}

/** Room for one draw. */
interface Hand {
  /** The identity of each unknown. */
  readonly drawn: Int32Array;
  /** A bit for each identity that is taken. */
  readonly taken: Int32Array;
  /** The identities open to one turn, and the running sum of their guesses. */
  readonly open: Int32Array;
  readonly running: Float64Array;
}

/** Draws one assignment into `drawn`, and returns what it counts for: 0 if it reaches a dead end. */
function draw(turns: readonly Turn[], number: number, { drawn, taken, open, running }: Hand): number {
  let worth = 1;
  for (let word = 0; word < taken.length; word++) taken[word] = 0;
  for (const { row, options, guesses, corrections, stride, offset } of turns) {
    let total = 0;
    let count = 0;
    for (let word = 0; word < taken.length; word++) {
      for (let bits = (options[word] ?? 0) & ~(taken[word] ?? 0); bits !== 0; bits &= (bits - 1) | 0) {
        const identity = 32 * word + 31 - Math.clz32(bits & (~bits + 1));
        total += guesses[identity] ?? 0;
        open[count] = identity;
        running[count++] = total;
      }
    }
    if (total === 0) return 0;
    const turned = offset + number * stride;
    const mark = (turned - Math.floor(turned)) * total;
    let choice = 0;
    // Counting is quicker than stopping at the mark, which the processor cannot foresee.
    for (let i = 0; i < count - 1; i++) choice += Number((running[i] ?? 0) <= mark);
    const identity = open[choice] ?? 0;
    taken[identity >> 5] = (taken[identity >> 5] ?? 0) | (1 << identity);
    drawn[row] = identity;
    worth *= total * (corrections[identity] ?? 0);
  }
  return worth;
}

/** The state of a fixed sequence of fractions. Results that are averaged share one, so that their errors differ. */
export interface Seed {
  seed: number;
}

/** A step of the golden ratio, mixed by the finalizer of MurmurHash3. */
function nextFraction(state: Seed): number {
  state.seed = (state.seed + 0x9e3779b9) | 0;
  let bits = Math.imul(state.seed ^ (state.seed >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

function startBlock(turns: readonly Turn[], seed: Seed): void {
  for (const turn of turns) {
    turn.stride = (1 + Math.floor(nextFraction(seed) * (BLOCK - 1))) / BLOCK;
    turn.offset = nextFraction(seed);
  }
}

/** Draws further, for a result that will count for `share` of an average, and gives the estimate so far. */
export type Sampler = (share: number) => Marginals;

/** Undefined if there is no assignment. */
export function createSampler(
  likelihoods: Likelihoods,
  odds: readonly number[],
  seed: Seed,
): Sampler | undefined {
  const options = feasibleOptions(likelihoods.map((row) => [...row.keys()].filter((i) => row[i])));
  if (!options) return undefined;
  const feasible = likelihoods.map((row, i) => row.map((own, j) => (options[i]?.includes(j) ? own : 0)));
  // With the narrowest first, draws seldom meet a dead end, and all count for about the same.
  const order = [...options.keys()].sort((a, b) => (options[a]?.length ?? 0) - (options[b]?.length ?? 0));
  const weights = order.map((row) => odds.map((own, identity) => own * (feasible[row]?.[identity] ?? 0)));
  // Rows that add up to 1 keep the product of 41 of them within range.
  const rowTotals = weights.map(sum);
  const scaled = weights.map((row, turn) => row.map((weight) => weight / (rowTotals[turn] ?? 0)));
  const turns = planTurns(scaled, order, odds.length);
  const looksPerDraw = sum(weights.map((row) => row.filter(Boolean).length + LOOKS_PER_TURN));

  const size = odds.length;
  const drawn = new Int32Array(order.length);
  const taken = new Int32Array(wordsFor(size));
  const hand = { drawn, taken, open: new Int32Array(size), running: new Float64Array(size) };
  const tallies = new Float64Array(order.length * size);
  const sums = { draws: 0, total: 0, squares: 0 };
  return (share) => {
    const isWanted = ({ draws, total, squares }: typeof sums): boolean =>
      draws < (total === 0 ? MOST_DEAD_ENDS : LEAST_DRAWS) ||
      (draws * looksPerDraw < share * MOST_LOOKS && total * total < share * ENOUGH_DRAWS * squares);
    while (isWanted(sums)) {
      if (sums.draws % BLOCK === 0) startBlock(turns, seed);
      const worth = draw(turns, sums.draws % BLOCK, hand);
      sums.draws++;
      sums.total += worth;
      sums.squares += worth * worth;
      for (let row = 0; row < drawn.length; row++) {
        const cell = row * size + (drawn[row] ?? 0);
        tallies[cell] = (tallies[cell] ?? 0) + worth;
      }
    }
    return {
      logWeight: Math.log(sums.total / sums.draws) + sum(rowTotals.map(Math.log)),
      chances: likelihoods.map((_, row) => odds.map((_, i) => (tallies[row * size + i] ?? 0) / sums.total)),
    };
  };
}
