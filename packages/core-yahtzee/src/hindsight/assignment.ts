import type { GameDice } from "../rules/dice.ts";
import { DICE_IN_ROLL } from "../rules/dice.ts";
import { kernelModule } from "./assignment.wasm.ts";
import type { WorthTable } from "./tie-break.ts";

/** The exports of assembly/hindsight/assignment.kernel.ts. */
type Kernel = Readonly<{
  memory: WebAssembly.Memory;
  handfulOfRoll: WebAssembly.Global;
  rollOfBox: WebAssembly.Global;
  teach: (handful: number, box: number, points: number, worth: number) => void;
  assign: (boxes: number, upperTarget: number, bonusWorth: number) => void;
}>;

/** The best card for one game after another, where no roll is a joker. */
export class Assignment {
  readonly #table: WorthTable;
  readonly #assign: Kernel["assign"];
  readonly #handfulOfRoll: Uint8Array;
  readonly #rollOfBox: Uint8Array;

  constructor(table: WorthTable) {
    const kernel = new WebAssembly.Instance(kernelModule()).exports as Kernel;
    table.handfuls.forEach(({ points, worths }, handful) => {
      points.forEach((figure, box) => kernel.teach(handful, box, figure, worths[box] ?? 0));
    });
    const list = ({ value }: WebAssembly.Global): Uint8Array =>
      new Uint8Array(kernel.memory.buffer, value as number, table.rules.boxes.length);
    this.#table = table;
    this.#assign = kernel.assign;
    this.#handfulOfRoll = list(kernel.handfulOfRoll);
    this.#rollOfBox = list(kernel.rollOfBox);
  }

  solve(game: GameDice): void {
    const table = this.#table;
    const handfuls = this.#handfulOfRoll;
    for (let roll = 0; roll < handfuls.length; roll++)
      handfuls[roll] = table.handfulOf(game, roll * DICE_IN_ROLL);
    this.#assign(handfuls.length, table.rules.upperTarget, table.rules.upperBonus * table.pointWorth);
  }

  rollIn(box: number): number {
    return this.#rollOfBox[box] ?? 0;
  }

  pointsIn(box: number): number {
    return this.#table.handfuls[this.#handfulOfRoll[this.rollIn(box)] ?? 0]?.points[box] ?? 0;
  }
}
