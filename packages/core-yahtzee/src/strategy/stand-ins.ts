// What makes the estimate quick. Cards that differ only in their upper subtotal have curves of much the same shape, so
// a few in each family stand in for the rest. A stand-in's curve is shifted by the exact difference in expected score,
// which keeps the small margins that decide an early move.
import { familyOf, type Card, type CardGraph } from "./card-graph.ts";
import type { Coarseness } from "./target-table.ts";

/** The stand-ins of a family are those whose chances of the upper bonus are nearest to 0, 1/3, 2/3 and 1. */
const BONUS_PARTS = 3;
/** A game's expected score spans this many steps. */
const STEPS_IN_GAME = 40;

export function standIns(
  graph: CardGraph,
  valueOf: (card: Card) => number,
  expectedScore: number,
): Coarseness {
  const standInOf = new Int32Array(graph.size);
  const leadOf = new Float32Array(graph.size);
  const spacing = Math.max(1, graph.rules.upperBonus) / BONUS_PARTS;

  function chooseFor(family: number): void {
    const cards = graph.cardsIn(family);
    const worst = Math.min(...cards.map(valueOf));
    const place = (card: Card): number => (valueOf(card) - worst) / spacing;
    const miss = (card: Card): number => Math.abs(place(card) - Math.round(place(card)));
    const chosen: (Card | undefined)[] = [];
    for (const card of cards) {
      const part = Math.round(place(card));
      const rival = chosen[part];
      if (rival === undefined || miss(card) < miss(rival)) chosen[part] = card;
    }
    for (const card of cards) {
      const standIn = chosen[Math.round(place(card))] ?? card;
      standInOf[card] = standIn;
      leadOf[card] = valueOf(card) - valueOf(standIn);
    }
  }

  function standIn(card: Card): Card {
    if (standInOf[card] === 0 && graph.openOn(card) !== 0) chooseFor(familyOf(card));
    return standInOf[card] || card;
  }

  return {
    step: Math.max(1, expectedScore / STEPS_IN_GAME),
    standIn,
    lead: (card) => (standIn(card) === card ? 0 : (leadOf[card] ?? 0)),
  };
}
