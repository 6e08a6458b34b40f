// Plays one turn for any aim: the caller says what each outcome is worth, from 0 to 32,000.
import { DICE_IN_ROLL, handfuls, type Dice } from "../rules/dice.ts";
import type { CardGraph, Outcomes } from "./card-graph.ts";
import { codeOf } from "./kernel.ts";
import { kernelModule } from "./turn-player.wasm.ts";

/** See assembly/strategy/turn-player.kernel.ts. */
interface Kernel {
  setUp(): void;
  setRoll(place: number, code: number): void;
  rankKeep(code: number, tag: number): void;
  startTurn(hasJokerRule: boolean): void;
  offer(from: number, to: number): void;
  readonly setValue: (outcome: number, lane: number, value: number) => void;
  weighKeeps(rolls: number): void;
  keepValue(code: number): number;
  playFrom(code: number, rolls: number, lanes: number): void;
  readonly chanceOf: (outcome: number, lane: number) => number;
}

/** A turn is played for this many sets of values at once. */
export const LANES = 8;

export class TurnPlayer {
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  /** Says what an outcome, known by its place in the list, is worth in a lane. */
  readonly setValue = this.#kernel.setValue;
  /** After `playFrom`, the chance that the turn ends in an outcome. */
  readonly chanceOf = this.#kernel.chanceOf;

  constructor(graph: CardGraph) {
    const kernel = this.#kernel;
    kernel.setUp();
    graph.rollLists.forEach((roll, place) => kernel.setRoll(place, codeOf(roll)));
    // Ties go as they do in the advice, which lists the keeps in the order of `keepsFrom`.
    const sizes = Array.from({ length: DICE_IN_ROLL }, (_, size) => handfuls(size).map(codeOf));
    sizes.flatMap((codes) => codes.sort((a, b) => b - a)).forEach((code, tag) => kernel.rankKeep(code, tag));
  }

  startTurn({ list, hasJokerRule }: Outcomes): void {
    this.#kernel.startTurn(hasJokerRule);
    for (const { from, to } of list) this.#kernel.offer(from, to);
  }

  /** In the first lane, the value of each keep when this many rolls are to come. */
  weighKeeps(keeps: readonly Dice[], rolls: number): number[] {
    this.#kernel.weighKeeps(rolls);
    return keeps.map((keep) => this.#kernel.keepValue(codeOf(keep)));
  }

  /** Makes the best moves after a keep, with this many rolls to come. */
  playFrom(keep: Dice, rolls: number, lanes: number): void {
    this.#kernel.playFrom(codeOf(keep), rolls, lanes);
  }
}
