// The table of expected values: the points still to come on each card under play for the best average.
import type { CardState } from "../game/position.ts";
import { FACES, ROLLS, type Dice } from "../rules/dice.ts";
import { JOKER_KINDS, type Rules } from "../rules/rules.ts";
import { boxPoints, yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";
import { familyOf, lackOn, type Card } from "./card-graph.ts";
import { kernelModule } from "./expected-values.wasm.ts";
import { codeOf } from "./kernel.ts";

/** See assembly/strategy/expected-values.kernel.ts. */
interface Kernel {
  setRules(
    boxes: number,
    yahtzeeBox: number,
    upperBonus: number,
    yahtzeeBonus: number,
    joker: number,
    upperTarget: number,
    rerolls: number,
  ): void;
  setPoints(box: number, code: number, points: number): void;
  setJokerPoints(box: number, face: number, points: number): void;
  listPayouts(box: number): void;
  startFrom(open: BoxSet, need: number, holds50: boolean): number;
  solveMore(parts: number): number;
  remaining(): number;
  knownRemaining(family: number, need: number): number;
  weighKeeps(rerollsLeft: number): void;
  keepValue(code: number): number;
}

const PROGRESS_REPORTS = 100;

/** The value of optimal play. A card is solved, with all that can follow it, when it is first asked about. */
export class ExpectedValues {
  readonly #kernel = new WebAssembly.Instance(kernelModule()).exports as unknown as Kernel;
  readonly #onProgress: ((share: number) => void) | undefined;
  readonly #rules: Rules;
  /** Whether `onProgress` is running, and how many cards have been asked about. */
  #reporting = false;
  #questions = 0;

  constructor(rules: Rules, onProgress?: (share: number) => void) {
    this.#rules = rules;
    this.#onProgress = onProgress;
    const kernel = this.#kernel;
    const { boxes, upperBonus, yahtzeeBonus, joker, upperTarget, rerolls } = rules;
    kernel.setRules(
      boxes.length,
      yahtzeeIndex(rules),
      upperBonus,
      yahtzeeBonus,
      JOKER_KINDS.indexOf(joker),
      upperTarget,
      rerolls,
    );
    const rolls = ROLLS.map((roll) => ({ roll, code: codeOf(roll) }));
    boxes.forEach((box, index) => {
      for (const { roll, code } of rolls) kernel.setPoints(index, code, boxPoints(box, roll));
      for (const face of FACES) {
        kernel.setJokerPoints(index, face, boxPoints(box, [face, face, face, face, face], true));
      }
      kernel.listPayouts(index);
    });
  }

  /** The points still to come, before the turn's first roll. */
  remaining(state: CardState): number {
    this.solveFrom(state);
    return this.#kernel.remaining();
  }

  /** The same at the cost of a look-up, or 0 if the card is not yet solved. */
  knownRemaining(card: Card): number {
    return this.#kernel.knownRemaining(familyOf(card), lackOn(card));
  }

  /** The points still to come after each keep of up to four dice, with at least one reroll left. */
  weighKeeps(
    state: CardState,
    rerollsLeft: number,
    keeps: readonly Dice[],
  ): { keep: Dice; remaining: number }[] {
    if (keeps.length === 0) return [];
    this.solveFrom(state);
    this.#kernel.weighKeeps(rerollsLeft);
    return keeps.map((keep) => ({ keep, remaining: this.#kernel.keepValue(codeOf(keep)) }));
  }

  /** Solves a card and all that can follow it, as one job with one run of progress reports. */
  solveFrom(state: CardState): void {
    if (!this.#startFrom(state)) return;
    const question = this.#questions;
    for (let share = 0; share < 1 && this.#questions === question;) {
      this.#report(share);
      if (this.#questions === question) share = this.#kernel.solveMore(PROGRESS_REPORTS);
    }
    // The kernel follows one card at a time, and `onProgress` may have asked about another. What is solved stays so.
    if (this.#startFrom(state)) this.#kernel.solveMore(1);
    this.#report(1);
    this.#startFrom(state);
  }

  /** Turns the kernel to a card, and says whether it has yet to be solved. */
  #startFrom({ open, upperSubtotal, yahtzeeBoxHolds50 }: CardState): boolean {
    this.#questions++;
    const { upperBonus, upperTarget } = this.#rules;
    return Boolean(
      this.#kernel.startFrom(open, upperBonus > 0 ? upperTarget - upperSubtotal : 0, yahtzeeBoxHolds50),
    );
  }

  /** Work that `onProgress` itself asks for is not reported, or it might never end. */
  #report(share: number): void {
    if (this.#reporting) return;
    this.#reporting = true;
    try {
      this.#onProgress?.(share);
    } finally {
      this.#reporting = false;
    }
  }
}
