import { printable } from "@reckoner/text-io";
import type { Entry } from "./catalogue.ts";

export interface InvoiceLine {
  readonly name: string;
  readonly count: number;
  readonly fee: bigint;
  readonly cost: bigint;
}

export interface Invoice {
  /** One for each catalogue entry, in order. */
  readonly lines: readonly InvoiceLine[];
  readonly total: bigint;
}

export function makeInvoice(catalogue: readonly Entry[], counts: readonly number[]): Invoice {
  const lines = catalogue.map(({ name, fee }, kind) => {
    const count = counts[kind] ?? 0;
    return { name, count, fee, cost: BigInt(count) * fee };
  });
  return { lines, total: lines.reduce((sum, { cost }) => sum + cost, 0n) };
}

/** The invoice as it follows a tidied bed, with its last line end. */
export function formatInvoice({ lines, total }: Invoice): string {
  const entries = lines.map(
    ({ count, name, fee, cost }) => `${count} ${printable(name)} at ${fee} costs ${cost}\n`,
  );
  return `${entries.join("")}total cost ${total}\n`;
}

/** No row of a bed holds a space, so this one word is enough to tell. */
export function isInvoiceLine(text: string): boolean {
  return /\scosts?\s/.test(text);
}
