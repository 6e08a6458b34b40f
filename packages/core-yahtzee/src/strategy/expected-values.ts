import type { Standing } from "../game/position.ts";
import { DICE_IN_ROLL, FACES, handfuls, type Dice } from "../rules/dice.ts";
import { UPPER_TARGET, type Rules } from "../rules/rules.ts";
import { boxPoints, yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";
import { kernelModule } from "./expected-values.wasm.ts";

/** See assembly/strategy/expected-values.kernel.ts. */
interface Kernel {
  setRules(boxes: number, yahtzeeBox: number, upperBonus: number, yahtzeeBonus: number, joker: number): void;
  setPoints(box: number, code: number, points: number): void;
  setJokerPoints(box: number, face: number, points: number): void;
  listPayouts(box: number): void;
  startFrom(open: BoxSet, need: number, holds50: boolean): number;
  solveMore(parts: number): number;
  remaining(): number;
  weighKeeps(rerollsLeft: number): void;
  keepValue(code: number): number;
}

const JOKER_KINDS = { none: 0, free: 1, forced: 2 };
const PROGRESS_REPORTS = 100;

/** The kernel knows a handful by a base-6 number, in which each digit counts one face. */
function codeOf(dice: Dice): number {
  return dice.reduce((code, die) => code + 6 ** (die - 1), 0);
}

/** The value of optimal play. A card is solved, with all that can follow it, when it is first asked about. */
export class Table {
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  readonly #onProgress: ((share: number) => void) | undefined;

  constructor(rules: Rules, onProgress?: (share: number) => void) {
    this.#onProgress = onProgress;
    const kernel = this.#kernel;
    const { boxes, upperBonus, yahtzeeBonus, joker } = rules;
    kernel.setRules(boxes.length, yahtzeeIndex(rules), upperBonus, yahtzeeBonus, JOKER_KINDS[joker]);
    const rolls = handfuls(DICE_IN_ROLL).map((roll) => ({ roll, code: codeOf(roll) }));
    boxes.forEach((box, index) => {
      for (const { roll, code } of rolls) kernel.setPoints(index, code, boxPoints(box, roll));
      for (const face of FACES) {
        kernel.setJokerPoints(index, face, boxPoints(box, [face, face, face, face, face], true));
      }
      kernel.listPayouts(index);
    });
  }

  /** The points still to come, before the turn's first roll. */
  remaining(standing: Standing): number {
    this.solveFrom(standing);
    return this.#kernel.remaining();
  }

  /** The points still to come after each keep of up to four dice, with one or two rerolls left. */
  weighKeeps(
    standing: Standing,
    rerollsLeft: number,
    keeps: readonly Dice[],
  ): { keep: Dice; remaining: number }[] {
    if (keeps.length === 0) return [];
    this.solveFrom(standing);
    this.#kernel.weighKeeps(rerollsLeft);
    return keeps.map((keep) => ({ keep, remaining: this.#kernel.keepValue(codeOf(keep)) }));
  }

  /** Solves a card and all that can follow it, as one job with one run of progress reports. */
  solveFrom({ open, upperSubtotal, yahtzeeBoxHolds50 }: Standing): void {
    if (!this.#kernel.startFrom(open, UPPER_TARGET - upperSubtotal, yahtzeeBoxHolds50)) return;
    for (let share = 0; share < 1; share = this.#kernel.solveMore(PROGRESS_REPORTS)) {
      this.#onProgress?.(share);
    }
    this.#onProgress?.(1);
  }
}
