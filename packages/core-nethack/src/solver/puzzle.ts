// The notebook's evidence as a problem to solve, with no NetHack left in it.

/** Something unseen on which several prices depend, such as whether a shopkeeper lowballs. */
export interface HiddenVariable {
  /** Its place in the puzzle's list, and in a world. */
  readonly index: number;
  /** Its values run from 0 up to this. At most 30. */
  readonly size: number;
  /** The chance of a value, given the variables listed before this one. Never 0. */
  chance(value: number, world: World): number;
}

/** A value for each hidden variable. */
export type World = Uint8Array;

/** For factors that depend on nothing hidden. */
export const NO_WORLD: World = new Uint8Array();

/** How well something seen fits each identity. */
export interface Factor {
  readonly variables: readonly HiddenVariable[];
  /** By the variables' values, as the digits of a number with the first variable lowest; then by identity. */
  readonly weights: readonly (readonly number[])[];
}

/** An appearance, or a single object where several identities share a look. */
export interface Unknown {
  readonly factors: readonly Factor[];
}

/** Unknowns that must all be different identities. */
export interface Group {
  readonly odds: readonly number[];
  readonly unknowns: readonly Unknown[];
}

export interface Puzzle {
  readonly variables: readonly HiddenVariable[];
  readonly groups: readonly Group[];
}

/** For each unknown of a group, the chance of what was seen of it if it is each identity. */
export type Likelihoods = readonly (readonly number[])[];

/** An assignment gives each unknown of a group its own identity, and weighs the product of likelihood × odds. */
export interface Marginals {
  /** The logarithm of the total weight of all assignments. */
  readonly logWeight: number;
  /** For each unknown, the probability of each identity. */
  readonly chances: readonly (readonly number[])[];
}

/** A factor that depends on nothing hidden. */
export const fixedFactor = (weights: readonly number[]): Factor => ({ variables: [], weights: [weights] });

/** Where a world falls in a list that goes by these variables. */
export function numberOf(variables: readonly HiddenVariable[], world: World): number {
  let [number, place] = [0, 1];
  for (const { index, size } of variables) {
    number += place * (world[index] ?? 0);
    place *= size;
  }
  return number;
}

/** The product of `start` and the factors, identity by identity. It is scaled to a top of 1, so as not to underflow. */
export function productIn(
  world: World,
  factors: readonly Factor[],
  start: readonly number[],
): { readonly values: number[]; readonly logScale: number } {
  const values = start.slice();
  let logScale = 0;
  for (const factor of factors) {
    const weights = factor.weights[numberOf(factor.variables, world)] ?? [];
    let top = 0;
    for (let i = 0; i < values.length; i++) {
      const value = (values[i] ?? 0) * (weights[i] ?? 0);
      values[i] = value;
      if (value > top) top = value;
    }
    if (top === 0) return { values, logScale: -Infinity };
    if (top === 1) continue;
    for (let i = 0; i < values.length; i++) values[i] = (values[i] ?? 0) / top;
    logScale += Math.log(top);
  }
  return { values, logScale };
}

/** The variables that any of the factors depends on, in the puzzle's order. */
export function variablesOf(factors: readonly Pick<Factor, "variables">[]): HiddenVariable[] {
  const found = new Set<HiddenVariable>();
  for (const { variables } of factors) for (const variable of variables) found.add(variable);
  return [...found].sort((a, b) => a.index - b.index);
}

/** The same for the same list of variables. */
export const keyOfVariables = (variables: readonly HiddenVariable[]): number | string =>
  variables.length === 1 ? (variables[0]?.index ?? 0) : variables.map(({ index }) => index).join();

/** `work`, done once for all the worlds that agree on `variables`. */
export function perWorld<Result>(
  variables: readonly HiddenVariable[],
  work: (world: World) => Result,
): (world: World) => Result {
  const results = new Map<number | string, Result>();
  const isFew = variables.reduce((count, { size }) => count * size, 1) <= Number.MAX_SAFE_INTEGER;
  return (world) => {
    const key = isFew ? numberOf(variables, world) : variables.map(({ index }) => world[index]).join();
    let result = results.get(key);
    if (result === undefined) results.set(key, (result = work(world)));
    return result;
  };
}
