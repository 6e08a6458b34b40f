import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  InputError,
  RULES_NAMES,
  applyMove,
  boxNamed,
  enterDice,
  isOver,
  legalMoves,
  newGame,
  parseGame,
  parseScorecard,
  positionOf,
  rollDice,
  rulesNamed,
  scorecardOf,
  undo,
  type Move,
} from "../../src/index.ts";
import { anyGame } from "../playing.ts";

const game = (...turns: string[]) => parseGame(turns.join("\n"));

describe("the card", () => {
  const upper = ["22213 twos", "33312 threes", "44412 fours", "55512 fives", "66612 sixes"];

  test("an upper section of exactly 63 makes 98, and 62 makes 62", () => {
    expect(scorecardOf(game(...upper, "11123 ones"))).toMatchObject({ upperSubtotal: 63, total: 98 });
    expect(scorecardOf(game(...upper, "11223 ones"))).toMatchObject({ upperSubtotal: 62, total: 62 });
  });

  test("a box that holds 0 is not open", () => {
    const zeroed = game("23456 ones", "11123");
    expect(scorecardOf(zeroed).boxes[0]).toEqual({ box: "ones", points: 0 });
    expect(positionOf(zeroed)?.open).not.toContain("ones");
    expect(() => applyMove(zeroed, { score: "ones" })).toThrow("ones was filled on turn 1");
  });

  test("undoing a second Yahtzee leaves the first", () => {
    const twice = game("55555 yahtzee", "44444 fours");
    expect(scorecardOf(twice)).toMatchObject({ yahtzeeBonus: 100, total: 170 });
    expect(scorecardOf(undo(twice))).toMatchObject({ yahtzeeBonus: 0, total: 50 });
    expect(positionOf(undo(twice))?.yahtzeeBoxHolds50).toBe(true);
    expect(legalMoves(undo(twice))[0]).toEqual({ score: "fours", points: 20, yahtzeeBonus: 100 });
  });
});

describe("a move", () => {
  test("leaves the kept dice in their places, and takes one random number for each other die", () => {
    const numbers = [0, 0.5, 0.999];
    const rolled = rollDice(game("36134 keep 33"), () => numbers.shift() ?? NaN);
    expect(positionOf(rolled)).toMatchObject({ dice: [3, 1, 4, 3, 6], rerollsLeft: 1 });
  });

  test("that is legal can be made and undone, and changes nothing in place", () => {
    fc.assert(
      fc.property(anyGame(), (before) => {
        const copy = structuredClone(before);
        const moves = legalMoves(before);
        for (const move of moves) expect(undo(applyMove(before, move))).toEqual(copy);
        if (moves.length === 0 && !isOver(before)) expect(undo(rollDice(before, () => 0.5))).toEqual(copy);
        expect(before).toEqual(copy);
      }),
      { numRuns: 40 },
    );
  });

  test.each<[() => unknown, string]>([
    [() => applyMove(newGame("uva"), { keep: [] }), "must be rolled first"],
    [() => enterDice(game("11346"), [1, 1, 1, 1, 1]), "keep some or fill a box first"],
    [() => applyMove(game("11346"), { keep: [1, 1, 3, 4, 6] }), "keeping all five"],
    [() => applyMove(game("11346"), {} as Move), "a move is"],
    [() => applyMove(game("11346"), { keep: "11" } as unknown as Move), "must be a list"],
    [() => rollDice(newGame("uva"), () => 1), "random must return a number from 0"],
  ])("that is out of turn or malformed is refused (%#)", (step, reason) => {
    expect(step).toThrow(InputError);
    expect(step).toThrow(reason);
  });
});

describe("a box's name", () => {
  test.each(RULES_NAMES)("may be its name or its label in %s", (name) => {
    const rules = rulesNamed(name);
    for (const box of rules.boxes) {
      expect([boxNamed(rules, box.name), boxNamed(rules, box.label)]).toEqual([box, box]);
    }
  });

  test.each([
    ["FULL-HOUSE", "fullHouse"],
    ["3 of a kind", "threeOfAKind"],
    ["4K", "fourOfAKind"],
    ["Sm. Straight", "smallStraight"],
    ["large_straight", "largeStraight"],
    ["6's", "sixes"],
    ["6", "sixes"],
    ["three", "threes"],
    ["two", "twos"],
    ["full", "fullHouse"],
    ["small", "smallStraight"],
    ["lg str", "largeStraight"],
    ["long", "largeStraight"],
    ["Yaht", "yahtzee"],
  ])("%s is %s", (text, name) => expect(boxNamed(rulesNamed("yahtzee"), text).name).toBe(name));

  test.each([
    ["fou", "could be fours or four of a kind"],
    ["straight", "could be small straight or large straight"],
    ["pair", "has no box"],
    ["", "has no box"],
  ])("%j is refused", (text, reason) => expect(() => boxNamed(rulesNamed("yahtzee"), text)).toThrow(reason));
});

describe("a typed card", () => {
  test("is the card of the game that made it", () => {
    fc.assert(
      fc.property(anyGame(), (played) => {
        const card = scorecardOf(played);
        const filled = card.boxes.flatMap(({ box, points }) => (points === null ? [] : [`${box}=${points}`]));
        expect(parseScorecard(`${filled.join(" ")} bonus=${card.yahtzeeBonus}`, played.rules)).toEqual(card);
      }),
      { numRuns: 25 },
    );
  });

  test("may have commas, colons and names of several words", () => {
    expect(parseScorecard("Full house: 25, 3 of a kind = 20;6s=18,", "yahtzee").total).toBe(63);
  });

  test.each([
    ["sixes=19", "sixes cannot hold 19; it can hold 0, 6, 12, 18, 24, 30"],
    ["chance=0", "it can hold 5 to 30"],
    ["sixes", "write it like sixes=18"],
    ["sixes=-6", "write it like sixes=18"],
    ["sixes=18 6s=12", "given twice"],
    ["bonus=35", "the upper bonus is worked out"],
    ["yahtzee=0 ones=5 bonus=100", "needs 50"],
    ["yahtzee=50 ones=5 bonus=200", "1 of these could hold one"],
    ["yahtzee=50 ones=3 chance=21 bonus=100", "0 of these could hold one"],
  ])("%s is refused", (text, reason) => expect(() => parseScorecard(text, "yahtzee")).toThrow(reason));
});
