// What the readers of each format of recording have in common.
import { InputError } from "@reckoner/text-io";
import { PACKING_NAMES } from "../unpack/unpack.ts";

export const LARGEST_FRAME = 16 << 20;

/** Takes a recording's bytes as they arrive, and leaves what the game sent to the terminal. */
export interface FrameReader {
  /** How many whole frames of output have been read. */
  readonly frames: number;
  /** The output in the frames that `chunk` completes, lent until the next call. */
  read(chunk: Uint8Array): Uint8Array;
  /** Call this after the last chunk. It gives any output that was held back, and whether a frame is unfinished. */
  end(): { readonly output: Uint8Array; readonly isCutOff: boolean };
}

export function notARecording(what = "this is not a recording"): InputError {
  return new InputError(`${what}; give a ttyrec or an asciicast, plain or packed with ${PACKING_NAMES}`);
}
