// Printing that the garden's commands share.
import type { Hint, Invoice, InputWarning } from "@reckoner/core-garden";
import { printable } from "@reckoner/text-io";
import { note } from "../io/diagnostics.ts";
import type { Input } from "../io/input.ts";
import type { Write } from "../io/output.ts";

const BATCH_CHARACTERS = 1 << 16;

/** Writes the pieces in batches, so that a list of millions is never one string. */
export async function writeAll(write: Write, pieces: Iterable<string>): Promise<void> {
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < BATCH_CHARACTERS) continue;
    await write(batch);
    batch = "";
  }
  await write(batch);
}

export function json(value: unknown): string {
  return printable(JSON.stringify(value));
}

export function* jsonList<Element>(
  list: readonly Element[],
  toJson: (element: Element) => string,
): Generator<string> {
  yield "[";
  for (const [index, element] of list.entries()) yield (index > 0 ? "," : "") + toJson(element);
  yield "]";
}

/** The last two members of a JSON object. Sums are written as numbers with all their digits, however many. */
export function* invoiceJson({ lines, total }: Invoice): Generator<string> {
  yield '"invoice":';
  yield* jsonList(
    lines,
    ({ name, count, fee, cost }) => `{"name":${json(name)},"count":${count},"fee":${fee},"cost":${cost}}`,
  );
  yield `,"total":${total}}\n`;
}

/** Writes a report's warnings and hints to standard error. A hint is placed at its entry, in the input or in a catalogue of its own. */
export function noteWarnings(
  input: Input,
  report: { warnings: readonly InputWarning[]; hints?: readonly Hint[] },
  catalogueName: string = input.name,
): void {
  report.warnings.forEach(input.warn);
  for (const { line, message, difference } of report.hints ?? []) {
    note(
      `${catalogueName}:${line}: hint: ${message}${difference === "mirrored" ? "; --mirror would match it" : ""}`,
    );
  }
}
