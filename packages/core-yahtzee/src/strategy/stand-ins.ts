// What makes the estimate quick. The cards of a family differ only in their chance of the upper bonus, so its worst
// card, its best and one midway stand in for the rest. Any other is taken for a mixture of the two on either side of
// it, in the proportion that gives its exact expected score. That keeps the small margins that decide an early move.
import { familyOf, type Card, type CardGraph } from "./card-graph.ts";

/** A game's expected score spans this many of the shortest steps from one solved need to the next. */
const STEPS_IN_GAME = 144;
/** The step doubles at each of these counts of open boxes. Late cards are few, and it is on them that each point tells. */
const DOUBLINGS = [3, 4];
/** A card of more boxes than this has so many families that the step doubles once more. */
const LONG_CARD = { boxes: 13, doubling: 6 };

export class StandIns {
  /** By the count of open boxes. */
  readonly #steps: number[];
  readonly #graph: CardGraph;
  readonly #valueOf: (card: Card) => number;
  /** By family. */
  readonly #worst: Int32Array;
  readonly #middle: Int32Array;
  readonly #best: Int32Array;
  /** By card: 0 at the worst, 1 at the middle and 2 at the best. */
  readonly #places: Float32Array;
  /** The expected values of the family in hand. */
  readonly #values: number[] = [];

  constructor(graph: CardGraph, valueOf: (card: Card) => number, expectedScore: number) {
    const boxes = graph.rules.boxes.length;
    const doublings = boxes > LONG_CARD.boxes ? [...DOUBLINGS, LONG_CARD.doubling] : DOUBLINGS;
    const shortest = Math.max(1, expectedScore / STEPS_IN_GAME);
    this.#steps = Array.from(
      { length: boxes + 2 },
      (_, open) => shortest * 2 ** doublings.filter((from) => open >= from).length,
    );
    this.#graph = graph;
    this.#valueOf = valueOf;
    this.#worst = new Int32Array(familyOf(graph.size));
    this.#best = new Int32Array(familyOf(graph.size));
    this.#middle = new Int32Array(familyOf(graph.size));
    this.#places = new Float32Array(graph.size);
  }

  /** The points from one solved need to the next, in a turn with so many boxes open. */
  stepWith(open: number): number {
    return this.#steps[open] ?? 1;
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
    const values = this.#values;
    let [worst, middle, best] = [0, 0, 0];
    for (let index = 0; index < cards.length; index++) {
      const value = (values[index] = this.#valueOf(cards[index] ?? 0));
      if (value < (values[worst] ?? 0)) worst = index;
      if (value > (values[best] ?? 0)) best = index;
    }
    const [least, most] = [values[worst] ?? 0, values[best] ?? 0];
    const distance = (index: number): number => Math.abs((values[index] ?? 0) - (least + most) / 2);
    for (let index = 1; index < cards.length; index++) if (distance(index) < distance(middle)) middle = index;
    this.#worst[family] = cards[worst] ?? 0;
    this.#middle[family] = cards[middle] ?? 0;
    this.#best[family] = cards[best] ?? 0;
    const midway = values[middle] ?? 0;
    for (let index = 0; index < cards.length; index++) {
      const value = values[index] ?? 0;
      this.#places[cards[index] ?? 0] =
        value > midway ? 1 + (value - midway) / (most - midway) : (value - least) / (midway - least || 1);
    }
  }
}
