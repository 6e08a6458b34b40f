// Which safe test would settle most about an item, and what each of its results would mean.
import { cached } from "../support/cache.ts";
import { groupBy, sum } from "../support/collection.ts";
import type { ItemTest, Safety, TestId } from "../uses/item-test.ts";
import { someOf, type Chance } from "./open-item.ts";
import { TEST_NOTES } from "./harm-table.ts";
import { harmOf, type Harm } from "./harm.ts";

/** A test that would tell less than this many bits is not worth making. */
const LEAST_BITS = 0.03;
/** A test that settles an item less often than this is only said to narrow it down. */
const OFTEN = 0.25;
/** From the most preferred. One that costs the item is advised only where no other helps. */
const ADVISED: readonly Safety[] = ["safe", "uses it up"];

export interface TestAdvice {
  /** "engrave with it" */
  readonly action: string;
  /** What it would settle: "tells cold from sleep". */
  readonly summary: string;
  /** How to prepare for it, or what it costs. */
  readonly note: string | null;
  /** The item is usually lost in the test. */
  readonly usesItUp: boolean;
  /** What may be seen, most likely first, and the candidates that would be left. */
  readonly results: readonly {
    readonly seen: string;
    readonly probability: number;
    readonly identities: readonly string[];
  }[];
  /** What can still go wrong. */
  readonly harm: Harm | null;
}

type Outcome = ItemTest["outcomes"][number];
type Results = TestAdvice["results"];

const likeliestOutcomes = new WeakMap<ItemTest, Map<string, Outcome>>();

/** By identity. One that can give several outcomes is expected to give the one that is most its own. */
function likeliestOutcomesOf({ outcomes }: ItemTest): Map<string, Outcome> {
  const usual = outcomes
    .filter(({ isUsual }) => isUsual)
    .sort((a, b) => a.identities.length - b.identities.length);
  const byIdentity = new Map<string, Outcome>();
  for (const outcome of usual)
    for (const identity of outcome.identities) cached(byIdentity, identity, () => outcome);
  return byIdentity;
}

function resultsOf(test: ItemTest, candidates: readonly Chance[]): Results {
  const outcomes = cached(likeliestOutcomes, test, () => likeliestOutcomesOf(test));
  const chances = groupBy(candidates, ({ identity }) => outcomes.get(identity));
  return [...chances]
    .map(([outcome, own]) => ({
      seen: outcome?.seen ?? "anything else",
      probability: sum(own.map(({ probability }) => probability)),
      identities: (outcome
        ? candidates.filter(({ identity }) => outcome.identities.includes(identity))
        : own
      ).map(({ identity }) => identity),
    }))
    .sort((a, b) => b.probability - a.probability);
}

/** How much one learns from seeing which result it is. */
const bitsOf = (results: Results): number =>
  -sum(results.map(({ probability }) => (probability > 0 ? probability * Math.log2(probability) : 0)));

function summaryOf(results: Results): string {
  const sure = results.filter(({ identities }) => identities.length === 1);
  const [few = [], more = []] = results
    .map(({ identities }) => identities)
    .sort((a, b) => a.length - b.length);
  if (results.length === 2)
    return `tells ${someOf(few)} from ${few.length + more.length <= 3 ? someOf(more) : "the rest"}`;
  if (sure.length === results.length) return "tells which it is";
  if (sure.length <= 3 && sure.length === results.length - 1) {
    return `tells ${someOf(sure.flatMap(({ identities }) => identities))} from the rest`;
  }
  const share = sum(sure.map(({ probability }) => probability));
  return share < OFTEN
    ? "narrows it down"
    : `settles it ${Math.min(99, Math.round(100 * share))}% of the time, or narrows it down`;
}

/** Null if no safe test helps. Those in `made` have been made already. */
export function bestTest(
  tests: readonly ItemTest[],
  candidates: readonly Chance[],
  made: readonly TestId[],
): TestAdvice | null {
  for (const safety of ADVISED) {
    let best: { test: ItemTest; results: Results; bits: number } | undefined;
    for (const test of tests) {
      if (test.safety !== safety || made.includes(test.id)) continue;
      const results = resultsOf(test, candidates);
      const bits = bitsOf(results);
      if (bits > (best?.bits ?? LEAST_BITS) + Number.EPSILON) best = { test, results, bits };
    }
    if (!best) continue;
    const { test, results } = best;
    const notes = TEST_NOTES[test.id];
    return {
      action: test.action,
      summary: summaryOf(results),
      note: notes?.note ?? null,
      usesItUp: safety === "uses it up",
      results,
      harm: harmOf(candidates, "the test", notes?.effects),
    };
  }
  return null;
}
