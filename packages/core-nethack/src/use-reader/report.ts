// What the reader saw, before the version and the player's own names for types are taken into account.
import type { ItemClass, Look } from "../items/item.ts";
import type { ItemName } from "../names/item-name.ts";
import type { UseResult } from "../uses/item-test.ts";

/** An item that may be the one that was used. It has no `item` where what has its letter is not known. */
export interface Suspect {
  readonly item?: ItemName | undefined;
  readonly letter?: string | undefined;
  /** What the player knows this one object by. */
  readonly label?: string | undefined;
}

export interface UseReport {
  readonly kind: "use";
  readonly result: UseResult;
  readonly classes: readonly ItemClass[];
  /** Every item that it can have been. There are none where the screen gives no hint. */
  readonly suspects: readonly Suspect[];
  /** Whether one suspect that fits may be taken for the item, without the player's word. */
  readonly isSure: boolean;
}

/** An unidentified item in the pack. */
export interface CarriedReport {
  readonly kind: "carried";
  readonly item: ItemName;
  /** The types that the same list showed identified. */
  readonly beside: readonly Look[];
}

export type Report = UseReport | CarriedReport;
