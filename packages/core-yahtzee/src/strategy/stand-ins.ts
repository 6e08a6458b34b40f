// What makes the estimate quick. The cards of a family differ only in their chance of the upper bonus, so its worst
// card, its best and one midway stand in for the rest. Any other is taken for a mixture of the two on either side of
// it, in the proportion that gives its exact expected score. That keeps the small margins that decide an early move.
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
  readonly #middle: Int32Array;
  readonly #best: Int32Array;
  /** By card: 0 at the worst, 1 at the middle and 2 at the best. */
  readonly #places: Float32Array;

  constructor(graph: CardGraph, valueOf: (card: Card) => number, expectedScore: number) {
    this.step = Math.max(1, expectedScore / STEPS_IN_GAME);
    this.#graph = graph;
    this.#valueOf = valueOf;
    this.#worst = new Int32Array(familyOf(graph.size));
    this.#best = new Int32Array(familyOf(graph.size));
    this.#middle = new Int32Array(familyOf(graph.size));
    this.#places = new Float32Array(graph.size);
  }

  /** The stand-ins of a card's family. Some may be the same. */
  allFor(card: Card): Card[] {
    const family = this.#preparedFamily(card);
    return [this.#worst[family] ?? card, this.#middle[family] ?? card, this.#best[family] ?? card];
  }

  /** The worse of the two cards in a card's mixture. Ask this before `above` and `share`. */
  below(card: Card): Card {
    const family = this.#preparedFamily(card);
    return (this.#isAboveMiddle(card) ? this.#middle : this.#worst)[family] ?? card;
  }

  above(card: Card): Card {
    return (this.#isAboveMiddle(card) ? this.#best : this.#middle)[familyOf(card)] ?? card;
  }

  /** The better card's share of the mixture. */
  share(card: Card): number {
    return (this.#places[card] ?? 0) - Number(this.#isAboveMiddle(card));
  }

  #isAboveMiddle(card: Card): boolean {
    return (this.#places[card] ?? 0) > 1;
  }

  #preparedFamily(card: Card): number {
    const family = familyOf(card);
    if (this.#worst[family] === 0 && family !== 0) this.#chooseFor(family);
    return family;
  }

  #chooseFor(family: number): void {
    const cards = this.#graph.cardsIn(family);
    const values = cards.map(this.#valueOf);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    const distances = values.map((value) => Math.abs(value - (least + most) / 2));
    const middle = values[distances.indexOf(Math.min(...distances))] ?? least;
    this.#worst[family] = cards[values.indexOf(least)] ?? 0;
    this.#middle[family] = cards[values.indexOf(middle)] ?? 0;
    this.#best[family] = cards[values.indexOf(most)] ?? 0;
    cards.forEach((card, index) => {
      const value = values[index] ?? 0;
      this.#places[card] =
        value > middle ? 1 + (value - middle) / (most - middle) : (value - least) / (middle - least || 1);
    });
  }
}
