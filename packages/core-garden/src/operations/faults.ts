// What an audit can find wrong, and the queue that puts its findings in reading order.
import { InputError } from "@reckoner/text-io";
import type { Entry } from "../format/catalogue.ts";
import { WANTED, type FoundItem } from "../scan/kernel.ts";
import { MAX_WAITING_FAULTS } from "../base/limits.ts";
import { inReadingOrder, type Rectangle } from "../base/picture.ts";

/** An unwanted item with a cell that is still not soil. */
export interface Missed extends Rectangle {
  readonly type: "missed";
  /** The index of its catalogue entry. */
  readonly kind: number;
  readonly name: string;
  readonly state: "untouched" | "changed" | "partly removed";
}

/** A wanted item with a cell that is not as it was. */
export interface Damaged extends Rectangle {
  readonly type: "damaged";
  readonly state: "changed" | "partly removed" | "removed";
}

/** A group of touching cells that were soil and are not now. */
export interface Added extends Rectangle {
  readonly type: "added";
}

export type Fault = Missed | Damaged | Added;

function toFault(found: FoundItem, catalogue: readonly Entry[]): Fault {
  const { row, column, width, height, kind, fate: state } = found;
  if (state === "added") return { type: "added", row, column, width, height };
  const entry = kind === WANTED ? undefined : catalogue[kind];
  if (!entry && state !== "untouched") return { type: "damaged", row, column, width, height, state };
  if (entry && state !== "removed") {
    return { type: "missed", row, column, width, height, kind, name: entry.name, state };
  }
  throw new Error("the scanner listed good work as a fault");
}

/** Faults are found at their last row. This puts them in reading order, which goes by their first. */
export class FaultQueue {
  readonly #catalogue: readonly Entry[];
  readonly #onFault: (fault: Fault) => void;
  readonly #byRow = new Map<number, Fault[]>();
  #waiting = 0;
  #releasedRows = 0;

  constructor(catalogue: readonly Entry[], onFault: (fault: Fault) => void) {
    this.#catalogue = catalogue;
    this.#onFault = onFault;
  }

  add(found: FoundItem): void {
    const fault = toFault(found, this.#catalogue);
    const beside = this.#byRow.get(fault.row);
    if (beside) beside.push(fault);
    else this.#byRow.set(fault.row, [fault]);
    this.#waiting++;
  }

  /** Passes on the faults that start in the first `rows` rows. */
  releaseTo(rows: number): void {
    while (this.#releasedRows < rows) {
      const row = ++this.#releasedRows;
      const faults = this.#byRow.get(row);
      if (!faults) continue;
      this.#byRow.delete(row);
      this.#waiting -= faults.length;
      for (const fault of faults.sort(inReadingOrder)) this.#onFault(fault);
      // A map's outgrown tables still point to the list, and would keep its faults until a full collection.
      faults.length = 0;
    }
  }

  checkLimit(line: number): void {
    if (this.#waiting <= MAX_WAITING_FAULTS) return;
    const message = `the rows of one tall item hold more faults than the limit of ${MAX_WAITING_FAULTS}`;
    throw new InputError(message, { line });
  }
}
