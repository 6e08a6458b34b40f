// For each card, the greatest chance of scoring at least so many more points. A pass forward finds the cards that can
// follow and the needs that can arise on each; a pass back solves just those, the fullest cards first.
import { countBoxes } from "../rules/scoring.ts";
import { familyOf, type Card, type CardGraph } from "./card-graph.ts";
import { checkMemory, codeOf } from "./kernel.ts";
import type { StandIns } from "./stand-ins.ts";
import { kernelModule } from "./target-table.wasm.ts";

/** See assembly/strategy/target-table.kernel.ts. A curve is known by its address. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  setUp(rerolls: number, tolerance: number, shortByOne: number): number;
  setRoll(place: number, code: number): void;
  offer(from: number, to: number, gain: number, curve: number, otherCurve: number, otherShare: number): void;
  solve(least: number, most: number, hasJokerRule: boolean): number;
  chanceAt(curve: number, need: number): number;
  halved(curve: number): number;
}

export interface TableOptions {
  /** What it is worth to fall short by exactly one point. */
  readonly shortByOne?: number;
  /** With these the table is a coarse one, which solves only some cards at only some needs. */
  readonly standIns?: StandIns;
  readonly onProgress?: ((share: number) => void) | undefined;
}

/** Above any score. As the end of a range of needs, it stands for all of them. */
export const ANY_NEED = 32_000;

/** Chances below these count as 0. Each turn can add as much to the error. */
const EXACT_TOLERANCE = 1e-7;
const COARSE_TOLERANCE = 2e-3;
const NEEDS_IN_ROW = 16;
/** Roughly how many needs are in doubt for each open box. It serves only to foresee the work. */
const NEEDS_PER_BOX = 40;
const CARDS_PER_REPORT = 256;

/** Notes that a card is to be solved for a range of needs. */
type Want = (card: Card, least: number, most: number) => void;

/** For each card, a range of needs. It is empty while `most` is 0. */
class Ranges {
  readonly least: Uint16Array;
  readonly most: Uint16Array;

  constructor(size: number) {
    this.least = new Uint16Array(size);
    this.most = new Uint16Array(size);
  }

  covers(card: Card, least: number, most: number): boolean {
    return (this.most[card] ?? 0) >= most && (this.least[card] ?? 0) <= least;
  }

  /** Returns whether the range was empty. */
  widen(card: Card, least: number, most: number): boolean {
    const before = this.most[card] ?? 0;
    if (before === 0 || least < (this.least[card] ?? 0)) this.least[card] = least;
    if (most > before) this.most[card] = most;
    return before === 0;
  }
}

export class TargetTable {
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  readonly #graph: CardGraph;
  readonly #options: TableOptions;
  readonly #fullCardCurve: number;
  readonly #curves: Uint32Array;
  readonly #solved: Ranges;
  readonly #wanted: Ranges;

  constructor(graph: CardGraph, options: TableOptions) {
    this.#graph = graph;
    this.#options = options;
    const tolerance = options.standIns ? COARSE_TOLERANCE : EXACT_TOLERANCE;
    this.#fullCardCurve = this.#kernel.setUp(graph.rules.rerolls, tolerance, options.shortByOne ?? 0);
    graph.rollLists.forEach((roll, place) => this.#kernel.setRoll(place, codeOf(roll)));
    this.#curves = new Uint32Array(graph.size);
    this.#solved = new Ranges(graph.size);
    this.#wanted = new Ranges(graph.size);
  }

  get bytes(): number {
    return this.#kernel.memory.buffer.byteLength;
  }

  /** The chance for each need, on a card that was solved or can follow one that was. */
  curveOf(card: Card): (need: number) => number {
    const kernel = this.#kernel;
    const { standIns } = this.#options;
    const curve = this.#curveAt(standIns?.below(card) ?? card);
    if (!standIns) return (need) => kernel.chanceAt(curve, need);
    const [above, share] = [this.#curveAt(standIns.above(card)), standIns.share(card)];
    const step = standIns.stepWith(countBoxes(this.#graph.openOn(card)) + 1);
    // A full card's curve falls from 1 to 0 over one step, which this centres between the needs 0 and 1.
    const shift = (step - 1) / 2;
    return (need) => {
      const low = kernel.chanceAt(curve, (need + shift) / step);
      return need <= 0 ? 1 : low + share * (kernel.chanceAt(above, (need + shift) / step) - low);
    };
  }

  /** A card that has no curve is full, or is asked only about needs that are met. */
  #curveAt(card: Card): number {
    return this.#curves[card] || this.#fullCardCurve;
  }

  /**
   * Solves all that can follow from a card with this need. A coarse table takes only `ANY_NEED`. If that would take
   * more than `mostRows` rows of the kernel, it does nothing and returns false.
   */
  solveFrom(start: Card, need: number, mostRows: number = Infinity): boolean {
    const layers: Int32Array[] = [];
    try {
      const rows = this.#plan(start, need, mostRows, layers);
      if (rows > mostRows) return false;
      if (rows > 0) this.#solve(layers.toReversed(), rows);
      return true;
    } finally {
      for (const layer of layers) for (const card of layer) this.#wanted.most[card] = 0;
    }
  }

  /** Lists the cards to solve, a layer for each turn, and notes their ranges. Returns about how many rows they take. */
  #plan(start: Card, need: number, mostRows: number, layers: Int32Array[]): number {
    const graph = this.#graph;
    const { standIns } = this.#options;
    const [solved, wanted] = [this.#solved, this.#wanted];
    let found: Card[] = [];
    function want(card: Card, least: number, most: number): void {
      if (most < 1 || graph.openOn(card) === 0 || solved.covers(card, least, most)) return;
      if (wanted.widen(card, least, most)) found.push(card);
    }

    want(start, need === ANY_NEED ? 1 : need, need);
    let rows = 0;
    while (found.length > 0) {
      const layer = Int32Array.from(found).sort();
      layers.push(layer);
      found = [];
      for (const card of layer) {
        // The new curve replaces the old one, so it must cover that too.
        if (solved.most[card]) wanted.widen(card, solved.least[card] ?? 1, solved.most[card]);
        rows += this.#rowsFor(card);
      }
      if (rows > mostRows) break;
      if (standIns) this.#wantStandInsAfter(layer, standIns, want);
      else for (const card of layer) this.#wantCardsAfter(card, want);
    }
    return rows;
  }

  #wantCardsAfter(card: Card, want: Want): void {
    const graph = this.#graph;
    const least = this.#wanted.least[card] ?? 0;
    const most = this.#wanted.most[card] ?? 0;
    for (const outcome of graph.outcomesOn(card).list) {
      const gain = graph.gain(card, outcome);
      want(graph.next(card, outcome), Math.max(1, least - gain), most === ANY_NEED ? most : most - gain);
    }
  }

  #wantStandInsAfter(layer: Int32Array, standIns: StandIns, want: Want): void {
    const graph = this.#graph;
    const isWanted = new Uint8Array(familyOf(graph.size));
    layer.forEach((card, index) => {
      const family = familyOf(card);
      if (family === familyOf(layer[index - 1] ?? 0)) return;
      for (const outcome of graph.outcomesOn(card).list) {
        if (isWanted[family ^ outcome.change]) continue;
        isWanted[family ^ outcome.change] = 1;
        for (const standIn of standIns.allFor(graph.next(card, outcome))) want(standIn, 1, ANY_NEED);
      }
    });
  }

  #rowsFor(card: Card): number {
    const range = (this.#wanted.most[card] ?? 0) - (this.#wanted.least[card] ?? 0);
    return 1 + Math.min(range, NEEDS_PER_BOX * countBoxes(this.#graph.openOn(card))) / NEEDS_IN_ROW;
  }

  #solve(layers: readonly Int32Array[], rows: number): void {
    const { onProgress } = this.#options;
    let [cardsDone, rowsDone] = [0, 0];
    for (const layer of layers) {
      for (const card of layer) {
        if (cardsDone++ % CARDS_PER_REPORT === 0) {
          checkMemory(this.#kernel.memory);
          onProgress?.(rowsDone / rows);
        }
        this.#solveCard(card);
        rowsDone += this.#rowsFor(card);
      }
    }
    onProgress?.(1);
  }

  #solveCard(card: Card): void {
    const { standIns } = this.#options;
    const [least, most] = [this.#wanted.least[card] ?? 1, this.#wanted.most[card] ?? 1];
    this.#curves[card] = standIns ? this.#coarseCurve(card, standIns) : this.#exactCurve(card, least, most);
    this.#solved.widen(card, least, most);
  }

  #exactCurve(card: Card, least: number, most: number): number {
    const [graph, kernel] = [this.#graph, this.#kernel];
    const { list, hasJokerRule } = graph.outcomesOn(card);
    for (const outcome of list) {
      const curve = this.#curveAt(graph.next(card, outcome));
      kernel.offer(outcome.from, outcome.to, graph.gain(card, outcome), curve, 0, 0);
    }
    return kernel.solve(least, most, hasJokerRule);
  }

  /** A coarse curve is kept in the steps of the turn before, which is the one that reads it. */
  #coarseCurve(card: Card, standIns: StandIns): number {
    const [graph, kernel] = [this.#graph, this.#kernel];
    const { list, hasJokerRule } = graph.outcomesOn(card);
    const open = countBoxes(graph.openOn(card));
    const step = standIns.stepWith(open);
    let [known, below, above, share] = [card, 0, 0, 0];
    for (const outcome of list) {
      // The outcomes of a lower box all lead to one card.
      const next = graph.next(card, outcome);
      if (next !== known) {
        known = next;
        below = this.#curveAt(standIns.below(next));
        above = this.#curveAt(standIns.above(next));
        share = standIns.share(next);
      }
      kernel.offer(outcome.from, outcome.to, graph.gain(card, outcome) / step, below, above, share);
    }
    const curve = kernel.solve(1, ANY_NEED, hasJokerRule);
    return standIns.stepWith(open + 1) > step ? kernel.halved(curve) : curve;
  }
}
