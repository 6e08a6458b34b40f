// A quick estimate of each world's weight, which lets identities repeat. It settles the variables one at a time.
import { cached } from "../support/cache.ts";
import { groupBy, sum } from "../support/collection.ts";
import { logWeightOfLoners, type Loners } from "./loners.ts";
import {
  NO_WORLD,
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
  /** Exact, and with the weight of the lone unknowns in it. */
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

const lastIndexOf = ({ variables }: Pick<Factor, "variables">): number =>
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

/** A world so far, and a value for the next variable. */
interface Extension {
  world: World;
  readonly value: number;
  readonly logPrior: number;
  readonly logWeight: number;
}

const byWeight = (a: Estimate, b: Estimate): number => b.logWeight - a.logWeight;

function weightiest(extensions: Extension[], most: number): Extension[] {
  const kept = extensions.sort(byWeight).slice(0, most);
  if (kept.length <= FEW_WORLDS) return kept;
  const bar = (kept[0]?.logWeight ?? 0) + Math.log(NEXT_TO_NO_WEIGHT);
  return kept.filter(({ logWeight }, rank) => logWeight > bar || rank < FEW_WORLDS);
}

/** Writes each value into its world. One that goes on with a second value is copied, over a dropped one if it can be. */
function settle(extensions: readonly Extension[], before: readonly Estimate[], index: number): void {
  const unused = new Set<World>();
  for (const { world } of before) unused.add(world);
  const seconds = extensions.filter(({ world }) => !unused.delete(world));
  const dropped = unused.values();
  for (const second of seconds) {
    const copy = dropped.next().value ?? new Uint8Array(second.world.length);
    copy.set(second.world);
    second.world = copy;
  }
  for (const { world, value } of extensions) world[index] = value;
}

/** The worlds worth weighing, likeliest first. `loners` are not among the puzzle's groups. */
export function likelyWorlds(puzzle: Puzzle, loners: readonly Loners[]): Estimate[] {
  const { variables } = puzzle;
  const arrivals = arrivalsIn(puzzle);
  const lonersAt = groupBy(loners, lastIndexOf);
  const most = Math.max(LEAST_WORLDS, Math.min(MOST_WORLDS, Math.floor(MOST_EXTENSIONS / variables.length)));
  const logFixed = logWeightOfLoners(lonersAt.get(-1) ?? [], NO_WORLD);
  let estimates: Extension[] = [
    { world: new Uint8Array(variables.length), value: 0, logPrior: logFixed, logWeight: 0 },
  ];
  for (const variable of variables) {
    const arriving = arrivals.get(variable.index);
    const changes = arriving ? changesBy(arriving) : [];
    const own = lonersAt.get(variable.index) ?? [];
    const extensions: Extension[] = [];
    for (const { world, logPrior, logWeight: logBefore } of estimates) {
      for (let value = 0; value < variable.size; value++) {
        world[variable.index] = value;
        const logChance = Math.log(variable.chance(value, world)) + logWeightOfLoners(own, world);
        let logWeight = logBefore + logChance;
        for (const changeIn of changes) logWeight += changeIn(world);
        if (logWeight > -Infinity)
          extensions.push({ world, value, logPrior: logPrior + logChance, logWeight });
      }
    }
    const kept = weightiest(extensions, most);
    settle(kept, estimates, variable.index);
    estimates = kept;
  }
  return estimates;
}
