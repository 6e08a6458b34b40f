import fc from "fast-check";
import {
  RULES_NAMES,
  STRENGTHS,
  applyMove,
  enterScore,
  legalMoves,
  newMatch,
  playerToMove,
  rollDice,
  scorecardOf,
  stepMatch,
} from "../../src/index.ts";
import type { Game, Match, RulesChoice } from "../../src/index.ts";
import { seededRandom } from "../playing.ts";

/** Few boxes, so that its tables are quick. */
export const SHORT = {
  extends: "yahtzee",
  without: ["threeOfAKind", "fourOfAKind", "fullHouse", "smallStraight", "chance"],
} as const;

const NAMES = [
  "Ann",
  "Player 2",
  "Zoë",
  "Total",
  "rules",
  "Game 3",
  "Box",
  "Roll",
  "O'Neil-Smith",
  "李",
  "Sixes",
  "keep",
];

/** A roll or a random move. Now and then a finished turn is written again without its dice. */
function randomStep(game: Game, random: () => number) {
  const moves = legalMoves(game);
  const move = moves[Math.floor(random() * moves.length)];
  if (!move) return rollDice(game, () => (random() < 0.5 ? 0.9 : random()));
  if ("keep" in move || random() < 0.7) return applyMove(game, move);
  return enterScore({ ...game, turns: game.turns.slice(0, -1) }, move.score, move.points, move.yahtzeeBonus);
}

/** Matches of random moves, stopped anywhere. */
export function anyMatch(choices: readonly RulesChoice[] = [...RULES_NAMES, SHORT], mostPlayers = 8) {
  const seat = fc.record({
    name: fc.constantFrom(...NAMES),
    computer: fc.constantFrom(undefined, ...STRENGTHS),
  });
  const seats = fc.uniqueArray(seat, { minLength: 1, maxLength: mostPlayers, selector: ({ name }) => name });
  return fc
    .tuple(fc.constantFrom(...choices), seats, fc.nat(), fc.nat(80))
    .map(([rules, players, seed, steps]) => {
      const random = seededRandom(seed);
      let match = newMatch(rules, players);
      for (let step = 0; step < steps * players.length && playerToMove(match) !== null; step++) {
        match = stepMatch(match, (game) => randomStep(game, random));
      }
      return match;
    });
}

export const totalsOf = ({ players }: Match) => players.map(({ game }) => scorecardOf(game).total);
