import { InputError, decodeText, quoted, type Chunk } from "@reckoner/text-io";
import { CatalogueReader, type Entry } from "./catalogue.ts";
import { JobReader } from "./job.ts";
import { MAX_KINDS, MAX_LINE_BYTES } from "../base/limits.ts";

const encoder = new TextEncoder();

const isList: (value: unknown) => boolean = Array.isArray;

function formatEntry(entry: Entry): string {
  const { width, height, picture, name, fee } = Object(entry) as Partial<Entry>;
  if (typeof name !== "string" || !/^\S+$/.test(name)) {
    throw new InputError(
      `a name is one word, not ${quoted(typeof name === "string" ? name : "")}; join its parts with _`,
    );
  }
  const fields = [width, height, picture, name, fee].map((field) => String(field ?? ""));
  if (!fields.every((field) => /^\S+$/.test(field))) {
    throw new InputError(
      `${quoted(name)} needs a width, a height, a picture and a fee, with no space in them`,
    );
  }
  const text = fields.join(" ");
  if (3 * text.length > MAX_LINE_BYTES && encoder.encode(text).length > MAX_LINE_BYTES) {
    throw new InputError(
      `the picture of ${quoted(name)} would pass the limit of ${MAX_LINE_BYTES} bytes for a line`,
    );
  }
  return text;
}

/** A job's text up to its bed: the header and the catalogue. An entry that `tidy` would refuse is an error here. */
export function formatJobHead(job: {
  readonly width: number;
  readonly height: number;
  readonly catalogue: readonly Entry[];
}): string {
  const { width, height, catalogue } = job;
  if (!isList(catalogue) || catalogue.length > MAX_KINDS) {
    throw new InputError(`a catalogue is an array of at most ${MAX_KINDS} entries`);
  }
  const checker = new CatalogueReader(() => undefined);
  const lines = catalogue.map((entry, kind) => {
    const text = formatEntry(entry);
    checker.addLine(text, kind + 2);
    return `${text}\n`;
  });
  return `${width} ${height} ${lines.length}\n${lines.join("")}`;
}

/** The text of a job, or of a bare bed, as a job with this catalogue. The bed's items are not looked at. */
export function withCatalogue(job: Chunk, catalogue: readonly Entry[]): string {
  const rows: string[] = [];
  const reader = new JobReader({ allowBare: true }, (bed) => ({
    addRow: (row) => rows.push(`${decodeText(row, { line: bed.line + rows.length })}\n`),
  }));
  reader.push(job);
  return formatJobHead({ ...reader.end().job, catalogue }) + rows.join("");
}
