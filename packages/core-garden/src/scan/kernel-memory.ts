// Reads and writes a kernel's memory.

/** WebAssembly returns one as a signed number, so past 2 GiB it is negative. */
export type Address = number;

const encoder = new TextEncoder();

export class KernelMemory {
  readonly #memory: WebAssembly.Memory;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);

  constructor(memory: WebAssembly.Memory) {
    this.#memory = memory;
  }

  write(address: Address, bytes: Uint8Array): void {
    this.#follow();
    this.#bytes.set(bytes, address >>> 0);
  }

  read(address: Address, length: number): Uint8Array {
    this.#follow();
    return this.#bytes.subarray(address >>> 0, (address >>> 0) + length);
  }

  /** Writes ASCII text. */
  writeText(address: Address, text: string): void {
    encoder.encodeInto(text, this.read(address, text.length));
  }

  int(address: Address): number {
    this.#follow();
    return this.#view.getInt32(address >>> 0, true);
  }

  float(address: Address): number {
    this.#follow();
    return this.#view.getFloat64(address >>> 0, true);
  }

  /** Any call may grow the memory, which empties the views taken before. */
  #follow(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.#memory.buffer);
    this.#view = new DataView(this.#memory.buffer);
  }
}
