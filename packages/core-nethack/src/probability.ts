// How likely each identity is. Once the shared conditions are fixed the groups are independent, so each world is
// dealt on its own and the results are averaged. Worlds are taken in the order of a quick estimate, which lets
// identities repeat, and in a large notebook only until those left over could make no real difference.
import { deal } from "./dealing.ts";
import {
  conditionsOf,
  likelihoodsIn,
  perWorld,
  type Puzzle,
  type Term,
  type Unknown,
  type World,
} from "./puzzle.ts";

/** Up to this many worlds are all kept; past it, those with next to no weight go, and then all but the most. */
const FEW_WORLDS = 64;
const MOST_WORLDS = 1024;
const NEXT_TO_NO_WEIGHT = 1e-7;
/** Dealing goes on until the worlds left are estimated at this share, and in any case for so many appearances. */
const SHARE_LEFT = 0.002;
const LEAST_WORK = 120;

interface Estimate {
  readonly world: World;
  readonly logPrior: number;
  readonly logWeight: number;
}

export interface Probabilities {
  /** The logarithm of how well the evidence fits at all. */
  readonly logWeight: number;
  readonly identities: Map<Unknown, number[]>;
  /** The probability that a condition holds. */
  chanceOf(bit: World): number;
}

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

function likelyWorlds({ conditions, groups }: Puzzle, possible: Map<Unknown, number[]>): Estimate[] {
  const unknowns = groups.flatMap(({ odds, unknowns }) =>
    unknowns.map((unknown) => ({
      terms: unknown.terms,
      mask: conditionsOf(unknown.terms),
      odds: odds.map((own, identity) => own * (possible.get(unknown)?.[identity] ?? 0)),
    })),
  );
  let estimates: Estimate[] = [{ world: 0n, logPrior: 0, logWeight: 0 }];
  for (const condition of conditions) {
    const { bit } = condition;
    const changes = unknowns
      .filter(({ mask }) => mask & bit)
      .map(({ terms, mask, odds }) => {
        const below = (limit: World): Term[] => terms.filter((term) => (term.habit | term.lowball) < limit);
        const [was, now] = [below(bit), below(2n * bit)];
        return perWorld(mask, (world) =>
          Math.log(sum(likelihoodsIn(world, now, odds)) / sum(likelihoodsIn(world, was, odds))),
        );
      });
    estimates = estimates
      .flatMap(({ world: earlier, logPrior, logWeight }) =>
        [earlier, earlier | bit].map((world) => {
          const prior = Math.log(world & bit ? condition.chance(earlier) : 1 - condition.chance(earlier));
          const change = sum(changes.map((changeIn) => changeIn(world)));
          return { world, logPrior: logPrior + prior, logWeight: logWeight + prior + change };
        }),
      )
      .filter(({ logWeight }) => logWeight > -Infinity)
      .sort((a, b) => b.logWeight - a.logWeight);
    const bar = (estimates[0]?.logWeight ?? 0) + Math.log(NEXT_TO_NO_WEIGHT);
    estimates = estimates.filter(
      ({ logWeight }, rank) => rank < (logWeight > bar ? MOST_WORLDS : FEW_WORLDS),
    );
  }
  return estimates;
}

function addLogs(a: number, b: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  return low === -Infinity ? high : high + Math.log1p(Math.exp(low - high));
}

/** Weighs a puzzle, given the identities that are possible in it. */
export function weigh(puzzle: Puzzle, possibleSets: Map<Unknown, Set<number>>): Probabilities {
  const possible = new Map(
    puzzle.groups.flatMap(({ odds, unknowns }) =>
      unknowns.map((unknown) => [
        unknown,
        odds.map((_, identity) => Number(possibleSets.get(unknown)?.has(identity))),
      ]),
    ),
  );
  let work = 0;
  const dealers = puzzle.groups.map(({ odds, unknowns }) =>
    perWorld(conditionsOf(unknowns.flatMap(({ terms }) => terms)), (world) => {
      work += unknowns.length;
      const rows = unknowns.map((unknown) =>
        likelihoodsIn(world, unknown.terms, possible.get(unknown) ?? []),
      );
      const dealing = deal(rows, odds);
      return dealing && { ...dealing, unknowns };
    }),
  );

  const estimates = likelyWorlds(puzzle, possible);
  let logLeft = -Infinity;
  const logsLeft = estimates.toReversed().map(({ logWeight }) => (logLeft = addLogs(logLeft, logWeight)));
  const worlds = [];
  let [logWeight, mostGain] = [-Infinity, -Infinity];
  for (const estimate of estimates) {
    const left = (logsLeft.pop() ?? 0) + mostGain;
    if (work > LEAST_WORK && left < logWeight + Math.log(SHARE_LEFT)) break;
    const dealings = dealers.map((dealIn) => dealIn(estimate.world));
    if (!dealings.every((dealing) => dealing !== undefined)) continue;
    const exact = estimate.logPrior + sum(dealings.map((dealing) => dealing.logWeight));
    worlds.push({ world: estimate.world, dealings, exact });
    logWeight = addLogs(logWeight, exact);
    mostGain = Math.max(mostGain, exact - estimate.logWeight);
  }

  const shares = worlds.map((world) => ({ ...world, share: Math.exp(world.exact - logWeight) }));
  const shareOf = new Map<(typeof shares)[number]["dealings"][number], number>();
  for (const { dealings, share } of shares) {
    for (const dealing of dealings) shareOf.set(dealing, (shareOf.get(dealing) ?? 0) + share);
  }
  const identities = new Map<Unknown, number[]>();
  for (const [{ unknowns, chances }, share] of shareOf) {
    unknowns.forEach((unknown, row) => {
      const earlier = identities.get(unknown) ?? [];
      identities.set(unknown, chances[row]?.map((chance, i) => (earlier[i] ?? 0) + share * chance) ?? []);
    });
  }
  const chanceOf = (bit: World): number => sum(shares.map(({ world, share }) => (world & bit ? share : 0)));
  return { logWeight, identities, chanceOf };
}
