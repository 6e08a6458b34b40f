// The TypeScript side of assembly/bed.kernel.ts: its exports, its codes and the layout of its records.
import { decodeText } from "@reckoner/text-io";
import { kernelModule } from "./bed.wasm.ts";
import type { Rectangle, Shape } from "../base/picture.ts";

export const UNPRINTABLE = -1;
export const ON_EDGE = -2;
export const CROWDED = -3;

/** What became of an item, in the order of the kernel's codes. */
const FATES = ["untouched", "changed", "partly removed", "removed", "added"] as const;

/** The kind of an item that no entry matches. */
export const WANTED = -1;

type Address = number;
interface Global {
  readonly value: number;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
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
  itemAt(index: number): Address;
  firstGlyph(): number;
  tidyRow(items: number): number;
  takeOutput(): Address;
  afterRow(): Address;
  auditRow(items: number): number;
  settledRows(): number;
  endAudit(): number;
  shapeAt(index: number): Address;
  pictureOf(shape: Address): Address;
}

export interface FoundItem extends Rectangle {
  readonly kind: number;
  readonly fate: (typeof FATES)[number];
}

// Where the fields lie in the kernel's classes `Item` and `Shape`, in bytes.
const ITEM = { left: 0, top: 4, width: 8, height: 12, kind: 16, fate: 20 } as const;
const SHAPE = { count: 0, left: 8, top: 12, width: 16, height: 20, kind: 24 } as const;

const encoder = new TextEncoder();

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

  /** Writes ASCII text. */
  writeText(address: Address, text: string): void {
    encoder.encodeInto(text, this.read(address, text.length));
  }

  /** One of the items or faults that the last row brought. */
  found(index: number): FoundItem {
    const item = this.calls.itemAt(index);
    return {
      row: this.#int(item + ITEM.top) + 1,
      column: this.#int(item + ITEM.left) + 1,
      width: this.#int(item + ITEM.width),
      height: this.#int(item + ITEM.height),
      kind: this.#int(item + ITEM.kind),
      fate: FATES[this.#int(item + ITEM.fate)] ?? "untouched",
    };
  }

  /** How many items had each of the first `kinds` kinds. */
  countKinds(kinds: number): number[] {
    const counts = Array<number>(kinds).fill(0);
    for (const shape of this.#shapeAddresses()) {
      const kind = this.#int(shape + SHAPE.kind);
      if (kind !== WANTED) counts[kind] = (counts[kind] ?? 0) + this.#float(shape + SHAPE.count);
    }
    return counts;
  }

  /** The shapes in the table that some item had. */
  shapes(): Shape[] {
    const met = this.#shapeAddresses().filter((shape) => this.#float(shape + SHAPE.count) > 0);
    return met.map((shape) => {
      const width = this.#int(shape + SHAPE.width);
      const height = this.#int(shape + SHAPE.height);
      return {
        width,
        height,
        picture: decodeText(this.read(this.calls.pictureOf(shape), width * height)),
        count: this.#float(shape + SHAPE.count),
        row: this.#int(shape + SHAPE.top) + 1,
        column: this.#int(shape + SHAPE.left) + 1,
        kind: this.#int(shape + SHAPE.kind),
      };
    });
  }

  #shapeAddresses(): Address[] {
    return Array.from({ length: this.calls.shapeCount.value }, (_, index) => this.calls.shapeAt(index));
  }

  #int(address: Address): number {
    this.#follow();
    return this.#view.getInt32(address, true);
  }

  #float(address: Address): number {
    this.#follow();
    return this.#view.getFloat64(address, true);
  }

  /** Any call may grow the memory, which empties the views taken before. */
  #follow(): void {
    if (this.#bytes.length > 0) return;
    this.#bytes = new Uint8Array(this.calls.memory.buffer);
    this.#view = new DataView(this.calls.memory.buffer);
  }
}
