import fc from "fast-check";
import { expect, it } from "vitest";
import {
  InputError,
  enterDice,
  enterScore,
  formatMatch,
  newGame,
  newMatch,
  parseMatch,
  playerToMove,
  stepMatch,
} from "../../src/index.ts";
import { anyMatch } from "../rivals/matches.ts";

it("reads back any match that it writes", () => {
  fc.assert(
    fc.property(anyMatch(), (match) => {
      expect(parseMatch(formatMatch(match))).toEqual(match);
    }),
    { numRuns: 60 },
  );
});

it("reads back any name that a match accepts", () => {
  const name = fc.string({ unit: fc.constantFrom(...Array.from("aZé 19|.-_'(\t⚀{=/")), maxLength: 8 });
  const survives = fc.property(name, (rest) => {
    let match;
    try {
      match = stepMatch(newMatch("yahtzee", [`A${rest}`, "Bob"]), (game) => enterScore(game, "fh", 25));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      return;
    }
    expect(parseMatch(formatMatch(match))).toEqual(match);
  });
  fc.assert(survives, { numRuns: 300 });
});

it("gives a match or an InputError for a damaged record", () => {
  const damaged = fc.tuple(anyMatch(["yahtzee"], 3), fc.nat(), fc.nat(9), fc.string({ maxLength: 4 }));
  const holds = fc.property(damaged, ([match, place, cut, typed]) => {
    const text = formatMatch(match);
    const at = place % text.length;
    try {
      playerToMove(parseMatch(text.slice(0, at) + typed + text.slice(at + cut)));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(holds, { numRuns: 100 });
});

it("reads a solo record as a match of one, and places a wrong strength", () => {
  expect(parseMatch("11346 ones").players.map(({ name }) => name)).toEqual(["Player"]);
  expect(() => parseMatch("Al: ones 3\n# computer Al: god")).toThrow(expect.objectContaining({ line: 2 }));
});

it.each([
  [[], /from 1 to 8/],
  [Array.from("ABCDEFGHI"), /not 9/],
  [["Ann", " ann"], /two players/],
  [["Ann: 2"], /leave out/],
  [["\x1b[2J"], /control/],
  [[null], /name must be a string/],
  ["Ann", /must be a list/],
])("refuses the players %j", (players, message) => {
  expect(() => newMatch("yahtzee", players as string[])).toThrow(message);
});

it("goes round the table, lets a pad be filled out of turn, and keeps one set of rules", () => {
  const start = newMatch("yahtzee", ["Ann", "Bob"]);
  const outOfTurn = stepMatch(start, (game) => enterScore(game, "ones", 3), 1);
  const rolling = stepMatch(outOfTurn, (game) => enterDice(game, [1, 2, 3, 4, 5]));
  expect([start, outOfTurn, rolling].map(playerToMove)).toEqual([0, 0, 0]);
  expect(parseMatch(formatMatch(rolling))).toEqual(rolling);
  expect(() => stepMatch(rolling, (game) => game, 1)).toThrow("Ann is in the middle of a turn");
  expect(() => stepMatch(start, () => newGame("yatzy"))).toThrow("not under the match's rules");
});
