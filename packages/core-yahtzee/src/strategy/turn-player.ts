// Plays one turn for any aim: the caller says what each outcome is worth, from 0 to 32,000.
import { DICE_IN_ROLL, handfuls, type Dice } from "../rules/dice.ts";
import type { CardGraph, Outcomes } from "./card-graph.ts";
import { codeOf } from "./kernel.ts";
import { kernelModule } from "./turn-player.wasm.ts";

/** See assembly/strategy/turn-player.kernel.ts. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  linkKeeps(): void;
  setRoll(place: number, code: number): void;
  rankKeep(code: number, tag: number): void;
  startTurn(hasJokerRule: boolean): void;
  offer(from: number, to: number): void;
  valuesAt(): number;
  takenAt(): number;
  weighKeeps(rolls: number): void;
  keepValue(code: number): number;
  playFrom(code: number, rolls: number): void;
}

/** A turn is played for this many sets of values at once. */
export const LANES = 8;
/** The kernel tags the first outcome with this, and counts down. */
const FIRST_TAG = 1023;

export class TurnPlayer {
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  /** Views of the kernel's memory, which does not grow once the keeps are linked. */
  readonly #values: Float64Array;
  readonly #taken: Float64Array;

  constructor(graph: CardGraph) {
    const kernel = this.#kernel;
    kernel.linkKeeps();
    this.#values = new Float64Array(kernel.memory.buffer, kernel.valuesAt());
    this.#taken = new Float64Array(kernel.memory.buffer, kernel.takenAt());
    graph.rollLists.forEach((roll, place) => kernel.setRoll(place, codeOf(roll)));
    // Ties go as they do in the advice, which lists the keeps in the order of `keepsFrom`.
    const sizes = Array.from({ length: DICE_IN_ROLL }, (_, size) => handfuls(size).map(codeOf));
    sizes.flatMap((codes) => codes.sort((a, b) => b - a)).forEach((code, tag) => kernel.rankKeep(code, tag));
  }

  startTurn({ list, hasJokerRule }: Outcomes): void {
    this.#kernel.startTurn(hasJokerRule);
    for (const { from, to } of list) this.#kernel.offer(from, to);
  }

  /** Says what an outcome, known by its place in the list, is worth in a lane. */
  setValue(outcome: number, lane: number, value: number): void {
    this.#values[outcome * LANES + lane] = value;
  }

  /** In the first lane, the value of each keep when this many rolls are to come. */
  weighKeeps(keeps: readonly Dice[], rolls: number): number[] {
    this.#kernel.weighKeeps(rolls);
    return keeps.map((keep) => this.#kernel.keepValue(codeOf(keep)));
  }

  /** Makes the best moves after a keep, with this many rolls to come. */
  playFrom(keep: Dice, rolls: number): void {
    this.#kernel.playFrom(codeOf(keep), rolls);
  }

  /** After `playFrom`, a row of chances for each of so many outcomes, the last one first. The rows are only lent. */
  chancesOfAll(outcomes: number): Float64Array {
    return this.#taken.subarray((FIRST_TAG + 1 - outcomes) * LANES, (FIRST_TAG + 1) * LANES);
  }

  /** After `playFrom`, the chance that the turn ends in an outcome. */
  chanceOf(outcome: number, lane: number): number {
    return this.#taken[(FIRST_TAG - outcome) * LANES + lane] ?? 0;
  }
}
