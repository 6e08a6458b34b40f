// Estimates what `deal` finds exactly, for a group whose evidence is too varied for that. Dealings are drawn one
// appearance at a time, by guessed chances that spare the identities which later appearances need, and each counts by
// its true weight over its chance of being drawn (sequential importance sampling). The guesses only affect the speed.
import { sum } from "../support/collection.ts";
import type { Likelihoods } from "./identity-classes.ts";
import { feasibleOptions } from "./matching.ts";

/** Drawing goes on until the draws are worth this many fair ones, which leaves a standard error of at most 0.0025. */
const ENOUGH_DRAWS = 40_000;
const MOST_DRAWS = 400_000;
/** A result that counts for a small share of an average gets that share of the draws, down to this. */
const LEAST_EFFORT = 0.01;
const BALANCING_ROUNDS = 60;
/** Keeps a guess finite where no later appearance can take an identity. */
const LEAST_NEED = 1e-9;

export interface Marginals {
  /** The logarithm of the total weight of all dealings. */
  readonly logWeight: number;
  /** For each appearance, the probability of each identity. */
  readonly chances: number[][];
}

/** The choice of one appearance's identity. */
interface Turn {
  readonly row: number;
  readonly identities: Int32Array;
  /** For each of those, how keenly it is drawn, and its weight over that. */
  readonly guesses: Float64Array;
  readonly corrections: Float64Array;
  /** Draw n uses the fraction of n × this. Irrational steps cover 0 to 1 more evenly than chance does. */
  readonly stride: number;
  /** Room for a running total of the guesses. */
  readonly running: Float64Array;
}

/** Factors for the columns of a square table, after which its rows and its columns can all add up to 1 (Sinkhorn). */
function balance(table: readonly (readonly number[])[]): number[] {
  let factors = table.map(() => 1);
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    const rows = table.map((row) => scaled(row, factors));
    factors = factors.map((factor, i) => factor / (sum(rows.map((row) => row[i] ?? 0)) || 1));
  }
  return factors;
}

/** A row times the factors, as shares of 1. */
function scaled(row: readonly number[], factors: readonly number[]): number[] {
  const products = row.map((value, i) => value * (factors[i] ?? 0));
  const total = sum(products);
  return products.map((value) => value / total);
}

function primes(count: number): number[] {
  const found: number[] = [];
  for (let n = 2; found.length < count; n++) if (found.every((prime) => n % prime !== 0)) found.push(n);
  return found;
}

/** `weights` are in the order of drawing. */
function planTurns(weights: Likelihoods, order: readonly number[], size: number): Turn[] {
  // The appearances not seen take what is left, with no preference.
  const square = Array.from({ length: size }, (_, turn) => weights[turn] ?? Array<number>(size).fill(1));
  const factors = balance(square);
  const shares = square.map((row) => scaled(row, factors));
  const strides = primes(order.length).map(Math.sqrt);
  return order.map((row, turn) => {
    const own = shares[turn] ?? [];
    const identities = Int32Array.from(own.keys()).filter((identity) => own[identity]);
    const guesses = Float64Array.from(identities, (identity) => {
      const need = sum(shares.slice(turn + 1).map((later) => later[identity] ?? 0));
      return (own[identity] ?? 0) / (need + LEAST_NEED);
    });
    const corrections = guesses.map((guess, i) => (weights[turn]?.[identities[i] ?? 0] ?? 0) / guess);
    return { row, identities, guesses, corrections, stride: strides[turn] ?? 0, running: guesses.slice() };
  });
}

/** Draws one dealing into `drawn`, and returns what it counts for: 0 if it reaches a dead end. */
function draw(turns: readonly Turn[], number: number, isFree: Float64Array, drawn: Int32Array): number {
  let worth = 1;
  isFree.fill(1);
  for (const { row, identities, guesses, corrections, stride, running } of turns) {
    let total = 0;
    for (let i = 0; i < identities.length; i++) {
      total += (guesses[i] ?? 0) * (isFree[identities[i] ?? 0] ?? 0);
      running[i] = total;
    }
    if (total === 0) return 0;
    const turned = number * stride;
    const mark = (turned - Math.floor(turned)) * total;
    let choice = 0;
    while (choice < identities.length - 1 && (running[choice] ?? 0) <= mark) choice++;
    const identity = identities[choice] ?? 0;
    isFree[identity] = 0;
    drawn[row] = identity;
    worth *= total * (corrections[choice] ?? 0);
  }
  return worth;
}

/** `order` lists the appearances, those that compete for the same identities together. */
export function sampleMarginals(
  likelihoods: Likelihoods,
  odds: readonly number[],
  order: readonly number[],
  share: number,
): Marginals | undefined {
  const effort = Math.max(share, LEAST_EFFORT);
  const options = feasibleOptions(
    likelihoods.map((row) => [...row.keys()].filter((identity) => row[identity])),
  );
  if (!options) return undefined;
  const weights = order.map((row) =>
    odds.map((own, identity) =>
      options[row]?.includes(identity) ? own * (likelihoods[row]?.[identity] ?? 0) : 0,
    ),
  );
  // Rows that add up to 1 keep the product of 41 of them within range.
  const rowTotals = weights.map(sum);
  const ones = odds.map(() => 1);
  const turns = planTurns(
    weights.map((row) => scaled(row, ones)),
    order,
    odds.length,
  );

  const [isFree, drawn] = [new Float64Array(odds.length), new Int32Array(order.length)];
  const tallies = new Float64Array(order.length * odds.length);
  let [draws, total, squares] = [0, 0, 0];
  while (draws < effort * MOST_DRAWS && total * total <= effort * ENOUGH_DRAWS * squares) {
    const worth = draw(turns, ++draws, isFree, drawn);
    total += worth;
    squares += worth * worth;
    for (let row = 0; row < drawn.length; row++) {
      const cell = row * odds.length + (drawn[row] ?? 0);
      tallies[cell] = (tallies[cell] ?? 0) + worth;
    }
  }
  if (total === 0) return undefined;
  return {
    logWeight: Math.log(total / draws) + sum(rowTotals.map(Math.log)),
    chances: likelihoods.map((_, row) => odds.map((_, i) => (tallies[row * odds.length + i] ?? 0) / total)),
  };
}
