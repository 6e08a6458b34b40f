// What makes the estimate quick. Cards that differ only in their upper subtotal differ only in their chance of the
// upper bonus, so a few in each family stand in for the rest. Any other card is taken for a mixture of the two that
// are nearest in expected score, in the proportion that gives its own. That keeps the small margins of an early move.
import { familyOf, type Card, type CardGraph } from "./card-graph.ts";

/** A family's stand-ins are its worst card, its best, and others that part the bonus into about so many steps. */
const BONUS_PARTS = 2;
/** A game's expected score spans this many of the steps from one solved need to the next. */
const STEPS_IN_GAME = 30;

export class StandIns {
  /** The points from one solved need to the next. */
  readonly step: number;
  readonly #graph: CardGraph;
  readonly #valueOf: (card: Card) => number;
  readonly #worse: Int32Array;
  readonly #better: Int32Array;
  readonly #share: Float32Array;

  constructor(graph: CardGraph, valueOf: (card: Card) => number, expectedScore: number) {
    this.step = Math.max(1, expectedScore / STEPS_IN_GAME);
    this.#graph = graph;
    this.#valueOf = valueOf;
    this.#worse = new Int32Array(graph.size);
    this.#better = new Int32Array(graph.size);
    this.#share = new Float32Array(graph.size);
  }

  /** The stand-in that is no better than a card. Ask this before the rest. */
  worse(card: Card): Card {
    if (this.#worse[card] === 0 && card !== 0) this.#chooseFor(familyOf(card));
    return this.#worse[card] ?? card;
  }

  better(card: Card): Card {
    return this.#better[card] ?? card;
  }

  /** The better stand-in's share of the mixture. */
  share(card: Card): number {
    return this.#share[card] ?? 0;
  }

  #chooseFor(family: number): void {
    const cards = this.#graph.cardsIn(family).map((card) => ({ card, value: this.#valueOf(card) }));
    const values = cards.map(({ value }) => value);
    const [least, span] = [Math.min(...values), Math.max(...values) - Math.min(...values)];
    const parts = Math.max(1, Math.round((BONUS_PARTS * span) / Math.max(1, this.#graph.rules.upperBonus)));
    const chosen = Array.from({ length: parts + 1 }, (_, part) => {
      const wanted = least + (span * part) / parts;
      return cards.reduce((a, b) => (Math.abs(b.value - wanted) < Math.abs(a.value - wanted) ? b : a));
    });
    for (const entry of cards) {
      const worse = chosen.findLast(({ value }) => value <= entry.value) ?? entry;
      const better = chosen.find(({ value }) => value >= entry.value) ?? entry;
      this.#worse[entry.card] = worse.card;
      this.#better[entry.card] = better.card;
      this.#share[entry.card] = (entry.value - worse.value) / (better.value - worse.value || 1);
    }
  }
}
