// The chance of each final score under play for the best average. That play never looks at the points so far, so each
// card's turn is played once, and the histogram of points with which the card is reached is poured on to the next.
import type { Dice } from "../rules/dice.ts";
import { countBoxes } from "../rules/scoring.ts";
import { familyOf, type Card, type Outcome } from "./card-graph.ts";
import { kernelModule } from "./distribution.wasm.ts";
import { checkMemory } from "./kernel.ts";
import type { Tables } from "./tables.ts";
import { LANES } from "./turn-player.ts";

/** See assembly/strategy/distribution.kernel.ts. A histogram is known by its address. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  start(): number;
  pour(from: number, to: number, gain: number, chance: number): number;
  trim(histogram: number, least: number): number;
  release(histogram: number): void;
  endOf(histogram: number): number;
  chanceOf(histogram: number, points: number): number;
}

/** How the first turn starts: with some dice kept and some rolls to come, or with its outcome already chosen. */
export type FirstMove = { readonly keep: Dice; readonly rolls: number } | { readonly outcome: Outcome };

export interface Spread {
  /** By the number of points to come. */
  readonly chances: Float64Array;
  /** The chances that the upper bonus, and points in the Yahtzee box, are still to be earned. */
  readonly upperBonus: number;
  readonly yahtzee: number;
}

/** A way of reaching a card that is less likely than this is dropped. All of them together are under 1e-12. */
const NEGLIGIBLE = 1e-19;
const BATCHES_PER_REPORT = 512;

/** The share of all sets of `boxes` boxes that have at most so many filled. It serves only to show progress. */
function shareOfSets(boxes: number, filled: number): number {
  let share = 0;
  for (let count = 0, sets = 1; count <= filled; sets = (sets * (boxes - count)) / ++count) share += sets;
  return share / 2 ** boxes;
}

class Pouring {
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  readonly #tables: Tables;
  readonly #histograms: Uint32Array;
  /** The cards that the turn in hand has led to. */
  #reached: Card[] = [];
  #upperBonus = 0;
  #yahtzee = 0;

  constructor(tables: Tables) {
    this.#tables = tables;
    this.#histograms = new Uint32Array(tables.graph.size);
  }

  from(start: Card, first: FirstMove): Spread {
    const { graph, report } = this.#tables;
    this.#histograms[start] = this.#kernel.start();
    if ("outcome" in first) this.#follow(start, 1, first.outcome, 1);
    else this.#playTurn([start], first.keep, first.rolls);
    const turns = countBoxes(graph.openOn(start));
    for (let turn = 1; turn < turns; turn++) {
      const [before, after] = [shareOfSets(turns, turn - 1), shareOfSets(turns, turn)];
      this.#playLayer((share) => report(before + share * (after - before)));
    }
    report(1);
    return { chances: this.#finalChances(), upperBonus: this.#upperBonus, yahtzee: this.#yahtzee };
  }

  #playLayer(report: (share: number) => void): void {
    const layer = Int32Array.from(this.#reached).sort();
    this.#reached = [];
    let [batch, batches]: [Card[], number] = [[], 0];
    layer.forEach((card, index) => {
      batch.push(card);
      if (batch.length < LANES && familyOf(layer[index + 1] ?? -1) === familyOf(card)) return;
      if (batches++ % BATCHES_PER_REPORT === 0) {
        checkMemory(this.#kernel.memory);
        report(index / layer.length);
      }
      this.#playTurn(batch, [], this.#tables.graph.rules.rerolls + 1);
      batch = [];
    });
  }

  /** Plays a turn on cards of one family, one in each lane. */
  #playTurn(cards: readonly Card[], keep: Dice, rolls: number): void {
    const { graph, valueOf, player } = this.#tables;
    const outcomes = graph.outcomesOn(cards[0] ?? 0);
    player.startTurn(outcomes);
    cards.forEach((card, lane) => {
      let [index, known, later] = [0, -1, 0];
      for (const outcome of outcomes.list) {
        // The outcomes of a lower box all lead to one card.
        const next = graph.next(card, outcome);
        if (next !== known) later = valueOf((known = next));
        player.setValue(index++, lane, graph.gain(card, outcome) + later);
      }
    });
    player.playFrom(keep, rolls, cards.length);
    cards.forEach((card, lane) => {
      const histogram = this.#histograms[card] ?? 0;
      const reach = this.#kernel.trim(histogram, NEGLIGIBLE);
      let index = 0;
      for (const outcome of reach > 0 ? outcomes.list : []) {
        const chance = player.chanceOf(index++, lane);
        if (chance > 0) this.#follow(card, reach, outcome, chance);
      }
      this.#kernel.release(histogram);
    });
  }

  /** `reach` is the chance of reaching the card, and `chance` that of the outcome once there. */
  #follow(card: Card, reach: number, outcome: Outcome, chance: number): void {
    const { graph } = this.#tables;
    const histograms = this.#histograms;
    const next = graph.next(card, outcome);
    const before = histograms[next] ?? 0;
    if (before === 0) this.#reached.push(next);
    histograms[next] = this.#kernel.pour(histograms[card] ?? 0, before, graph.gain(card, outcome), chance);
    if (graph.earnsUpperBonus(card, outcome)) this.#upperBonus += reach * chance;
    if (outcome.points > 0 && outcome.box.name === "yahtzee") this.#yahtzee += reach * chance;
  }

  #finalChances(): Float64Array {
    const kernel = this.#kernel;
    const all = this.#reached.reduce((sum, card) => kernel.pour(this.#histograms[card] ?? 0, sum, 0, 1), 0);
    return Float64Array.from({ length: kernel.endOf(all) }, (_, points) => kernel.chanceOf(all, points));
  }
}

export function spreadFrom(tables: Tables, start: Card, first: FirstMove): Spread {
  return new Pouring(tables).from(start, first);
}
