// What bounds the memory that unpacking takes.
import { InputError } from "@reckoner/text-io";

/** How much is unpacked at a time. */
export const PIECE_BYTES = 1 << 16;

/** How far back packed data may refer. Up to this much is held; the packers' strongest presets ask for half. */
export const LARGEST_WINDOW = 256 << 20;

export function windowTooLarge(packing: string): InputError {
  return new InputError(
    `this ${packing} data needs more than the limit of ${LARGEST_WINDOW >> 20} MB to unpack; unpack it first`,
  );
}
