// What the callers of the strategy kernels have in common.
import { InputError } from "@reckoner/text-io";
import type { Dice } from "../rules/dice.ts";

const MOST_GIGABYTES = 2;

/** A kernel knows a handful by a base-6 number, in which each digit counts one face. */
export function codeOf(dice: Dice): number {
  return dice.reduce((code, die) => code + 6 ** (die - 1), 0);
}

/** Stops a job before it outgrows what WebAssembly can address. */
export function checkMemory({ buffer }: WebAssembly.Memory): void {
  if (buffer.byteLength < MOST_GIGABYTES * 1e9) return;
  throw new InputError(
    `under these rules the exact answer takes more than the limit of ${MOST_GIGABYTES} GB; ask when fewer boxes are open`,
  );
}
