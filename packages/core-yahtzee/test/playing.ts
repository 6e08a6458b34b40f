import fc from "fast-check";
import type { Game, HouseRules, Move, RulesChoice } from "../src/index.ts";
import { RULES_NAMES, applyMove, isOver, legalMoves, newGame, rollDice, rulesNamed } from "../src/index.ts";

/** A linear congruential generator, whose high bits are good enough for dice. */
export function seededRandom(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Plays until the game is over, or for that many rolls and moves. */
export function play(
  rules: RulesChoice,
  random: () => number,
  choose: (game: Game) => Move | undefined,
  steps = Infinity,
) {
  let game = newGame(rules);
  for (; steps > 0 && !isOver(game); steps--) {
    const move = choose(game);
    game = move ? applyMove(game, move) : rollDice(game, random);
  }
  return game;
}

/** Games of random moves, stopped anywhere. Half of them have loaded dice, for the sake of the jokers. */
export function anyGame(names: readonly RulesChoice[] = RULES_NAMES) {
  return fc
    .tuple(fc.constantFrom(...names), fc.nat(), fc.boolean(), fc.nat(120))
    .map(([rules, seed, loaded, steps]) => {
      const random = seededRandom(seed);
      const choose = (game: Game) => {
        const moves = legalMoves(game);
        return moves[Math.floor(random() * moves.length)];
      };
      return play(rules, () => (loaded && random() < 0.8 ? 0.9 : random()), choose, steps);
    });
}

/** House rules from all over their range, with at most so many lower boxes left in. */
export function anyHouseRules(mostLowerBoxes = 9): fc.Arbitrary<HouseRules> {
  const points = fc.oneof(fc.nat(60), fc.constantFrom(0, 100, 1000));
  return fc.constantFrom("yahtzee", ...RULES_NAMES).chain((name) => {
    const lower = rulesNamed(name)
      .boxes.slice(6)
      .map((box) => box.name);
    const others = lower.filter((box) => box !== "yahtzee");
    const traits = {
      upperTarget: fc.oneof(fc.integer({ min: 1, max: 105 }), fc.integer({ min: 60, max: 80 })),
      upperBonus: points,
      rerolls: fc.nat(4),
      pays: fc.dictionary(
        fc.constantFrom(...lower),
        fc.oneof(points, fc.constantFrom("all" as const, "matched" as const)),
      ),
    };
    const jokers = {
      yahtzeeBonus: points,
      joker: fc.constantFrom("forced" as const, "free" as const, "none" as const),
    };
    const without = fc.subarray(others, { minLength: Math.max(0, lower.length - mostLowerBoxes) });
    return fc
      .tuple(
        fc.record(traits, { requiredKeys: [] }),
        fc.record(jokers, { requiredKeys: [] }),
        without,
        fc.noBias(fc.nat(7)),
      )
      .map(([traits, jokers, without, draw]) =>
        draw > 0
          ? { extends: name, ...traits, ...jokers, without }
          : { extends: name, ...traits, without: [...without, "yahtzee"] },
      );
  });
}
