// Corrects a box that was filled earlier. The later turns are played again, since the joker rule may now bear on them.
import { InputError, checkOptions } from "@reckoner/text-io";
import { boxNamed } from "../rules/box-names.ts";
import { applyMove, enterDice, rulesOfGame, type Game, type Turn } from "./game.ts";
import { enterScore, type BoxScore } from "./score-entry.ts";

function withTurn(before: Game, { rolls, keeps, filled }: Turn): Game {
  // A turn that had no bonus is left to earn one, if it now must.
  if (filled && rolls.length === 0)
    return enterScore(before, filled.box, filled.points, filled.yahtzeeBonus || undefined);
  let game = before;
  for (const [roll, dice] of rolls.entries()) {
    game = enterDice(game, dice);
    const keep = keeps[roll];
    if (keep) game = applyMove(game, { keep });
  }
  return filled ? applyMove(game, { score: filled.box }) : game;
}

/** Gives a filled box another score, and drops that turn's dice. With null, it takes the turn out and opens the box. */
export function correctScore(game: Game, boxName: string, score: BoxScore | null): Game {
  const box = boxNamed(rulesOfGame(game), boxName);
  const index = game.turns.findIndex(({ filled }) => filled?.box === box.name);
  if (index < 0) throw new InputError(`${box.label.toLowerCase()} is open, so it has no score to correct`);
  if (score !== null) checkOptions("the score", score, { points: "any", yahtzeeBonus: "any" });
  const before = { ...game, turns: game.turns.slice(0, index) };
  const corrected = score === null ? before : enterScore(before, box.name, score.points, score.yahtzeeBonus);
  try {
    return game.turns.slice(index + 1).reduce(withTurn, corrected);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`a later turn would no longer fit: ${error.message}`);
  }
}
