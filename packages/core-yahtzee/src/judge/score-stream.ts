// The best cards of a text of games, whole or as a stream.
import { ByteWriter, checkType } from "@reckoner/text-io";
import { finderFor, type BestCard, type ScoringOptions } from "../hindsight/best-card.ts";
import { checkedText } from "../text/input-text.ts";
import { READING_OPTIONS, RollsReader, type ReadingOptions } from "../text/rolls-reader.ts";

/** Takes the text of games in chunks, and hands over each game's best card as soon as its last roll is read. */
export class GameScorer extends RollsReader {
  constructor(onCard: (card: BestCard) => void, options: ScoringOptions & ReadingOptions = {}) {
    checkType("onCard", onCard, "function");
    const finder = finderFor(options, READING_OPTIONS);
    super((game) => onCard(finder.bestCard(game)), options);
  }
}

/** Like `GameScorer`, but it gathers just the cards' lines, as `formatCard` writes them. That is much faster. */
export class LineScorer extends RollsReader {
  readonly #output: ByteWriter;

  constructor(options: ScoringOptions & ReadingOptions = {}) {
    const finder = finderFor(options, READING_OPTIONS);
    const output = new ByteWriter();
    super(
      (game) => output.writeText(`${finder.bestFigures(game).join(" ")}\n`),
      options,
      (text) => finder.scorePlainGames(text, !options.stopAtBlank, output),
    );
    this.#output = output;
  }

  /** The lines since the last call, in UTF-8. The bytes are lent until the next `push` or `end`. */
  take(): Uint8Array {
    return this.#output.take();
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
