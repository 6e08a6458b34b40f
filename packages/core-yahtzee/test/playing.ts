import fc from "fast-check";
import type { Game, Move, RulesName } from "../src/index.ts";
import { RULES_NAMES, applyMove, isOver, legalMoves, newGame, rollDice } from "../src/index.ts";

/** A linear congruential generator, whose high bits are good enough for dice. */
export function seededRandom(seed: number) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Plays until the game is over, or for that many rolls and moves. */
export function play(
  rules: RulesName,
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
export function anyGame(names: readonly RulesName[] = RULES_NAMES) {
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
