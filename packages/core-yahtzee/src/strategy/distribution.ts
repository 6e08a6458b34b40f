// The chance of each final score under play for the best average. That play never looks at the points so far, so each
// card's turn is played once, and the histogram of points with which the card is reached is poured on to the next.
import type { Dice } from "../rules/dice.ts";
import type { Box } from "../rules/rules.ts";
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
  take(histogram: number, least: number): number;
  sharesAt(): number;
  pour(shares: number, to: number): number;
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
const DOUBLES_IN_SHARE = 3;
const NO_CARD = -1;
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
  readonly #yahtzeeBox: Box | undefined;
  /** The cards that the turn in hand has led to. */
  #reached: Card[] = [];
  /** The shares of the next pouring, in the kernel's memory. Writing them costs less than a call for each. */
  #shares = this.#viewShares();
  #shareCount = 0;
  #upperBonus = 0;
  #yahtzee = 0;

  constructor(tables: Tables) {
    this.#tables = tables;
    this.#histograms = new Uint32Array(tables.graph.size);
    this.#yahtzeeBox = tables.rules.boxes.find(({ name }) => name === "yahtzee");
  }

  from(start: Card, first: FirstMove): Spread {
    const { graph, report } = this.#tables;
    this.#histograms[start] = this.#kernel.start();
    if ("outcome" in first) this.#leave(start, [first.outcome], () => 1);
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
    const { graph, player } = this.#tables;
    const outcomes = graph.outcomesOn(cards[0] ?? 0);
    player.startTurn(outcomes);
    cards.forEach((card, lane) => this.#setValues(card, outcomes.list, lane));
    player.playFrom(keep, rolls);
    cards.forEach((card, lane) => this.#leave(card, outcomes.list, (index) => player.chanceOf(index, lane)));
  }

  #setValues(card: Card, outcomes: readonly Outcome[], lane: number): void {
    const { graph, valueOf, player } = this.#tables;
    let index = 0;
    let known = NO_CARD;
    let later = 0;
    for (const outcome of outcomes) {
      // The outcomes of a lower box all lead to one card.
      const next = graph.next(card, outcome);
      if (next !== known) later = valueOf((known = next));
      player.setValue(index++, lane, graph.gain(card, outcome) + later);
    }
  }

  /** Pours a card's histogram on to the cards that follow, by the chance of each outcome in a list. */
  #leave(card: Card, outcomes: readonly Outcome[], chanceOf: (index: number) => number): void {
    const { graph } = this.#tables;
    const reach = this.#kernel.take(this.#histograms[card] ?? 0, NEGLIGIBLE);
    if (reach === 0) return;
    let index = 0;
    let receiver = NO_CARD;
    for (const outcome of outcomes) {
      const chance = chanceOf(index++);
      if (chance === 0) continue;
      const next = graph.next(card, outcome);
      if (next !== receiver && receiver !== NO_CARD) this.#pourInto(receiver);
      receiver = next;
      this.#addShare(graph.gain(card, outcome), chance);
      if (graph.earnsUpperBonus(card, outcome)) this.#upperBonus += reach * chance;
      if (outcome.box === this.#yahtzeeBox && outcome.points > 0) this.#yahtzee += reach * chance;
    }
    this.#pourInto(receiver);
  }

  #pourInto(card: Card): void {
    const before = this.#histograms[card] ?? 0;
    if (before === 0) this.#reached.push(card);
    this.#histograms[card] = this.#pour(before);
  }

  #viewShares(): Float64Array {
    return new Float64Array(this.#kernel.memory.buffer, this.#kernel.sharesAt());
  }

  #addShare(gain: number, chance: number): void {
    // A view is emptied when the memory grows.
    if (this.#shares.length === 0) this.#shares = this.#viewShares();
    const at = DOUBLES_IN_SHARE * this.#shareCount++;
    this.#shares[at] = chance;
    this.#shares[at + 1] = gain;
  }

  /** Pours the shares that were added into a histogram, or into a new one if that is 0. Returns where it now is. */
  #pour(histogram: number): number {
    const count = this.#shareCount;
    this.#shareCount = 0;
    return this.#kernel.pour(count, histogram);
  }

  #finalChances(): Float64Array {
    const kernel = this.#kernel;
    let all = 0;
    for (const card of this.#reached) {
      kernel.take(this.#histograms[card] ?? 0, 0);
      this.#addShare(0, 1);
      all = this.#pour(all);
    }
    return Float64Array.from({ length: kernel.endOf(all) }, (_, points) => kernel.chanceOf(all, points));
  }
}

export function spreadFrom(tables: Tables, start: Card, first: FirstMove): Spread {
  return new Pouring(tables).from(start, first);
}
