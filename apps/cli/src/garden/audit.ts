import { AuditInputError, auditStream, formatInvoice } from "@reckoner/core-garden";
import type { AuditReport, Rectangle } from "@reckoner/core-garden";
import { InputError, printable } from "@reckoner/text-io";
import { EXIT_VERDICT_NO, blame } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";
import { print, printLines } from "../io/output.ts";
import { isDecorated, paint } from "../io/terminal.ts";
import { FAULT_COLOURS, FaultMap } from "./fault-map.ts";
import { invoiceJson, json, jsonList, tell, wantsHints, writeAll } from "./report.ts";

export interface AuditFlags {
  readonly mirror?: boolean;
  readonly strict?: boolean;
  readonly json?: boolean;
}

function* asText({ catalogue, perfect, missed, damaged, added, invoice }: AuditReport): Generator<string> {
  const line = (fault: keyof typeof FAULT_COLOURS, what: string, at: Rectangle, state?: string): string =>
    `${paint(FAULT_COLOURS[fault], fault)} ${what} at row ${at.row}, column ${at.column}${state ? `: ${state}` : ""}\n`;
  const sized = ({ width, height }: Rectangle): string => `${width}x${height} item`;
  const names = catalogue.map(({ name }) => printable(name));

  for (const item of missed) yield line("missed", names[item.kind] ?? "", item, item.state);
  for (const item of damaged) yield line("damaged", sized(item), item, item.state);
  for (const item of added) yield line("added", sized(item), item);
  const tally = `${missed.length} missed, ${damaged.length} damaged, ${added.length} added`;
  yield `${perfect ? paint("green", "a perfect job") : paint("bold", tally)}\n\n`;
  yield formatInvoice(invoice);
}

function* asJson({ catalogue, perfect, missed, damaged, added, invoice }: AuditReport): Generator<string> {
  yield `{"perfect":${String(perfect)},"missed":`;
  yield* jsonList(missed, ({ row, column, width, height, kind, state }) =>
    json({ row, column, width, height, name: catalogue[kind]?.name, state }),
  );
  yield ',"damaged":';
  yield* jsonList(damaged);
  yield ',"added":';
  yield* jsonList(added);
  yield ",";
  yield* invoiceJson(invoice);
}

/** The two inputs are read side by side, so each has to sign its own failures. */
async function* signedChunks(input: Input): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of input.chunks()) yield chunk;
  } catch (error) {
    throw blame(input.name, error);
  }
}

async function auditInputs(inputs: { job: Input; after: Input }, flags: AuditFlags): Promise<void> {
  const map = isDecorated() && !flags.json ? new FaultMap() : undefined;
  const options = { mirror: flags.mirror, strict: flags.strict, hints: wantsHints(), onRow: map?.addRow };
  const report = await auditStream(signedChunks(inputs.job), signedChunks(inputs.after), options).catch(
    (error: unknown) => {
      throw error instanceof AuditInputError ? blame(inputs[error.input].name, error) : error;
    },
  );
  if (!report.perfect) {
    process.exitCode = EXIT_VERDICT_NO;
    if (map) await printLines(map.draw(report));
  }
  await writeAll(print, flags.json ? asJson(report) : asText(report));
  tell(inputs.job, report);
}

export function run(jobFile: string, afterFile: string, flags: AuditFlags): Promise<void> {
  if (jobFile === "-" && afterFile === "-") {
    throw new InputError("only one of the job and the bed can be standard input; name a file for the other");
  }
  return withInput(jobFile, "Type or paste the job", (job) =>
    withInput(afterFile, "Type or paste the bed as it was left", (after) =>
      auditInputs({ job, after }, flags),
    ),
  );
}
