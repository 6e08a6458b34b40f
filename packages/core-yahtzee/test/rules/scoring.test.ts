import { describe, expect, test } from "vitest";
import { InputError } from "../../src/index.ts";
import { handfuls, parseRoll } from "../../src/rules/dice.ts";
import {
  rulesNamed,
  withFiveAsFullHouse,
  type BoxName,
  type Rules,
  type RulesName,
} from "../../src/rules/rules.ts";
import { boxPoints, placements } from "../../src/rules/scoring.ts";

function points(rules: Rules, name: BoxName, roll: string) {
  const box = rules.boxes.find((box) => box.name === name);
  return box && boxPoints(box, parseRoll(roll));
}

describe("a box", () => {
  test.each<[RulesName, BoxName, string, number]>([
    ["yahtzee", "smallStraight", "12334", 30],
    ["yahtzee", "smallStraight", "12346", 30],
    ["yahtzee", "smallStraight", "11115", 0],
    ["yahtzee", "largeStraight", "12346", 0],
    ["yahtzee", "threeOfAKind", "33345", 18],
    ["yahtzee", "fullHouse", "44444", 0],
    ["yatzy", "threeOfAKind", "33345", 9],
    ["yatzy", "onePair", "33366", 12],
    ["yatzy", "twoPairs", "12245", 0],
    ["yatzy", "twoPairs", "22225", 0],
    ["yatzy", "twoPairs", "33366", 18],
    ["yatzy", "fourOfAKind", "55555", 20],
    ["yatzy", "smallStraight", "54321", 15],
    ["yatzy", "smallStraight", "23456", 0],
    ["yatzy", "largeStraight", "23456", 20],
    ["yatzy", "fullHouse", "22666", 22],
    ["uva", "smallStraight", "23456", 25],
    ["uva", "fullHouse", "22666", 40],
  ])("%s: %s pays for %s", (rules, box, roll, expected) => {
    expect(points(rulesNamed(rules), box, roll)).toBe(expected);
  });

  test("five alike is a full house only under that reading", () => {
    expect(points(rulesNamed("uva"), "fullHouse", "44444")).toBe(0);
    expect(points(withFiveAsFullHouse(rulesNamed("uva")), "fullHouse", "44444")).toBe(40);
  });
});

describe("a further 44444", () => {
  function choices(name: RulesName, open: BoxName[], holds50 = true) {
    const rules = rulesNamed(name);
    const set = rules.boxes.reduce((bits, box, i) => bits | (Number(open.includes(box.name)) << i), 0);
    return placements(rules, set, holds50, [4, 4, 4, 4, 4]).map(
      ({ box, points, yahtzeeBonus }) => `${box.name} ${points}+${yahtzeeBonus}`,
    );
  }

  test("is forced to its upper box, then to a lower box, then to a zero", () => {
    expect(choices("yahtzee", ["ones", "fours", "fullHouse"])).toEqual(["fours 20+100"]);
    expect(choices("yahtzee", ["ones", "fullHouse", "chance"])).toEqual([
      "fullHouse 25+100",
      "chance 20+100",
    ]);
    expect(choices("yahtzee", ["ones", "twos"])).toEqual(["ones 0+100", "twos 0+100"]);
  });

  test("is a joker without the bonus after a zero", () => {
    expect(choices("yahtzee", ["ones", "largeStraight"], false)).toEqual(["largeStraight 40+0"]);
  });

  test("goes anywhere as a free joker, which pays only once its upper box is filled", () => {
    expect(choices("yahtzee-free-joker", ["fours", "fullHouse"])).toEqual([
      "fours 20+100",
      "fullHouse 0+100",
    ]);
    expect(choices("yahtzee-free-joker", ["ones", "fullHouse"])).toEqual(["ones 0+100", "fullHouse 25+100"]);
  });

  test("is an ordinary roll in the plain game", () => {
    expect(choices("yahtzee-plain", ["ones", "fullHouse"])).toEqual(["ones 0+0", "fullHouse 0+0"]);
  });
});

describe("a typed roll", () => {
  test.each(["1 1 3 4 6", "11346", " 1,1, 3,4,6,", "1;1;3;4;6", "1\t1  3\u00a04 6 ", '"1","1","3","4","6"'])(
    "%j is read",
    (text) => expect(parseRoll(text)).toEqual([1, 1, 3, 4, 6]),
  );

  test.each([
    ["1 2 7 4 5", 5, '"7" is not a die'],
    [" 12305", 5, '"0" is not a die'],
    ["1 22 3 4", 3, '"22" is not a die'],
    ["1234", 1, "has 4 dice"],
  ])("%j is refused", (text, column, message) => {
    expect(() => parseRoll(text, { line: 3 })).toThrow(message);
    expect(() => parseRoll(text, { line: 3 })).toThrow(expect.objectContaining({ line: 3, column }));
  });

  test("is one of 252", () => expect(handfuls(5)).toHaveLength(252));
});

test("an unknown rule set is refused", () => {
  expect(() => rulesNamed("constructor" as RulesName)).toThrow(InputError);
});
