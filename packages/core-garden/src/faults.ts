import { InputError } from "@reckoner/text-io";
import { CHANGED, REMAINS, WANTED, type Sighting } from "./kernel.ts";
import { MAX_FAULTS } from "./limits.ts";
import { inReadingOrder, type Rectangle } from "./picture.ts";

/** An unwanted item with a cell that is still not soil. */
export interface Missed extends Rectangle {
  /** The index of its catalogue entry. */
  readonly kind: number;
  readonly state: "untouched" | "partly removed";
}

/** A wanted item with a cell that is not as it was. */
export interface Damaged extends Rectangle {
  readonly state: "removed" | "changed";
}

/** Each list is in reading order. */
export interface Faults {
  readonly missed: readonly Missed[];
  readonly damaged: readonly Damaged[];
  /** Groups of touching cells that were soil and are not now. */
  readonly added: readonly Rectangle[];
}

export class FaultList {
  readonly #missed: Missed[] = [];
  readonly #damaged: Damaged[] = [];
  readonly #added: Rectangle[] = [];
  #count = 0;

  readonly add = ({ row, column, width, height, kind, detail }: Sighting): void => {
    if (++this.#count > MAX_FAULTS) {
      throw new InputError(`this bed has more faults than the limit of ${MAX_FAULTS}`);
    }
    if (kind !== WANTED) {
      this.#missed.push({
        row,
        column,
        width,
        height,
        kind,
        state: detail & CHANGED ? "partly removed" : "untouched",
      });
    } else if (detail & CHANGED) {
      this.#damaged.push({ row, column, width, height, state: detail & REMAINS ? "changed" : "removed" });
    } else {
      this.#added.push({ row, column, width, height });
    }
  };

  sorted(): Faults {
    return {
      missed: this.#missed.sort(inReadingOrder),
      damaged: this.#damaged.sort(inReadingOrder),
      added: this.#added.sort(inReadingOrder),
    };
  }
}
