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

/** See assembly/strategy/distribution.kernel.ts. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  start(size: number, card: Card): void;
  nextCardsAt(): number;
  gainsAt(): number;
  chancesAt(): number;
  leave(card: Card, lane: number, outcomes: number, least: number): void;
  chanceOfMark(mark: number): number;
  reachedAt(): number;
  endTurn(): number;
  endOf(card: Card): number;
  chanceOf(card: Card, points: number): number;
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
/** A full card, on which the final histograms are summed. */
const FULL_CARD = 0;
/** The marks on a gain. No outcome has both. */
const EARNS_UPPER_BONUS = 1 << 16;
const IS_YAHTZEE = 1 << 17;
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
  readonly #yahtzeeBox: Box | undefined;
  /** By lane, the expected value of the card that follows. */
  readonly #later = new Float64Array(LANES);
  /** The turn in hand, by outcome and lane, in the kernel's memory. Writing there costs less than a call for each. */
  #next = new Int32Array();
  #gains = new Int32Array();
  #chances = new Float64Array();

  constructor(tables: Tables) {
    this.#tables = tables;
    this.#yahtzeeBox = tables.rules.boxes.find(({ name }) => name === "yahtzee");
  }

  from(start: Card, first: FirstMove): Spread {
    const { graph, report } = this.#tables;
    this.#kernel.start(graph.size, start);
    if ("outcome" in first)
      this.#leaveFor(start, graph.next(start, first.outcome), this.#markedGain(start, first.outcome));
    else this.#playTurn([start], first.keep, first.rolls);
    const turns = countBoxes(graph.openOn(start));
    for (let turn = 1; turn < turns; turn++) {
      const [before, after] = [shareOfSets(turns, turn - 1), shareOfSets(turns, turn)];
      this.#playLayer((share) => report(before + share * (after - before)));
    }
    report(1);
    const [upperBonus, yahtzee] = [this.#kernel.chanceOfMark(0), this.#kernel.chanceOfMark(1)];
    return { chances: this.#finalChances(), upperBonus, yahtzee };
  }

  #playLayer(report: (share: number) => void): void {
    const layer = this.#takeReached().sort();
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

  /** The cards that the last turn led to. */
  #takeReached(): Int32Array {
    const kernel = this.#kernel;
    return new Int32Array(kernel.memory.buffer, kernel.reachedAt(), kernel.endTurn()).slice();
  }

  /** Plays a turn on cards of one family, one in each lane. */
  #playTurn(cards: readonly Card[], keep: Dice, rolls: number): void {
    const { graph, player } = this.#tables;
    const outcomes = graph.outcomesOn(cards[0] ?? 0);
    player.startTurn(outcomes);
    this.#viewTurn();
    this.#weigh(cards, outcomes.list);
    player.playFrom(keep, rolls);
    const count = outcomes.list.length;
    this.#chances.set(player.chancesOfAll(count));
    cards.forEach((card, lane) => this.#kernel.leave(card, lane, count, NEGLIGIBLE));
  }

  /** Pours a card's whole histogram on to one other. */
  #leaveFor(card: Card, next: Card, gain: number): void {
    this.#viewTurn();
    [this.#next[0], this.#gains[0], this.#chances[0]] = [next, gain, 1];
    this.#kernel.leave(card, 0, 1, 0);
  }

  /** A view is emptied when the memory grows. */
  #viewTurn(): void {
    if (this.#next.length > 0) return;
    const kernel = this.#kernel;
    this.#next = new Int32Array(kernel.memory.buffer, kernel.nextCardsAt());
    this.#gains = new Int32Array(kernel.memory.buffer, kernel.gainsAt());
    this.#chances = new Float64Array(kernel.memory.buffer, kernel.chancesAt());
  }

  #markedGain(card: Card, outcome: Outcome): number {
    const { graph } = this.#tables;
    if (graph.earnsUpperBonus(card, outcome)) return graph.gain(card, outcome) | EARNS_UPPER_BONUS;
    return outcome.box === this.#yahtzeeBox && outcome.points > 0 ? outcome.gain | IS_YAHTZEE : outcome.gain;
  }

  /** Notes where each outcome leads in each lane, and tells the player what it is worth. */
  #weigh(cards: readonly Card[], outcomes: readonly Outcome[]): void {
    const { graph, valueOf, player } = this.#tables;
    const [next, gains, later] = [this.#next, this.#gains, this.#later];
    let [index, change] = [0, 0];
    for (const outcome of outcomes) {
      const row = index * LANES;
      if (outcome.change === change && outcome.box.section === "lower") {
        // The outcomes of a lower box all lead to one card, and gain the same in each lane.
        const gain = this.#markedGain(FULL_CARD, outcome);
        for (let lane = 0; lane < cards.length; lane++) {
          gains[row + lane] = gain;
          next[row + lane] = next[row + lane - LANES] ?? 0;
          player.setValue(index, lane, outcome.gain + (later[lane] ?? 0));
        }
      } else {
        for (let lane = 0; lane < cards.length; lane++) {
          const card = cards[lane] ?? 0;
          gains[row + lane] = this.#markedGain(card, outcome);
          const value = (later[lane] = valueOf((next[row + lane] = graph.next(card, outcome))));
          player.setValue(index, lane, graph.gain(card, outcome) + value);
        }
      }
      change = outcome.change;
      index++;
    }
  }

  #finalChances(): Float64Array {
    const kernel = this.#kernel;
    for (const card of this.#takeReached()) this.#leaveFor(card, FULL_CARD, 0);
    return Float64Array.from({ length: kernel.endOf(FULL_CARD) }, (_, points) =>
      kernel.chanceOf(FULL_CARD, points),
    );
  }
}

export function spreadFrom(tables: Tables, start: Card, first: FirstMove): Spread {
  return new Pouring(tables).from(start, first);
}
