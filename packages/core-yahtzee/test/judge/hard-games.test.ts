import { expect, test } from "vitest";
import { TRAPS, hardGame, resolveRules, rulesNamed, type HouseRules, type Trap } from "../../src/index.ts";
import { withFiveAsFullHouse } from "../../src/rules/rules.ts";
import { subsetDp } from "../hindsight/plain-hindsight.ts";
import { seededRandom } from "../playing.ts";

const uva = (changes: Omit<HouseRules, "extends">) => resolveRules({ extends: "uva", ...changes });
const sum = (figures: number[]) => figures.reduce((a, b) => a + b);
/** The total of a card's boxes with the bonus that they truly earn. */
const trueTotal = (line: number[]) => sum(line.slice(0, 13)) + (sum(line.slice(0, 6)) >= 63 ? 35 : 0);

test.each([
  ["bonus-worth-a-loss", uva({ upperBonus: 0 }), trueTotal],
  ["bonus-not-worth-it", uva({ upperBonus: 1000 }), trueTotal],
  ["bonus-just-earned", uva({ upperTarget: 64 }), undefined],
  ["bonus-just-missed", uva({ upperTarget: 62 }), undefined],
  ["short-straight", uva({ pays: { smallStraight: 0 } }), undefined],
  ["five-alike", withFiveAsFullHouse(rulesNamed("uva")), undefined],
] as const)("%s: a plain program with that mistake gets another total", (trap, mistaken, totalOf) => {
  const random = seededRandom(1);
  for (let games = 0; games < 3; games++) {
    const rolls = hardGame(trap, random);
    const line = subsetDp(mistaken, rolls);
    expect(totalOf?.(line) ?? line.at(-1)).not.toBe(subsetDp(rulesNamed("uva"), rolls).at(-1));
  }
});

test("the same seed gives the same games, and another gives others", () => {
  const games = (seed: number) => TRAPS.map((trap: Trap) => hardGame(trap, seededRandom(seed)));
  expect(games(7)).toEqual(games(7));
  expect(games(7)).not.toEqual(games(8));
});
