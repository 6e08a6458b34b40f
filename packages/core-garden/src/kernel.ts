// The TypeScript side of assembly/bed.kernel.ts: its exports, its codes and the layout of its records.
import { kernelModule } from "./bed.wasm.ts";

export const UNPRINTABLE = -1;
export const ON_EDGE = -2;
export const CROWDED = -3;

export const CHANGED = 1;
export const REMAINS = 2;

/** The kind of an item that no entry matches. */
export const WANTED = -1;

type Address = number;
interface Global {
  readonly value: number;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly found: Global;
  readonly culprit: Global;
  readonly overflowed: Global;
  readonly shapeCount: Global;
  open(width: number, tallestItem: number): void;
  pictureSpace(cells: number): Address;
  listPicture(width: number, height: number, kind: number): void;
  learnShapes(shapes: number, cells: number): void;
  nextRow(): Address;
  rowAt(y: number): Address;
  scanRow(): number;
  firstGlyph(): number;
  tidyRow(items: number): number;
  takeOutput(): Address;
  afterRow(): Address;
  auditRow(items: number): number;
  endAudit(): number;
  shapeAt(index: number): Address;
  pictureOf(shape: Address): Address;
}

/** An item, or a shape where it was first seen. Rows and columns count from 1. */
export interface Sighting {
  readonly row: number;
  readonly column: number;
  readonly width: number;
  readonly height: number;
  readonly kind: number;
  /** A shape's index or, for a fault, CHANGED and REMAINS. */
  readonly detail: number;
}

const SIGHTING_BYTES = 24;
const COUNT_BYTES = 8;

export class Kernel {
  readonly calls = new WebAssembly.Instance(kernelModule()).exports as unknown as Exports;
  #bytes = new Uint8Array(0);
  #view = new DataView(this.#bytes.buffer);

  write(address: Address, bytes: Uint8Array): void {
    this.#follow();
    this.#bytes.set(bytes, address);
  }

  read(address: Address, length: number): Uint8Array {
    this.#follow();
    return this.#bytes.subarray(address, address + length);
  }

  /** Visits the first `count` items or faults that the last row brought. */
  forEachFound(count: number, visit: (found: Sighting) => void): void {
    if (count === 0) return;
    const start = this.calls.found.value;
    for (let index = 0; index < count; index++) visit(this.#sighting(start + index * SIGHTING_BYTES));
  }

  firstFound(): Sighting {
    return this.#sighting(this.calls.found.value);
  }

  shape(index: number): { first: Sighting; count: number; cells: Address } {
    const address = this.calls.shapeAt(index);
    const first = this.#sighting(address + COUNT_BYTES);
    return { first, count: this.#view.getFloat64(address, true), cells: this.calls.pictureOf(address) };
  }

  #sighting(address: Address): Sighting {
    this.#follow();
    const view = this.#view;
    return {
      column: view.getInt32(address, true) + 1,
      row: view.getInt32(address + 4, true) + 1,
      width: view.getInt32(address + 8, true),
      height: view.getInt32(address + 12, true),
      kind: view.getInt32(address + 16, true),
      detail: view.getInt32(address + 20, true),
    };
  }

  /** Any call may grow the memory, which empties the views taken before. */
  #follow(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.calls.memory.buffer);
    this.#view = new DataView(this.calls.memory.buffer);
  }
}
