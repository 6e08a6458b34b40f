// What a use of an item teaches, in a form that needs nothing else from the game to be understood.
import type { ItemClass, Look } from "../items/item.ts";
import type { UseResult } from "./item-test.ts";

/** A result that holds for every item with a shuffled look. */
export interface LookResult extends UseResult {
  readonly kind: "result";
  readonly class: ItemClass;
  readonly appearance: string;
}

/** A result for one object whose look several types share, such as a gray stone. */
export interface ObjectResult extends UseResult {
  readonly kind: "object-result";
  readonly class: ItemClass;
  readonly appearance: string;
  /** What the player knows it by, such as its letter. Results with one label concern one object. */
  readonly object: string;
}

/** An unidentified item that was in the pack. */
export interface Carried {
  readonly kind: "carried";
  readonly class: ItemClass;
  readonly appearance: string;
}

/** A result that waits for the player to say which item gave it. */
export interface Finding extends UseResult {
  readonly kind: "finding";
  readonly class: ItemClass;
  /** The appearances that it may have had, as far as the pack is known. */
  readonly looks: readonly string[];
}

/** The result of one test, for a shuffled appearance or for one object. */
export type TestResult = LookResult | ObjectResult;

/** A carried item is none of the types that were shown identified `beside` it. */
export type Lesson = TestResult | Finding | (Carried & { readonly beside?: readonly Look[] });
