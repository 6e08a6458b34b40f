// `reckoner garden tidy`.
import { formatInvoice, tidyStream, type TidyOptions, type TidyReport } from "@reckoner/core-garden";
import { decodeText } from "@reckoner/text-io";
import type { Input } from "../io/input.ts";
import { print, type Write } from "../io/output.ts";
import { checkOneStdin, readMatchFlags, withBed, type MatchFlags } from "./flags.ts";
import { invoiceJson, noteWarnings, writeAll } from "./report.ts";

export interface TidyFlags extends MatchFlags {
  readonly output?: string;
}

async function writeText(input: Input, write: Write, options: TidyOptions): Promise<TidyReport> {
  const report = await tidyStream(input.chunks(), write, options);
  await write(formatInvoice(report.invoice));
  return report;
}

async function writeJson(input: Input, write: Write, options: TidyOptions): Promise<TidyReport> {
  let lead = '{"bed":[';
  const writeRows = async (bytes: Uint8Array): Promise<void> => {
    const rows = decodeText(bytes.subarray(0, -1)).split("\n");
    await write(lead + JSON.stringify(rows).slice(1, -1));
    lead = ",";
  };
  const report = await tidyStream(input.chunks(), writeRows, options);
  await write(`],"width":${report.width},"height":${report.height},`);
  await writeAll(write, invoiceJson(report.invoice));
  return report;
}

export async function run(file: string | undefined, flags: TidyFlags): Promise<void> {
  checkOneStdin({ "the bed": file ?? "-", "the catalogue": flags.catalogue });
  const { options, catalogueName } = await readMatchFlags(flags);
  const { output, json } = flags;
  return withBed(file, "Type or paste a job", flags, async (input) => {
    const produce = async (write: Write): Promise<void> =>
      noteWarnings(input, await (json ? writeJson : writeText)(input, write, options), catalogueName);
    if (output === undefined || output === "-") return produce(print);
    const { replaceFile } = await import("../io/replace-file.ts");
    return replaceFile(output, produce);
  });
}
