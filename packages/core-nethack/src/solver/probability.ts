// How likely each identity is. Once the hidden variables are fixed the groups are independent, so each world is weighed
// on its own and the results are averaged. Worlds are taken in the order of a quick estimate, and in a large notebook
// only until those left over could make no real difference. Sampling is then spent where the weight turned out to lie.
import { groupBy, sum } from "../support/collection.ts";
import { groupWeigher, type Effort, type GroupResult, type GroupWeight } from "./group-weights.ts";
import { likelyWorlds } from "./likely-worlds.ts";
import { setLonersApart, shareOutLoners, type Loners } from "./loners.ts";
import {
  keyOfVariables,
  perWorld,
  variablesOf,
  type HiddenVariable,
  type Puzzle,
  type Unknown,
  type World,
} from "./puzzle.ts";

/** Weighing goes on until the worlds left are estimated at this share, and in any case for so many unknowns. */
const SHARE_LEFT = 0.002;
const LEAST_UNKNOWNS = 120;
/** It stops in any case after this much work on all the puzzles. */
const MOST_WORK = 400_000;

export interface Probabilities {
  /** How well the evidence fits this puzzle, as a share of how well it fits all. */
  readonly share: number;
  readonly identities: ReadonlyMap<Unknown, readonly number[]>;
  /** The probability that a variable has a value. */
  readonly chanceOf: (variable: HiddenVariable, value: number) => number;
}

/** The groups that depend on the same variables, in one world. */
interface Part {
  readonly groups: readonly GroupWeight[];
  logWeight: number;
}

interface WeighedWorld {
  readonly world: World;
  readonly logPrior: number;
  readonly parts: readonly Part[];
}

/** The logarithm of a sum, from those of its two terms. */
function addLogs(a: number, b: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  return low === -Infinity ? high : high + Math.log1p(Math.exp(low - high));
}

const logWeightOfGroups = (groups: readonly GroupWeight[]): number =>
  groups.reduce((total, { result, logScale }) => total + logScale + result.marginals.logWeight, 0);
const logWeightOf = ({ logPrior, parts }: WeighedWorld): number =>
  parts.reduce((total, { logWeight }) => total + logWeight, logPrior);

function partWeighers({ groups }: Puzzle, effort: Effort): ((world: World) => Part)[] {
  const weighers = groups.map((group) => ({
    variables: variablesOf(group.unknowns.flatMap(({ factors }) => factors)),
    weighIn: groupWeigher(group, effort),
  }));
  return Array.from(groupBy(weighers, ({ variables }) => keyOfVariables(variables)).values(), (alike) =>
    perWorld(alike[0]?.variables ?? [], (world) => {
      const own = alike.map(({ weighIn }) => weighIn(world));
      effort.work += own.length;
      return { groups: own, logWeight: logWeightOfGroups(own) };
    }),
  );
}

function weighWorlds(puzzle: Puzzle, loners: readonly Loners[], mostWork: number): WeighedWorld[] {
  const effort = { work: 0, unknowns: 0, seed: 0 };
  const weighers = partWeighers(puzzle, effort);
  const estimates = likelyWorlds(puzzle, loners);
  let logRest = -Infinity;
  const logRests = estimates.toReversed().map(({ logWeight }) => (logRest = addLogs(logRest, logWeight)));
  const worlds: WeighedWorld[] = [];
  let logTotal = -Infinity;
  /** The most by which a world has outweighed its estimate. */
  let logGain = -Infinity;
  for (const { world, logPrior, logWeight: logEstimate } of estimates) {
    const shareLeft = Math.exp((logRests.pop() ?? 0) + logGain - logTotal);
    if (effort.work > mostWork || (effort.unknowns > LEAST_UNKNOWNS && shareLeft < SHARE_LEFT)) break;
    const weighed = { world, logPrior, parts: weighers.map((weighIn) => weighIn(world)) };
    effort.work += weighers.length / 2;
    const logWeight = logWeightOf(weighed);
    if (logWeight === -Infinity) continue;
    worlds.push(weighed);
    logTotal = addLogs(logTotal, logWeight);
    logGain = Math.max(logGain, logWeight - logEstimate);
  }
  return worlds;
}

/** What one puzzle's worlds, and each result in them, count for within that puzzle. */
interface Shares {
  readonly logWeight: number;
  readonly worlds: ReadonlyMap<WeighedWorld, number>;
  readonly parts: ReadonlyMap<Part, number>;
  readonly results: ReadonlyMap<GroupResult, number>;
}

function sharesIn(worlds: readonly WeighedWorld[]): Shares {
  const logWeights = worlds.map(logWeightOf);
  const logWeight = logWeights.reduce(addLogs, -Infinity);
  const shares = new Map(worlds.map((world, i) => [world, Math.exp((logWeights[i] ?? 0) - logWeight)]));
  const [parts, results] = [new Map<Part, number>(), new Map<GroupResult, number>()];
  for (const [world, share] of shares) {
    for (const part of world.parts) parts.set(part, (parts.get(part) ?? 0) + share);
  }
  for (const [{ groups }, share] of parts) {
    for (const { result } of groups) results.set(result, (results.get(result) ?? 0) + share);
  }
  return { logWeight, worlds: shares, parts, results };
}

/** Where nothing fits any puzzle, they count alike. */
function sharesOfPuzzles(all: readonly Shares[]): number[] {
  const total = all.reduce((logTotal, { logWeight }) => addLogs(logTotal, logWeight), -Infinity);
  return all.map(({ logWeight }) => (total === -Infinity ? 1 / all.length : Math.exp(logWeight - total)));
}

/** Improves the rough estimates among the results, each by as much as it counts for. */
function refined(rough: Shares, puzzleShare: number): Shares {
  let isChanged = false;
  for (const [result, share] of rough.results) {
    if (!result.sampler) continue;
    result.marginals = result.sampler(puzzleShare * share);
    isChanged = true;
  }
  if (!isChanged) return rough;
  for (const part of rough.parts.keys()) part.logWeight = logWeightOfGroups(part.groups);
  return sharesIn([...rough.worlds.keys()]);
}

function averaged(results: Shares["results"]): Map<Unknown, number[]> {
  const identities = new Map<Unknown, number[]>();
  for (const [{ unknowns, marginals }, share] of results) {
    unknowns.forEach((unknown, row) => {
      const earlier = identities.get(unknown);
      const own = marginals.chances[row] ?? [];
      identities.set(
        unknown,
        own.map((chance, i) => (earlier?.[i] ?? 0) + share * chance),
      );
    });
  }
  return identities;
}

/** Weighs puzzles of which one is the true one, and any is as likely as another. */
export function weigh<Own extends Puzzle>(puzzles: readonly Own[]): [Own, Probabilities][] {
  const rough = puzzles.map((puzzle) => {
    const { groups, loners } = setLonersApart(puzzle.groups);
    const worlds = weighWorlds({ variables: puzzle.variables, groups }, loners, MOST_WORK / puzzles.length);
    return { puzzle, loners, shares: sharesIn(worlds) };
  });
  const roughShares = sharesOfPuzzles(rough.map(({ shares }) => shares));
  const all = rough.map((each, i) => ({ ...each, shares: refined(each.shares, roughShares[i] ?? 0) }));
  const puzzleShares = sharesOfPuzzles(all.map(({ shares }) => shares));
  return all.map(({ puzzle, loners, shares }, i) => {
    const worlds = Array.from(shares.worlds, ([{ world }, share]) => ({ world, share }));
    const identities = averaged(shares.results);
    shareOutLoners(loners, worlds, identities);
    const chanceOf = ({ index }: HiddenVariable, value: number): number =>
      sum(worlds.map(({ world, share }) => (world[index] === value ? share : 0)));
    return [puzzle, { share: puzzleShares[i] ?? 0, identities, chanceOf }];
  });
}
