// Games near their end, under any rules, for the tests of odds, targets and rivals.
import fc from "fast-check";
import {
  RULES_NAMES,
  applyMove,
  legalMoves,
  newGame,
  positionOf,
  rollDice,
  rulesOf,
} from "../../src/index.ts";
import type { Game, HouseRules, RulesChoice } from "../../src/index.ts";
import { anyHouseRules, seededRandom } from "../playing.ts";

const HOUSE_RULES: HouseRules[] = [
  { extends: "yahtzee", joker: "none", rerolls: 3, upperTarget: 30, upperBonus: 7 },
  {
    extends: "yahtzee",
    joker: "free",
    rerolls: 1,
    yahtzeeBonus: 1000,
    pays: { fullHouse: "all", chance: 200 },
  },
  { extends: "yahtzee", rerolls: 0, upperTarget: 20, pays: { yahtzee: "all", threeOfAKind: "matched" } },
  { extends: "yatzy", upperTarget: 25, without: ["yahtzee", "chance"] },
];

/** Random moves until so many boxes are open and dice are on the table. Loaded dice bring jokers and bonuses. */
export function playUntil(rules: RulesChoice, open: number, seed: number, isLoaded = false) {
  const random = seededRandom(seed);
  const roll = (game: Game) => rollDice(game, () => (isLoaded && random() < 0.8 ? 0.9 : random()));
  let game = newGame(rules);
  const turns = rulesOf(game).boxes.length - open;
  while (game.turns.filter(({ filled }) => filled).length < turns) {
    game = roll(game);
    const boxes = legalMoves(game).filter((move) => "score" in move);
    const fifty = boxes.find(({ score, points }) => score === "yahtzee" && points > 0);
    game = applyMove(game, fifty ?? boxes[Math.floor(random() * boxes.length)] ?? { keep: [] });
  }
  return open > 0 ? roll(game) : game;
}

export function lateGame(mostOpen: number) {
  return fc
    .tuple(
      fc.oneof(fc.constantFrom<RulesChoice>(...RULES_NAMES, ...HOUSE_RULES), anyHouseRules()),
      fc.integer({ min: 1, max: mostOpen }),
      fc.nat(),
      fc.boolean(),
      fc.nat(9),
    )
    .map(([choice, open, seed, isLoaded, rerolls]) => {
      const game = playUntil(choice, open, seed, isLoaded);
      const [rules, position] = [rulesOf(game), positionOf(game)];
      if (!position) throw new Error("the dice are not rolled");
      return { rules, game, position: { ...position, rerollsLeft: rerolls % (rules.rerolls + 1) } };
    });
}
