import { InputError } from "@reckoner/text-io";

/** A frame's header is three little-endian 32-bit numbers: seconds, microseconds, and the length of what follows. */
const HEADER_BYTES = 12;
const LENGTH_AT = 8;
const LARGEST_FRAME = 16 << 20;

/** Takes the headers out of a ttyrec as its bytes arrive, which leaves what the game sent to the terminal. */
export class TtyrecReader {
  /** How many whole frames have been read. */
  frames = 0;
  #buffer = new Uint8Array(1 << 16);
  #start = 0;
  #end = 0;

  /** Whether the bytes so far end inside a frame. */
  get isMidFrame(): boolean {
    return this.#end > this.#start;
  }

  /** The contents of the frames that `chunk` completes, lent until the next call. */
  read(chunk: Uint8Array): Uint8Array {
    const buffer = this.#append(chunk);
    const view = new DataView(buffer.buffer);
    let [at, written] = [0, 0];
    while (at + HEADER_BYTES <= this.#end) {
      const length = view.getUint32(at + LENGTH_AT, true);
      if (length > LARGEST_FRAME) throw this.#refusal(length);
      const next = at + HEADER_BYTES + length;
      if (next > this.#end) break;
      buffer.copyWithin(written, at + HEADER_BYTES, next);
      written += length;
      at = next;
      this.frames++;
    }
    this.#start = at;
    return buffer.subarray(0, written);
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
    const claim = `claims ${length} bytes, and the limit is ${LARGEST_FRAME}`;
    return new InputError(
      this.frames === 0
        ? `this is not a ttyrec: its first frame ${claim}; give a ttyrec, plain or packed with gzip, bzip2 or xz`
        : `frame ${this.frames + 1} ${claim}; the recording is damaged there`,
    );
  }
}
