// The TypeScript side of assembly/scan/bed.kernel.ts: its exports, its codes and the layout of its records.
import { decodeText } from "@reckoner/text-io";
import { kernelModule } from "./bed.wasm.ts";
import type { Rectangle, Shape } from "../base/picture.ts";
import { KernelMemory, type Address } from "./kernel-memory.ts";

export const UNPRINTABLE = -1;
export const ON_EDGE = -2;
export const CROWDED = -3;

/** What became of an item, in the order of the kernel's codes. */
const FATES = ["untouched", "changed", "partly removed", "removed", "added"] as const;

/** The kind of an item that no entry matches. */
export const WANTED = -1;

interface Global {
  readonly value: number;
}

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly culprit: Global;
  readonly overflowed: Global;
  readonly shapeCount: Global;
  readonly rowsCopied: Global;
  open(width: number, loose: boolean, soil: number, lowestCell: number): void;
  pictureSpace(cells: number): Address;
  listPicture(width: number, height: number, kind: number): void;
  learnShapes(shapes: number, cells: number): void;
  nextRow(length: number): Address;
  rowAt(y: number): Address;
  scanRow(tallestItem: number): number;
  itemAt(index: number): Address;
  firstGlyph(): number;
  copyRow(width: number): void;
  clearItems(items: number): void;
  linesSpace(bytes: number): Address;
  tidyLines(count: number, width: number, tallestItem: number): number;
  finishedBytes(): number;
  takeOutput(): Address;
  nextAfterRow(length: number): Address;
  auditRow(items: number, length: number): number;
  settledRows(): number;
  shapeAt(index: number): Address;
  pictureOf(shape: Address): Address;
}

export interface FoundItem extends Rectangle {
  readonly kind: number;
  /** The index of its shape in the table, if it is there. */
  readonly shape: number;
  readonly fate: (typeof FATES)[number];
}

// Where the fields lie in the kernel's classes `Item` and `Shape`, in bytes.
const ITEM = { left: 0, top: 4, width: 8, height: 12, kind: 16, shape: 20, fate: 24 } as const;
const SHAPE = { count: 0, left: 8, top: 12, width: 16, height: 20, kind: 24, glyphs: 28 } as const;

export class Kernel {
  readonly calls = new WebAssembly.Instance(kernelModule()).exports as unknown as Exports;
  readonly memory = new KernelMemory(this.calls.memory);

  /** One of the items or faults that the last row brought. */
  found(index: number): FoundItem {
    const item = this.calls.itemAt(index);
    return {
      row: this.memory.int(item + ITEM.top) + 1,
      column: this.memory.int(item + ITEM.left) + 1,
      width: this.memory.int(item + ITEM.width),
      height: this.memory.int(item + ITEM.height),
      kind: this.memory.int(item + ITEM.kind),
      shape: this.memory.int(item + ITEM.shape),
      fate: FATES[this.memory.int(item + ITEM.fate)] ?? "untouched",
    };
  }

  /** How many items had each of the first `kinds` kinds. */
  countKinds(kinds: number): number[] {
    const counts = Array<number>(kinds).fill(0);
    for (const shape of this.#shapeAddresses()) {
      const kind = this.memory.int(shape + SHAPE.kind);
      if (kind !== WANTED) counts[kind] = (counts[kind] ?? 0) + this.memory.float(shape + SHAPE.count);
    }
    return counts;
  }

  /** The table of shapes, by index. One from the catalogue that no item had is given no picture. */
  shapes(): Shape[] {
    return this.#shapeAddresses().map((shape) => {
      const width = this.memory.int(shape + SHAPE.width);
      const height = this.memory.int(shape + SHAPE.height);
      const count = this.memory.float(shape + SHAPE.count);
      return {
        width,
        height,
        picture: count > 0 ? decodeText(this.memory.read(this.calls.pictureOf(shape), width * height)) : "",
        count,
        row: this.memory.int(shape + SHAPE.top) + 1,
        column: this.memory.int(shape + SHAPE.left) + 1,
        kind: this.memory.int(shape + SHAPE.kind),
        cells: this.memory.int(shape + SHAPE.glyphs),
      };
    });
  }

  #shapeAddresses(): Address[] {
    return Array.from({ length: this.calls.shapeCount.value }, (_, index) => this.calls.shapeAt(index));
  }
}
