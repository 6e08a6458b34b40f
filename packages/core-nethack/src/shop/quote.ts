// A price as a shop shows it, once it has been read.
import type { GameVersion } from "../editions/editions.ts";
import type { ItemName } from "../names/item-name.ts";

export type Direction = "buy" | "sell" | "credit";

/** Where a price appears. */
export type Form =
  | "pickup"
  | "list-price"
  | "floor"
  | "unpaid"
  | "chat"
  | "bill"
  | "paid"
  | "offer"
  | "credit"
  | "sold"
  | "remembered";

/** Columns `start` up to `end` of a row, all counted from 0. */
export interface Span {
  readonly row: number;
  readonly start: number;
  readonly end: number;
}

/** The least and the greatest price of one unit that the game has shown for a type. */
export interface Remembered {
  readonly buy?: readonly [number, number] | undefined;
  readonly sell?: readonly [number, number] | undefined;
}

/** The item in a quote. */
export interface Goods {
  /** Its name as shown. */
  readonly text: string;
  /** Null if no version has such an item. */
  readonly item: ItemName | null;
  /** The price covers a container's contents too, or those alone. */
  readonly contents?: "included" | "only" | undefined;
  readonly remembered?: Remembered | undefined;
  /** The weight of the stack, where the game shows it. */
  readonly weight?: number | undefined;
}

/** What one sentence or row says of a price. */
export interface ParsedPrice extends Goods {
  readonly form: Form;
  readonly direction: Direction;
  /** Null where there is only a remembered range. */
  readonly price: number | null;
  readonly per: "unit" | "total";
  /** The versions that have this wording. */
  readonly versions: readonly GameVersion[];
  readonly letter?: string | undefined;
  readonly shopkeeper?: string | undefined;
  /** The figure is all the gold that the shopkeeper has. */
  readonly shortOfCash?: boolean | undefined;
  /** Given only where the wording shows whether the anger markup is on. */
  readonly angry?: boolean | undefined;
}

export interface Quote extends ParsedPrice {
  /** The whole sentence or row. */
  readonly message: string;
  readonly spans: readonly Span[];
}

/** Whether the price was fixed earlier, when the item went on the bill. */
export function isBilled({ form }: Pick<Quote, "form">): boolean {
  return form === "unpaid" || form === "bill" || form === "paid";
}

/** Whether the shopkeeper's words may be those of anger, and may only be those of dislike. */
export const isInsult = ({ form, angry }: Pick<Quote, "form" | "angry">): boolean =>
  form === "pickup" && angry === undefined;
