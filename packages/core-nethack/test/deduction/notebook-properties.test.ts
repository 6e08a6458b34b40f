import fc from "fast-check";
import { expect, test } from "vitest";
import { conclude, formatNotebook, parseNotebook, retract } from "../../src/index.ts";
import { asked, notebookOf, offered, screen, scroll } from "../shopping.ts";
import { SCROLLS, everyWorld, figureFor, type Price } from "./plain-notebook.ts";

const LABELS = ["KIRJE", "THARR", "TEMOV"];

/** Prices for three labels, at most one of each kind on each of two levels. Some sets cannot all be true. */
const games = fc
  .record({
    costs: fc.array(fc.constantFrom(50, 60, 80, 100, 200, 300), { minLength: 3, maxLength: 3 }),
    seen: fc.uniqueArray(fc.tuple(fc.nat(2), fc.nat(1), fc.boolean(), fc.nat(3), fc.nat(3)), {
      minLength: 3,
      maxLength: 7,
      selector: (draw) => draw.slice(0, 3).join(),
    }),
  })
  .map(({ costs, seen }) =>
    seen.map(([label, level, isOffer, dupeRoll, roll]): Price => {
      return {
        label,
        level,
        isOffer,
        figure: figureFor(costs[label] ?? 0, isOffer, dupeRoll === 0, roll === 0),
      };
    }),
  )
  .filter((prices) => new Set(prices.map(({ label }) => label)).size === 3)
  .map((prices) => prices.sort((a, b) => a.level - b.level));

function notebookFor(prices: Price[]) {
  const screens = prices.map(({ label, level, isOffer, figure }) =>
    screen((isOffer ? offered : asked)(scroll(LABELS[label] ?? ""), figure), { level: level + 2 }),
  );
  return notebookOf(screens, { version: "3.6" });
}

test("candidates, probabilities and conflicts equal those from listing every world and dealing", () => {
  const outcomes = new Set<boolean>();
  fc.assert(
    fc.property(games, (prices) => {
      const plain = everyWorld(prices);
      const { appearances, conflicts } = conclude(notebookFor(prices));
      outcomes.add(plain === undefined);
      expect(conflicts.length > 0).toBe(plain === undefined);
      for (const { appearance, candidates } of plain ? appearances : []) {
        const own = plain?.[LABELS.indexOf(appearance ?? "")] ?? [];
        SCROLLS.forEach(({ name }, i) => {
          const probability = candidates.find(({ identity }) => identity === name)?.probability;
          expect(probability !== undefined).toBe(own[i] !== 0);
          expect(probability ?? 0).toBeCloseTo(own[i] ?? NaN, 9);
        });
      }
    }),
    { numRuns: 80 },
  );
  expect(outcomes.size).toBe(2);
});

test("a conflict never empties an entry, and retracting what is named ends it", () => {
  fc.assert(
    fc.property(games, (prices) => {
      const notebook = notebookFor(prices);
      const { appearances, conflicts } = conclude(notebook);
      expect(appearances.map(({ candidates }) => candidates.length > 0)).toEqual([true, true, true]);
      const named = conflicts.flatMap(({ evidence }) => evidence.map(({ id }) => id));
      expect(conclude(named.reduce(retract, notebook)).conflicts).toEqual([]);
    }),
  );
});

test("a notebook comes back from its file unchanged", () => {
  fc.assert(
    fc.property(games, (prices) => {
      const notebook = notebookFor(prices);
      expect(parseNotebook(formatNotebook(notebook))).toStrictEqual(notebook);
    }),
  );
});
