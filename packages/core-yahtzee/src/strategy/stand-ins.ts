// What makes the estimate quick. The cards of a family differ only in their chance of the upper bonus, so its worst
// card and its best stand in for the rest. Any other is taken for a mixture of the two, in the proportion that gives
// its exact expected score. That keeps the small margins that decide an early move.
import { familyOf, type Card, type CardGraph } from "./card-graph.ts";

/** A game's expected score spans this many of the steps from one solved need to the next. */
const STEPS_IN_GAME = 36;

export class StandIns {
  /** The points from one solved need to the next. */
  readonly step: number;
  readonly #graph: CardGraph;
  readonly #valueOf: (card: Card) => number;
  /** By family. */
  readonly #worst: Int32Array;
  readonly #best: Int32Array;
  readonly #shares: Float32Array;

  constructor(graph: CardGraph, valueOf: (card: Card) => number, expectedScore: number) {
    this.step = Math.max(1, expectedScore / STEPS_IN_GAME);
    this.#graph = graph;
    this.#valueOf = valueOf;
    this.#worst = new Int32Array(familyOf(graph.size));
    this.#best = new Int32Array(familyOf(graph.size));
    this.#shares = new Float32Array(graph.size);
  }

  /** Ask this about a card before the rest. */
  worst(card: Card): Card {
    const family = familyOf(card);
    if (this.#worst[family] === 0 && family !== 0) this.#chooseFor(family);
    return this.#worst[family] ?? card;
  }

  best(card: Card): Card {
    return this.#best[familyOf(card)] ?? card;
  }

  /** The best card's share of the mixture. */
  share(card: Card): number {
    return this.#shares[card] ?? 0;
  }

  #chooseFor(family: number): void {
    const cards = this.#graph.cardsIn(family);
    const values = cards.map(this.#valueOf);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    this.#worst[family] = cards[values.indexOf(least)] ?? 0;
    this.#best[family] = cards[values.indexOf(most)] ?? 0;
    cards.forEach(
      (card, index) => (this.#shares[card] = ((values[index] ?? 0) - least) / (most - least || 1)),
    );
  }
}
