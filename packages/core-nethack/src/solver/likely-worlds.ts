// A quick estimate of each world's weight, which lets identities repeat. It settles the variables one at a time.
import { cached } from "../support/cache.ts";
import { groupBy, sum } from "../support/collection.ts";
import {
  keyOfVariables,
  perWorld,
  productIn,
  variablesOf,
  type Factor,
  type HiddenVariable,
  type Puzzle,
  type World,
} from "./puzzle.ts";

/** Up to this many worlds are all kept; past it, those with next to no weight go, and then all but the most. */
const FEW_WORLDS = 64;
const MOST_WORLDS = 1024;
const NEXT_TO_NO_WEIGHT = 1e-7;
/** A puzzle with many variables keeps fewer worlds, so that worlds × variables stays within this. */
const MOST_EXTENSIONS = 16_000;
const LEAST_WORLDS = 2;
/** More factors than this for one unknown add time, and next to nothing to an estimate. */
const MOST_EARLIER_FACTORS = 6;

export interface Estimate {
  readonly world: World;
  readonly logPrior: number;
  readonly logWeight: number;
}

/** The factors of one unknown that come in with one variable, and some that came in before. */
interface Arrival {
  readonly start: readonly number[];
  readonly earlier: readonly Factor[];
  readonly arriving: readonly Factor[];
  readonly variables: readonly HiddenVariable[];
}

const lastIndexOf = ({ variables }: Factor): number =>
  variables.reduce((last, { index }) => Math.max(last, index), -1);

/** By the index of the variable that each waits for. */
function arrivalsIn({ groups }: Puzzle): Map<number, Arrival[]> {
  const arrivals = new Map<number, Arrival[]>();
  for (const { odds, unknowns } of groups) {
    for (const { factors } of unknowns) {
      const byIndex = groupBy(factors, lastIndexOf);
      const start = productIn(NO_WORLD, byIndex.get(-1) ?? [], odds).values;
      byIndex.delete(-1);
      let earlier: Factor[] = [];
      for (const [index, arriving] of [...byIndex].sort(([a], [b]) => a - b)) {
        const all = [...earlier, ...arriving];
        const arrival = { start, earlier, arriving, variables: variablesOf(all) };
        cached(arrivals, index, (): Arrival[] => []).push(arrival);
        earlier = all.slice(-MOST_EARLIER_FACTORS);
      }
    }
  }
  return arrivals;
}

const NO_WORLD = new Uint8Array();

/** How the logarithm of an unknown's weight changes. */
function changeBy({ start, earlier, arriving }: Arrival, world: World): number {
  const before = earlier.length > 0 ? productIn(world, earlier, start).values : start;
  const { values, logScale } = productIn(world, arriving, before);
  return logScale === -Infinity ? logScale : logScale + Math.log(sum(values) / sum(before));
}

/** Arrivals that depend on the same variables are summed once for all the worlds that agree on those. */
function changesBy(arrivals: readonly Arrival[]): ((world: World) => number)[] {
  return Array.from(groupBy(arrivals, ({ variables }) => keyOfVariables(variables)).values(), (alike) =>
    perWorld(alike[0]?.variables ?? [], (world) => sum(alike.map((arrival) => changeBy(arrival, world)))),
  );
}

function weightiest<Each extends Estimate>(estimates: Each[], most: number): Each[] {
  estimates.sort((a, b) => b.logWeight - a.logWeight);
  const bar = (estimates[0]?.logWeight ?? 0) + Math.log(NEXT_TO_NO_WEIGHT);
  return estimates.slice(0, most).filter(({ logWeight }, rank) => logWeight > bar || rank < FEW_WORLDS);
}

/** The worlds worth weighing, likeliest first. */
export function likelyWorlds(puzzle: Puzzle): Estimate[] {
  const { variables } = puzzle;
  const arrivals = arrivalsIn(puzzle);
  const most = Math.max(LEAST_WORLDS, Math.min(MOST_WORLDS, Math.floor(MOST_EXTENSIONS / variables.length)));
  let estimates: Estimate[] = [{ world: new Uint8Array(variables.length), logPrior: 0, logWeight: 0 }];
  for (const variable of variables) {
    const changes = changesBy(arrivals.get(variable.index) ?? []);
    const extended = [];
    for (const { world, logPrior, logWeight: logBefore } of estimates) {
      for (let value = 0; value < variable.size; value++) {
        world[variable.index] = value;
        const logChance = Math.log(variable.chance(value, world));
        let logWeight = logBefore + logChance;
        for (const changeIn of changes) logWeight += changeIn(world);
        if (logWeight > -Infinity) extended.push({ world, value, logPrior: logPrior + logChance, logWeight });
      }
    }
    // A world is copied only where it goes on with a second value.
    const inUse = new Set<World>();
    estimates = weightiest(extended, most).map(({ world: shared, value, logPrior, logWeight }) => {
      const world = inUse.has(shared) ? shared.slice() : shared;
      inUse.add(shared);
      world[variable.index] = value;
      return { world, logPrior, logWeight };
    });
  }
  return estimates;
}
