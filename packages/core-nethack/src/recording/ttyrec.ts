// Reads ttyrec, and the NetHack Learning Environment's ttyrec2 and ttyrec3. A frame's header is three little-endian
// 32-bit numbers: seconds, microseconds, and the length of what follows. The latter two add a byte, the channel.
import { InputError } from "@reckoner/text-io";
import { LARGEST_FRAME, notARecording, type FrameReader } from "./frames.ts";

export const HEADER_BYTES = 12;
const CHANNEL_HEADER_BYTES = 13;
const MICROSECONDS_AT = 4;
const LENGTH_AT = 8;
/** Channel 0 is the screen, 1 the keys and 2 the score. */
const LAST_CHANNEL = 2;
const SECONDS_IN_DAY = 86_400;
/** A file that opens with more empty frames than this is just zeros. */
const MOST_EMPTY_FRAMES = 1000;

/** The size of this recording's headers, or undefined until enough has arrived to tell. */
export function headerBytesOf(opening: Uint8Array): number | undefined {
  const channel = opening[HEADER_BYTES];
  if (channel === undefined) return undefined;
  const view = new DataView(opening.buffer, opening.byteOffset, opening.length);
  const length = view.getUint32(LENGTH_AT, true);
  if (channel > LAST_CHANNEL || length > LARGEST_FRAME) return HEADER_BYTES;
  if (opening.length < CHANNEL_HEADER_BYTES + length + LENGTH_AT) return undefined;
  const secondFrameFits = (headerBytes: number): boolean =>
    Math.abs(view.getUint32(headerBytes + length, true) - view.getUint32(0, true)) < SECONDS_IN_DAY &&
    view.getUint32(headerBytes + length + MICROSECONDS_AT, true) < 1e6;
  return secondFrameFits(CHANNEL_HEADER_BYTES) && !secondFrameFits(HEADER_BYTES)
    ? CHANNEL_HEADER_BYTES
    : HEADER_BYTES;
}

export class TtyrecReader implements FrameReader {
  frames = 0;
  readonly #headerBytes: number;
  #emptyFrames = 0;
  #buffer = new Uint8Array(1 << 16);
  #start = 0;
  #end = 0;

  constructor(headerBytes: number) {
    this.#headerBytes = headerBytes;
  }

  read(chunk: Uint8Array): Uint8Array {
    const buffer = this.#append(chunk);
    const view = new DataView(buffer.buffer);
    const headerBytes = this.#headerBytes;
    let [at, written] = [0, 0];
    while (at + headerBytes <= this.#end) {
      const length = view.getUint32(at + LENGTH_AT, true);
      if (length > LARGEST_FRAME) throw this.#refusal(length);
      const next = at + headerBytes + length;
      if (next > this.#end) break;
      if (length === 0) {
        if (this.frames === 0 && ++this.#emptyFrames > MOST_EMPTY_FRAMES) throw notARecording();
      } else if (headerBytes === HEADER_BYTES || buffer[at + HEADER_BYTES] === 0) {
        buffer.copyWithin(written, at + headerBytes, next);
        written += length;
        this.frames++;
      }
      at = next;
    }
    this.#start = at;
    return buffer.subarray(0, written);
  }

  end(): ReturnType<FrameReader["end"]> {
    return {
      output: new Uint8Array(),
      isCutOff: this.#buffer.subarray(this.#start, this.#end).some(Boolean),
    };
  }

  #append(chunk: Uint8Array): Uint8Array {
    const waiting = this.#end - this.#start;
    if (this.#start > 0) this.#buffer.copyWithin(0, this.#start, this.#end);
    this.#end = waiting + chunk.length;
    if (this.#end > this.#buffer.length) {
      const larger = new Uint8Array(2 * this.#end);
      larger.set(this.#buffer.subarray(0, waiting));
      this.#buffer = larger;
    }
    this.#buffer.set(chunk, waiting);
    return this.#buffer;
  }

  #refusal(length: number): InputError {
    if (this.frames === 0) return notARecording();
    return new InputError(
      `frame ${this.frames + 1} claims ${length} bytes, and the limit is ${LARGEST_FRAME}; the recording is damaged there`,
    );
  }
}
