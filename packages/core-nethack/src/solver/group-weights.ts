// Weighs one group in one world: exactly where that is quick, and otherwise by sampling.
import { cached } from "../support/cache.ts";
import { sum } from "../support/collection.ts";
import { exactMarginals } from "./exact-marginals.ts";
import {
  perWorld,
  productIn,
  variablesOf,
  type Group,
  type Marginals,
  type Unknown,
  type World,
} from "./puzzle.ts";
import { createSampler, type Seed, type Sampler } from "./sampled-marginals.ts";

/** The moves that an exact sum may take: at first, and once the group has proved hard or much work has been done. */
const MOST_MOVES = 40_000;
const FEW_MOVES = 2500;
const MUCH_WORK = 80_000;
/** The cost of setting up, in moves for each cell of the group's table of likelihoods. */
const EXACT_SETUP = 1;
const SAMPLER_SETUP = 5;

/** What has been spent on one puzzle, in about the time of one move. */
export interface Effort extends Seed {
  work: number;
  /** How many unknowns have been weighed, in all worlds. */
  unknowns: number;
}

/** A group's marginals, which all worlds share in which its likelihoods are in the same proportions. */
export interface GroupResult {
  readonly unknowns: readonly Unknown[];
  marginals: Marginals;
  /** Present if the marginals are a rough estimate, which it can improve. */
  readonly sampler?: Sampler | undefined;
}

export interface GroupWeight {
  readonly result: GroupResult;
  /** To be added to the result's `logWeight`. */
  readonly logScale: number;
}

const NOTHING_FITS: Marginals = { logWeight: -Infinity, chances: [] };

function weighAlone({ odds, unknowns }: Group, world: World): GroupWeight {
  const { values, logScale } = productIn(world, unknowns[0]?.factors ?? [], odds);
  const total = sum(values);
  const marginals = { logWeight: Math.log(total), chances: [values.map((value) => value / total)] };
  return { result: { unknowns, marginals }, logScale };
}

export function groupWeigher(group: Group, effort: Effort): (world: World) => GroupWeight {
  const { odds, unknowns } = group;
  if (unknowns.length === 1) return (world) => weighAlone(group, world);
  const ones = odds.map(() => 1);
  const cells = unknowns.length * odds.length;
  const patterns = new Map<string, { readonly id: number; readonly values: readonly number[] }>();
  const rowsIn = unknowns.map(({ factors }) =>
    perWorld(variablesOf(factors), (world) => {
      effort.work += factors.length;
      const { values, logScale } = productIn(world, factors, ones);
      const key = values.map((value) => (value === 0 || value === 1 ? value : value.toPrecision(12))).join();
      return { logScale, pattern: cached(patterns, key, () => ({ id: patterns.size, values })) };
    }),
  );

  let isHard = false;
  function resultFor(likelihoods: readonly (readonly number[])[]): GroupResult {
    const mostMoves = isHard || effort.work > MUCH_WORK ? FEW_MOVES : MOST_MOVES;
    const { marginals, moves } = exactMarginals(likelihoods, odds, mostMoves);
    effort.work += moves + EXACT_SETUP * cells;
    if (marginals) return { unknowns, marginals };
    isHard = true;
    effort.work += SAMPLER_SETUP * cells;
    const sampler = createSampler(likelihoods, odds, effort);
    return { unknowns, marginals: sampler?.(0) ?? NOTHING_FITS, sampler };
  }

  const results = new Map<string, GroupResult>();
  return (world) => {
    effort.work += unknowns.length;
    effort.unknowns += unknowns.length;
    const rows = rowsIn.map((rowIn) => rowIn(world));
    const logScale = sum(rows.map((row) => row.logScale));
    if (logScale === -Infinity) return { result: { unknowns, marginals: NOTHING_FITS }, logScale };
    const key = rows.map(({ pattern }) => pattern.id).join();
    return {
      result: cached(results, key, () => resultFor(rows.map(({ pattern }) => pattern.values))),
      logScale,
    };
  };
}
