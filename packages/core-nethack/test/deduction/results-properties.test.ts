import fc from "fast-check";
import { expect, test } from "vitest";
import { VANILLA, editionOf } from "../../src/editions/editions.ts";
import { conclude } from "../../src/index.ts";
import { catalogue } from "../../src/items/catalogue.ts";
import { asked, notebookOf } from "../shopping.ts";

const WANDS = catalogue(editionOf(VANILLA, "3.6")).groups.get("wand")?.items ?? [];
const LOOKS = ["oak", "tin", "pine"];

interface Clue {
  readonly step: (look: string) => string;
  readonly fit: (wand: { name: string; cost: number }) => number;
}

const price = (figure: number): Clue => ({
  step: (look) => asked(`${look} wand`, figure),
  fit: ({ cost }) => 0.75 * Number(cost === figure) + 0.25 * Number(Math.round((cost * 4) / 3) === figure),
});
const leaves = (words: string, ...names: string[]): Clue => ({
  step: (look) => `!${look} wand${words}`,
  fit: ({ name }) => Number(names.includes(name)),
});
const PRICES = [150, 175, 200, 500].map(price);
const OTHERS = [
  leaves(", engraved: the bugs stop moving", "sleep", "death"),
  leaves(", engraved: the bugs slow down", "slow monster"),
  leaves(" is sleep, cold or wishing", "sleep", "cold", "wishing"),
  leaves(" is striking or polymorph", "striking", "polymorph"),
  {
    step: (look) => `!${look} wand is not death or fire`,
    fit: ({ name }) => Number(!/death|fire/.test(name)),
  },
] satisfies Clue[];

const cluesOfOne = fc
  .tuple(fc.subarray(PRICES, { maxLength: 1 }), fc.subarray(OTHERS, { maxLength: 1 }))
  .map((clues) => clues.flat())
  .filter((clues) => clues.length > 0);

/** Tries every three different wands. Each row gives one look's weight for each wand. */
function everyTriple([first = [], second = [], third = []]: number[][]) {
  const sums = LOOKS.map(() => WANDS.map(() => 0));
  let weight = 0;
  for (const [a, one] of first.entries()) {
    for (const [b, two] of second.entries()) {
      for (const [c, three] of third.entries()) {
        const own = a === b || a === c || b === c ? 0 : one * two * three;
        if (own === 0) continue;
        weight += own;
        [a, b, c].forEach((wand, look) => sums[look]?.splice(wand, 1, (sums[look][wand] ?? 0) + own));
      }
    }
  }
  return { weight, chances: sums.map((row) => row.map((sum) => sum / weight)) };
}

test("prices, results and choices together give what listing every dealing does", () => {
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(fc.array(cluesOfOne, { minLength: LOOKS.length, maxLength: LOOKS.length }), (all) => {
      const plain = everyTriple(
        all.map((clues) =>
          WANDS.map((wand) => clues.reduce((product, { fit }) => product * fit(wand), wand.odds)),
        ),
      );
      const steps = all.flatMap((clues, i) => clues.map(({ step }) => step(LOOKS[i] ?? "")));
      const { appearances, conflicts } = conclude(notebookOf(["", ...steps]));
      outcomes.add(plain.weight > 0);
      expect(conflicts.length === 0).toBe(plain.weight > 0);
      if (plain.weight === 0) return;
      appearances.forEach(({ candidates }, i) => {
        const possible = WANDS.map(({ name }, at) => [name, plain.chances[i]?.[at] ?? 0] as const).filter(
          ([, chance]) => chance > 0,
        );
        expect(
          Object.fromEntries(candidates.map(({ identity, probability }) => [identity, probability])),
        ).toEqual(Object.fromEntries(possible.map(([name, chance]) => [name, expect.closeTo(chance, 9)])));
      });
    }),
    { numRuns: 80 },
  );
  expect(outcomes.size).toBe(2);
});
