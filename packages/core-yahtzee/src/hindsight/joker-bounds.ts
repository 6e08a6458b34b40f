import { DICE_IN_ROLL, FACES, isFiveAlike, type Dice } from "../rules/dice.ts";
import { allBoxes, rulingOn, yahtzeeIndex, type BoxSet } from "../rules/scoring.ts";
import { kernelModule } from "./joker-bounds.wasm.ts";
import type { WorthTable } from "./tie-break.ts";

/** The exports of assembly/hindsight/joker-bounds.kernel.ts. */
type Kernel = Readonly<{
  memory: WebAssembly.Memory;
  worthAhead: WebAssembly.Global;
  upperAhead: WebAssembly.Global;
  setRuling: (face: number, open: BoxSet, allowed: BoxSet, joker: boolean, further: boolean) => void;
  setFace: (turn: number, face: number) => void;
  setScore: (turn: number, box: number, points: number, worth: number, jokerWorth: number) => void;
  lookAhead: (boxes: BoxSet, yahtzeeBox: number, yahtzeeBonusWorth: number) => void;
}>;

/** The most that can still be gained at each stage of one game after another, the upper bonus aside. */
export class Outlook {
  readonly table: WorthTable;
  readonly #kernel: Kernel;
  readonly #worthAhead: Float64Array;
  readonly #upperAhead: Uint8Array;

  constructor(table: WorthTable) {
    const kernel = new WebAssembly.Instance(kernelModule()).exports as Kernel;
    for (const face of FACES) {
      const fiveAlike = new Array<number>(DICE_IN_ROLL).fill(face);
      for (let open = allBoxes(table.rules); open > 0; open--) {
        const { allowed, joker, further } = rulingOn(table.rules, open, fiveAlike);
        kernel.setRuling(face, open, allowed, joker, further);
      }
    }
    this.table = table;
    this.#kernel = kernel;
    this.#worthAhead = new Float64Array(kernel.memory.buffer, kernel.worthAhead.value as number);
    this.#upperAhead = new Uint8Array(kernel.memory.buffer, kernel.upperAhead.value as number);
  }

  /** Turns to a game that plays `rolls` into `boxes`. */
  survey(rolls: readonly Dice[], boxes: BoxSet): void {
    const table = this.table;
    const kernel = this.#kernel;
    rolls.forEach((dice, turn) => {
      const { points, worths } = table.plain(dice);
      const asJoker = table.asJoker(dice).worths;
      kernel.setFace(turn, isFiveAlike(dice) ? (dice[0] ?? 0) : 0);
      points.forEach((figure, box) =>
        kernel.setScore(turn, box, figure, worths[box] ?? 0, asJoker[box] ?? 0),
      );
    });
    kernel.lookAhead(boxes, yahtzeeIndex(table.rules), table.rules.yahtzeeBonus * table.pointWorth);
  }

  worthAhead(open: BoxSet, yahtzeeBoxHolds50: boolean): number {
    return this.#worthAhead[2 * open + Number(yahtzeeBoxHolds50)] ?? 0;
  }

  upperPointsAhead(open: BoxSet): number {
    return this.#upperAhead[open] ?? 0;
  }
}
