// How likely each identity is. Once the shared conditions are fixed the groups are independent, so each world is
// dealt on its own and the results are averaged. Worlds are taken in the order of a quick estimate, and in a large
// notebook only until those left over could make no real difference.
import { sum } from "../support/collection.ts";
import { marginals } from "./exact-marginals.ts";
import { likelyWorlds } from "./likely-worlds.ts";
import {
  conditionsOf,
  likelihoodsIn,
  perWorld,
  type Group,
  type Puzzle,
  type Unknown,
  type World,
} from "./puzzle.ts";
import type { Marginals } from "./sampled-marginals.ts";

/** Dealing goes on until the worlds left are estimated at this share, and in any case for so many appearances. */
const SHARE_LEFT = 0.002;
const LEAST_WORK = 120;

export interface Probabilities {
  /** The logarithm of how well the evidence fits at all. */
  readonly logWeight: number;
  readonly identities: Map<Unknown, number[]>;
  /** The probability that a condition holds. */
  chanceOf(bit: World): number;
}

interface DealtGroup extends Marginals {
  readonly unknowns: readonly Unknown[];
}

interface DealtWorld {
  readonly world: World;
  readonly groups: readonly DealtGroup[];
  readonly logWeight: number;
}

/** For each unknown, 1 for each identity that it can be and 0 for the rest. */
type Masks = ReadonlyMap<Unknown, readonly number[]>;

/** The logarithm of a sum, from those of its two terms. */
function addLogs(a: number, b: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  return low === -Infinity ? high : high + Math.log1p(Math.exp(low - high));
}

function dealWorlds(puzzle: Puzzle, masks: Masks): DealtWorld[] {
  let work = 0;
  /** The most that the world being dealt, and those after it, may count for. */
  let shareLeft = 1;
  const dealerFor = ({ odds, unknowns }: Group): ((world: World) => DealtGroup | undefined) =>
    perWorld(conditionsOf(unknowns.flatMap(({ terms }) => terms)), (world) => {
      work += unknowns.length;
      const rows = unknowns.map((unknown) => likelihoodsIn(world, unknown.terms, masks.get(unknown) ?? []));
      const dealing = marginals(rows, odds, shareLeft);
      return dealing && { ...dealing, unknowns };
    });
  const dealers = puzzle.groups.map(dealerFor);

  const estimates = likelyWorlds(puzzle, masks);
  let logRest = -Infinity;
  const logRests = estimates.toReversed().map(({ logWeight }) => (logRest = addLogs(logRest, logWeight)));
  const dealt: DealtWorld[] = [];
  let logTotal = -Infinity;
  /** The most by which a world has outweighed its estimate. */
  let logGain = -Infinity;
  for (const { world, logPrior, logWeight: logEstimate } of estimates) {
    const logLeft = (logRests.pop() ?? 0) + logGain;
    if (dealt.length > 0) shareLeft = Math.min(1, Math.exp(logLeft - logTotal));
    if (work > LEAST_WORK && shareLeft < SHARE_LEFT) break;
    const groups = dealers.map((dealIn) => dealIn(world));
    if (!groups.every((group) => group !== undefined)) continue;
    const logWeight = logPrior + sum(groups.map((group) => group.logWeight));
    dealt.push({ world, groups, logWeight });
    logTotal = addLogs(logTotal, logWeight);
    logGain = Math.max(logGain, logWeight - logEstimate);
  }
  return dealt;
}

/** Weighs a puzzle, given the identities that are possible in it. */
export function weigh(puzzle: Puzzle, possible: ReadonlyMap<Unknown, ReadonlySet<number>>): Probabilities {
  const masks = new Map<Unknown, number[]>();
  for (const { odds, unknowns } of puzzle.groups) {
    for (const unknown of unknowns) {
      masks.set(
        unknown,
        odds.map((_, identity) => Number(possible.get(unknown)?.has(identity))),
      );
    }
  }
  const worlds = dealWorlds(puzzle, masks);
  const logWeight = worlds.reduce((total, world) => addLogs(total, world.logWeight), -Infinity);
  const shareOf = (world: DealtWorld): number => Math.exp(world.logWeight - logWeight);

  const shares = new Map<DealtGroup, number>();
  for (const world of worlds) {
    for (const group of world.groups) shares.set(group, (shares.get(group) ?? 0) + shareOf(world));
  }
  const identities = new Map<Unknown, number[]>();
  for (const [{ unknowns, chances }, share] of shares) {
    unknowns.forEach((unknown, row) => {
      const earlier = identities.get(unknown) ?? [];
      identities.set(unknown, chances[row]?.map((chance, i) => (earlier[i] ?? 0) + share * chance) ?? []);
    });
  }
  const chanceOf = (bit: World): number => sum(worlds.filter(({ world }) => world & bit).map(shareOf));
  return { logWeight, identities, chanceOf };
}
