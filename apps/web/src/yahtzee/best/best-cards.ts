// The best cards for a text, which is either rolls or a saved game.
import {
  GameScorer,
  InputError,
  bestCard,
  isOver,
  parseGame,
  parseRules,
  rulesOf,
  type BestCard,
  type Game,
  type InputWarning,
} from "@reckoner/core-yahtzee";
import { attempt, type Outcome } from "../../parts/outcome.ts";

/** The page shows the best cards of this many games, the first in the text. */
const GAMES_SHOWN = 1000;
/** Only a saved game names its rules, or has words after a roll. */
const SAVED_GAME = /^rules\b|^[1-6]{5} +[a-z]/im;

interface Scored {
  readonly cards: BestCard[];
  readonly warnings: InputWarning[];
  readonly note?: string;
}

function ofRolls(text: string, rules: string): Scored {
  const cards: BestCard[] = [];
  const warnings: InputWarning[] = [];
  let games = 0;
  const keep = (card: BestCard): void => {
    if (++games <= GAMES_SHOWN) cards.push(card);
  };
  const scorer = new GameScorer(keep, {
    rules: parseRules(rules),
    onWarning: (warning) => warnings.push(warning),
  });
  scorer.push(text);
  scorer.end();
  if (games > cards.length) {
    warnings.unshift({ message: `only the first ${cards.length} of ${games} games are shown` });
  }
  return { cards, warnings };
}

function ofGame(game: Game, warnings: InputWarning[]): Scored {
  const rules = rulesOf(game);
  const rolls = game.turns.map((turn) => turn.rolls.at(-1)).filter((dice) => dice !== undefined);
  if (!isOver(game) || rolls.length < rules.boxes.length) {
    throw new InputError(
      `a best card needs the last roll of all ${rules.boxes.length} turns, which this saved game lacks`,
    );
  }
  const note = `These are the final rolls of a saved game, under its own rules: ${rules.label}.`;
  return { cards: [bestCard(rolls, { rules })], warnings, note };
}

/** `rules` is as `formatRules` writes it. */
export function bestCards(text: string, rules: string): Outcome<Scored> {
  const warnings: InputWarning[] = [];
  const asGame = (): Scored =>
    ofGame(parseGame(text, { onWarning: (warning) => warnings.push(warning) }), warnings);
  const asRolls = attempt(() => ofRolls(text, rules));
  if (!asRolls.error) return asRolls;
  const saved = attempt(asGame);
  return saved.error && !SAVED_GAME.test(text) ? asRolls : saved;
}
