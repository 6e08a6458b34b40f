// An unknown that is alone in its group, such as a lamp, needs no dealing. What was seen of it only makes some worlds
// likelier than others, by a table that all alike unknowns share.
import { cached } from "../support/cache.ts";
import { sum } from "../support/collection.ts";
import {
  NO_WORLD,
  keyOfVariables,
  numberOf,
  productIn,
  type Factor,
  type Group,
  type HiddenVariable,
  type Unknown,
  type World,
} from "./puzzle.ts";

/** For each value of some variables, in the order of a factor's weights. */
type Table = readonly { readonly logWeight: number; readonly chances: readonly number[] }[];

/** The tables worked out so far, by a group's odds and then by each factor's weights. */
interface Tables {
  table?: Table;
  next?: Map<object, Tables>;
}

/** The lone unknowns that depend on the same variables. */
export interface Loners {
  readonly variables: readonly HiddenVariable[];
  /** Of all of them together, by the variables' values. */
  readonly logWeights: number[];
  readonly members: { readonly unknown: Unknown; readonly table: Table }[];
}

function workOut(odds: readonly number[], factors: readonly Factor[], varying: Factor | undefined): Table {
  return (varying?.weights ?? [[]]).map((row) => {
    const own = factors.map((factor) => (factor === varying ? { variables: [], weights: [row] } : factor));
    const { values, logScale } = productIn(NO_WORLD, own, odds);
    const total = sum(values);
    return { logWeight: logScale + Math.log(total), chances: values.map((value) => value / (total || 1)) };
  });
}

function branchOf(tables: Tables, key: object): Tables {
  let branch = (tables.next ??= new Map()).get(key) as Tables | undefined;
  if (!branch) tables.next.set(key, (branch = {}));
  return branch;
}

const isVarying = ({ variables }: Factor): boolean => variables.length > 0;

/** Sets apart each group of one unknown in which at most one factor depends on anything hidden. */
export function setLonersApart(all: readonly Group[]): { groups: Group[]; loners: Loners[] } {
  const groups = [];
  const byVariables = new Map<number | string, Loners>();
  const known: Tables = {};
  for (const group of all) {
    const { odds, unknowns } = group;
    const unknown = unknowns.length === 1 ? unknowns[0] : undefined;
    const varying = unknown?.factors.find(isVarying);
    if (!unknown || varying !== unknown.factors.findLast(isVarying)) {
      groups.push(group);
      continue;
    }
    let tables = branchOf(known, odds);
    for (const { weights } of unknown.factors) tables = branchOf(tables, weights);
    const table = (tables.table ??= workOut(odds, unknown.factors, varying));
    const variables = varying?.variables ?? [];
    const { logWeights, members } = cached(byVariables, keyOfVariables(variables), (): Loners => {
      return { variables, logWeights: table.map(() => 0), members: [] };
    });
    for (let i = 0; i < table.length; i++) logWeights[i] = (logWeights[i] ?? 0) + (table[i]?.logWeight ?? 0);
    members.push({ unknown, table });
  }
  return { groups, loners: [...byVariables.values()] };
}

export function logWeightOfLoners(loners: readonly Loners[], world: World): number {
  let total = 0;
  for (const { variables, logWeights } of loners) total += logWeights[numberOf(variables, world)] ?? 0;
  return total;
}

function averaged(table: Table, shares: readonly number[]): number[] {
  const chances = table[0]?.chances.map(() => 0) ?? [];
  for (let number = 0; number < table.length; number++) {
    const [share, own] = [shares[number] ?? 0, table[number]?.chances ?? []];
    for (let i = 0; i < own.length; i++) chances[i] = (chances[i] ?? 0) + share * (own[i] ?? 0);
  }
  return chances;
}

/** Adds each lone unknown's probabilities to `identities`. The worlds' shares add up to 1. */
export function shareOutLoners(
  loners: readonly Loners[],
  worlds: readonly { readonly world: World; readonly share: number }[],
  identities: Map<Unknown, readonly number[]>,
): void {
  for (const { variables, logWeights, members } of loners) {
    const shares = logWeights.map(() => 0);
    for (const { world, share } of worlds) {
      const number = numberOf(variables, world);
      shares[number] = (shares[number] ?? 0) + share;
    }
    for (const { unknown, table } of members) identities.set(unknown, averaged(table, shares));
  }
}
