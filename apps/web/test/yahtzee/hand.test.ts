import { enterDice, newGame, positionOf } from "@reckoner/core-yahtzee";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { typeDice, withEntry, type Hand } from "../../src/yahtzee/play/hand.ts";

const handOf = (dice: number[], held: number[]): Hand => ({
  game: enterDice(newGame("yahtzee"), dice),
  held,
  typed: "",
});
const keyIn = (hand: Hand, keys: readonly number[]) =>
  keys.reduce((before, key) => typeDice(before, `${before.typed}${key}`), hand);
const rollsOf = (hand: Hand) => withEntry(hand).game.turns[0]?.rolls.map((dice) => dice.toSorted().join(""));
const roll = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 5, maxLength: 5 });

describe("dice that are entered key by key", () => {
  it("make one roll, given as the rolled dice or as all five in any order", () => {
    const places = [0, 1, 2, 3, 4];
    const held = fc.subarray(places, { maxLength: 4 });
    const order = fc.shuffledSubarray(places, { minLength: 5 });
    fc.assert(
      fc.property(roll, roll, held, order, (first, thrown, held, order) => {
        const second = thrown.map((face, place) => (held.includes(place) ? (first[place] ?? 0) : face));
        const wanted = [first, second].map((dice) => dice.toSorted().join(""));
        const hand = handOf(first, held);
        expect(
          rollsOf(
            keyIn(
              hand,
              second.filter((_, place) => !held.includes(place)),
            ),
          ),
        ).toEqual(wanted);
        expect(
          rollsOf(
            keyIn(
              hand,
              order.map((place) => second[place] ?? 0),
            ),
          ),
        ).toEqual(wanted);
      }),
      { numRuns: 500 },
    );
  });

  it("keep the start of five dice out of the game", () => {
    const hand = keyIn(handOf([5, 5, 5, 1, 2], [0, 1, 2]), [5, 5]);
    expect(positionOf(hand.game)?.dice).toEqual([5, 5, 5, 1, 2]);
  });

  it("go on to the next roll only where there is one reading", () => {
    const hand = handOf([5, 5, 5, 1, 2], [0, 1, 2]);
    expect(rollsOf(keyIn(hand, [3, 4, 5, 6]))).toEqual(["12555", "34555", "55556"]);
    expect(rollsOf(keyIn(hand, [5, 5, 6, 1, 2]))).toEqual(["12555"]);
    expect(rollsOf(typeDice(hand, "12346"))).toEqual(["12555"]);
  });
});
