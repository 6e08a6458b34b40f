// The invoice that came with a gardener's bed, and its check against the work that was done.
import { InputError, quoted, type InputWarning } from "@reckoner/text-io";
import { MAX_INVOICE_CHARACTERS, MAX_KINDS } from "../base/limits.ts";
import { formatInvoice, type Invoice } from "./invoice.ts";

/** What a line bills for: an entry's name, or the total. */
function subjectOf(text: string): string {
  return text.startsWith("total cost") ? "" : (text.split(" ", 2)[1] ?? text);
}

export class ClaimedInvoice {
  readonly #claims: { readonly text: string; readonly line: number | undefined }[] = [];
  #size = 0;

  readonly addLine = (text: string, line?: number): void => {
    this.#size += text.length;
    if (this.#size > MAX_INVOICE_CHARACTERS || this.#claims.length > MAX_KINDS) {
      throw new InputError("this invoice is longer than the limit", { line });
    }
    this.#claims.push({ text: text.replace(/\s+/g, " "), line });
  };

  /** The order of its lines does not matter, and it may leave out those that count nothing, or give only a total. */
  check(invoice: Invoice): InputWarning[] {
    if (this.#claims.length === 0) return [];
    const unclaimed = new Map<string, number>();
    const trueLines = formatInvoice(invoice).trimEnd().split("\n");
    for (const text of trueLines) unclaimed.set(text, (unclaimed.get(text) ?? 0) + 1);
    const take = (text: string): boolean => {
      const left = unclaimed.get(text) ?? 0;
      unclaimed.set(text, left - 1);
      return left > 0;
    };
    const wrong = this.#claims.filter(({ text }) => !take(text));
    const due = new Map(trueLines.filter(take).map((text) => [subjectOf(text), text]));

    const warnings = wrong.map(({ text, line }): InputWarning => {
      const right = due.get(subjectOf(text));
      due.delete(subjectOf(text));
      const truth = right === undefined ? "no such line is due" : `the work comes to ${quoted(right)}`;
      return { message: `the invoice says ${quoted(text)}, but ${truth}`, line };
    });
    const isItemised = this.#claims.some(({ text }) => subjectOf(text) !== "");
    const leftOut = [...due].filter(
      ([subject, text]) => isItemised && subject !== "" && !text.startsWith("0 "),
    );
    const line = this.#claims.at(-1)?.line;
    return [
      ...warnings,
      ...leftOut.map(([, text]) => ({ message: `the invoice lacks ${quoted(text)}`, line })),
    ];
  }
}
