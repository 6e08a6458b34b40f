// The list of every item in a bed, as typed arrays.
import type { FoundItem } from "./kernel.ts";

/**
 * The rectangle of every item: item N is at index N of each array. Rows and columns count from 1.
 * Items come in the order in which they end: by their last row, then from left to right.
 */
export interface Items {
  readonly length: number;
  readonly row: Int32Array;
  readonly column: Int32Array;
  readonly width: Int32Array;
  readonly height: Int32Array;
  /** The index of its catalogue entry, or -1 if it is wanted. */
  readonly kind: Int32Array;
}

const FIELDS = ["row", "column", "width", "height", "kind"] as const;

/** Gathers items without keeping an object for each. */
export class ItemList {
  #values = new Int32Array(256 * FIELDS.length);
  #length = 0;

  add({ row, column, width, height, kind }: FoundItem): void {
    let at = this.#length++ * FIELDS.length;
    if (at === this.#values.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#values);
      this.#values = larger;
    }
    const values = this.#values;
    values[at++] = row;
    values[at++] = column;
    values[at++] = width;
    values[at++] = height;
    values[at] = kind;
  }

  #field(name: (typeof FIELDS)[number]): Int32Array {
    const offset = FIELDS.indexOf(name);
    const field = new Int32Array(this.#length);
    for (let item = 0; item < field.length; item++)
      field[item] = this.#values[item * FIELDS.length + offset] ?? 0;
    return field;
  }

  toItems(): Items {
    return {
      length: this.#length,
      row: this.#field("row"),
      column: this.#field("column"),
      width: this.#field("width"),
      height: this.#field("height"),
      kind: this.#field("kind"),
    };
  }
}
