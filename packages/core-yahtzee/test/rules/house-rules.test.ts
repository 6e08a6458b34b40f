import fc from "fast-check";
import { expect, test } from "vitest";
import * as yahtzee from "../../src/index.ts";
import {
  InputError,
  bestCard,
  createSolver,
  formatCard,
  formatRules,
  parseRules,
  resolveRules,
} from "../../src/index.ts";
import { checkedCardState } from "../../src/game/position.ts";
import { anyRoll, canWrite, gameOf, orderedDp, playedLine, rollWith } from "../hindsight/plain-hindsight.ts";
import { anyGame, anyHouseRules } from "../playing.ts";
import { plainSolver } from "../strategy/plain-solver.ts";

test.each<[yahtzee.RulesChoice, number]>([
  [{ extends: "yahtzee", joker: "none" }, 253.9702412],
  [{ extends: "yahtzee", joker: "free", upperBonus: 0 }, 237.84253],
  [
    {
      extends: "yatzy",
      upperBonus: 0,
      without: ["onePair", "twoPairs", "threeOfAKind"],
      pays: { smallStraight: 30, largeStraight: 30 },
    },
    166.9550677,
  ],
  [{ extends: "yahtzee", joker: "none", yahtzeeBonus: 0, pays: { yahtzee: 100 } }, 263.4219181],
  [
    {
      extends: "yahtzee",
      joker: "none",
      yahtzeeBonus: 0,
      upperTarget: 70,
      upperBonus: 50,
      without: ["chance"],
    },
    206.1805832,
  ],
  [
    { extends: "yahtzee", upperBonus: 0, rerolls: 3, pays: { fullHouse: 30, threeOfAKind: "matched" } },
    298.3477846,
  ],
  ["yacht", 166.9550677],
])("%j is worth %d", (rules, expected) => expect(createSolver(rules).expectedScore).toBeCloseTo(expected, 6));

test("under any house rules, each action's value is the plain twin's", () => {
  const counts = fc.array(fc.constantFrom(3, 3, 2, 4, 4, 0, 5, 5), { minLength: 6, maxLength: 6 });
  const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(
      anyHouseRules(),
      picks,
      counts,
      fc.boolean(),
      anyRoll,
      fc.nat(),
      (house, picks, counts, holds, dice, left) => {
        const rules = resolveRules(house);
        const names = rules.boxes.map(({ name }) => name);
        const open = names.filter((_, box) => picks.some((pick) => pick % names.length === box));
        const upperSubtotal = counts.reduce(
          (sum, count, i) => sum + (open.some((box) => box === names[i]) ? 0 : count * (i + 1)),
          0,
        );
        const yahtzeeBoxHolds50 = holds && names.includes("yahtzee") && !open.includes("yahtzee");
        const position = {
          open,
          upperSubtotal,
          yahtzeeBoxHolds50,
          dice,
          rerollsLeft: left % (rules.rerolls + 1),
        };
        const expected = plainSolver(rules)(checkedCardState(rules, position), dice, position.rerollsLeft);
        const advice = createSolver(house).advise(position);
        expect(advice).toHaveLength(expected.size);
        for (const { action, expectedRemaining } of advice) {
          const name = "keep" in action ? `keep ${action.keep.join("")}` : action.score;
          expect(expectedRemaining).toBeCloseTo(expected.get(name) ?? NaN, 7);
        }
      },
    ),
    { numRuns: 40 },
  );
});

const luckyRoll = fc.oneof(anyRoll, rollWith(5));

test("under any house rules with a short card, the best card is the plain twin's", () => {
  fc.assert(
    fc.property(anyHouseRules(3), gameOf(9, luckyRoll), (house, dice) => {
      const rules = resolveRules(house);
      const rolls = dice.slice(0, rules.boxes.length);
      expect(formatCard(bestCard(rolls, { rules: house }))).toBe(orderedDp(rules, rolls).join(" "));
    }),
    { numRuns: 60 },
  );
});

test("under any house rules, the best card can be played, and the judge knows it from any other", () => {
  fc.assert(
    fc.property(
      anyHouseRules(),
      gameOf(15, luckyRoll),
      fc.array(fc.nat(), { minLength: 15 }),
      (house, dice, choices) => {
        const rules = resolveRules(house);
        const rolls = dice.slice(0, rules.boxes.length);
        const best = bestCard(rolls, { rules: house });
        const line = formatCard(best);
        expect(canWrite(rules, rolls, line.split(" ").map(Number))).toBe(true);
        const played = playedLine(rules, rolls, choices);
        const games = rolls.map((roll) => `${roll.join("")}\n`).join("");
        const { faults } = yahtzee.checkAnswers(games + games, `${line}\n${played.join(" ")}`, {
          rules: house,
        });
        expect(played.at(-1)).toBeLessThanOrEqual(best.total);
        expect(faults.map(({ kind }) => kind)).toEqual(played.at(-1) === best.total ? [] : ["not-best"]);
      },
    ),
    { numRuns: 25 },
  );
});

test("scores too high for every tie to be broken still give the best total", () => {
  const pays = {
    onePair: "all",
    twoPairs: "all",
    threeOfAKind: "all",
    fourOfAKind: "all",
    yahtzee: 1000,
  } as const;
  const rules = { extends: "yatzy", upperBonus: 1000, yahtzeeBonus: 1000, joker: "free", pays } as const;
  const rolls = [6, 1, 2, 3, 4, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6].map((face) => Array<number>(5).fill(face));
  expect(formatCard(bestCard(rolls, { rules }))).toBe(
    "5 10 15 20 25 30 30 0 30 30 15 20 0 30 1000 1000 14000 16260",
  );
});

test("a game under house rules survives its record, and a copy as JSON", () => {
  fc.assert(
    fc.property(
      anyHouseRules().chain((rules) => anyGame([rules])),
      (game) => {
        const copy = JSON.parse(JSON.stringify(game)) as yahtzee.Game;
        expect(yahtzee.parseGame(yahtzee.formatGame(copy))).toEqual(game);
      },
    ),
    { numRuns: 30 },
  );
});

test("rules that say the same are the same", () => {
  expect(resolveRules({ extends: "Yatzy" as never, rerolls: 2, pays: { yahtzee: 50 }, without: [] })).toBe(
    parseRules(" YATZY\n"),
  );
  const text = '{"extends":"uva","rerolls":3,"without":["chance","fullHouse"]}';
  expect(formatRules({ without: ["fullHouse", "chance", "chance"], rerolls: 3, extends: "uva" })).toBe(text);
  fc.assert(
    fc.property(anyHouseRules(), (house) => {
      expect(parseRules(formatRules(house))).toEqual(resolveRules(house));
    }),
  );
});

test.each([
  [{ rerols: 3 }, 'no field "rerols"'],
  [{ extends: "poker" }, "extends in the house rules"],
  [{ rerolls: 10 }, "rerolls in the house rules must be a whole number from 0 to 9, not 10"],
  [{ upperTarget: 106 }, "upperTarget"],
  [{ upperBonus: "35" }, "upperBonus"],
  [{ yahtzeeBonus: -1 }, "yahtzeeBonus"],
  [{ joker: null }, "joker"],
  [{ pays: { yahtzee: 1001 } }, "pays.yahtzee"],
  [{ pays: { fullHouse: 2.5 } }, "pays.fullHouse"],
  [{ pays: { sixes: 5 } }, '"sixes", which is no lower box'],
  [{ without: "chance" }, "without"],
  [{ without: ["onePair"] }, '"onePair", which is no lower box of yahtzee'],
  [{ without: ["yahtzee"], joker: "free" }, "joker in the house rules needs the yahtzee box"],
])("%j is refused", (changes, reason) => {
  const call = () => createSolver({ extends: "yahtzee", ...changes } as never);
  expect(call).toThrow(InputError);
  expect(call).toThrow(reason);
});

test("any JSON gives rules or an InputError", () => {
  const field = fc.constantFrom("rerolls", "joker", "pays", "without", "upperTarget", "__proto__");
  fc.assert(
    fc.property(field, fc.json(), fc.boolean(), (field, json, isWhole) => {
      try {
        expect(parseRules(isWhole ? json : `{"extends":"uva","${field}":${json}}`).name).toBe("uva");
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { numRuns: 300 },
  );
});
