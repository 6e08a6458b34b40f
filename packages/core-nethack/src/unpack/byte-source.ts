// A stream of bytes from which a reader may take too much, and put the rest back.
import { ByteWriter } from "@reckoner/text-io";

export class ByteSource {
  readonly #chunks: AsyncIterator<Uint8Array>;
  readonly #putBack: Uint8Array[] = [];
  #hasEnded = false;

  constructor(chunks: AsyncIterator<Uint8Array>) {
    this.#chunks = chunks;
  }

  /** The next bytes, which are lent until the next read, or undefined at the end. */
  async read(): Promise<Uint8Array | undefined> {
    for (;;) {
      const chunk = this.#putBack.pop() ?? (await this.#pull());
      if (chunk?.length !== 0) return chunk;
    }
  }

  /** Makes `bytes` the next to be read. */
  putBack(bytes: Uint8Array): void {
    this.#putBack.push(bytes);
  }

  /** At least the next `count` bytes, or all that are left. They stay to be read. */
  async peek(count: number): Promise<Uint8Array> {
    const first = await this.read();
    let bytes = first ?? new Uint8Array();
    if (bytes.length < count && !this.#isDrained()) {
      // Twice as much, so that a reader who peeks at every step does not copy at every step.
      const gathered = new ByteWriter();
      gathered.writeBytes(bytes);
      for (let chunk; gathered.length < 2 * count && (chunk = await this.read());) gathered.writeBytes(chunk);
      bytes = gathered.take();
    }
    this.putBack(bytes);
    return bytes;
  }

  /** Passes over zeros, as tapes and servers leave after a packed stream. Answers whether anything follows. */
  async skipPadding(): Promise<boolean> {
    for (let chunk; (chunk = await this.read());) {
      const start = chunk.findIndex(Boolean);
      if (start < 0) continue;
      this.putBack(chunk.subarray(start));
      return true;
    }
    return false;
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    for (let chunk; (chunk = await this.read());) yield chunk;
  }

  #isDrained(): boolean {
    return this.#hasEnded && this.#putBack.length === 0;
  }

  async #pull(): Promise<Uint8Array | undefined> {
    const next = await this.#chunks.next();
    this.#hasEnded = next.done === true;
    return next.done ? undefined : next.value;
  }
}
