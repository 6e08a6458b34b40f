import { ByteWriter } from "@reckoner/text-io";
import { hindsightFor, type BestCard, type ScoringOptions } from "../hindsight/best-card.ts";
import { checkedText } from "../text/input-text.ts";
import { RollsReader, type ReadingOptions } from "../text/rolls-reader.ts";

/** Takes the text of games in chunks, and hands over each game's best card as soon as its last roll is read. */
export class GameScorer extends RollsReader {
  constructor(onCard: (card: BestCard) => void, options: ScoringOptions & ReadingOptions = {}) {
    const hindsight = hindsightFor(options);
    super((game) => onCard(hindsight.bestCard(game)), options);
  }
}

const LF = 10;
const SPACE = 32;
const ZERO = 48;

/** Like `GameScorer`, but it gathers just the cards' lines, as `formatCard` writes them. That is much faster. */
export class LineScorer extends RollsReader {
  readonly #output: ByteWriter;

  constructor(options: ScoringOptions & ReadingOptions = {}) {
    const hindsight = hindsightFor(options);
    const output = new ByteWriter();
    super((game) => writeLine(hindsight.bestFigures(game), output), options);
    this.#output = output;
  }

  /** The lines since the last call, in UTF-8. The bytes are lent until the next `push` or `end`. */
  take(): Uint8Array {
    return this.#output.take();
  }
}

function writeLine(figures: readonly number[], output: ByteWriter): void {
  for (let at = 0; at < figures.length; at++) {
    writeFigure(figures[at] ?? 0, output);
    output.writeByte(at + 1 < figures.length ? SPACE : LF);
  }
}

function writeFigure(figure: number, output: ByteWriter): void {
  if (figure > 9) writeFigure((figure / 10) | 0, output);
  output.writeByte(ZERO + (figure % 10));
}

/** The best card for each game in a text of one roll a line. */
export function scoreGames(text: string, options: ScoringOptions & ReadingOptions = {}): BestCard[] {
  const cards: BestCard[] = [];
  const scorer = new GameScorer((card) => cards.push(card), options);
  scorer.push(checkedText(text));
  scorer.end();
  return cards;
}
