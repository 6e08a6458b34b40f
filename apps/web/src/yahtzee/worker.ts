import {
  GameScorer,
  createSolver,
  positionOf,
  reviewGame,
  type Advice,
  type BestCard,
  type Game,
  type InputWarning,
  type Review,
  type RulesName,
  type Solver,
} from "@reckoner/core-yahtzee";
import { expose } from "comlink";
import { attempt, type Outcome } from "../parts/outcome.ts";

/** The page shows the best cards of this many games, the first in the text. */
const GAMES_SHOWN = 1000;

export interface Scored {
  readonly cards: BestCard[];
  readonly warnings: InputWarning[];
}

let solver: Solver | undefined;
let onProgress: ((share: number) => void) | undefined;

/** A table is large, so only the last one used is kept. */
function solverFor(rules: RulesName): Solver {
  if (solver?.rules !== rules) solver = createSolver(rules, { onProgress: (share) => onProgress?.(share) });
  return solver;
}

function bestCards(text: string, rules: RulesName): Scored {
  const cards: BestCard[] = [];
  const warnings: InputWarning[] = [];
  let games = 0;
  const keep = (card: BestCard): void => {
    if (++games <= GAMES_SHOWN) cards.push(card);
  };
  const scorer = new GameScorer(keep, { rules, onWarning: (warning) => warnings.push(warning) });
  scorer.push(text);
  scorer.end();
  if (games > cards.length) {
    warnings.unshift({ message: `only the first ${cards.length} of ${games} games are shown` });
  }
  return { cards, warnings };
}

const jobs = {
  followProgress(listener: (share: number) => void): void {
    onProgress = listener;
  },
  advise(game: Game): Advice[] {
    const position = positionOf(game);
    return position ? solverFor(game.rules).advise(position) : [];
  },
  review: (game: Game): Review => reviewGame(game, solverFor(game.rules)),
  bestCards: (text: string, rules: RulesName): Outcome<Scored> => attempt(() => bestCards(text, rules)),
};

export type Jobs = typeof jobs;
expose(jobs);
