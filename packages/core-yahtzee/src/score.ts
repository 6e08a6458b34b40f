import { solveGame, worthTable, type BestCard, type ScoringOptions } from "./best-card.ts";
import { RollsReader, checkedText, type ReadingOptions } from "./rolls.ts";

/** Takes the text of games in chunks, and hands over each game's best card as soon as its last roll is read. */
export class GameScorer extends RollsReader {
  constructor(onCard: (card: BestCard) => void, options: ScoringOptions & ReadingOptions = {}) {
    const table = worthTable(options);
    super((rolls) => onCard(solveGame(table, rolls)), options);
  }
}

/** The best card for each game in a text of one roll a line. */
export function scoreGames(text: string, options: ScoringOptions & ReadingOptions = {}): BestCard[] {
  const cards: BestCard[] = [];
  const scorer = new GameScorer((card) => cards.push(card), options);
  scorer.push(checkedText(text));
  scorer.end();
  return cards;
}
