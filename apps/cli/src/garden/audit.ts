import { AuditInputError, auditStream, type Fault } from "@reckoner/core-garden";
import { InputError } from "@reckoner/text-io";
import { EXIT_VERDICT_NO, blame } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";
import { printLines } from "../io/output.ts";
import { isDecorated } from "../io/terminal.ts";
import { jsonPrinter, textPrinter } from "./audit-printers.ts";
import { FaultMap } from "./fault-map.ts";
import { tell, wantsHints } from "./report.ts";

export interface AuditFlags {
  readonly mirror?: boolean;
  readonly strict?: boolean;
  readonly json?: boolean;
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
  const printer = flags.json ? jsonPrinter() : textPrinter();
  const onFault = (fault: Fault): void => {
    printer.add(fault);
    map?.addFault(fault);
  };
  const options = { mirror: flags.mirror, strict: flags.strict, hints: wantsHints(), onRow: map?.addRow };
  const [job, after] = [signedChunks(inputs.job), signedChunks(inputs.after)];
  const summary = await auditStream(job, after, onFault, options).catch((error: unknown) => {
    throw error instanceof AuditInputError ? blame(inputs[error.input].name, error) : error;
  });
  if (!summary.perfect) {
    process.exitCode = EXIT_VERDICT_NO;
    if (map) await printLines(map.draw(summary));
  }
  await printer.print(summary);
  tell(inputs.job, summary);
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
