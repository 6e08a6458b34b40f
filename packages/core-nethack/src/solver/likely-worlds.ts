// A quick estimate of each world's weight, which lets identities repeat. It settles the conditions one at a time.
import { sum } from "../support/collection.ts";
import {
  conditionsOf,
  likelihoodsIn,
  perWorld,
  type Factor,
  type Puzzle,
  type Unknown,
  type World,
} from "./puzzle.ts";

/** Up to this many worlds are all kept; past it, those with next to no weight go, and then all but the most. */
const FEW_WORLDS = 64;
const MOST_WORLDS = 1024;
const NEXT_TO_NO_WEIGHT = 1e-7;
/** More prices than this for one appearance add time, and next to nothing to an estimate. */
const MOST_EARLIER_TERMS = 6;

interface Estimate {
  readonly world: World;
  readonly logPrior: number;
  readonly logWeight: number;
}

/** How the logarithm of one unknown's weight changes when the terms that waited for the condition `bit` come in. */
function changeAt(bit: World, terms: readonly Factor[], odds: readonly number[]): (world: World) => number {
  const lastBitOf = (term: Factor): World => term.lowball || term.habit;
  const was = terms.filter((term) => lastBitOf(term) < bit).slice(-MOST_EARLIER_TERMS);
  const now = [...was, ...terms.filter((term) => lastBitOf(term) === bit)];
  return perWorld(conditionsOf(now), (world) =>
    Math.log(sum(likelihoodsIn(world, now, odds)) / sum(likelihoodsIn(world, was, odds))),
  );
}

function weightiest(estimates: readonly Estimate[]): Estimate[] {
  const ranked = estimates.filter(({ logWeight }) => logWeight > -Infinity);
  ranked.sort((a, b) => b.logWeight - a.logWeight);
  const bar = (ranked[0]?.logWeight ?? 0) + Math.log(NEXT_TO_NO_WEIGHT);
  return ranked.filter(({ logWeight }, rank) => rank < (logWeight > bar ? MOST_WORLDS : FEW_WORLDS));
}

/** The worlds worth dealing, likeliest first. `masks` has a 0 for each identity that an unknown cannot be. */
export function likelyWorlds(
  { conditions, groups }: Puzzle,
  masks: ReadonlyMap<Unknown, readonly number[]>,
): Estimate[] {
  const unknowns = groups.flatMap((group) =>
    group.unknowns.map((unknown) => ({
      terms: unknown.terms,
      bits: conditionsOf(unknown.terms),
      odds: group.odds.map((own, identity) => own * (masks.get(unknown)?.[identity] ?? 0)),
    })),
  );
  let estimates: Estimate[] = [{ world: 0n, logPrior: 0, logWeight: 0 }];
  for (const condition of conditions) {
    const { bit } = condition;
    const changes = unknowns
      .filter(({ bits }) => bits & bit)
      .map(({ terms, odds }) => changeAt(bit, terms, odds));
    const extend = (earlier: Estimate, holds: boolean): Estimate => {
      const world = holds ? earlier.world | bit : earlier.world;
      const chance = condition.chance(earlier.world);
      const logChance = Math.log(holds ? chance : 1 - chance);
      const change = sum(changes.map((changeIn) => changeIn(world)));
      return {
        world,
        logPrior: earlier.logPrior + logChance,
        logWeight: earlier.logWeight + logChance + change,
      };
    };
    estimates = weightiest(estimates.flatMap((earlier) => [extend(earlier, false), extend(earlier, true)]));
  }
  return estimates;
}
