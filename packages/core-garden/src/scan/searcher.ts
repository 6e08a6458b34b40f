// The TypeScript side of assembly/scan/search.kernel.ts: tries a few patterns at each column of a grid's rows in turn.
import { lowestCell, type GridStyle } from "../base/grid-style.ts";
import type { Picture } from "../base/picture.ts";
import { WILDCARD } from "../format/pattern.ts";
import { KernelMemory, type Address } from "./kernel-memory.ts";
import { kernelModule } from "./search.wasm.ts";

interface Exports {
  readonly memory: WebAssembly.Memory;
  open(width: number, height: number, soil: number, lowestCell: number): void;
  addCell(x: number, y: number, glyph: number): void;
  nextRow(length: number, gridWidth: number): Address;
  isNewRowPrintable(): number;
  longestRow(): number;
  search(firstCell: number, endCell: number, bit: number, columns: number): void;
  gather(columns: number): number;
  gathered(): Address;
}

/** The kernel gives a hit as its column, followed by a bit for each pattern. */
const MAX_PATTERNS = 8;
const PATTERN_MASK = (1 << MAX_PATTERNS) - 1;

/** Searches for up to `MAX_PATTERNS` patterns at once. Past a row's end, it sees soil without end. */
export class Searcher<Pattern extends Picture> {
  /** That of the tallest pattern. So many rows are kept. */
  readonly height: number;
  /** Those that match where there is only soil. */
  readonly blankPatterns: Pattern[] = [];
  readonly #calls = new WebAssembly.Instance(kernelModule()).exports as unknown as Exports;
  readonly #memory = new KernelMemory(this.#calls.memory);
  readonly #patterns: readonly Pattern[];
  /** Where each pattern's cells start in the kernel's list, and where the last one's end. */
  readonly #firstCells = [0];

  constructor(patterns: readonly Pattern[], style: GridStyle) {
    this.#patterns = patterns;
    this.height = Math.max(...patterns.map(({ height }) => height));
    const width = Math.max(...patterns.map((pattern) => pattern.width));
    this.#calls.open(width, this.height, style.soil.charCodeAt(0), lowestCell(style));
    for (const pattern of patterns) {
      // Glyphs are rarer than soil, so they are tried first.
      const glyphs = this.#addCells(pattern, (cell) => cell !== style.soil && cell !== WILDCARD);
      const soil = this.#addCells(pattern, (cell) => cell === style.soil);
      this.#firstCells.push((this.#firstCells.at(-1) ?? 0) + glyphs + soil);
      if (glyphs === 0) this.blankPatterns.push(pattern);
    }
  }

  /** Drops the top row and adds this one. Returns false if it is unprintable. */
  addRow(row: Uint8Array, gridWidth: number): boolean {
    this.#memory.write(this.#calls.nextRow(row.length, gridWidth), row);
    return this.#calls.isNewRowPrintable() !== 0;
  }

  /** Passes on, from left to right, each match that starts in the top row. Columns count from 1. */
  search(gridWidth: number, onMatch: (column: number, pattern: Pattern) => void): void {
    const calls = this.#calls;
    const columns = this.blankPatterns.length > 0 ? gridWidth : calls.longestRow();
    for (let index = 0; index < this.#patterns.length; index++) {
      calls.search(this.#firstCells[index] ?? 0, this.#firstCells[index + 1] ?? 0, 1 << index, columns);
    }
    const count = calls.gather(columns);
    for (let at = calls.gathered(), end = at + 4 * count; at < end; at += 4) {
      const hit = this.#memory.int(at);
      for (let index = 0, bits = hit & PATTERN_MASK; bits > 0; index++, bits >>= 1) {
        const pattern = this.#patterns[index];
        if (bits & 1 && pattern) onMatch((hit >> MAX_PATTERNS) + 1, pattern);
      }
    }
  }

  #addCells({ width, picture }: Picture, isIncluded: (cell: string) => boolean): number {
    let count = 0;
    for (let at = 0; at < picture.length; at++) {
      if (!isIncluded(picture.charAt(at))) continue;
      this.#calls.addCell(at % width, Math.floor(at / width), picture.charCodeAt(at));
      count++;
    }
    return count;
  }
}
