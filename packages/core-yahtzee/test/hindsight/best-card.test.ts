import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  InputError,
  RULES_NAMES,
  bestCard,
  formatCard,
  resolveRules,
  rulesNamed,
  type RulesName,
} from "../../src/index.ts";
import { PointsTable } from "../../src/hindsight/points-table.ts";
import { weightsFor } from "../../src/hindsight/tie-break.ts";
import type { Dice } from "../../src/rules/dice.ts";
import { withFiveAsFullHouse } from "../../src/rules/rules.ts";
import { allBoxes, placements } from "../../src/rules/scoring.ts";
import { anyRoll, gameOf, orderedDp, rollWith, rollsIn, subsetDp } from "./plain-hindsight.ts";

const JOKER_RULES = ["yahtzee", "yahtzee-free-joker"] as const;
const bestLine = (rolls: Dice[], rules: RulesName = "uva", fiveIsFullHouse = false) =>
  formatCard(bestCard(rolls, { rules, fiveIsFullHouse }));
const allAlike = (roll: string, count = 13) => rollsIn(Array<string>(count).fill(roll).join(" "));

describe("without jokers", () => {
  test("the published sample", () => {
    expect(bestLine(allAlike("12345"))).toBe("1 2 3 4 5 0 15 0 0 0 25 35 0 0 90");
    expect(
      bestLine(rollsIn("11111 66666 66611 11122 11123 12345 12346 61266 14555 55556 44456 31363 22246")),
    ).toBe("3 6 9 12 15 30 21 20 26 50 25 35 40 35 327");
  });

  test("five alike is a full house only when asked", () => {
    expect(bestLine(allAlike("66666"))).toBe("0 0 0 0 0 30 30 30 30 50 0 0 0 0 170");
    expect(bestLine(allAlike("66666"), "uva", true)).toBe("0 0 0 0 0 30 30 30 30 50 0 0 40 0 210");
  });

  test("Yatzy's greatest card makes 374", () => {
    const rolls = "11111 22222 33333 44444 55555 66666 66123 66551 66612 66661 12345 23456 66655 66666 11111";
    expect(bestCard(rollsIn(rolls), { rules: "yatzy" }).total).toBe(374);
  });

  test.each([
    ["uva", false, 100],
    ["uva", true, 20],
    ["yahtzee-plain", false, 20],
    ["yatzy", false, 15],
  ] as const)("%s, five a full house %s: the same line as the subset DP", (name, fullHouse, numRuns) => {
    const rules = fullHouse ? withFiveAsFullHouse(rulesNamed(name)) : rulesNamed(name);
    fc.assert(
      fc.property(gameOf(rules.boxes.length), (rolls) => {
        expect(bestLine(rolls, name, fullHouse)).toBe(subsetDp(rules, rolls).join(" "));
      }),
      { numRuns },
    );
  });

  test("the line does not depend on the order of the rolls or of their dice", () => {
    fc.assert(
      fc.property(gameOf(13), (rolls) => {
        expect(bestLine(rolls.map((roll) => roll.toReversed()).toReversed())).toBe(bestLine(rolls));
      }),
    );
  });
});

describe("with jokers", () => {
  test.each(JOKER_RULES)("%s: the greatest card makes 1575", (rules) => {
    const rolls = "11111 11111 22222 33333 44444 55555 66666 66666 66666 66666 66666 66666 66666";
    expect(bestLine(rollsIn(rolls), rules)).toBe("5 10 15 20 25 30 30 30 25 30 40 50 30 35 1200 1575");
  });

  test("a forced joker must take its own upper box, so the order of play counts", () => {
    const others = "12246 12246 12246 12246 12246 12246 12246 12246 12246 12246 12246";
    const boxOfSecond = (rolls: string, second: number) =>
      bestCard(rollsIn(rolls), { rules: "yahtzee" }).boxes.find(({ roll }) => roll === second);
    expect(boxOfSecond(`11111 11111 ${others}`, 1)).toMatchObject({ box: "ones", points: 5 });
    expect(boxOfSecond(`${others} 11111 11111`, 12)).toMatchObject({ box: "largeStraight", points: 40 });
  });

  test.each(JOKER_RULES)("%s: the same as the plain DP on a card of ten boxes", (name) => {
    const rules = resolveRules({ extends: name, without: ["threeOfAKind", "smallStraight", "chance"] });
    fc.assert(
      fc.property(gameOf(10, fc.oneof(anyRoll, rollWith(5))), (rolls) => {
        expect(formatCard(bestCard(rolls, { rules }))).toBe(orderedDp(rules, rolls).join(" "));
      }),
      { numRuns: 6 },
    );
  });

  // The lines are those of a DP over every set of boxes and every subtotal. The first two games make the search longest.
  test.each([
    [
      "22121 11112 11113 43363 12211 22434 61225 51422 66666 55555 43363 22121 11161",
      "4 6 9 8 5 6 19 7 25 0 40 50 16 0 100 295",
    ],
    [
      "46265 66623 11645 62541 14434 14434 14434 14434 14434 44444 62541 55555 66666",
      "2 2 3 12 25 30 23 0 0 0 0 50 23 35 200 405",
    ],
    [
      "11111 33333 66666 55555 22222 66666 44444 11111 11111 11111 22222 22222 66666",
      "5 10 15 20 25 30 30 30 25 30 40 50 10 35 1200 1555",
    ],
    [
      "22222 44443 11163 44444 44444 22222 22354 22245 22222 44542 11111 22222 22222",
      "5 10 3 20 5 6 20 19 25 30 40 50 19 0 700 952",
    ],
  ])("a hard game: %s", (rolls, line) => {
    for (const name of JOKER_RULES) expect(bestLine(rollsIn(rolls), name)).toBe(line);
  });
});

test.each(RULES_NAMES)(
  "%s: each roll is in a box where, played in order, it scores what the card says",
  (name) => {
    const rules = rulesNamed(name);
    fc.assert(
      fc.property(gameOf(rules.boxes.length), (rolls) => {
        const card = bestCard(rolls, { rules: name });
        let open = allBoxes(rules);
        let [holds50, yahtzeeBonus] = [false, 0];
        rolls.forEach((dice, turn) => {
          const index = card.boxes.findIndex(({ roll }) => roll === turn);
          const placement = placements(rules, open, holds50, dice).find((legal) => legal.index === index);
          expect(card.boxes[index]).toEqual({
            box: placement?.box.name,
            points: placement?.points,
            roll: turn,
            dice,
          });
          yahtzeeBonus += placement?.yahtzeeBonus ?? 0;
          holds50 ||= placement?.points === 50;
          open ^= 1 << index;
        });
        expect(card.yahtzeeBonus).toBe(yahtzeeBonus);
      }),
      { numRuns: 40 },
    );
  },
);

test.each(RULES_NAMES)("%s: every box has its digit in the tie-break", (name) => {
  const { ofPoint, ofFigure } = weightsFor(new PointsTable(rulesNamed(name)));
  const digits = [...(ofFigure.at(-1) ?? [])].map(([points, weight]) => weight - points * ofPoint);
  expect(digits).toEqual([...digits.keys()]);
});

test.each([
  [() => bestCard(allAlike("12345", 12)), "this game has 12 rolls; a game of uva has 13"],
  [() => bestCard(allAlike("12345"), { rules: "yatzy" }), "this game has 13 rolls; a game of yatzy has 15"],
  [() => bestCard(allAlike("12347")), "7 is not a die"],
  [() => bestCard(allAlike("1234")), "this roll has 4 dice"],
  [() => bestCard(Array<Dice>(13)), "dice must be a list"],
  [() => bestCard("12345" as never), "a game must be a list of 13 rolls"],
  [() => bestCard(allAlike("12345"), { rules: "poker" as never }), 'there is no rule set "poker"'],
])("a caller's mistake is an InputError: %#", (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
