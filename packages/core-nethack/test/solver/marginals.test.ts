import fc from "fast-check";
import { expect, test } from "vitest";
import { exactMarginals } from "../../src/solver/exact-marginals.ts";
import { feasibleOptions } from "../../src/solver/matching.ts";
import { createSampler } from "../../src/solver/sampled-marginals.ts";
import { everyDealing } from "./plain-marginals.ts";

/** Identities fall into a few costs, as in the game, some items were never priced, and now and then a fact strikes one out. */
const groups = fc.integer({ min: 1, max: 7 }).chain((size) => {
  const perIdentity = <Value>(value: fc.Arbitrary<Value>) =>
    fc.array(value, { minLength: size, maxLength: size });
  const row = fc.oneof(
    fc.tuple(perIdentity(fc.constantFrom(0, 0.01, 0.25, 0.75)), fc.nat(20)),
    fc.tuple(perIdentity(fc.constant(1)), fc.constant(-1)),
  );
  return fc
    .tuple(
      perIdentity(fc.nat(size >> 1)),
      perIdentity(fc.constantFrom(1, 15, 180)),
      fc.array(row, { maxLength: size }),
    )
    .map(([costs, odds, rows]) => ({
      odds,
      likelihoods: rows.map(([byCost, struck]) =>
        costs.map((cost, i) => (i === struck ? 0 : (byCost[cost] ?? 0))),
      ),
    }));
});

test("probabilities and possibilities equal those from listing every dealing", () => {
  fc.assert(
    fc.property(groups, ({ likelihoods, odds }) => {
      const plain = everyDealing(likelihoods, odds);
      const dealt = exactMarginals(likelihoods, odds, Infinity).marginals;
      const positive = (rows: number[][]) =>
        rows.map((row) => row.flatMap((value, i) => (value > 0 ? [i] : [])));
      expect(feasibleOptions(positive(likelihoods))).toEqual(
        plain.weight > 0 ? positive(plain.chances) : undefined,
      );
      expect(dealt?.logWeight === -Infinity).toBe(plain.weight === 0);
      if (!dealt || plain.weight === 0) return;
      expect(dealt.logWeight).toBeCloseTo(Math.log(plain.weight), 9);
      expect(worstGap(dealt.chances, plain.chances)).toBeLessThan(1e-12);
    }),
    { numRuns: 600 },
  );
});

test("a group with too many states to follow is still within 0.01", () => {
  const size = 17;
  const odds = Array.from({ length: size }, (_, i) => 15 + 5 * ((i * i) % 7));
  const likelihoods = Array.from({ length: 14 }, (_, row) =>
    odds.map((_, i) => (i === row || i === (5 * row + 3) % size ? 0 : (i + row) % 3 ? 0.75 : 0.25)),
  );
  const gap = worstGap(sample(likelihoods, odds)?.chances ?? [], everyDealing(likelihoods, odds).chances);
  expect(exactMarginals(likelihoods, odds, 40_000).marginals).toBeUndefined();
  expect(gap).toBeLessThan(0.01);
});

const sample = (likelihoods: number[][], odds: number[]) =>
  createSampler(likelihoods, odds, { seed: 0 })?.(1);

function worstGap(ours: readonly (readonly number[])[], theirs: number[][]) {
  const flat = ours.flat();
  return Math.max(0, ...theirs.flat().map((chance, i) => Math.abs(chance - (flat[i] ?? NaN))));
}

test("sampling is within 0.01 where identities are few, uneven and ruled out in cycles", () => {
  fc.assert(
    fc.property(groups, ({ likelihoods, odds }) => {
      const plain = everyDealing(likelihoods, odds);
      const sampled = sample(likelihoods, odds);
      expect(sampled === undefined).toBe(plain.weight === 0);
      if (!sampled) return;
      expect(Math.abs(sampled.logWeight - Math.log(plain.weight))).toBeLessThan(0.02);
      expect(worstGap(sampled.chances, plain.chances)).toBeLessThan(0.01);
    }),
  );
});

test("41 appearances, each with an identity of its own struck out, share the rest evenly", () => {
  const odds = Array<number>(41).fill(1);
  const likelihoods = odds.map((_, row) => odds.map((_, i) => Number(i !== row)));
  const even = likelihoods.map((row) => row.map((likelihood) => likelihood / 40));
  expect(worstGap(sample(likelihoods, odds)?.chances ?? [], even)).toBeLessThan(0.01);
});
