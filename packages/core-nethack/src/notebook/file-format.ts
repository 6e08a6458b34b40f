// The notebook as a file. Format 2 only adds to format 1, so an old file is read as it is.
import { InputError, checkType } from "@reckoner/text-io";
import { faultIn, formatOf, withoutExtras } from "./evidence-kinds.ts";
import { MOST_EVIDENCE } from "./evidence-list.ts";
import { NOTEBOOK_FIELDS, checkNotebook, type Notebook } from "./notebook.ts";
import { NEWEST_FORMAT, faultInFields, formatOfFields, isRecord } from "./schema.ts";

const FORMAT = "reckoner-nethack-notebook";

/** The largest notebook file that is read. */
export const MAX_NOTEBOOK_BYTES = 8 << 20;

function damage(what: string): InputError {
  return new InputError(`this notebook is damaged: ${what}; mend it, or start a new one`);
}

function checkEvidence(piece: unknown, index: number, format: number): void {
  const fault = faultIn(piece, format);
  if (fault !== undefined) throw damage(`piece ${index + 1} of the evidence ${fault}`);
}

/** Reads a notebook file, and refuses one that is damaged or from a later release. */
export function parseNotebook(text: string): Notebook {
  checkType("the notebook's text", text, "string");
  if (text.length > MAX_NOTEBOOK_BYTES)
    throw new InputError(`this is larger than the limit of ${MAX_NOTEBOOK_BYTES} bytes`);
  let file: unknown;
  try {
    file = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    if (text.includes(FORMAT)) throw damage("it is not whole JSON");
  }
  const { format, formatVersion, ...fields } = isRecord(file) ? file : {};
  if (format !== FORMAT) throw new InputError("this is not a notebook; give one that Reckoner wrote");
  if (typeof formatVersion === "number" && formatVersion > NEWEST_FORMAT) {
    throw new InputError(
      `this notebook has format ${formatVersion}, and this release reads up to format ${NEWEST_FORMAT}; update Reckoner`,
    );
  }
  if (formatVersion !== 1 && formatVersion !== 2) throw damage('it has a wrong or missing "formatVersion"');
  const fault = faultInFields(fields, NOTEBOOK_FIELDS, formatVersion);
  if (fault !== undefined) throw damage(`it ${fault}`);
  const notebook = fields as unknown as Notebook;
  const { evidence } = notebook;
  if (evidence.length > MOST_EVIDENCE) throw damage(`it has more than ${MOST_EVIDENCE} pieces of evidence`);
  evidence.forEach((piece, index) => checkEvidence(piece, index, formatVersion));
  if (new Set(evidence.map(({ id }) => id)).size < evidence.length)
    throw damage("two pieces of evidence have one id");
  return notebook;
}

/** JSON, with one piece of evidence to a line, in the oldest format that can hold it. */
export function formatNotebook(notebook: Notebook): string {
  checkNotebook(notebook);
  const { evidence } = notebook;
  const formatVersion = Math.max(formatOfFields(notebook, NOTEBOOK_FIELDS), ...evidence.map(formatOf));
  const names = ["format", "formatVersion", ...Object.keys(NOTEBOOK_FIELDS)];
  const file: Record<string, unknown> = { ...notebook, format: FORMAT, formatVersion, evidence: undefined };
  const head = JSON.stringify(Object.fromEntries(names.map((name) => [name, file[name]])));
  const pieces = evidence.map((piece) => `\n  ${JSON.stringify(withoutExtras(piece))}`);
  return `${head.slice(0, -1)},"evidence":[${pieces.join(",")}\n]}\n`;
}
