// The bill: its sums, and its text.
import { InputError, checkType, printable, shownValue } from "@reckoner/text-io";
import { checkDigits, fieldsOf, isList } from "../base/arguments.ts";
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

function checkInvoice(invoice: Invoice): void {
  const { lines, total } = fieldsOf("the invoice", invoice);
  if (!isList(lines)) throw new InputError(`the invoice's lines must be an array, not ${shownValue(lines)}`);
  for (const line of invoice.lines) {
    const fields = fieldsOf("each line of the invoice", line);
    checkType("each name in the invoice", fields.name, "string");
    for (const sum of ["count", "fee", "cost"]) checkDigits(`each ${sum} in the invoice`, fields[sum]);
  }
  checkDigits("the invoice's total", total);
}

/** The invoice as it follows a tidied bed, with its last line end. */
export function formatInvoice(invoice: Invoice): string {
  checkInvoice(invoice);
  const entries = invoice.lines.map(
    ({ count, name, fee, cost }) => `${count} ${printable(name)} at ${fee} costs ${cost}\n`,
  );
  return `${entries.join("")}total cost ${invoice.total}\n`;
}

/** Where no row of a bed holds a space, this one word is enough to tell. */
export function mentionsCost(text: string): boolean {
  return /\scosts?\s/.test(text);
}

/** Whether a line is just as `formatInvoice` writes one. */
export function isInvoiceLine(text: string): boolean {
  return /^(?:\d+ \S+ at \d+ costs|total cost) \d+$/.test(text);
}
