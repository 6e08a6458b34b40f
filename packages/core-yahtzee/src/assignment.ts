import { kernelModule } from "./assignment.wasm.ts";
import { UPPER_BOXES, UPPER_TARGET } from "./rules.ts";
import type { RollWorth, WorthTable } from "./worth.ts";

/** The layout of `input` in assembly/assignment.kernel.ts. */
const MAX_BOXES = 16;
const INPUT_ROW = MAX_BOXES + UPPER_BOXES;

interface Kernel {
  readonly input: Float64Array;
  readonly output: Uint8Array;
  readonly assign: (boxes: number, upperTarget: number, bonusWorth: number) => void;
}

let kernel: Kernel | undefined;

function startKernel(): Kernel {
  const { memory, input, output, assign } = new WebAssembly.Instance(kernelModule()).exports as {
    memory: WebAssembly.Memory;
    input: WebAssembly.Global;
    output: WebAssembly.Global;
    assign: Kernel["assign"];
  };
  return {
    input: new Float64Array(memory.buffer, input.value as number, MAX_BOXES * INPUT_ROW),
    output: new Uint8Array(memory.buffer, output.value as number, MAX_BOXES),
    assign,
  };
}

/** For each box, the roll that fills it on the best card, where no roll is a joker. The list is lent until the next call. */
export function assignRolls(table: WorthTable, rolls: readonly RollWorth[]): ArrayLike<number> {
  const { input, output, assign } = (kernel ??= startKernel());
  let row = 0;
  for (const { worths, points } of rolls) {
    for (let box = 0; box < rolls.length; box++) input[row + box] = worths[box] ?? 0;
    for (let box = 0; box < UPPER_BOXES; box++) input[row + MAX_BOXES + box] = points[box] ?? 0;
    row += INPUT_ROW;
  }
  assign(rolls.length, UPPER_TARGET, table.rules.upperBonus * table.pointWorth);
  return output;
}
