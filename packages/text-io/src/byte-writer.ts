// Gathers output, so that it leaves in few large writes.
const encoder = new TextEncoder();

/** A growing buffer that gathers many small writes into one piece. */
export class ByteWriter {
  #buffer = new Uint8Array(1024);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  writeByte(byte: number): void {
    this.#reserve(1);
    this.#buffer[this.#length++] = byte;
  }

  writeBytes(bytes: Uint8Array): void {
    this.#reserve(bytes.length);
    this.#buffer.set(bytes, this.#length);
    this.#length += bytes.length;
  }

  writeText(text: string): void {
    this.#reserve(3 * text.length);
    this.#length += encoder.encodeInto(text, this.#buffer.subarray(this.#length)).written;
  }

  /** What the writer holds, as a view that a later write may leave behind. */
  view(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  /** Empties the writer and returns what it held, as a view that the next write overwrites. */
  take(): Uint8Array {
    const bytes = this.view();
    this.#length = 0;
    return bytes;
  }

  #reserve(extra: number): void {
    if (this.#length + extra <= this.#buffer.length) return;
    const larger = new Uint8Array(Math.max(this.#length + extra, 2 * this.#buffer.length));
    larger.set(this.#buffer.subarray(0, this.#length));
    this.#buffer = larger;
  }
}
