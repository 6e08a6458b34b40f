// What evidence rules out, with its weights left aside.
import { cached } from "../support/cache.ts";
import type { Factor, HiddenVariable } from "./puzzle.ts";

/** A bit for each identity of a group. */
export type IdentitySet = bigint;

/** Stands for an unknown. Those of one group must all be different identities, and one with no group stands alone. */
export interface Member {
  readonly group: string | undefined;
}

export interface Constraint {
  readonly member: Member;
  /** Only those that change what is allowed. */
  readonly variables: readonly HiddenVariable[];
  /** The identities allowed, by the variables' values as in a `Factor`. */
  readonly allowed: readonly IdentitySet[];
}

const BITS: bigint[] = [];
const bitOf = (identity: number): bigint => (BITS[identity] ??= 1n << BigInt(identity));

export function setOf(identities: readonly number[]): IdentitySet {
  let [low, high] = [0, 0n];
  for (const identity of identities) {
    if (identity < 30) low |= 1 << identity;
    else high |= bitOf(identity);
  }
  return high | BigInt(low);
}

export function identitiesIn(set: IdentitySet): number[] {
  const identities = [];
  for (let first = 0, rest = set; rest > 0n; first += 30, rest >>= 30n) {
    for (let bits = Number(rest & 0x3fffffffn); bits; bits &= bits - 1) {
      identities.push(first + 31 - Math.clz32(bits & -bits));
    }
  }
  return identities;
}

function positiveIn(weights: readonly number[]): IdentitySet {
  const identities = [];
  for (let i = 0; i < weights.length; i++) if (weights[i]) identities.push(i);
  return setOf(identities);
}

interface Pattern {
  /** For each of a factor's variables, whether it changes what is allowed. */
  readonly matters: readonly boolean[];
  readonly allowed: readonly IdentitySet[];
}

function patternOf({ variables, weights }: Factor): Pattern {
  let allowed = weights.map(positiveIn);
  let place = 1;
  const matters = variables.map(({ size }) => {
    const valueAt = (number: number): number => Math.floor(number / place) % size;
    const varies = allowed.some((set, number, all) => set !== all[number - place * valueAt(number)]);
    if (varies) place *= size;
    else allowed = allowed.filter((_, number) => valueAt(number) === 0);
    return varies;
  });
  return { matters, allowed };
}

const NO_VARIABLES: readonly HiddenVariable[] = [];

/** Prices that are alike share their weights. */
const patterns = new WeakMap<Factor["weights"], Pattern>();

export function constraintOf(member: Member, factor: Factor): Constraint {
  const { matters, allowed } = cached(patterns, factor.weights, () => patternOf(factor));
  const variables = allowed.length === 1 ? NO_VARIABLES : factor.variables.filter((_, i) => matters[i]);
  return { member, variables, allowed };
}
