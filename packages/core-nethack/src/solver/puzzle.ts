// The notebook's evidence as a problem to solve, with no NetHack left in it but the names.

/**
 * The hidden conditions that several prices share, one bit each: whether a shopkeeper lowballs, and whether the hero
 * is by habit a dupe on a dungeon level.
 */
export type World = bigint;

/** How well something seen fits each identity. */
export interface Factor {
  /** The conditions that it depends on, as bits of a world, or 0n. */
  readonly habit: World;
  readonly lowball: World;
  /** By habit (2) plus lowball (1), then by identity. Habit never turns a weight to zero. */
  readonly weights: readonly (readonly number[])[];
}

/** An appearance, or a single object where several identities share a look. */
export interface Unknown {
  readonly terms: readonly Factor[];
}

/** Unknowns that must all be different identities. */
export interface Group {
  readonly odds: readonly number[];
  readonly unknowns: readonly Unknown[];
}

export interface HiddenVariable {
  readonly bit: World;
  /** The chance that it holds, given those listed before it. */
  chance(world: World): number;
}

export interface Puzzle {
  /** From the lowest bit up. */
  readonly conditions: readonly HiddenVariable[];
  readonly groups: readonly Group[];
}

export function weightsIn(world: World, { habit, lowball, weights }: Factor): readonly number[] {
  return weights[(world & habit ? 2 : 0) + (world & lowball ? 1 : 0)] ?? [];
}

/** The product of `start` and the terms' weights, identity by identity. */
export function likelihoodsIn(world: World, terms: readonly Factor[], start: readonly number[]): number[] {
  const product = [...start];
  for (const term of terms)
    weightsIn(world, term).forEach((weight, i) => (product[i] = (product[i] ?? 0) * weight));
  return product;
}

export function conditionsOf(terms: readonly Factor[]): World {
  return terms.reduce((bits, term) => bits | term.habit | term.lowball, 0n);
}

/** `work`, done once for all the worlds that agree on the conditions in `mask`. */
export function perWorld<Result>(mask: World, work: (world: World) => Result): (world: World) => Result {
  const results = new Map<World, Result>();
  return (world) => {
    const key = world & mask;
    if (!results.has(key)) results.set(key, work(key));
    return results.get(key) as Result;
  };
}
