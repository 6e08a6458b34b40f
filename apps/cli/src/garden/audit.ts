// `reckoner garden audit`.
import { AuditInputError, auditStream, type Fault } from "@reckoner/core-garden";
import { EXIT_VERDICT_NO, blame } from "../io/diagnostics.ts";
import { withInput, type Input } from "../io/input.ts";
import { printLines } from "../io/output.ts";
import { isDecorated } from "../io/terminal.ts";
import { jsonPrinter, textPrinter } from "./audit-printers.ts";
import { drawFaultMap, openFaultMap } from "./fault-map.ts";
import { blameWithAdvice, checkOneStdin, readMatchFlags, type MatchFlags } from "./flags.ts";
import { noteWarnings } from "./report.ts";

/** The two inputs are read side by side, so each has to name itself in its failures. */
async function* blamedChunks(input: Input): AsyncGenerator<Uint8Array> {
  try {
    for await (const chunk of input.chunks()) yield chunk;
  } catch (error) {
    throw blame(input.name, error);
  }
}

async function auditInputs(inputs: { job: Input; after: Input }, flags: MatchFlags): Promise<void> {
  const { options, catalogueName } = await readMatchFlags(flags);
  const map = isDecorated() && !flags.json ? openFaultMap(flags.soil) : undefined;
  const printer = flags.json ? jsonPrinter() : textPrinter();
  const onFault = (fault: Fault): void => {
    printer.add(fault);
    map?.addMark(fault, fault.type);
  };
  const [job, after] = [blamedChunks(inputs.job), blamedChunks(inputs.after)];
  const summary = await auditStream(job, after, onFault, { ...options, onRow: map?.addRow }).catch(
    (error: unknown) => {
      throw error instanceof AuditInputError ? blameWithAdvice(inputs[error.input], error, flags) : error;
    },
  );
  if (!summary.perfect) {
    process.exitCode = EXIT_VERDICT_NO;
    if (map) await printLines(drawFaultMap(map));
  }
  await printer.print(summary);
  noteWarnings(inputs.job, summary, catalogueName);
  summary.invoiceWarnings.forEach(inputs.after.warn);
}

export function run(jobFile: string, afterFile: string, flags: MatchFlags): Promise<void> {
  checkOneStdin({ "the job": jobFile, "the bed": afterFile, "the catalogue": flags.catalogue });
  return withInput(jobFile, "Type or paste the job", (job) =>
    withInput(afterFile, "Type or paste the bed as it was left", (after) =>
      auditInputs({ job, after }, flags),
    ),
  );
}
