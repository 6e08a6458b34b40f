import fc from "fast-check";
import { expect, test } from "vitest";
import { constraintOf, identitiesIn } from "../../src/solver/constraint.ts";
import { isSolvable, possibleIdentities } from "../../src/solver/possible-identities.ts";
import { weigh } from "../../src/solver/probability.ts";
import { everyDealing } from "./plain-marginals.ts";

const SIZES = [3, 2, 4];
const ODDS = [1, 2, 2, 5];
const variables = SIZES.map((size, index) => ({
  index,
  size,
  chance: (value: number) => (value + 1) / ((size * (size + 1)) / 2),
}));

const weights = fc.array(fc.constantFrom(0, 0, 0.2, 1), { minLength: ODDS.length, maxLength: ODDS.length });
const factor = fc.shuffledSubarray(variables, { maxLength: 2 }).chain((own) => {
  const length = own.reduce((count, { size }) => count * size, 1);
  return fc
    .array(weights, { minLength: length, maxLength: length })
    .map((rows) => ({ variables: own, weights: rows }));
});
const unknown = fc.record({ factors: fc.array(factor, { minLength: 1, maxLength: 2 }) });
const puzzles = fc
  .array(fc.array(unknown, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 })
  .map((groups) => ({ variables, groups: groups.map((unknowns) => ({ odds: ODDS, unknowns })) }));

type Puzzle = typeof puzzles extends fc.Arbitrary<infer Value> ? Value : never;

/** For each unknown and identity, its weight over every world and assignment. */
function everyWorld({ groups }: Puzzle) {
  const sums = groups.flatMap(({ unknowns }) => unknowns.map(() => ODDS.map(() => 0)));
  for (let number = 0; number < 24; number++) {
    const world = [number % 3, Math.floor(number / 3) % 2, Math.floor(number / 6)];
    const rowOf = (own: Puzzle["groups"][0]["unknowns"][0]["factors"][0]) =>
      own.weights[own.variables.reduceRight((at, { index, size }) => at * size + (world[index] ?? 0), 0)] ??
      [];
    const dealt = groups.map(({ unknowns }) =>
      everyDealing(
        unknowns.map(({ factors }) =>
          ODDS.map((_, i) => factors.reduce((all, own) => all * (rowOf(own)[i] ?? 0), 1)),
        ),
        ODDS,
      ),
    );
    const prior = variables.reduce((all, { index, chance }) => all * chance(world[index] ?? 0), 1);
    const weight = dealt.reduce((all, group) => all * group.weight, prior);
    for (const [at, row] of weight > 0 ? dealt.flatMap(({ chances }) => chances).entries() : []) {
      sums[at] = row.map((chance, i) => (sums[at]?.[i] ?? 0) + weight * chance);
    }
  }
  return sums;
}

test("with variables of several values, possibilities and probabilities equal those from listing everything", () => {
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(puzzles, (puzzle) => {
      const plain = everyWorld(puzzle);
      const total = plain[0]?.reduce((sum, weight) => sum + weight) ?? 0;
      const members = puzzle.groups.flatMap(({ unknowns }, group) =>
        unknowns.map((own) => ({ own, group: `${group}` })),
      );
      const constraints = members.flatMap((member) =>
        member.own.factors.map((each) => constraintOf(member, each)),
      );
      const possible = possibleIdentities(constraints);
      outcomes.add(total > 0);
      expect([isSolvable(constraints), possible !== undefined]).toEqual([total > 0, total > 0]);
      if (total === 0) return;
      const identities = weigh([puzzle])[0]?.[1].identities;
      members.forEach((member, at) => {
        const row = plain[at] ?? [];
        expect(identitiesIn(possible?.get(member) ?? 0n)).toEqual([...row.keys()].filter((i) => row[i]));
        row.forEach((weight, i) => expect(identities?.get(member.own)?.[i]).toBeCloseTo(weight / total, 9));
      });
    }),
    { numRuns: 120 },
  );
  expect(outcomes.size).toBe(2);
});

test("lone unknowns that share their odds and weights get what the general path gives them", () => {
  const loners = fc.array(factor, { minLength: 1, maxLength: 3 }).chain((kinds) =>
    fc.array(fc.tuple(fc.constantFrom(ODDS, ODDS.toReversed()), fc.constantFrom(...kinds)), {
      minLength: 1,
      maxLength: 12,
    }),
  );
  // Two more factors that say nothing keep an unknown from being set apart.
  const idle = variables.slice(0, 2).map((variable) => ({
    variables: [variable],
    weights: Array.from({ length: variable.size }, () => ODDS.map(() => 1)),
  }));
  fc.assert(
    fc.property(loners, (own) => {
      const [apart = [], general = []] = [[], idle].map((more) => {
        const groups = own.map(([odds, seen]) => ({ odds, unknowns: [{ factors: [seen, ...more] }] }));
        const { identities } = weigh([{ variables, groups }])[0]?.[1] ?? {};
        return groups.flatMap(({ unknowns }) =>
          unknowns.flatMap((each) => ODDS.map((_, i) => identities?.get(each)?.[i] ?? 0)),
        );
      });
      general.forEach((chance, i) => expect(apart[i]).toBeCloseTo(chance, 9));
    }),
  );
});
